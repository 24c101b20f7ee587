"""The page on which cards are entered: the drawn places, the pad, and the line between them."""

from game.play.puzzle.desk import Desk
from game.play.puzzle.doubts import Doubt, Why
from game.play.puzzle.sheet import GAP, GONE, MOST_PLACES, PLACES, RANKS, Cell, Sheet
from game.rules.cards import RANK_CODES
from game.view.formats import sentences
from game.view.language import _, ngettext, pgettext
from game.view.names import card_by_rank, rank_name, worded
from game.view.nodes import TEXT, Node, Scene, flag


def tile(name: str, cell: Cell, node: Node) -> Scene:
    """One drawn place, which holds a rank and nothing else."""
    if isinstance(cell, str):
        look, art = "word" if cell else "gap", None
    else:
        look, art = ("card", f"#art-{RANK_CODES[cell - 1]}") if cell else ("gone", None)
    return {name: {"data-look": look, **node}, f"{name}-art": {"href": art}}


def cards_scene(desk: Desk) -> Scene:
    sheet, doubt = desk.puzzle.sheet, desk.doubt
    # While cards are going in, an empty place is nothing to complain of.
    shown = desk.remark or (doubt if doubt and doubt.reason.why != Why.EMPTY_PLACE else None)
    label = pgettext("button", "Solve")
    if sheet.may_end:
        label = _("No more cards")
    elif doubt and doubt.reason.why == Why.UNCHECKED:
        label = _("They match")
    return {
        **_places(sheet, desk.cursor, shown),
        **_keys(sheet, desk.cursor),
        "solver-places": {"aria-activedescendant": f"solver-place-{desk.cursor}"},
        "solver-pile-name": {TEXT: _pile_name(sheet)},
        "solver-turned": {"hidden": flag(not sheet.has_waste_pair(desk.puzzle.rules))},
        "solver-prompt": {
            TEXT: worded(shown.reason, card_by_rank) if shown else _prompt(sheet, desk.cursor),
            "data-fault": flag(bool(shown and shown.places)),
        },
        "solver-undo": {"aria-disabled": None if desk.may_undo else "true"},
        "solver-go": {TEXT: label, "class": None if doubt and not sheet.may_end else "primary"},
    }


def _places(sheet: Sheet, cursor: int, doubt: Doubt | None) -> Scene:
    scene: Scene = {}
    cells = sheet.filled
    for place, cell in enumerate(cells):
        node = {
            "hidden": None,
            "aria-label": _place_label(sheet, place, cell),
            "aria-selected": "true" if place == cursor else "false",
            "data-doubt": flag(doubt is not None and place in doubt.places),
            "data-worked-out": flag(cell != sheet.cells[place]),
            "data-waste": flag(sheet.is_in_waste(place)),
        }
        scene |= tile(f"solver-place-{place}", cell, node)
    return scene | {f"solver-place-{p}": {"hidden": ""} for p in range(len(cells), MOST_PLACES)}


def _place_label(sheet: Sheet, place: int, cell: Cell) -> str:
    spot = worded(sheet.spot(place))
    if cell in (GAP, GONE):
        return (_("{place}: gone") if cell == GONE else _("{place}: empty")).format(place=spot)
    card = rank_name(cell) if isinstance(cell, int) else cell
    return _("{place}: {card}").format(place=spot, card=card)


def _keys(sheet: Sheet, cursor: int) -> Scene:
    scene: Scene = {}
    for rank in RANKS:
        left = max(sheet.left(rank), 0)
        label = ngettext("{rank}, {count} left", "{rank}, {count} left", left)
        scene[f"solver-key-{rank}"] = {
            "aria-label": label.format(rank=rank_name(rank), count=left),
            "aria-disabled": None if left or sheet.cells[cursor] == rank else "true",
            "data-left": str(left),
        }
    return scene


def _pile_name(sheet: Sheet) -> str:
    if sheet.turned:
        return _("Waste (underlined, oldest first), then stock")
    return _("The stock, in the order that it is turned")


def _prompt(sheet: Sheet, cursor: int) -> str:
    if last := sheet.last_card:
        text = _("That leaves the {rank} for {place}. If not, insert the card that you skipped.")
        return text.format(rank=rank_name(last), place=worded(sheet.spot(sheet.cells.index(GAP))))
    if GAP not in sheet.cells:
        return _("Every card is in. Tap one to change it.")
    if sheet.places_of(GAP) == (PLACES - 1,) and sheet.is_unchecked:
        return _("Enter the last card. If you skipped one, tap its place, then Insert.")
    ask = _("Enter {place}.").format(place=worded(sheet.spot(cursor)))
    return sentences(ask, _("Suits do not matter.") if sheet.is_blank else None)
