"""Reads and writes the query of a link. docs/links.md lists the parameters."""

import re
from dataclasses import dataclass, field
from datetime import date
from string import ascii_letters

from game.play.challenge import BadChallenge, Challenge
from game.play.daily import daily_deal, parse_day
from game.play.deal import Deal
from game.play.preferences import CHOICES
from game.rules import (
    ALL_CARDS,
    CLASSIC,
    PRESETS,
    SETTING_VALUES,
    BadSetting,
    Deck,
    Settings,
    parse_deal_number,
    parse_deck,
)
from game.rules.cards import check_deck

MAX_QUERY = 4000

_WORD_VALUES = {"rules": tuple(PRESETS), **SETTING_VALUES}
# What a sentence or a chat app leaves stuck to the end of a link.
_STRAY = " \t\r\n.,;:!?)]}>\"'*_~`/\\|…”’»。，！）\u200b\u200e"


@dataclass
class Link:
    """What a query asks for. With a bad deal or setting it asks for nothing, and says why."""

    deal: Deal | None = None
    rules: Settings | None = None
    challenge: Challenge | None = None
    theme: str | None = None
    problems: list[str] = field(default_factory=list)


def read_link(query: str, today: date) -> Link:
    """Never raises: what is wrong is in `problems`.

    >>> link = read_link("?Deal=12,345&rules=Strict&utm_source=chat", date.today())
    >>> link.deal.number, link.rules.preset_name
    (12345, 'strict')
    """
    if len(query) > MAX_QUERY:
        return Link(problems=[f"This link is too long: the limit is {MAX_QUERY:,} characters."])
    link = Link()
    values = _parameters(query)
    if theme := values.get("theme", "").lower():
        if theme in CHOICES["theme"]:
            link.theme = theme
        else:
            link.problems.append(f"In this link, {BadSetting('theme', theme, CHOICES['theme'])}")
    link.problems += _mend_last_value(values)
    try:
        rules = _read_rules(values)
        link.deal = _read_deal(values, rules or CLASSIC, today)
    except ValueError as error:
        link.problems.append(f"This link could not be opened. {error}")
        return link
    link.rules = link.deal.settings if link.deal else rules
    if "win" in values:
        try:
            if not link.deal:
                raise BadChallenge("It names no deal.")
            link.challenge = Challenge.from_token(values["win"], link.deal)
        except BadChallenge as error:
            link.problems.append(f"The challenge in this link could not be read. {error}")
    return link


def rules_parameters(settings: Settings) -> dict[str, str]:
    """The nearest preset, and the settings that differ from it."""
    wanted = settings.as_dict().items()
    ways = (
        {"rules": name} | {key: value for key, value in wanted if getattr(preset, key) != value}
        for name, preset in PRESETS.items()
    )
    return min(ways, key=len)


def deal_parameters(deal: Deal) -> dict[str, str]:
    if deal.day:
        cards = {"deal": "daily", "date": deal.day.isoformat()}
    elif deal.number:
        cards = {"deal": str(deal.number)}
    else:
        cards = {"deck": "".join(ascii_letters[ALL_CARDS.index(card)] for card in deal.deck)}
    return cards | rules_parameters(deal.settings)


def write_query(parameters: dict[str, str]) -> str:
    """No value of ours needs escaping."""
    return "?" + "&".join(f"{name}={value}" for name, value in parameters.items())


def share_query(deal: Deal, challenge: Challenge | None = None) -> str:
    """The challenge comes last, so that a link cut short loses it before it loses the deal."""
    parameters = deal_parameters(Deal(deal.deck, deal.settings, deal.number))
    return write_query(parameters | ({"win": challenge.token(deal)} if challenge else {}))


def _parameters(query: str) -> dict[str, str]:
    # "deal=#617" puts the number in the fragment. Any other fragment is not ours.
    query = re.sub(r"(?i)(deal=)#", r"\1", query).partition("#")[0]
    values: dict[str, str] = {}
    # Trackers are sometimes added with a second "?", and mail may turn "&" into "&amp;".
    for part in re.split(r"&amp;|[&?]", query):
        name, _, value = (_unescaped(side) for side in part.partition("="))
        if name := name.strip().lower():
            values.setdefault(name, value.strip().rstrip(_STRAY))
    return values


def _unescaped(text: str) -> str:
    # urllib.parse would add itself and ipaddress to every start-up.
    def decoded(match: re.Match[str]) -> str:
        return bytes.fromhex(match[0].replace("%", "")).decode(errors="replace")

    return re.sub(r"(?:%[0-9a-fA-F]{2})+", decoded, text.replace("+", " "))


def _mend_last_value(values: dict[str, str]) -> list[str]:
    """Completes a setting that the end of the link cut through, as in "rules=stri"."""
    name = next(reversed(values), "")
    if name not in _WORD_VALUES or not {"deal", "deck"} & values.keys():
        return []
    given = values[name].lower()
    fitting = [value for value in _WORD_VALUES[name] if value.startswith(given)]
    if not fitting or given in fitting:
        return []
    if len(fitting) > 1:
        del values[name]
        return [f'This link seems cut short at "{name}={given}", so its rules may differ.']
    values[name] = fitting[0]
    return [f'This link seems cut short: "{given}" was read as "{fitting[0]}".']


def _read_rules(values: dict[str, str]) -> Settings | None:
    if not _WORD_VALUES.keys() & values.keys():
        return None
    preset = Settings.preset(values.get("rules", "classic"))
    return preset.changed(**{name: values[name] for name in SETTING_VALUES if name in values})


def _read_deal(values: dict[str, str], rules: Settings, today: date) -> Deal | None:
    if "deck" in values:
        return Deal(_read_deck(values["deck"]), rules)
    if "deal" not in values:
        return None
    if values["deal"].lower() == "daily":
        return daily_deal(parse_day(values["date"]) if "date" in values else today, rules)
    return Deal.numbered(parse_deal_number(values["deal"]), rules)


def _read_deck(text: str) -> Deck:
    """One letter for each card; or the cards' codes, which are easier to write by hand."""
    if re.fullmatch("[a-zA-Z]*", text):
        return check_deck(tuple(ALL_CARDS[ascii_letters.index(letter)] for letter in text))
    return parse_deck(" ".join(re.findall(r"(?:10|[^\s,])[^\s,]?", text)))
