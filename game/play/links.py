"""Reads and writes the query of a link. docs/links.md lists the parameters."""

from dataclasses import dataclass, field
from datetime import date

from game.play.challenge import BadChallenge, Challenge
from game.play.deal import Deal
from game.play.preferences import CHOICES
from game.play.sentences import ChallengeProblem, LinkProblem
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
from game.rules import (
    CLASSIC,
    PRESETS,
    BadSetting,
    Reason,
    Refused,
    Settings,
)

_GAME_PARAMETERS = (*CARD_PARAMETERS, "date", *RULE_VALUES)
SCREENS = ("solver", "today")
HIDEABLE = ("hint", "solver", "share", "embed")
_LASTING_PARAMETERS = ("lang", "options", "hide")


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
        return not self.parameters.keys().isdisjoint(RULE_VALUES)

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
        cards = {"position": write_position(deal.position)}
    else:
        cards = {"deck": write_cards(deal.deck)}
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


def _read_deal(values: dict[str, str], rules: Settings, today: date) -> Deal | None:
    cards = read_cards(values, rules, today)
    if cards is None:
        return None
    if cards.position:
        return Deal.at(cards.position)
    return Deal(cards.deck, rules, cards.number, cards.day)
