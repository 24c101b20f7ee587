"""Makes a puzzle of the move that lost a game, if the player could have known that it would."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.features.practice.records import MISTAKES
from game.late import load
from game.play.changes import Cause, Change
from game.play.game import Mode, Moment
from game.play.losses import known_hopeless
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed
from game.rules import Move, Position
from game.solver.tasks import GaveUp, Task, until

if TYPE_CHECKING:
    from game.solver.memory import Memory

_SECONDS = 30


class MistakeAsPuzzle(NamedTuple):
    """A question for the solver's worker, about a lost game. The answer is a puzzle's text."""

    start: Position
    line: tuple[Move, ...]

    def answer(self, memory: "Memory", deadline: float) -> Task[str | None]:
        search = load("game.features.practice.blame:puzzle_from")  # The page never loads this.
        task: Task[str | None] = search(self.start, self.line, memory, deadline)
        with suppress(GaveUp):
            return (yield from until(deadline, task))
        return None


class _Page(Protocol):
    @property
    def session(self) -> Session: ...
    @property
    def solver(self) -> Solver: ...


def collect(page: _Page) -> None:
    """Looks into the stuck game on the table, and into each later one."""
    session, solver = page.session, page.solver
    # A search goes on after the player has left its game, so each has its own.
    searches: dict[MistakeAsPuzzle, Latest] = {}

    async def search(question: MistakeAsPuzzle) -> None:
        with suppress(SolverFailed):
            text = await solver.ask(question, _SECONDS)
            if text and text not in (session.store.read(MISTAKES) or {}):
                session.store.add_recent(MISTAKES, text)
                session.catch_up()  # Practice may be open.
        del searches[question]

    def look_into(now: Moment) -> None:
        game = now.game
        # A purpose with a guide of its own has some other aim than to win.
        is_to_win = not game.shown and game.purpose.guide(solver, game) is None
        if now.mode is Mode.PLAYING and is_to_win and not known_hopeless(game.deal):
            question = MistakeAsPuzzle(game.deal.start, tuple(game.line))
            searches.setdefault(question, Latest()).run(search(question))

    def follow(change: Change) -> None:
        if change.cause is Cause.MOVED and change.before.state != "stuck" == change.after.state:
            look_into(change.after)

    session.subscribe(follow)
    if session.moment.state == "stuck":
        look_into(session.moment)
