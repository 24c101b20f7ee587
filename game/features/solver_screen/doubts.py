"""What stands between a sheet and a verdict."""

from enum import StrEnum
from typing import NamedTuple

from game.features.solver_screen.sheet import GAP, PLACES, RANKS, Sheet
from game.rules import BadNotation, Card, Rank, Reason, Settings
from game.rules.layout import PYRAMID_SIZE
from game.rules.reasons import N_


class Why(StrEnum):
    NOT_A_CARD = N_('"{text}" at {place} is not a card.')
    TOO_LONG = N_("There are more than 52 cards. Tap one that does not belong, then Delete.")
    TOO_MANY = N_("There are too many {ranks}: {count}, not 4.")
    EMPTY_PLACE = N_("There is no card at {place}.")
    UNCHECKED = N_("There was a mistake, so cards may be out of place. Do all match your game?")
    NONE_LEFT = N_("All four {ranks} have a place. Erase or delete the wrong one.")
    NO_ROOM = N_("No place is left for that card. Was one entered twice? Tap it, then Delete.")
    NO_WASTE = N_("How many cards are in the waste? Choose that number above, and check the pass.")


class Doubt(NamedTuple):
    reason: Reason
    places: tuple[int, ...] = ()


def doubt_about(sheet: Sheet, rules: Settings) -> Doubt | None:
    """The first thing to mend. With None, `sheet.position(rules)` is the player's position."""
    cells = sheet.filled
    for place, cell in enumerate(cells):
        if cell and isinstance(cell, str):
            return Doubt(Reason(Why.NOT_A_CARD, text=cell, place=sheet.spot(place)), (place,))
    for rank in RANKS:
        if sheet.left(rank) < 0:
            places = sheet.places_of(rank)
            return Doubt(Reason(Why.TOO_MANY, ranks=Rank(rank, True), count=len(places)), places)
    if len(cells) > PLACES:
        return Doubt(Reason(Why.TOO_LONG), tuple(range(PLACES, len(cells))))
    if GAP in cells:
        gap = cells.index(GAP)
        return Doubt(Reason(Why.EMPTY_PLACE, place=sheet.spot(gap)), (gap,))
    try:
        sheet.position(rules)
    except BadNotation as error:
        return Doubt(error.reason, _places_named(error.reason, sheet))
    if sheet.lacks_waste:
        return Doubt(Reason(Why.NO_WASTE))
    return Doubt(Reason(Why.UNCHECKED)) if sheet.is_unchecked else None


def _places_named(fault: Reason, sheet: Sheet) -> tuple[int, ...]:
    if spot := fault.facts.get("place"):
        return tuple(slot for slot in range(PYRAMID_SIZE) if sheet.spot(slot) == spot)
    ranks = [fact[0] for fact in fault.facts.values() if isinstance(fact, Card | Rank)]
    return tuple(place for place, cell in enumerate(sheet.cells) if cell in ranks)
