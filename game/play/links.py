"""Reads and writes the query of a link. docs/links.md lists the parameters."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from string import ascii_letters

from game.play.challenge import BadChallenge, Challenge
from game.play.daily import daily_deal, parse_day
from game.play.deal import Deal
from game.play.preferences import CHOICES
from game.play.sentences import ChallengeProblem, LinkProblem
from game.rules import (
    ALL_CARDS,
    CLASSIC,
    PRESETS,
    SETTING_VALUES,
    BadSetting,
    Card,
    Deck,
    Position,
    Reason,
    Refused,
    Settings,
    parse_deal_number,
    parse_deck,
    parse_position,
)
from game.rules.cards import check_deck
from game.rules.notation import checked_position

MAX_QUERY = 4000

_WORD_VALUES = {"rules": tuple(PRESETS), **SETTING_VALUES}
_CARD_PARAMETERS = ("deal", "deck", "position")
_GAME_PARAMETERS = (*_CARD_PARAMETERS, "date", *_WORD_VALUES)
SCREENS = ("solver", "today")
HIDEABLE = ("hint", "solver", "share", "embed")
_LASTING_PARAMETERS = ("lang", "options", "hide")
_GONE = "0"
# The pyramid, the stock, each pile after a dash, the pass, and "t" if a card was just turned.
_POSITION = r"([a-zA-Z0]{28})([a-zA-Z]*)-([a-zA-Z-]*)([0-9]{1,6})(t?)"
# What a sentence or a chat app leaves stuck to the end of a link.
_STRAY = " \t\r\n.,;:!?)]}>\"'*_~`/\\|…”’»。，！）\u200b\u200e"


@dataclass
class Link:
    """What a query asks for. With a bad deal or setting it asks for nothing, and says why."""

    deal: Deal | None = None
    rules: Settings | None = None
    challenge: Challenge | None = None
    problems: list[Reason] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)  # These hold over the player's choices,
    defaults: dict[str, str] = field(default_factory=dict)  # and these give way to them.
    hidden: frozenset[str] = frozenset()  # Controls that are left out.
    screen: str | None = None  # The dialog to open on.
    lasting: dict[str, str] = field(default_factory=dict)  # Parameters that stay in the address.
    # The parameters that gave `deal`, `rules` and `challenge`, as they were written.
    parameters: dict[str, str] = field(default_factory=dict)

    @property
    def names_rules(self) -> bool:
        return not self.parameters.keys().isdisjoint(_WORD_VALUES)

    def opens(self, deal: Deal) -> bool:
        """Whether `deal` is this link's. With no date, "daily" stands for the deal of any day."""
        if self.deal is None:
            return False
        is_any_day = self.deal.day is not None and "date" not in self.parameters
        if is_any_day and deal.day and deal.settings == self.deal.settings:
            return True
        return deal.plays_like(self.deal)


def read_link(query: str, today: date) -> Link:
    """Never raises: what is wrong is in `problems`.

    >>> link = read_link("?Deal=12,345&rules=Strict&utm_source=chat", date.today())
    >>> link.deal.number, link.rules.preset_name
    (12345, 'strict')
    """
    if len(query) > MAX_QUERY:
        return Link(problems=[Reason(LinkProblem.TOO_LONG, limit=MAX_QUERY)])
    values = _parameters(query)
    link = _read_presentation(values)
    link.problems += _mend_last_value(values)
    try:
        rules = _read_rules(values)
        link.deal = _read_deal(values, rules or CLASSIC, today)
    except Refused as error:
        link.problems.append(Reason(LinkProblem.NOT_OPENED, cause=error.reason))
        return link
    link.rules = link.deal.settings if link.deal else rules
    link.parameters = {name: value for name, value in values.items() if name in _GAME_PARAMETERS}
    if "win" in values:
        try:
            if not link.deal:
                raise BadChallenge(Reason(ChallengeProblem.NO_DEAL))
            link.challenge = Challenge.from_token(values["win"], link.deal)
            link.parameters["win"] = values["win"]
        except BadChallenge as error:
            link.problems.append(Reason(LinkProblem.BAD_CHALLENGE, cause=error.reason))
    return link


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
    link.hidden = frozenset(word for word in words("hide") if is_choice("hide", word, HIDEABLE))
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
    if deal.day:
        cards = {"deal": "daily", "date": deal.day.isoformat()}
    elif deal.number:
        cards = {"deal": str(deal.number)}
    elif deal.position:
        cards = {"position": _write_position(deal.position)}
    else:
        cards = {"deck": _letters(deal.deck)}
    return cards | rules_parameters(deal.settings)


