"""Finding the best of a position: picks the search that suits it, and makes its line short."""

from dataclasses import replace
from time import monotonic

from game.rules import Position, Redeal, Turn
from game.solver.answers import Best as Best
from game.solver.board import Board
from game.solver.games.offers import Extra, check_offered
from game.solver.most.bounds import Endings
from game.solver.most.one_pass import OnePass, reach_for_best
from game.solver.most.passes import Passes
from game.solver.most.query import Losses, Query
from game.solver.most.reach import Reach
from game.solver.most.short_line import short_line
from game.solver.plies import ROOM
from game.solver.targets import CARDS, Target
from game.solver.tasks import GaveUp, Task, finish, until


def best(
    position: Position, target: Target, *, need: int | None = None, time_limit: float | None = None
) -> Best:
    """The most of `target` that any line from `position` reaches, with such a line.

    With `need`, it stops at a short line that reaches so much, if there is one. Otherwise the line
    for a rank wins the game too, if that costs none of the rank. If `time_limit` seconds pass
    first, it gives the best found so far.

    >>> found = best(Position.deal(12), Target("score"))
    >>> found.amount == Position.deal(12).after_line(found.line).score
    True
    """
    deadline = None if time_limit is None else monotonic() + time_limit
    return finish(BestFinder(position).best(position, target, need, deadline))


class BestFinder:
    """Finds the best of positions that share one deck and one set of rules, and learns as it goes.

    Playing the first move of each answer and asking again never goes round in circles.
    """

    def __init__(self, position: Position, room: int = ROOM) -> None:
        """`room` is the most failed positions to remember. Beyond it, some are searched again."""
        check_offered(Extra.BEST, position.settings)
        self.deck, self.settings, self._room = position.deck, position.settings, room
        self._board = Board(self.deck, self.settings.overlap_pairs)
        apex_waits = self.deck[0].is_king and not self.settings.auto_kings
        self._ends_early = not (self.settings.clear_all or apex_waits)
        self._endings = Endings(self._board, self._ends_early)
        self._reach: Reach | None = None
        self._losses: dict[Target, Losses] = {}
        self._latest: tuple[Target, int | None, Position, Best] | None = None

    def best(
        self,
        position: Position,
        target: Target,
        need: int | None = None,
        deadline: float | None = None,
    ) -> Task[Best]:
        """As the function `best`, but pausable, and with a deadline by `time.monotonic`."""
        if self._latest and self._latest[:2] == (target, need):
            *_, earlier, found = self._latest
            if (rest := _rest_of(found, earlier, position)) is not None:
                self._latest = target, need, position, rest
                return rest
        found = yield from self._find(position, target, need, deadline)
        if not self.settings.pass_limit and position.waste and _starts_by_turning(found):
            # Turning can go round for ever, and the lines from two places in the round might each
            # lead past the other's first removal. So the line from the redeal has the last word.
            stock = position.waste + position.stock
            redealt = replace(position, stock=stock, waste=(), just_turned=False).settled()
            other = yield from self._find(redealt, target, need, deadline)
            if other.proven:
                clearing = other.clearing and _rest_of(other.clearing, redealt, position)
                main = _rest_of(other, redealt, position) or found
                found = main._replace(clearing=clearing or found.clearing)
        if found.proven and not found.clearing:
            self._latest = target, need, position, found
        return found

    def reaches(self, position: Position, target: Target, amount: int) -> Task[bool]:
        """Whether any line gets so much. This is far quicker than to find the best, or its line."""
        if position.is_won or target.count(position) >= amount:
            return target.count(position) >= amount
        query = self._query(position, target, amount)
        query.loss = query.enough + query.losses.unit
        yield from self._search(query, position, None)
        return query.losses.whole - query.loss >= amount

    def _find(
        self, position: Position, target: Target, need: int | None, deadline: float | None
    ) -> Task[Best]:
        now = target.count(position)
        if position.is_won or (need is not None and now >= need):
            return Best(now, (), True)
        query = self._query(position, target, need)
        proven = yield from self._search(query, position, deadline)
        amount = query.losses.whole - query.loss
        clearing = None
        if proven and target.rank and (need is None or amount < need):
            winning = self._winning_query(position, query)
            proven = yield from self._search(winning, position, deadline)
            if winning.plan:
                clearing = yield from self._answer(winning, position, target, proven, deadline)
                if clearing.amount == amount:
                    return clearing
        found = yield from self._answer(query, position, target, proven, deadline)
        return found._replace(clearing=clearing)

    def _query(self, position: Position, target: Target, need: int | None) -> Query:
        if target not in self._losses:
            self._losses[target] = Losses(self._board, target)
        losses = self._losses[target]
        enough = 0 if need is None else max(losses.whole - need, 0)
        return Query(
            self._board,
            self._board.start(position),
            losses,
            self.settings.pass_limit,
            self.settings.auto_kings,
            self._ends_early,
            must_win=False,
            enough=enough - enough % losses.unit,
            loss=losses.whole + losses.unit,
        )

    def _winning_query(self, position: Position, answered: Query) -> Query:
        """Asks for the best of the lines that win, which can be no better than `answered`."""
        if self.settings.clear_all:  # A win is then a line that loses no card.
            return replace(self._query(position, CARDS, None), must_win=True, loss=1)
        query = self._query(position, answered.losses.target, None)
        return replace(query, must_win=True, enough=answered.loss)

    def _search(self, query: Query, position: Position, deadline: float | None) -> Task[bool]:
        """Fills in the answer to `query`. Gives whether there was time to finish."""
        if position.has_pass_left:
            search = Passes(query, self._endings, self._room).run()
        else:
            stock = [card.rank for card in reversed(position.stock) if not card.is_king]
            if not (self._reach and self._reach.serves(stock)):
                self._reach = reach_for_best(self._board, stock, self._ends_early)
            search = OnePass(query, self._reach).run()
        try:
            yield from until(deadline, search)
        except GaveUp:
            return False
        return True

    def _answer(
        self,
        query: Query,
        position: Position,
        target: Target,
        proven: bool,
        deadline: float | None,
    ) -> Task[Best]:
        line, table = yield from short_line(query, position, self._endings, deadline)
        losses = self._losses[target]
        return Best(losses.whole - losses.of_table(table), line, proven)


def _starts_by_turning(found: Best | None) -> bool:
    return found is not None and (
        found.line[:1] in ((Turn(),), (Redeal(),)) or _starts_by_turning(found.clearing)
    )


def _rest_of(found: Best, earlier: Position, position: Position) -> Best | None:
    """What is left of the answer for an earlier position, if its line passes through `position`."""
    for count, move in enumerate((*found.line, None)):
        if not position.settings.pass_limit:
            earlier = replace(earlier, pass_number=position.pass_number)
        if earlier == position:
            return found._replace(line=found.line[count:])
        if not move or len(earlier.cards_left) < len(position.cards_left):
            break
        earlier = earlier.after(move)
    return None
