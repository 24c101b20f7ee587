"""What the first release can read. These lists never change.

A tab or an installed copy may still run that release. It sets aside any record under its keys
that it cannot read, so whatever it does not know is stored under keys that begin with MORE.
"""

import re

MORE = "more:"

_RULES = r"(down|up)/(1|3|unlimited)/(pyramid|all)/(off|on)/(tap|auto)"
_CHOICE = (
    r"(outlook|quick-pair|counts|values|show-moves|show-clock|show-score|sound|shortcuts)=(off|on)"
    r"|deals=(winnable|any)|theme=(auto|light|dark|contrast)|felt=(nile|lapis|desert|plum)"
    r"|back=(sun|reeds|stars)|suits=(two|four)|hand=(right|left)"
    f"|rules={_RULES}"
)


def knows_rules(code: str) -> bool:
    return bool(re.fullmatch(_RULES, code))


def knows_choice(name: str, value: str) -> bool:
    return bool(re.fullmatch(_CHOICE, f"{name}={value}"))


def knows_key(key: str) -> bool:
    name, _, rest = key.partition(":")
    if name in ("stats", "daily"):
        return knows_rules(rest)
    return name == "game" or key in ("settings", "dealt")
