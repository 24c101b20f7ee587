"""The page on which cards are entered: the drawn places, the pad, and the line between them."""

from game.play.puzzle.desk import Desk
from game.play.puzzle.doubts import Doubt, Why
from game.play.puzzle.sheet import GAP, GONE, MOST_PLACES, PLACES, RANKS, Cell, Sheet
from game.rules import Reason
from game.rules.cards import KING, RANK_CODES
from game.view.formats import sentences
from game.view.language import _, ngettext, pgettext
from game.view.names import card_by_rank, rank_name, rules_name, series, worded
from game.view.nodes import TEXT, Node, Scene, flag

_MOST_NAMED = 4  # With more cards lacking than this, the player is still entering them.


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
        **_places(sheet, desk.cursor, desk.is_aimed, shown),
        **_keys(sheet, sheet.cells[desk.cursor] if desk.is_aimed else GAP),
        "solver-places": {"aria-activedescendant": f"solver-place-{desk.cursor}"},
        "solver-pile-name": {TEXT: _pile_name(sheet)},
        "solver-waste": {"aria-invalid": "true" if asks_for_waste(doubt) else None},
        "solver-turned": {"hidden": flag(not sheet.has_waste_pair(desk.puzzle.rules))},
        "solver-prompt": {
            TEXT: sentences(*_news(desk), _complaint(sheet, shown) if shown else _prompt(desk)),
            "data-fault": flag(bool(shown and shown.places)),
        },
        "solver-undo": {"aria-disabled": None if desk.may_undo else "true"},
        "solver-go": {TEXT: label, "class": None if doubt and not sheet.may_end else "primary"},
    }


def asks_for_waste(doubt: Doubt | None) -> bool:
    return doubt is not None and doubt.reason.why == Why.NO_WASTE


def _places(sheet: Sheet, cursor: int, is_aimed: bool, doubt: Doubt | None) -> Scene:
    scene: Scene = {}
    cells = sheet.filled
    for place, cell in enumerate(cells):
        node = {
            "hidden": None,
            "aria-label": _place_label(sheet, place, cell),
            "aria-selected": "true" if place == cursor and is_aimed else "false",
            "data-cursor": flag(place == cursor),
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


def _keys(sheet: Sheet, chosen: Cell) -> Scene:
    scene: Scene = {}
    for rank in RANKS:
        left = max(sheet.left(rank), 0)
        label = ngettext("{rank}, {count} left", "{rank}, {count} left", left)
        scene[f"solver-key-{rank}"] = {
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
        news.append(text.format(rules=rules_name(desk.puzzle.rules)))
    if desk.dropped_goal:
        news.append(_("The goal is now to clear the board."))
    return news


def _complaint(sheet: Sheet, doubt: Doubt) -> str:
    return sentences(worded(doubt.reason, card_by_rank), _missing(sheet))


def _missing(sheet: Sheet) -> str | None:
    """Names the few cards that have no place, and cannot have gone."""
    if sheet.is_under_way and GAP in sheet.cells:
        return None
    ranks = sheet.unpaired if sheet.is_under_way else sheet.lacking
    if not 0 < len(ranks) <= _MOST_NAMED:
        return None
    return _("Missing: {cards}.").format(cards=series(map(rank_name, ranks)))


def _prompt(desk: Desk) -> str:
    sheet = desk.puzzle.sheet
    gaps = sheet.places_of(GAP)
    if not gaps:
        # A double tap moves every later card along, so the last card gives it away.
        if desk.cursor == PLACES - 1 and not (desk.is_aimed or sheet.is_under_way):
            text = _("Every card is in. If your last is not the {rank}, one was entered twice.")
            return text.format(rank=rank_name(int(sheet.cells[-1])))
        return _("Every card is in. Tap one to change it.")
    place = worded(sheet.spot(gaps[0]))
    if last := sheet.last_card:
        text = _("That leaves the {rank} for {place}. If not, insert the card that you skipped.")
        return text.format(rank=rank_name(last), place=place)
    if gaps == (PLACES - 1,) and sheet.is_unchecked:
        ask = _("Enter the last card. If you skipped one, tap its place, then Insert.")
        return sentences(ask, _missing(sheet))
    if sheet.lacking == [KING] and len(gaps) == 1:
        return _("That leaves a king for {place}. Enter it, unless it has gone.").format(
            place=place
        )
    if not desk.is_aimed:
        return _complaint(sheet, Doubt(Reason(Why.EMPTY_PLACE, place=sheet.spot(gaps[0]))))
    ask = _("Enter {place}.").format(place=worded(sheet.spot(desk.cursor)))
    return sentences(ask, _("Suits do not matter.") if sheet.is_blank else None)
