"""What each page of the screen shows. No suit or made-up card is ever shown or named."""

from typing import NamedTuple

from game.features.solver_screen.desk import Desk
from game.features.solver_screen.doubts import Doubt, Why
from game.features.solver_screen.following import asking, may_end_stock
from game.features.solver_screen.goal import BOARD
from game.features.solver_screen.instructions import (
    Wording,
    instruction_wording,
    instructions_of,
)
from game.features.solver_screen.record import Pane
from game.features.solver_screen.sheet import GAP, GONE, MOST_PLACES, PLACES, RANKS, Cell, Sheet
from game.features.solver_screen.verdicts import ending, guess_wording, verdict
from game.rules import Card, King, Move, Pair, Position, Reason, Redeal, Turn
from game.rules.cards import KING, RANK_CODES
from game.rules.layout import PYRAMID_SIZE
from game.table.scene import TEXT, Node, Scene, flag
from game.words.formats import sentences
from game.words.language import _, ngettext, pgettext
from game.words.names import card_by_rank, pass_text, rank_name, rules_name, series, worded
from game.words.solver_words import News, news_text

_TAB_OF = {Pane.TEXT: Pane.CARDS, Pane.LIST: Pane.MOVES, Pane.OTHER: Pane.MOVES}
_UNSEEN = "?"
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
        scene |= _guess_scene(desk) if desk.now.unseen else _line_scene(desk)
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
    is_routine = doubt and doubt.reason.why in (Why.EMPTY_PLACE, Why.LAST_CARD, Why.NEEDS_ALL)
    shown = desk.remark or (None if is_routine else doubt)
    is_unchecked = doubt and doubt.reason.why == Why.UNCHECKED
    return {
        **_places(sheet, desk.cursor, desk.is_aimed, shown),
        **_keys("key", sheet, sheet.cells[desk.cursor] if desk.is_aimed else GAP),
        "solver-places": {"aria-activedescendant": f"solver-place-{desk.cursor}"},
        "solver-pile-name": {TEXT: _pile_name(sheet)},
        "solver-waste": {"aria-invalid": "true" if asks_for_waste(doubt) else None},
        "solver-turned": {"hidden": flag(not sheet.has_waste_pair(desk.record.rules))},
        "solver-prompt": {
            TEXT: sentences(*_news(desk), _complaint(sheet, shown) if shown else _prompt(desk)),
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


def _keys(pad: str, sheet: Sheet, chosen: Cell = GAP) -> Scene:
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


def _complaint(sheet: Sheet, doubt: Doubt) -> str:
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
    gaps = sheet.places_of(GAP)
    if not gaps:
        # A double tap moves every later card along, so the last card gives it away.
        if desk.cursor == PLACES - 1 and not (desk.is_aimed or sheet.is_under_way):
            text = _("Every card is in. If your last is not the {rank}, one was entered twice.")
            return text.format(rank=rank_name(int(sheet.cells[-1])))
        return _("Every card is in. Tap one to change it.")
    doubt = desk.doubt
    if doubt and (
        not desk.is_aimed or (doubt.reason.why == Why.LAST_CARD and gaps[0] == PLACES - 1)
    ):
        return _complaint(sheet, doubt)
    if not desk.is_aimed:
        return _("That is enough to solve.")
    place = worded(sheet.spot(desk.cursor))
    if doubt or desk.cursor < PYRAMID_SIZE:
        ask = _("Enter {place}.").format(place=place)
        return sentences(ask, _("Suits do not matter.") if sheet.is_blank else None)
    if desk.cursor == PYRAMID_SIZE and not (sheet.turned or sheet.is_waste_given):
        return _("If there is a waste, choose its size above. You may leave out the stock.")
    return _("Solve now, or enter {place} if you know it.").format(place=place)


class _Panel(NamedTuple):
    """What the page of moves shows, whether or not every card is known."""

    position: Position
    wording: Wording
    move: Move | None = None
    times: int = 1
    why_lost: Reason | None = None
    certainty: str = ""


def _guess_scene(desk: Desk) -> Scene:
    now, guess, sheet = desk.now, desk.guess, desk.record.sheet
    position, is_asking = now.position, asking(desk) is not None
    if now.awaited:
        panel = _Panel(position, Wording(_question(position, now.awaited)))
    elif not guess:
        panel = _Panel(position, _waiting(desk))
    elif not guess.move:
        panel = _Panel(position, guess_wording(position, guess), why_lost=guess.why)
    else:
        headline, detail = guess_wording(position, guess)
        ask = _("Tap the rank that comes up.") if is_asking else None
        certainty = _("Best guess: some cards are unseen")
        panel = _Panel(
            position, Wording(headline, sentences(detail, ask)), guess.move, certainty=certainty
        )
    scene = _moves_scene(desk, panel)
    scene |= {
        "solver-count": {TEXT: ""},
        "solver-next-board": {"hidden": flag(not guess or bool(guess.move))},
    }
    if desk.is_solving:  # That takes a moment, in which the controls stay as they were.
        return scene
    is_more_due = not sheet.is_under_way and bool(sheet.unpaired)
    return scene | {
        **_keys("seen", sheet),
        "solver-seen": {"hidden": flag(not is_asking)},
        "solver-stepper": {"hidden": flag(is_asking)},
        "solver-end-stock": {"hidden": flag(not may_end_stock(desk) or is_more_due)},
        "solver-next": {
            TEXT: pgettext("step", "Next"),
            "hidden": flag(not (guess and guess.move)),
            "aria-disabled": None,
        },
        "solver-back": {"hidden": None, "aria-disabled": None if now.steps else "true"},
    }


def _question(position: Position, card: Card) -> str:
    if card in position.stock:
        return _("Which rank is on top of the stock?")
    if card == position.waste[-1]:
        return _("Which rank is on top of the waste?")
    return _("Which rank is just under the top of the waste?")


def _line_scene(desk: Desk) -> Scene:
    record, start, answer = desk.record, desk.start, desk.record.answer
    instructions, end = instructions_of(start, record.line)
    number, count = record.progress if instructions else 0, ""
    if 0 < number <= len(instructions):
        step = instructions[number - 1]
        panel = _Panel(step.before, instruction_wording(step), step.move, step.times)
        count = _("Step {number} of {total}").format(number=number, total=len(instructions))
    elif number:
        panel = _Panel(end, ending(record.goal, start, end))
    elif answer:
        panel = _Panel(start, verdict(record, answer), why_lost=answer.why_lost)
    else:
        panel = _Panel(start, _waiting(desk))
    if answer and answer.proven and not number:
        panel = panel._replace(certainty=_("Certain: every card is known"))
    has_next, has_back = bool(instructions) or desk.is_solving, bool(number or desk.now.steps)
    is_at_end = not instructions or number > len(instructions)
    return _moves_scene(desk, panel) | {
        "solver-seen": {"hidden": ""},
        "solver-stepper": {"hidden": None},
        "solver-end-stock": {"hidden": ""},
        "solver-next-board": {"hidden": flag(not (answer and is_at_end))},
        "solver-count": {TEXT: count},
        "solver-progress": {"value": str(number), "max": str(len(instructions) + 1)},
        "solver-back": {
            "hidden": flag(not (has_next or has_back)),
            "aria-disabled": None if has_back else "true",
        },
        "solver-next": {
            "hidden": flag(not has_next),
            TEXT: pgettext("step", "Next") if number else _("Show the moves"),
            "aria-disabled": "true" if is_at_end else None,
        },
        "solver-show-list": {"aria-disabled": None if instructions else "true"},
    }


def _waiting(desk: Desk) -> Wording:
    return Wording(news_text(News.SOLVER_FAILED) if desk.has_failed else _("Solving…"))


def _moves_scene(desk: Desk, panel: _Panel) -> Scene:
    record, answer, now = desk.record, desk.record.answer, desk.now
    at_verdict, is_open = not record.progress, bool(now.unseen)
    is_unsure = not answer.proven if answer else desk.has_failed
    is_lost = bool(panel.why_lost) and record.goal.kind == BOARD
    has_choice = bool(answer or desk.guess) and bool(panel.position.legal_moves())
    detail = _complaint(record.sheet, desk.remark) if desk.remark else panel.wording.detail
    if len(now.steps) < len(record.steps) and at_verdict:
        dropped = _("A move no longer fitted the cards, so the game has gone back to before it.")
        detail = sentences(dropped, detail)
    return {
        **_table(desk, panel),
        "solver-moves": {"hidden": None, "data-unseen": flag(is_open)},
        "solver-step": {"data-busy": flag(desk.is_solving), "data-verdict": flag(not panel.move)},
        "solver-certainty": {TEXT: panel.certainty},
        "solver-headline": {TEXT: panel.wording.headline},
        "solver-detail": {TEXT: detail, "data-fault": flag(desk.remark is not None)},
        "solver-again": {
            "hidden": flag(not (at_verdict and is_unsure)),
            TEXT: _("Search for longer") if answer else _("Try again"),
        },
        "solver-for-score": {"hidden": flag(is_open or not is_lost)},
        "solver-switch": {
            "hidden": flag(not (at_verdict and answer and answer.clearing)),
            TEXT: _("Remove the most instead") if record.clears else _("Clear the board instead"),
        },
        "solver-show-other": {"aria-disabled": None if has_choice else "true"},
        "solver-correct": {"hidden": flag(not is_open)},
        # These would give away made-up cards.
        "solver-whole": {"hidden": flag(is_open)},
    }


def _table(desk: Desk, panel: _Panel) -> Scene:
    now, position, move = desk.now, panel.position, panel.move
    facts = panel.why_lost.facts.values() if panel.why_lost else ()
    named = [fact for fact in (*facts, now.awaited) if isinstance(fact, Card)]
    lit = move.cards if isinstance(move, Pair | King) else named

    def drawn(name: str, card: Card | None, is_lit: bool = False) -> Scene:
        cell = GONE if not card else _UNSEEN if card in now.unseen else card.rank
        return tile(f"solver-shown-{name}", cell, {"data-lit": flag(is_lit or card in lit)})

    scene: Scene = {}
    for slot, card in enumerate(position.pyramid):
        scene |= drawn(str(slot), card)
    waste = (*position.waste[::-1], None, None)
    scene |= drawn("stock", next(iter(position.stock), None), isinstance(move, Turn | Redeal))
    scene |= drawn("waste", waste[0]) | drawn("under", waste[1])
    scene["solver-shown-under"]["hidden"] = flag(waste[1] not in lit)
    scene["solver-shown-stock"] |= {
        "data-face-down": flag(bool(position.stock) and not position.settings.stock_face_up),
        "data-times": f"\N{MULTIPLICATION SIGN}{panel.times}" if panel.times > 1 else None,
    }
    sheet = desk.record.sheet
    # A king that leaves by itself may do so unnoticed.
    is_counted = sheet.is_counted and not (position.settings.auto_kings and sheet.left(KING))
    is_size_known = is_counted or not (now.unseen and sheet.unseen_tail)
    return scene | {
        "solver-table": {"data-stepping": flag(move is not None)},
        "solver-stock-size": {TEXT: str(len(position.stock)) if is_size_known else _UNSEEN},
        "solver-waste-size": {TEXT: str(len(position.waste))},
        "solver-shown-pass": {TEXT: pass_text(position)},
    }
