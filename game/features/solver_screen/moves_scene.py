"""What the page of moves shows. No suit or made-up card is ever shown or named."""

from typing import NamedTuple

from game.features.solver_screen.cards_scene import complaint, pad_scene, tile
from game.features.solver_screen.desk import Desk
from game.features.solver_screen.following import asking, may_end_stock
from game.features.solver_screen.goal import BOARD
from game.features.solver_screen.instructions import (
    Wording,
    instruction_wording,
    instructions_of,
)
from game.features.solver_screen.sheet import GONE
from game.features.solver_screen.verdicts import ending, guess_wording, verdict
from game.rules import Card, King, Move, Pair, Position, Reason, Redeal, Turn
from game.rules.cards import KING
from game.table.scene import TEXT, Scene, flag
from game.words.formats import sentences
from game.words.language import _, pgettext
from game.words.names import pass_text
from game.words.solver_words import News, news_text

_UNSEEN = "?"


class _Panel(NamedTuple):
    """What the page of moves shows, whether or not every card is known."""

    position: Position
    wording: Wording
    move: Move | None = None
    times: int = 1
    why_lost: Reason | None = None
    certainty: str = ""


def moves_scene(desk: Desk) -> Scene:
    return _guess_scene(desk) if desk.now.unseen else _line_scene(desk)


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
    scene = _panel_scene(desk, panel)
    scene |= {
        "solver-count": {TEXT: ""},
        "solver-next-board": {"hidden": flag(not guess or bool(guess.move))},
    }
    if desk.is_solving:  # That takes a moment, in which the controls stay as they were.
        return scene
    is_more_due = not sheet.is_under_way and bool(sheet.unpaired)
    return scene | {
        **pad_scene("seen", sheet),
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
    return _panel_scene(desk, panel) | {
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


def _panel_scene(desk: Desk, panel: _Panel) -> Scene:
    record, answer, now = desk.record, desk.record.answer, desk.now
    at_verdict, is_open = not record.progress, bool(now.unseen)
    is_unsure = not answer.proven if answer else desk.has_failed
    is_lost = bool(panel.why_lost) and record.goal.kind == BOARD
    has_choice = bool(answer or desk.guess) and bool(panel.position.legal_moves())
    detail = complaint(record.sheet, desk.remark) if desk.remark else panel.wording.detail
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
