"""What each page of the screen shows. No suit is ever shown or named."""

from game.features.solver_screen.desk import Desk
from game.features.solver_screen.doubts import Doubt, Why
from game.features.solver_screen.goal import BOARD, Answer
from game.features.solver_screen.instructions import (
    Instruction,
    Wording,
    instruction_wording,
    instructions_of,
)
from game.features.solver_screen.record import Pane
from game.features.solver_screen.sheet import GAP, GONE, MOST_PLACES, PLACES, RANKS, Cell, Sheet
from game.features.solver_screen.verdicts import ending, verdict
from game.rules import Card, King, Pair, Position, Reason, Redeal, Turn
from game.rules.cards import KING, RANK_CODES
from game.table.scene import TEXT, Node, Scene, flag
from game.words.formats import sentences
from game.words.language import _, ngettext, pgettext
from game.words.names import card_by_rank, pass_text, rank_name, rules_name, series, worded
from game.words.solver_words import News, news_text

_TAB_OF = {Pane.TEXT: Pane.CARDS, Pane.LIST: Pane.MOVES}
_MOST_NAMED = 4  # With more cards lacking than this, the player is still entering them.


def screen_scene(desk: Desk) -> Scene:
    page = desk.record.page
    scene: Scene = {f"solver-{each}": {"hidden": flag(each is not page)} for each in Pane}
    for tab in (Pane.GOAL, Pane.CARDS, Pane.MOVES):
        is_current = tab is _TAB_OF.get(page, page)
        scene[f"solver-tab-{tab}"] = {"aria-current": "step" if is_current else None}
    scene["solver-offer"] = {"hidden": flag(not desk.offers_table)}
    scene["solver-use-table"] = {"hidden": flag(not desk.may_use_table)}
    if page is Pane.GOAL:
        scene |= _goal_scene(desk)
    elif page is Pane.CARDS:
        scene |= cards_scene(desk)
    elif page is Pane.MOVES:
        scene |= moves_scene(desk)
    return scene


def _goal_scene(desk: Desk) -> Scene:
    goal = desk.record.goal
    fault = _("Write a whole number, or leave the box empty.") if goal.unreadable else ""
    return {
        "solver-rules-name": {TEXT: rules_name(desk.record.rules)},
        "solver-amounts": {"hidden": flag(goal.kind == "board")},
        "solver-ranks": {"hidden": flag(goal.kind != "rank")},
        "solver-new-goal": {"hidden": flag(not goal.so_far)},
        "solver-amount-fault": {TEXT: fault},
        **{
            f"solver-{name}": {"aria-invalid": "true" if name in goal.unreadable else None}
            for name in ("wanted", "so_far")
        },
    }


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
        "solver-turned": {"hidden": flag(not sheet.has_waste_pair(desk.record.rules))},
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
        news.append(text.format(rules=rules_name(desk.record.rules)))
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
    sheet = desk.record.sheet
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


def moves_scene(desk: Desk) -> Scene:
    record, start = desk.record, desk.start
    instructions, end = instructions_of(start, record.line)
    number = record.progress if instructions else 0
    instruction = instructions[number - 1] if 0 < number <= len(instructions) else None
    no_moves = flag(not (instructions or desk.is_solving))
    is_at_end = not instructions or number > len(instructions)
    count = (
        _("Step {number} of {total}").format(number=number, total=len(instructions))
        if instruction
        else ""
    )
    if instruction:
        position, wording = instruction.before, instruction_wording(instruction)
    elif number:
        position, wording = end, ending(record.goal, start, end)
    else:
        position, wording = start, _opening(desk)
    return {
        **_table(position, instruction, _blocked(record.answer)),
        **_other_ways(desk, number == 0),
        "solver-next-board": {"hidden": flag(not (record.answer and is_at_end))},
        "solver-count": {TEXT: count},
        "solver-progress": {"value": str(number), "max": str(len(instructions) + 1)},
        "solver-step": {"data-busy": flag(desk.is_solving), "data-verdict": flag(not instruction)},
        "solver-headline": {TEXT: wording.headline},
        "solver-detail": {TEXT: wording.detail},
        "solver-back": {"hidden": no_moves, "aria-disabled": None if number else "true"},
        "solver-next": {
            "hidden": no_moves,
            TEXT: pgettext("step", "Next") if number else _("Show the moves"),
            "aria-disabled": None if instructions and number <= len(instructions) else "true",
        },
        "solver-show-list": {"aria-disabled": None if instructions else "true"},
    }


def _opening(desk: Desk) -> Wording:
    if desk.record.answer:
        return verdict(desk.record, desk.record.answer)
    return Wording(news_text(News.SOLVER_FAILED) if desk.has_failed else _("Solving…"))


def _other_ways(desk: Desk, at_verdict: bool) -> Scene:
    record, answer = desk.record, desk.record.answer
    is_lost = answer is not None and answer.why_lost is not None and record.goal.kind == BOARD
    is_unsure = not answer.proven if answer else not desk.is_solving
    return {
        "solver-again": {
            "hidden": flag(not (at_verdict and is_unsure)),
            TEXT: _("Search for longer") if answer else _("Try again"),
        },
        "solver-for-score": {"hidden": flag(not is_lost)},
        "solver-switch": {
            "hidden": flag(not (at_verdict and answer and answer.clearing)),
            TEXT: _("Remove the most instead") if record.clears else _("Clear the board instead"),
        },
    }


def _blocked(answer: Answer | None) -> tuple[Card, ...]:
    """The cards that the reason for a lost board names."""
    facts = answer.why_lost.facts.values() if answer and answer.why_lost else ()
    return tuple(fact for fact in facts if isinstance(fact, Card))


def _table(position: Position, instruction: Instruction | None, blocked: tuple[Card, ...]) -> Scene:
    move = instruction.move if instruction else None
    lit = move.cards if isinstance(move, Pair | King) else blocked

    def drawn(name: str, card: Card | None, is_lit: bool = False) -> Scene:
        node = {"data-lit": flag(is_lit or card in lit)}
        return tile(f"solver-shown-{name}", card.rank if card else GONE, node)

    scene: Scene = {}
    for slot, card in enumerate(position.pyramid):
        scene |= drawn(str(slot), card)
    waste = (*position.waste[::-1], None, None)
    scene |= drawn("stock", next(iter(position.stock), None), isinstance(move, Turn | Redeal))
    scene |= drawn("waste", waste[0]) | drawn("under", waste[1])
    scene["solver-shown-under"]["hidden"] = flag(waste[1] not in lit)
    is_face_down = bool(position.stock) and not position.settings.stock_face_up
    scene["solver-shown-stock"] |= {
        "data-face-down": flag(is_face_down),
        "data-times": f"\N{MULTIPLICATION SIGN}{instruction.times}"
        if instruction and move == Turn()
        else None,
    }
    return scene | {
        "solver-table": {"data-stepping": flag(instruction is not None)},
        "solver-stock-size": {TEXT: str(len(position.stock))},
        "solver-waste-size": {TEXT: str(len(position.waste))},
        "solver-shown-pass": {TEXT: pass_text(position)},
    }
