"""Finds puzzles, and proves them. The site does not ship this.

A small puzzle is laid out at random on the last pass, and the player is told the order of its few
hidden cards. A large one comes from a real deal. Its stock stays hidden, and each of its losing
pairs leaves cards short of partners in plain sight.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.puzzles.proofs import (
    FEW_HIDDEN,
    Flaw,
    Told,
    cards_freed,
    glance_proof,
    hidden_cards,
    is_small,
    loses,
    tempting_moves,
    to_be_told,
    ways_to_win,
    why_wrong,
)
from game.puzzles.puzzle import Ask, Idea, Puzzle
from game.rules import (
    ALL_CARDS,
    CLASSIC,
    MAX_DEAL,
    OPEN,
    Card,
    King,
    Move,
    Pair,
    Position,
    Turn,
    format_position,
    make_position,
    parse_position,
)
from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import COVERING_SLOTS, PYRAMID_SIZE, ROW_SLOTS
from game.solver.counting import Counting
from game.solver.reasons import NO_PARTNER, UNDER
from game.solver.tasks import finish
from game.solver.verdicts import Solver

# The kinds of puzzle that each idea has.
ASKS = {
    Idea.FREES: (Ask.SAFE, Ask.ENDING),
    Idea.COUNTING: (Ask.SAFE, Ask.TAKE, Ask.ENDING),
    Idea.UNDER: (Ask.SAFE, Ask.TAKE, Ask.ENDING),
    Idea.LEAVE: (Ask.TAKE,),
    Idea.LAST_PASS: (Ask.SAFE, Ask.TAKE, Ask.ENDING),
}
MOST_MOVES = 13  # To clear an ending, so that it takes under a minute.
_MOST_WINS = 60  # Winnable positions in an ending, so that the page can search it at once.
_MOST_PAIRS = 4
_LARGE = range(13, 23)  # Pyramid cards, in a puzzle from a real deal.


class _Size(NamedTuple):
    pyramid: range
    stock: range


_SIZES = {
    1: _Size(range(5, 8), range(3)),
    2: _Size(range(8, 11), range(1, 4)),
    3: _Size(range(10, 13), range(3, 6)),
}
# For the ideas that are about the stock.
_SIZES_WITH_STOCK = {
    1: _Size(range(4, 8), range(2, 4)),
    2: _Size(range(7, 10), range(3, 5)),
    3: _Size(range(9, 12), range(4, 7)),
}


def find_puzzles(idea: Idea, ask: Ask, grade: int, random: Random) -> Iterator[Puzzle]:
    """Endless. `ask` is one of the idea's `ASKS`.

    Where a pair may be taken or left, the answer is "leave" three times in five.
    """
    size = (_SIZES_WITH_STOCK if idea in (Idea.LEAVE, Idea.LAST_PASS) else _SIZES)[grade]
    is_large = grade == 3 and ask is Ask.SAFE and idea in (Idea.FREES, Idea.COUNTING)
    positions = _from_deals(random) if is_large else _laid_out(size, idea is Idea.LEAVE, random)
    while True:
        leaves = ask is Ask.TAKE and random.random() < 0.6
        promising = (each for each in positions if _is_promising(each, idea, ask, leaves))
        posed = (_posed(position, ask) for position in promising)
        yield next(
            puzzle
            for puzzle in posed
            if (puzzle.right == (Turn(),)) == leaves and _is_good(puzzle) and shows(puzzle, idea)
        )


def _laid_out(size: _Size, has_pile_pair: bool, random: Random) -> Iterator[Position]:
    rules = OPEN if has_pile_pair else CLASSIC  # A face-up stock pairs with the waste.
    while True:
        slots = _shape(random.choice(size.pyramid), random)
        in_stock, in_waste = random.choice(size.stock), random.random() < 0.8
        cards = _paired_cards(len(slots) + in_stock + in_waste, random)
        if has_pile_pair and not (in_waste and cards[0].rank + cards[1].rank == PAIR_TOTAL):
            continue
        pyramid = [cards.pop() if slot in slots else None for slot in range(PYRAMID_SIZE)]
        yield make_position(pyramid, cards[in_waste:], cards[:in_waste], 3, rules)


def _shape(count: int, random: Random) -> set[int]:
    """The slots of what is left of a pyramid. It is broad, so that there is a choice of pairs."""
    slots = set(range(next(row.stop for row in ROW_SLOTS if row.stop >= count + 1)))
    while len(slots) > count:
        slots.remove(
            random.choice([s for s in sorted(slots) if slots.isdisjoint(COVERING_SLOTS[s])])
        )
    return slots


def _paired_cards(count: int, random: Random) -> list[Card]:
    """Shuffled. They are of few ranks, so that cards compete for partners."""
    deck = random.sample(ALL_CARDS, len(ALL_CARDS))
    of_rank = {rank: [card for card in deck if card.rank == rank] for rank in range(1, KING + 1)}
    lows = random.sample(range(1, 7), count // 8 + random.choice((1, 2)))
    cards = of_rank[KING][: count % 2]
    for low in random.sample(lows * 4, count // 2):
        cards += of_rank[low].pop(), of_rank[PAIR_TOTAL - low].pop()
    return random.sample(cards, count)


def _from_deals(random: Random) -> Iterator[Position]:
    """At most one from each game of a careless player: the first at which counting matters."""
    while True:
        position = Position.deal(random.randint(1, MAX_DEAL))
        if glance_proof(position):
            continue
        while position.stock and len(position.pyramid_cards) >= _LARGE.start:
            moves = position.removals()
            safe = [m for m in moves if isinstance(m, King) or not glance_proof(position.after(m))]
            kings = [move for move in moves if isinstance(move, King)]
            if not kings and 0 < len(safe) < len(moves) and len(position.pyramid_cards) in _LARGE:
                yield parse_position(format_position(position))
                break
            position = position.after(random.choice(kings or safe or [Turn()]))


def _is_promising(position: Position, idea: Idea, ask: Ask, leaves: bool) -> bool:
    """A quick test that spares most positions a search."""
    pairs = position.removals()
    if any(isinstance(move, King) for move in pairs) or not 2 - leaves <= len(pairs) <= _MOST_PAIRS:
        return False
    if ask is Ask.TAKE and not (position.stock and position.waste):
        return False
    if glance_proof(position):
        return False
    short = [bool(glance_proof(position.after(pair))) for pair in pairs]
    if idea is Idea.LAST_PASS:
        return short.count(False) >= 2 - leaves
    return all(short) if leaves else any(short) and not all(short)


def _posed(position: Position, ask: Ask) -> Puzzle:
    """With no answers at all if it cannot be won."""
    solver = Solver(position)
    moves = [m for m in tempting_moves(position) if isinstance(m, Pair) or ask is not Ask.SAFE]
    if finish(solver.plan(position)) is None:
        moves = []
    right = tuple(move for move in moves if finish(solver.plan(position.after(move))) is not None)
    return Puzzle(ask, position, right, tuple(move for move in moves if move not in right))


def _is_good(puzzle: Puzzle) -> bool:
    """Whether it is a fair puzzle, worth asking, with a reason for every move that loses."""
    position = puzzle.position
    if not (puzzle.right and any(isinstance(move, Pair) for move in puzzle.wrong)):
        return False
    if puzzle.ask is Ask.TAKE and len(puzzle.right) > 1 and Turn() in puzzle.right:
        return False
    if hidden_cards(position) > FEW_HIDDEN:
        turned = position.after(Turn())
        is_plain = to_be_told(puzzle, position) == Told()
        return is_plain and finish(Solver(position).plan(turned)) is not None
    if not is_small(position):
        return False
    if puzzle.ask is Ask.ENDING:
        wins = ways_to_win(position)
        if len(wins) > _MOST_WINS or _longest(position) > MOST_MOVES:
            return False
    return all(why_wrong(*each).why.why is not Flaw.NO_WAY for each in losing_moves(puzzle))


def _longest(start: Position) -> int:
    """The moves in the longest win."""
    wins, reached, moves = ways_to_win(start), {start}, 0
    while reached := {after for position in reached for after in wins[position].values()}:
        moves += 1
    return moves


def losing_moves(puzzle: Puzzle) -> list[tuple[Position, Move]]:
    """Every move that the puzzle can call wrong, with the position that it is made in."""
    if puzzle.ask is not Ask.ENDING:
        start = puzzle.position
        return [(start, move) for move in start.legal_moves() if loses(puzzle, move)]
    wins = ways_to_win(puzzle.position).items()
    return [(at, move) for at, kept in wins for move in at.legal_moves() if move not in kept]


def _is_in_pile(position: Position, move: Move) -> bool:
    return isinstance(move, Pair) and set(move.cards).isdisjoint(position.pyramid)


def shows(puzzle: Puzzle, idea: Idea) -> bool:
    """Whether the idea decides the puzzle's first move."""
    position = puzzle.position
    right = [move for move in puzzle.right if isinstance(move, Pair)]
    wrong = [move for move in puzzle.wrong if isinstance(move, Pair)]
    proofs = [glance_proof(position.after(move)) for move in wrong]
    under = [why for (side, _), why in NO_PARTNER.items() if side == UNDER]
    match idea:
        case Idea.FREES:
            least = min((cards_freed(position, move) for move in right), default=0)
            return all(cards_freed(position, move) < least for move in wrong)
        case Idea.COUNTING:
            return all(proof and proof.why.why not in under for proof in proofs)
        case Idea.UNDER:
            return all(proof and proof.why.why in under for proof in proofs)
        case Idea.LEAVE:
            return any(_is_in_pile(position, move) for move in wrong)
        case Idea.LAST_PASS:
            return any(Counting(position).passes(position.after(move)) for move in wrong)


def faults(puzzle: Puzzle) -> Iterator[str]:
    """What the solver finds wrong with a puzzle. There is nothing if it is proven."""
    position = puzzle.position
    if _posed(position, puzzle.ask) != puzzle:
        yield "The solver has other answers."
    if not _is_good(puzzle):
        yield "It is not fair, or a losing move has no reason."
    solver, losing = Solver(position), losing_moves(puzzle)
    for before, move in {*losing, *((position, move) for move in position.legal_moves())}:
        if (finish(solver.plan(before.after(move))) is None) != ((before, move) in losing):
            yield f"The solver judges {move} otherwise."
