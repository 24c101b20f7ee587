"""Reads and writes the query of a link, and keeps the page's address in step with the game."""

import re
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from game.late import load
from game.play.deal import Deal
from game.play.game import Purpose
from game.play.options import AIDS, CHOICES
from game.play.purposes import Purposes
from game.queries import (
    CARD_PARAMETERS,
    MAX_QUERY,
    RULE_VALUES,
    QueryProblem,
    mend_last_value,
    read_cards,
    read_parameters,
    read_rules,
    write_cards,
    write_position,
)
from game.rules import CLASSIC, PRESETS, BadSetting, Reason, Refused, Settings
from game.rules.reasons import N_

SCREENS = ("solver", "today", "play", "journey", "practice", "progress")
HIDEABLE = ("hint", "solver", "share", "embed", "journey")
_GAME_PARAMETERS = (*CARD_PARAMETERS, "date", *RULE_VALUES)
_LASTING_PARAMETERS = ("lang", "options", "hide")
_PRESENTATION = ("theme", "lang", "options", "aids", "hide", "start", "open")


class LinkProblem(StrEnum):
    """A `cause` is a whole sentence of its own."""

    NOT_OPENED = N_("This link could not be opened. {cause}")
    PART_NOT_USED = N_("A part of this link could not be used. {cause}")


@dataclass
class Link:
    """What a query asks for. With a bad deal or setting it asks for nothing, and says why."""

    deal: Deal | None = None
    rules: Settings | None = None
    purpose: Purpose = field(default_factory=Purpose)
    problems: list[Reason] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)  # These hold over the player's choices,
    defaults: dict[str, str] = field(default_factory=dict)  # and these give way to them.
    screen: str | None = None  # The dialog to open on.
    lasting: dict[str, str] = field(default_factory=dict)  # Parameters that stay in the address.
    # The parameters that gave `deal`, `rules` and `purpose`, as they were written.
    parameters: dict[str, str] = field(default_factory=dict)

    @property
    def names_rules(self) -> bool:
        return not self.parameters.keys().isdisjoint(RULE_VALUES)


def read_link(query: str, today: date, purposes: Purposes) -> Link:
    """Never raises: what is wrong is in `problems`.

    >>> link = read_link("?Deal=12,345&rules=Strict&utm_source=chat", date.today(), Purposes())
    >>> link.deal.number, link.rules.preset_name
    (12345, 'strict')
    """
    if len(query) > MAX_QUERY:
        return Link(problems=[Reason(QueryProblem.TOO_LONG, limit=MAX_QUERY)])
    values = read_parameters(query)
    link = _read_presentation(values)
    link.problems += mend_last_value(values)
    try:
        rules = read_rules(values)
        link.deal = _read_deal(values, rules or CLASSIC, today)
    except Refused as error:
        link.problems.append(Reason(LinkProblem.NOT_OPENED, cause=error.reason))
        return link
    link.parameters = {name: value for name, value in values.items() if name in _GAME_PARAMETERS}
    for kind in (kind for kind in purposes.values() if kind.is_in_link(values)):
        try:
            link.deal, link.purpose = kind.loaded.from_link(values, link.deal, today)
            link.parameters |= {name: values[name] for name in kind.parameters}
        except Refused as error:
            link.problems.append(error.reason)
    link.rules = link.deal.settings if link.deal and not link.purpose.is_apart else rules
    return link


def _read_deal(values: dict[str, str], rules: Settings, today: date) -> Deal | None:
    cards = read_cards(values, rules, today)
    if cards is None:
        return None
    return Deal.at(cards.position) if cards.position else Deal(cards.deck, rules, cards.number)


def _read_presentation(values: dict[str, str]) -> Link:
    """All but the game itself. A bad value is named and passed over."""
    link = Link(lasting={name: values[name] for name in _LASTING_PARAMETERS if values.get(name)})

    def is_choice(name: str, value: str, allowed: tuple[str, ...]) -> bool:
        if value not in allowed:
            cause = BadSetting(name, value, allowed).reason
            link.problems.append(Reason(LinkProblem.PART_NOT_USED, cause=cause))
        return value in allowed

    def words(name: str) -> list[str]:
        return values.get(name, "").lower().replace(",", " ").split()

    for name in ("theme", "level"):
        if (value := values.get(name, "").lower()) and is_choice(name, value, CHOICES[name]):
            link.options[name] = value
    for name, _, value in (word.partition("=") for word in words("options")):
        if is_choice("options", name, tuple(CHOICES)) and is_choice(name, value, CHOICES[name]):
            link.defaults[name] = value
    if (aids := values.get("aids", "").lower()) and is_choice("aids", aids, ("set",)):
        link.options |= {name: link.defaults.get(name, CHOICES[name][0]) for name in AIDS}
    for word in words("hide"):  # The styles do the hiding, so these are only checked.
        is_choice("hide", word, HIDEABLE)
    if (screen := values.get("open", "").lower()) and is_choice("open", screen, SCREENS):
        link.screen = screen
    return link


def rules_parameters(settings: Settings) -> dict[str, str]:
    """The nearest preset, and the settings that differ from it."""
    wanted = settings.as_dict().items()
    ways = (
        {"rules": name} | {key: value for key, value in wanted if getattr(preset, key) != value}
        for name, preset in PRESETS.items()
        if preset.holding == settings.holding
    )
    return min(ways, key=len)


def deal_parameters(deal: Deal) -> dict[str, str]:
    if deal.number:
        cards = {"deal": str(deal.number)}
    elif deal.position:
        cards = {"position": write_position(deal.position)}
    else:
        cards = {"deck": write_cards(deal.deck)}
    return cards | rules_parameters(deal.settings)


def write_query(parameters: dict[str, str]) -> str:
    # Most visits have no query, and need not load urllib.
    return "?" + load("urllib.parse:urlencode")(parameters) if parameters else ""


def frame_key(query: str) -> str:
    """A frame's query without the parameters that only say how the game is presented.

    Its games are saved under this, and web/frame-key.js says the same before Python.
    The rest stays as it was written, so a host can keep two frames apart by any other parameter.

    >>> frame_key("?deal=617&theme=dark&hide=hint&table=2")
    '?deal=617&table=2'
    """
    pairs = re.split(r"[?&](?:amp;)*", "?" + query)
    kept = [pair for pair in pairs if pair and pair.partition("=")[0].lower() not in _PRESENTATION]
    return "?" + "&".join(kept) if kept else ""


class Address:
    """What is left of the link that opened the page.

    It never gains a deal or a date, so a bookmark pins one only if the link did.
    """

    def __init__(self, link: Link, own_rules: Settings) -> None:
        # The link's rules, theme, level and aids hold until the player chooses others.
        self.rules = link.rules if link.names_rules or link.rules != own_rules else None
        self.options = dict(link.options)
        self._link = link
        self._deal: Deal | None = None  # The first on the table.
        self._is_on_links_game = link.deal is not None

    def follow(self, deal: Deal) -> None:
        """`deal` is on the table now. A link whose game has been left does not come back."""
        self._deal = self._deal or deal
        self._is_on_links_game &= deal.plays_like(self._deal)

    @property
    def query(self) -> str:
        if self._is_on_links_game:
            game = self._link.parameters
        else:
            game = rules_parameters(self.rules) if self.rules else {}
        held = {name: value for name, value in self.options.items() if name not in AIDS}
        if self.options.keys() >= set(AIDS):  # Once the player has changed one, theirs hold again.
            held["aids"] = "set"
        return write_query(game | held | self._link.lasting)