def write_query(parameters: dict[str, str]) -> str:
    if not parameters:
        return ""
    from urllib.parse import urlencode  # Most visits have no query, and need not load it.

    return "?" + urlencode(parameters)


def share_query(deal: Deal, challenge: Challenge | None = None) -> str:
    """The challenge comes last, so that a link cut short loses it before it loses the deal."""
    parameters = deal_parameters(deal.on(None))
    return write_query(parameters | ({"win": challenge.token(deal)} if challenge else {}))


def _parameters(query: str) -> dict[str, str]:
    # "deal=#617" puts the number in the fragment. Any other fragment is not ours.
    query = re.sub(r"(?i)(deal=)#", r"\1", query).partition("#")[0]
    if not query:
        return {}
    from urllib.parse import parse_qsl  # Most visits have no query, and need not load it.

    values: dict[str, str] = {}
    # Trackers are sometimes added with a second "?", and mail may turn "&" into "&amp;".
    for name, value in parse_qsl(re.sub(r"&amp;|\?", "&", query), keep_blank_values=True):
        if name := name.strip().lower():
            values.setdefault(name, value.strip().rstrip(_STRAY))
    return values


def _mend_last_value(values: dict[str, str]) -> list[Reason]:
    """Completes a setting that the end of the link cut through, as in "rules=stri"."""
    name = next(reversed(values), "")
    if name not in _WORD_VALUES or values.keys().isdisjoint(_CARD_PARAMETERS):
        return []
    given = values[name].lower()
    fitting = [value for value in _WORD_VALUES[name] if value.startswith(given)]
    if not fitting or given in fitting:
        return []
    if len(fitting) > 1:
        del values[name]
        return [Reason(LinkProblem.CUT_IN_RULES, text=f"{name}={given}")]
    values[name] = fitting[0]
    return [Reason(LinkProblem.CUT_AND_MENDED, text=given, value=fitting[0])]


def _read_rules(values: dict[str, str]) -> Settings | None:
    if not _WORD_VALUES.keys() & values.keys():
        return None
    preset = Settings.preset(values.get("rules", "classic"))
    return preset.changed(**{name: values[name] for name in SETTING_VALUES if name in values})


def _read_deal(values: dict[str, str], rules: Settings, today: date) -> Deal | None:
    if "position" in values:
        position = _read_position(values["position"], rules)
        if position.is_won:
            raise Refused(Reason(LinkProblem.ALREADY_WON))
        return Deal.at(position)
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
        return check_deck(tuple(map(_card, text)))
    return parse_deck(" ".join(re.findall(r"(?:10|[^\s,])[^\s,]?", text)))


def _read_position(text: str, rules: Settings) -> Position:
    """As `_write_position` writes it; or in the rules' notation, which is easier by hand."""
    if "/" in text:
        return parse_position(text, rules)
    match = re.fullmatch(_POSITION, text)
    if not match:
        raise Refused(Reason(LinkProblem.NOT_A_POSITION))
    pyramid, stock, piles, pass_number, turned = match.groups()
    position = checked_position(
        [None if letter == _GONE else _card(letter) for letter in pyramid],
        [_card(letter) for letter in stock],
        [[_card(letter) for letter in pile] for pile in piles.split("-")],
        int(pass_number),
        rules,
    )
    return replace(position, just_turned=bool(turned))


def _write_position(position: Position) -> str:
    piles = "-".join(map(_letters, (position.stock, *(pile[::-1] for pile in position.pile_cards))))
    turned = "t" if position.just_turned else ""
    return f"{_letters(position.pyramid)}{piles}{position.pass_number}{turned}"


def _card(letter: str) -> Card:
    return ALL_CARDS[ascii_letters.index(letter)]


def _letters(cards: Iterable[Card | None]) -> str:
    return "".join(ascii_letters[ALL_CARDS.index(card)] if card else _GONE for card in cards)
