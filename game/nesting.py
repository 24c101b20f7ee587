"""The limit on JSON from outside. Parsing a deeper text can overflow Pyodide's stack and end it."""

import re
from itertools import accumulate

MAX_NESTING = 20

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++', re.DOTALL)


def is_too_deep(text: str) -> bool:
    """Whether lists and objects nest beyond MAX_NESTING. Brackets in strings do not count.

    >>> is_too_deep("[" * 21), is_too_deep("[]" * 21), is_too_deep('"' + "[" * 21 + '"')
    (True, False, False)
    """
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    return any(depth > MAX_NESTING for depth in accumulate(steps))
