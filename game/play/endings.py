"""When a game's end is news, and how a win compares with the best play."""

from contextlib import suppress
from typing import NamedTuple

from game.play.changes import Cause, Change, Mode
from game.play.game import Game
from game.play.waiting import Solver, SolverFailed
from game.solver.questions import HowToWin

_SECONDS_FOR_FEWEST = 8


class Fewest(NamedTuple):
    moves: int
    is_proven: bool  # Otherwise it is only the fewest that was found.


def is_news(change: Change, is_framed: bool) -> bool:
    """Whether to open the notice of a won or stuck game, or of a quest.

    A notice takes the focus. Another tab's move must not do that, and nor may a frame that has
    only just loaded in somebody else's page.
    """
    before, after = change.before, change.after
    if after.mode is not Mode.PLAYING or not after.ending:
        return False
    if change.cause is Cause.LOADED:
        return not is_framed
    if change.cause is Cause.SYNCED or not change.is_new_position:
        return False
    return (before.game, before.mode, before.ending) != (after.game, after.mode, after.ending)


async def fewest_moves(solver: Solver, game: Game) -> Fewest:
    """For a won game: the shortest of its own line, its challenger's and the solver's."""
    known = min(game.cursor, len(game.challenge.line)) if game.challenge else game.cursor
    with suppress(SolverFailed):
        verdict = await solver.ask(HowToWin(game.deal.start, shortest=True), _SECONDS_FOR_FEWEST)
        if verdict.winnable:
            return Fewest(min(known, len(verdict.line)), verdict.shortest)
    return Fewest(known, False)
