"""Whether a deal could ever be won, and where a game of it was lost."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from game.play.changes import Change
from game.play.deal import Deal
from game.play.game import Game
from game.play.storage.ledger import Ledger
from game.play.waiting import Latest, Solver, SolverFailed
from game.rules import Card, Move, Position, Reason
from game.solver.proofs import dead_at_a_glance
from game.solver.questions import CanBeWon, MostOf, WhereLost
from game.solver.table import is_winnable

if TYPE_CHECKING:
    from game.solver.most.finder import Best

_SECONDS_TO_EXCUSE = 60
_SECONDS_FOR_BEST = 8


class Hopeless(NamedTuple):
    """The deal never could be won."""

    why: Reason | None = None  # None until the solver has been asked.
    cards: tuple[Card, ...] = ()  # Those that prove it.


class Lost(NamedTuple):
    """The game could be won after `kept` moves, and the next one, `move`, lost it."""

    kept: int
    move: Move


class Outcome(NamedTuple):
    """How a game that has no more points to give compares with the best play of its deal."""

    score: int
    best: int
    is_proven: bool  # Otherwise `best` is only the best that was found.


def known_verdict(deal: Deal) -> bool | None:
    """Whether `deal` can be won, as far as can be told without a search."""
    known = is_winnable(deal.number, deal.settings) if deal.number else None
    return False if known is None and dead_at_a_glance(deal.start) else known


def known_hopeless(deal: Deal) -> Hopeless | None:
    if known_verdict(deal) is not False:
        return None
    proof = dead_at_a_glance(deal.start)
    return Hopeless(proof.why, proof.cards) if proof else Hopeless()


async def find_loss(solver: Solver, game: Game) -> Hopeless | Lost | None:
    """None if the game can still be won, or if time ran out. Raises SolverFailed."""
    hopeless = known_hopeless(game.deal)
    if hopeless and hopeless.why:
        return hopeless
    line = tuple(game.line)
    last = await solver.ask(WhereLost(game.deal.start, line))
    if last.why_never:
        return Hopeless(last.why_never)
    if last.winnable is False and last.moves is not None:
        return Lost(last.moves, line[last.moves])
    return hopeless


async def best_score(solver: Solver, position: Position) -> "Best":
    from game.solver.targets import SCORE  # Start-up has no need of it.

    return await solver.ask(MostOf(position, SCORE), _SECONDS_FOR_BEST)


async def outcome_of(solver: Solver, game: Game) -> Outcome:
    score = game.position.score
    best = await best_score(solver, game.deal.start)
    return Outcome(score, max(best.amount, score), best.proven)


class Excuses:
    """Tells the statistics of games whose deal never could be won, so that they break no streak."""

    def __init__(self, ledger: Ledger, solver: Solver) -> None:
        self._ledger = ledger
        self._solver = solver
        self._checked = ""  # The id of the last game that was looked at.
        # A search goes on after the player has left its game, so each game has its own.
        self._searches: dict[str, Latest] = {}

    def follow(self, change: Change) -> None:
        game = change.after.game
        if not game.counted or game.id == self._checked:
            return
        self._checked = game.id
        known = known_verdict(game.deal)
        if known is None:
            self._searches.setdefault(game.id, Latest()).run(self._search(game))
        elif not known:
            self._ledger.excuse(game.id, game.deal.settings)

    async def _search(self, game: Game) -> None:
        with suppress(SolverFailed):
            verdict = await self._solver.ask(CanBeWon(game.deal.start), _SECONDS_TO_EXCUSE)
            if verdict.winnable is False:
                self._ledger.excuse(game.id, game.deal.settings)
        del self._searches[game.id]
