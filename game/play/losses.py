"""Whether a deal could ever be won, where a game was lost, and how it compares with the best."""

from contextlib import suppress
from typing import NamedTuple

from game.play.changes import Change
from game.play.deal import Deal
from game.play.game import Game
from game.play.results import HOPELESS
from game.play.saves import Save
from game.play.session import Session
from game.play.waiting import Latest, Solver, SolverFailed
from game.rules import Card, Move, Position, Reason
from game.solver.answers import Best
from game.solver.proofs import dead_at_a_glance
from game.solver.questions import CanBeWon, HowToWin, MostOf, WhereLost
from game.solver.table import is_winnable
from game.solver.targets import SCORE

_SECONDS_TO_EXCUSE = 60
_SECONDS_FOR_BEST = 8
_SECONDS_FOR_FEWEST = 8


class Hopeless(NamedTuple):
    """The deal never could be won."""

    why: Reason | None = None  # None until the solver has been asked.
    cards: tuple[Card, ...] = ()  # Those that prove it.


class Lost(NamedTuple):
    """The game could be won after `kept` moves, and the next one, `move`, lost it."""

    kept: int
    move: Move


class Scored(NamedTuple):
    """How a game that has no more points to give compares with the best play of its deal."""

    score: int
    best: int
    is_proven: bool  # Otherwise `best` is only the best that was found.


class Fewest(NamedTuple):
    moves: int
    is_proven: bool  # Otherwise it is only the fewest that was found.


def known_verdict(deal: Deal) -> bool | None:
    """Whether `deal` can be won, as far as can be told without a search."""
    if deal.level:  # Some graded deals lie beyond the table of solved deals.
        return True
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


async def best_score(solver: Solver, position: Position) -> Best:
    return await solver.ask(MostOf(position, SCORE), _SECONDS_FOR_BEST)


async def scored_in(solver: Solver, game: Game) -> Scored:
    score = game.position.score
    best = await best_score(solver, game.deal.start)
    return Scored(score, max(best.amount, score), best.proven)


def wins_have_one_length(start: Position) -> bool:
    """As in Giza and under Strict rules: every card must go, and be turned just once if at all."""
    rules = start.settings
    return rules.clear_all and not rules.stock_face_up and not start.has_pass_left


async def fewest_moves(solver: Solver, game: Game) -> Fewest:
    """For a won game: the shortest of its own line, one that it was to beat and the solver's."""
    known = min(game.cursor, len(game.purpose.known_win) or game.cursor)
    with suppress(SolverFailed):
        verdict = await solver.ask(HowToWin(game.deal.start, shortest=True), _SECONDS_FOR_FEWEST)
        if verdict.winnable:
            return Fewest(min(known, len(verdict.line)), verdict.shortest)
    return Fewest(known, False)


class Excuses:
    """Notes the games whose deal never could be won, so that they break no streak."""

    def __init__(self, session: Session, solver: Solver) -> None:
        self._session = session
        self._solver = solver
        self._checked = ""  # The id of the last game that was looked at.
        # A search goes on after the player has left its game, so each game has its own.
        self._searches: dict[str, Latest] = {}

    def follow(self, change: Change) -> None:
        game, save = self._session.game, self._session.shelf.in_hand
        if not (save and game.begun) or game.id == self._checked:
            return
        self._checked = game.id
        known = known_verdict(game.deal)
        if known is None:
            self._searches.setdefault(game.id, Latest()).run(self._search(game.deal, save))
        elif not known:
            self._session.ledger.amend(save, remarks=HOPELESS)

    async def _search(self, deal: Deal, save: Save) -> None:
        with suppress(SolverFailed):
            verdict = await self._solver.ask(CanBeWon(deal.start), _SECONDS_TO_EXCUSE)
            if verdict.winnable is False:
                self._session.ledger.amend(save, remarks=HOPELESS)
        del self._searches[save.id]
