"""The cards and the rules in a link's query, for the game and for the reader of typed decks."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from enum import StrEnum
from functools import cache
from itertools import takewhile
from string import ascii_letters
from typing import NamedTuple

from game.late import load
from game.rules import (
    ALL_CARDS,
    PRESETS,
    SETTING_VALUES,
    Card,
    Deck,
    Position,
    Reason,
    Refused,
    Settings,
    parse_deal_number,
    parse_deck,
    parse_position,
    shuffled,
)
from game.rules.cards import check_deck
from game.rules.notation import checked_position
from game.rules.reasons import N_, quoted
from game.solver.table import winnable_deals

FIRST_DAY = date(2000, 1, 1)
LAST_DAY = date(2999, 12, 31)
# The daily deal is fixed for ever, so neither number may change, even if the table grows.
_LAST_DAILY_DEAL = 5000
_STRIDE = 7919  # A prime above the number of deals: all of them come up before one repeats.

MAX_QUERY = 4000

RULE_VALUES = {"rules": tuple(PRESETS), **SETTING_VALUES}
CARD_PARAMETERS = ("deal", "deck", "position")
_GONE = "0"
# The pyramid, the stock, each pile after a dash, the pass, and "t" if a card was just turned.
_POSITION = r"([a-zA-Z0]{28})([a-zA-Z]*)-([a-zA-Z-]*)([0-9]{1,6})(t?)"
# What a sentence or a chat app leaves stuck to the end of a link.
_STRAY = " \t\r\n.,;:!?)]}>\"'*_~`/\\|…”’»。，！）\u200b\u200e"


class QueryProblem(StrEnum):
    TOO_LONG = N_("This link is too long: the limit is {limit} characters.")
    CUT_IN_RULES = N_('This link seems cut short at "{text}", so its rules may differ.')
    CUT_AND_MENDED = N_('This link seems cut short: "{text}" was read as "{value}".')
    NOT_A_DATE = N_('"{text}" is not a date such as 2026-03-31.')
    NOT_A_POSITION = N_("Its position was cut short or altered.")
    ALREADY_WON = N_("Its position is already won.")


class LinkedCards(NamedTuple):
    deck: Deck
    number: int | None = None
    day: date | None = None  # Set for the deal of that day.
    position: Position | None = None


def read_parameters(query: str) -> dict[str, str]:
    # "deal=#617" puts the number in the fragment. Any other fragment is not ours.
    query = re.sub(r"(?i)(deal=)#", r"\1", query).partition("#")[0]
    if not query:
        return {}
    parse_qsl = load("urllib.parse:parse_qsl")  # Most visits have no query, and need not load it.
    values: dict[str, str] = {}
    # Trackers are sometimes added with a second "?", and mail may turn "&" into "&amp;".
    for name, value in parse_qsl(re.sub(r"&amp;|\?", "&", query), keep_blank_values=True):
        if name := name.strip().lower():
            values.setdefault(name, value.strip().rstrip(_STRAY))
    return values


def mend_last_value(values: dict[str, str]) -> list[Reason]:
    """Completes a setting that the end of the link cut through, as in "rules=stri"."""
    name = next(reversed(values), "")
    if name not in RULE_VALUES or values.keys().isdisjoint(CARD_PARAMETERS):
        return []
    given = values[name].lower()
    fitting = [value for value in RULE_VALUES[name] if value.startswith(given)]
    if not fitting or given in fitting:
        return []
    if len(fitting) > 1:
        del values[name]
        return [Reason(QueryProblem.CUT_IN_RULES, text=f"{name}={given}")]
    values[name] = fitting[0]
    return [Reason(QueryProblem.CUT_AND_MENDED, text=given, value=fitting[0])]


def read_rules(values: dict[str, str]) -> Settings | None:
    if not RULE_VALUES.keys() & values.keys():
        return None
    preset = Settings.preset(values.get("rules", "classic"))
    return preset.changed(**{name: values[name] for name in SETTING_VALUES if name in values})


def read_cards(values: dict[str, str], rules: Settings, today: date) -> LinkedCards | None:
    """None if the parameters name no cards. Raises Refused if they name them wrongly."""
    if "position" in values:
        position = _read_position(values["position"], rules)
        if position.is_won:
            raise Refused(Reason(QueryProblem.ALREADY_WON))
        return LinkedCards(position.deck, position=position)
    if "deck" in values:
        return LinkedCards(_read_deck(values["deck"]))
    if "deal" not in values:
        return None
    if values["deal"].lower() == "daily":
        day = parse_day(values["date"]) if "date" in values else today
        number = daily_number(day, rules)
        return LinkedCards(shuffled(number), number, day)
    number = parse_deal_number(values["deal"])
    return LinkedCards(shuffled(number), number)


def daily_number(day: date, settings: Settings) -> int:
    deals = _daily_numbers(settings)
    return deals[day.toordinal() * _STRIDE % len(deals)]


@cache
def _daily_numbers(settings: Settings) -> tuple[int, ...]:
    return tuple(takewhile(_LAST_DAILY_DEAL.__ge__, winnable_deals(settings)))


def parse_day(text: str) -> date:
    try:
        day = date(*map(int, text.split("-")))
    except (ValueError, TypeError, OverflowError):
        day = date.min
    if not FIRST_DAY <= day <= LAST_DAY:
        raise Refused(Reason(QueryProblem.NOT_A_DATE, text=quoted(text)))
    return day


def _read_deck(text: str) -> Deck:
    """One letter for each card; or the cards' codes, which are easier to write by hand."""
    if re.fullmatch("[a-zA-Z]*", text):
        return check_deck(tuple(map(_card, text)))
    return parse_deck(" ".join(re.findall(r"(?:10|[^\s,])[^\s,]?", text)))


def _read_position(text: str, rules: Settings) -> Position:
    """As `write_position` writes it; or in the rules' notation, which is easier by hand."""
    if "/" in text:
        return parse_position(text, rules)
    match = re.fullmatch(_POSITION, text)
    if not match:
        raise Refused(Reason(QueryProblem.NOT_A_POSITION))
    pyramid, stock, piles, pass_number, turned = match.groups()
    position = checked_position(
        [None if letter == _GONE else _card(letter) for letter in pyramid],
        [_card(letter) for letter in stock],
        [[_card(letter) for letter in pile] for pile in piles.split("-")],
        int(pass_number),
        rules,
    )
    return replace(position, just_turned=bool(turned))


def write_position(position: Position) -> str:
    piles = "-".join(
        map(write_cards, (position.stock, *(pile[::-1] for pile in position.pile_cards)))
    )
    turned = "t" if position.just_turned else ""
    return f"{write_cards(position.pyramid)}{piles}{position.pass_number}{turned}"


def _card(letter: str) -> Card:
    return ALL_CARDS[ascii_letters.index(letter)]


def write_cards(cards: Iterable[Card | None]) -> str:
    return "".join(ascii_letters[ALL_CARDS.index(card)] if card else _GONE for card in cards)
