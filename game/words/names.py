"""What cards, deals, rules and reasons are called, in the player's language."""

from collections.abc import Callable, Iterable
from functools import cache

from game.play.deal import Deal
from game.play.links import rules_parameters
from game.play.options import ANY
from game.rules import Card, Position, Rank, Reason, Settings
from game.rules.reasons import N_, Choices, Fact
from game.solver.levels import Level
from game.words import formats
from game.words.formats import clock_time
from game.words.grammar import joined, noun
from game.words.language import _, ngettext, pgettext
from game.words.rules_words import preset_words, setting_words

# The context and the English of the catalogue's entry for each rank, singular and plural.
RANK_ENTRIES = {
    (rank, plural): ("ranks" if plural else "rank", Rank(rank, plural).name)
    for plural in (False, True)
    for rank in range(1, 14)
}
_SUITS = {
    "c": N_("{rank} of clubs"),
    "d": N_("{rank} of diamonds"),
    "h": N_("{rank} of hearts"),
    "s": N_("{rank} of spades"),
}


@cache
def rank_name(rank: int, plural: bool = False) -> str:
    context, english = RANK_ENTRIES[rank, plural]
    return noun(pgettext(context, english))


@cache
def card_name(card: Card) -> str:
    return rank_within(card.rank, _(_SUITS[card.suit]))


def rank_within(rank: int, pattern: str) -> str:
    """The rank's name, in each of its forms, put for "{rank}" in `pattern`."""
    context, english = RANK_ENTRIES[rank, False]
    return noun(pgettext(context, english), pattern)


def card_by_rank(card: Card) -> str:
    """Enough for someone who can see the card."""
    return rank_name(card.rank)


def card_names(cards: Iterable[Card]) -> str:
    return joined(map(card_name, cards), formats.style.listed)


def series(items: Iterable[str]) -> str:
    """A list with no "and" in it."""
    return joined(items, pgettext("between the items of a list", ", ").join)


def worded(reason: Reason, name_card: Callable[[Card], str] = card_name) -> str:
    def name(fact: Fact) -> str:
        match fact:
            case Card():
                return name_card(fact)
            case Rank():
                return rank_name(fact.value, fact.plural)
            case Choices([*others, last]):
                return _("{choices} or {last}").format(choices=series(others), last=last)
            case int():
                return formats.style.number(fact)
        return str(fact)

    return reason.worded(_, name)


def deal_name(deal: Deal) -> str:
    if deal.number:
        return _("Deal {number}").format(number=deal.number)
    return _("Game in progress") if deal.position else _("Typed deck")


def short_rules_name(settings: Settings) -> str:
    preset = settings.preset_name
    return preset_words(preset).rules if preset else _("Custom rules")


def rules_name(settings: Settings) -> str:
    """Enough to set the same rules in Options.

    >>> rules_name(Settings(passes="1"))
    'Classic rules (one pass)'
    """
    changes = rules_parameters(settings)
    name = preset_words(changes.pop("rules")).rules
    phrases = series(setting_words(*change).phrase for change in changes.items())
    return _("{rules} ({changes})").format(rules=name, changes=phrases) if changes else name


def pass_text(position: Position) -> str:
    limit = position.settings.pass_limit
    text = _("Pass {number} of {limit}") if limit else _("Pass {number}")
    return text.format(number=position.pass_number, limit=limit)


def moves_and_time(moves: int, seconds: float) -> str:
    text = ngettext("{count} move in {time}", "{count} moves in {time}", moves)
    return text.format(count=formats.style.number(moves), time=clock_time(seconds))


def level_name(level: str) -> str:
    names: dict[str, str] = {
        ANY: pgettext("level", "Any"),
        Level.EASY: pgettext("level", "Easy"),
        Level.MEDIUM: pgettext("level", "Medium"),
        Level.HARD: pgettext("level", "Hard"),
        Level.EXPERT: pgettext("level", "Expert"),
    }
    return names[level]


def game_name() -> str:
    return _("Pyramid Solitaire")
