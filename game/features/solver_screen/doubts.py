"""What stands between a sheet and an answer."""

from enum import StrEnum
from itertools import pairwise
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
    ALL_ENTERED = N_("All four {ranks} have been entered. If one of them is wrong, correct it.")
    TOO_FEW = N_("The missing cards cannot all have gone, since cards leave in pairs.")
    LAST_CARD = N_("Enter the last card. If you skipped one, tap its place, then Insert.")
    NEEDS_ALL = N_("A score or a rank needs every card. Enter the rest, or change the goal.")
    NO_ROOM = N_("No place is left for that card. Was one entered twice? Tap it, then Delete.")
    NO_WASTE = N_("How many cards are in the waste? Choose that number above, and check the pass.")


class Doubt(NamedTuple):
    reason: Reason
    places: tuple[int, ...] = ()


def doubt_about(sheet: Sheet, rules: Settings, is_begun: bool = False) -> Doubt | None:
    """The first thing to mend. Once play `is_begun`, cards are seen in whatever order they come."""
    if doubt := impossibility(sheet, rules):
        return doubt
    if sheet.lacks_waste:
        return Doubt(Reason(Why.NO_WASTE))
    if not is_begun and (doubt := _passed_over(sheet)):
        return doubt
    return Doubt(Reason(Why.UNCHECKED)) if sheet.is_unchecked else None


def _passed_over(sheet: Sheet) -> Doubt | None:
    """A pile is seen from its top down, and whoever knows 51 cards has skipped one."""
    for pile in (sheet.waste, sheet.stock):
        for upper, lower in pairwise(pile):
            if sheet.cells[upper] == GAP != sheet.cells[lower]:
                return _empty(sheet, upper)
    gaps = sheet.places_of(GAP)
    return Doubt(Reason(Why.LAST_CARD), gaps) if len(gaps) == 1 and not sheet.is_under_way else None


def _empty(sheet: Sheet, place: int) -> Doubt:
    return Doubt(Reason(Why.EMPTY_PLACE, place=sheet.spot(place)), (place,))


def impossibility(sheet: Sheet, rules: Settings) -> Doubt | None:
    """With None, the sheet has a position."""
    cells = sheet.cells
    for place, cell in enumerate(cells):
        if cell and isinstance(cell, str):
            return Doubt(Reason(Why.NOT_A_CARD, text=cell, place=sheet.spot(place)), (place,))
    for rank in RANKS:
        if sheet.left(rank) < 0:
            places = sheet.places_of(rank)
            return Doubt(Reason(Why.TOO_MANY, ranks=Rank(rank, True), count=len(places)), places)
    if len(cells) > PLACES:
        return Doubt(Reason(Why.TOO_LONG), tuple(range(PLACES, len(cells))))
    if GAP in cells[:PYRAMID_SIZE]:
        return _empty(sheet, cells.index(GAP))
    if GAP in cells and not sheet.has_room:
        return Doubt(Reason(Why.TOO_FEW))
    try:
        sheet.position(rules)
    except BadNotation as error:
        return Doubt(error.reason, _places_named(error.reason, sheet))
    return None


def _places_named(fault: Reason, sheet: Sheet) -> tuple[int, ...]:
    if spot := fault.facts.get("place"):
        return tuple(slot for slot in range(PYRAMID_SIZE) if sheet.spot(slot) == spot)
    ranks = [fact[0] for fact in fault.facts.values() if isinstance(fact, Card | Rank)]
    return tuple(place for place, cell in enumerate(sheet.cells) if cell in ranks)
