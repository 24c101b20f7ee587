"""The page on which the answer is followed, one step at a time."""

from game.play.advice import News
from game.play.puzzle.answer import Answer
from game.play.puzzle.desk import Desk
from game.play.puzzle.goal import BOARD
from game.play.puzzle.sheet import GONE
from game.play.puzzle.steps import Step, steps_of
from game.rules import Card, King, Pair, Position, Redeal, Turn
from game.view.advice import news_text
from game.view.language import _, pgettext
from game.view.names import pass_text
from game.view.nodes import TEXT, Scene, flag
from game.view.solver_screen.cards import tile
from game.view.solver_screen.words import Wording, ending, step_wording, verdict


def moves_scene(desk: Desk) -> Scene:
    puzzle, start = desk.puzzle, desk.start
    steps, end = steps_of(start, puzzle.line)
    number = puzzle.step if steps else 0
    step = steps[number - 1] if 0 < number <= len(steps) else None
    no_moves = flag(not (steps or desk.is_solving))
    is_at_end = not steps or number > len(steps)
    count = _("Step {number} of {total}").format(number=number, total=len(steps)) if step else ""
    if step:
        position, wording = step.before, step_wording(step)
    elif number:
        position, wording = end, ending(puzzle.goal, start, end)
    else:
        position, wording = start, _opening(desk)
    return {
        **_table(position, step, _blocked(puzzle.answer)),
        **_other_ways(desk, number == 0),
        "solver-next-board": {"hidden": flag(not (puzzle.answer and is_at_end))},
        "solver-count": {TEXT: count},
        "solver-progress": {"value": str(number), "max": str(len(steps) + 1)},
        "solver-step": {"data-busy": flag(desk.is_solving), "data-verdict": flag(not step)},
        "solver-headline": {TEXT: wording.headline},
        "solver-detail": {TEXT: wording.detail},
        "solver-back": {"hidden": no_moves, "aria-disabled": None if number else "true"},
        "solver-next": {
            "hidden": no_moves,
            TEXT: pgettext("step", "Next") if number else _("Show the moves"),
            "aria-disabled": None if steps and number <= len(steps) else "true",
        },
        "solver-show-list": {"aria-disabled": None if steps else "true"},
    }


def _opening(desk: Desk) -> Wording:
    if desk.puzzle.answer:
        return verdict(desk.puzzle, desk.puzzle.answer)
    return Wording(news_text(News.SOLVER_FAILED) if desk.has_failed else _("Solving…"))


def _other_ways(desk: Desk, at_verdict: bool) -> Scene:
    puzzle, answer = desk.puzzle, desk.puzzle.answer
    is_lost = answer is not None and answer.why_lost is not None and puzzle.goal.kind == BOARD
    is_unsure = not answer.proven if answer else not desk.is_solving
    return {
        "solver-again": {
            "hidden": flag(not (at_verdict and is_unsure)),
            TEXT: _("Search for longer") if answer else _("Try again"),
        },
        "solver-for-score": {"hidden": flag(not is_lost)},
        "solver-switch": {
            "hidden": flag(not (at_verdict and answer and answer.clearing)),
            TEXT: _("Remove the most instead") if puzzle.clears else _("Clear the board instead"),
        },
    }


def _blocked(answer: Answer | None) -> tuple[Card, ...]:
    """The cards that the reason for a lost board names."""
    facts = answer.why_lost.facts.values() if answer and answer.why_lost else ()
    return tuple(fact for fact in facts if isinstance(fact, Card))


def _table(position: Position, step: Step | None, blocked: tuple[Card, ...]) -> Scene:
    move = step.move if step else None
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
        "data-times": f"\N{MULTIPLICATION SIGN}{step.times}" if step and move == Turn() else None,
    }
    return scene | {
        "solver-table": {"data-stepping": flag(step is not None)},
        "solver-stock-size": {TEXT: str(len(position.stock))},
        "solver-waste-size": {TEXT: str(len(position.waste))},
        "solver-shown-pass": {TEXT: pass_text(position)},
    }
