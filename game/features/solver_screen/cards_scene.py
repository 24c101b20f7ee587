"""What the page for entering the cards shows."""

from game.features.solver_screen.desk import Desk
from game.features.solver_screen.doubts import Doubt, Why
from game.features.solver_screen.sheet import GAP, GONE, MOST_PLACES, PLACES, RANKS, Cell, Sheet
from game.rules.cards import RANK_CODES
from game.rules.layout import PYRAMID_SIZE
from game.table.scene import TEXT, Node, Scene, flag
from game.words.formats import sentences
from game.words.language import _, ngettext, pgettext
from game.words.names import card_by_rank, rank_name, rules_name, series, worded

_MOST_NAMED = 4  # With more cards lacking than this, the player is still entering them.


def tile(name: str, cell: Cell, node: Node) -> Scene:
    """One drawn place, which holds a rank and nothing else."""
    if isinstance(cell, str):
        look, art = "word" if cell else "gap", None
    else:
        look, art = ("card", f"#art-{RANK_CODES[cell - 1]}") if cell else ("gone", None)
    return {name: {"data-look": look, **node}, f"{name}-art": {"href": art}}


def cards_scene(desk: Desk) -> Scene:
    sheet, doubt = desk.record.sheet, desk.doubt
    # While cards are going in, an empty place is nothing to complain of.
    is_routine = doubt and doubt.reason.why in (Why.EMPTY_PLACE, Why.LAST_CARD, Why.NEEDS_ALL)
    shown = desk.remark or (None if is_routine else doubt)
    is_unchecked = doubt and doubt.reason.why == Why.UNCHECKED
    return {
        **_places(sheet, desk.cursor, desk.is_aimed, shown),
        **pad_scene("key", sheet, sheet.cells[desk.cursor] if desk.is_aimed else GAP),
        "solver-places": {"aria-activedescendant": f"solver-place-{desk.cursor}"},
        "solver-pile-name": {TEXT: _pile_name(sheet)},
        "solver-waste": {"aria-invalid": "true" if asks_for_waste(doubt) else None},
        "solver-turned": {"hidden": flag(not sheet.has_waste_pair(desk.record.rules))},
        "solver-prompt": {
            TEXT: sentences(*_news(desk), complaint(sheet, shown) if shown else _prompt(desk)),
            "data-fault": flag(bool(shown and shown.places)),
        },
        "solver-undo": {"aria-disabled": None if desk.may_undo else "true"},
        "solver-end-pile": {"hidden": flag(not sheet.may_end)},
        "solver-go": {
            TEXT: _("They match") if is_unchecked else pgettext("button", "Solve"),
            "class": None if doubt else "primary",
        },
    }


def asks_for_waste(doubt: Doubt | None) -> bool:
    return doubt is not None and doubt.reason.why == Why.NO_WASTE


def _places(sheet: Sheet, cursor: int, is_aimed: bool, doubt: Doubt | None) -> Scene:
    scene: Scene = {}
    cells = sheet.cells
    for place, cell in enumerate(cells):
        node = {
            "hidden": None,
            "aria-label": _place_label(sheet, place, cell),
            "aria-selected": "true" if place == cursor and is_aimed else "false",
            "data-cursor": flag(place == cursor),
            "data-doubt": flag(doubt is not None and place in doubt.places),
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


def pad_scene(pad: str, sheet: Sheet, chosen: Cell = GAP) -> Scene:
    scene: Scene = {}
    for rank in RANKS:
        left = max(sheet.left(rank), 0)
        label = ngettext("{rank}, {count} left", "{rank}, {count} left", left)
        scene[f"solver-{pad}-{rank}"] = {
            "aria-label": label.format(rank=rank_name(rank), count=left),
            "aria-disabled": None if left or chosen == rank else "true",
            "data-left": str(left),
        }
    return scene


def _pile_name(sheet: Sheet) -> str:
    if sheet.turned:
        return _("Waste (underlined, oldest first), then stock")
    return _("The stock, in the order that it is turned")


def _news(desk: Desk) -> list[str]:
    """What changed along with the cards."""
    news = []
    if desk.took_rules:
        text = _("The rules are now those of the table: {rules}.")
        news.append(text.format(rules=rules_name(desk.record.rules)))
    if desk.dropped_goal:
        news.append(_("The goal is now to clear the board."))
    return news


def complaint(sheet: Sheet, doubt: Doubt) -> str:
    return sentences(worded(doubt.reason, card_by_rank), _missing(sheet))


def _missing(sheet: Sheet) -> str | None:
    """Names the few cards that have no place, and cannot have gone."""
    if sheet.is_under_way and GAP in sheet.cells and sheet.has_room:
        return None
    ranks = sheet.unpaired if sheet.is_under_way else sheet.lacking
    if not 0 < len(ranks) <= _MOST_NAMED:
        return None
    return _("Missing: {cards}.").format(cards=series(map(rank_name, ranks)))


def _prompt(desk: Desk) -> str:
    sheet = desk.record.sheet
    gaps, doubt = sheet.places_of(GAP), desk.doubt
    if desk.record.steps and not doubt:
        return _("These are the cards as they lay before your moves. Tap one to change it.")
    if not gaps:
        # A double tap moves every later card along, so the last card gives it away.
        if desk.cursor == PLACES - 1 and not (desk.is_aimed or sheet.is_under_way):
            text = _("Every card is in. If your last is not the {rank}, one was entered twice.")
            return text.format(rank=rank_name(int(sheet.cells[-1])))
        return _("Every card is in. Tap one to change it.")
    if doubt and (
        not desk.is_aimed or (doubt.reason.why == Why.LAST_CARD and gaps[0] == PLACES - 1)
    ):
        return complaint(sheet, doubt)
    if not desk.is_aimed:
        return _("That is enough to solve.")
    place = worded(sheet.spot(desk.cursor))
    if doubt or desk.cursor < PYRAMID_SIZE:
        ask = _("Enter {place}.").format(place=place)
        return sentences(ask, _("Suits do not matter.") if sheet.is_blank else None)
    if desk.cursor == PYRAMID_SIZE and not (sheet.turned or sheet.is_waste_given):
        return _("If there is a waste, choose its size above. You may leave out the stock.")
    return _("Solve now, or enter {place} if you know it.").format(place=place)
