"""Writes stages.txt from a fixed seed: `python -m game.features.journey.make_stages`.

A stage's number and its cards never change, so a new chapter can only come after the last.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from math import ceil
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import NamedTuple

from game.features.journey.make_players import ADVISED, Player
from game.features.journey.stages import CHAPTERS, STAGES_FILE, Chapter, Kind
from game.puzzles.make_puzzles import faults, find_puzzles, shows
from game.puzzles.proofs import glance_proof, tempting_moves, ways_to_win
from game.puzzles.puzzle import Ask, Idea, Puzzle
from game.rules import CLASSIC, Pair, Position, Turn
from game.solver import solve
from game.solver.careless import CarelessGames
from game.solver.players import Games, dreamy, hasty

SEED = "nile"
FIRST_LESSONS = ("pairs", "courts", "covered", "stock", "turned", "passes")
DEALS = 4  # In a chapter, each a little harder than the last.
LEAST_GAIN = 0.25  # In the share of games won, from following the chapter's advice.
_NEAR = 0.025


class Plan(NamedTuple):
    idea: Idea
    # For a game, each puzzle's pyramid cards. For an idea, its kind and its grade, and "waste" if
    # the answer must use the waste: else "never use the waste" would solve nearly all of them.
    puzzles: str
    careless: float  # The share of games that the careless player wins, over the chapter's deals.


PLANS = {
    "frees": Plan(Idea.FREES, "safe:1 safe:1:waste ending:1 safe:2:waste ending:2", 0.70),
    "counting": Plan(Idea.COUNTING, "safe:1 safe:1:waste take:2 ending:2:waste safe:3", 0.60),
    "under": Plan(Idea.UNDER, "safe:1 take:1 safe:2:waste ending:2 safe:3", 0.51),
    "leave": Plan(Idea.LEAVE, "take:1 ending:1 take:2 ending:2 take:3", 0.43),
    "last-pass": Plan(Idea.LAST_PASS, "safe:1 take:1 ending:1 safe:2 ending:2", 0.35),
    "strict": Plan(Idea.COUNTING, "8 11 14 17 20", 0.28),
    "tut": Plan(Idea.UNDER, "8 11 14 17 20", 0.22),
    "apophis": Plan(Idea.COUNTING, "8 11 14 17 20", 0.16),
    "giza": Plan(Idea.FREES, "8 11 14 17 20", 0.10),
}


def first_chapter() -> Iterator[str]:
    yield from (f"{Kind.LESSON} {name}" for name in FIRST_LESSONS)
    for number in count(1):
        start, careless = Position.deal(number), CarelessGames(number, CLASSIC)
        if len(start.removals()) >= 3 and all(careless.wins() for _ in range(300)):
            games = Games(start, number)
            if sum(games.wins(player) for player in (hasty, dreamy) * 50) >= 90:
                yield _deal_line(number, CHAPTERS[0])
                return


def later_chapter(chapter: Chapter) -> Iterator[str]:
    plan = PLANS[chapter.name]
    yield f"{Kind.LESSON} {chapter.name}"
    for place, wanted in enumerate(plan.puzzles.split()):
        random = Random(f"{SEED} {chapter.name} puzzle {place}")
        yield f"{Kind.PUZZLE} {_find_puzzle(chapter, wanted, random).text}"
    for place in range(DEALS):
        random = Random(f"{SEED} {chapter.name} deal {place}")
        share = plan.careless + 0.02 * ((DEALS - 1) / 2 - place)
        yield _deal_line(_find_deal(chapter, share, random), chapter)


def _find_puzzle(chapter: Chapter, wanted: str, random: Random) -> Puzzle:
    idea = PLANS[chapter.name].idea
    if wanted.isdecimal():
        return next(_from_wins(chapter, idea, int(wanted), random))
    ask, grade, *uses_waste = wanted.split(":")
    if idea is Idea.LEAVE:
        return next(_face_down(find_puzzles(idea, Ask.TAKE, int(grade), random), Ask(ask)))
    puzzles = find_puzzles(idea, Ask(ask), int(grade), random)
    return next(filter(_is_answered_from_waste, puzzles) if uses_waste else puzzles)


def _is_answered_from_waste(puzzle: Puzzle) -> bool:
    pairs = [move for move in puzzle.right if isinstance(move, Pair)]
    return bool(pairs) and not any(set(p.cards).isdisjoint(puzzle.position.waste) for p in pairs)


def _face_down(puzzles: Iterator[Puzzle], ask: Ask) -> Iterator[Puzzle]:
    """The Journey teaches only the face-down stock, so the stock's pair is made a turned one."""
    for face_up in puzzles:
        position = replace(face_up.position, settings=CLASSIC).after(Turn())
        wins, moves = ways_to_win(position).get(position, {}), tempting_moves(position)
        right = tuple(move for move in moves if move in wins)
        wrong = tuple(move for move in moves if move not in wins)
        if right and wrong and position.stock:
            puzzle = Puzzle.read(Puzzle(ask, position, right, wrong).text)
            if shows(puzzle, Idea.LEAVE) and not any(faults(puzzle)):
                yield puzzle


def _from_wins(chapter: Chapter, idea: Idea, size: int, random: Random) -> Iterator[Puzzle]:
    """Moments of real games, with about `size` pyramid cards, at which counting shows a trap."""
    while True:
        number = _forgiving_deal(chapter, random)
        position = Position.deal(number, chapter.rules)
        for move in Player(position, ADVISED["strict"], number).win() or ():
            position = position.after(move)
            if abs(len(position.pyramid_cards) - size) > 1:
                continue
            pairs = [move for move in tempting_moves(position) if move != position.stock_move]
            wrong = tuple(pair for pair in pairs if glance_proof(position.after(pair)))
            right = tuple(pair for pair in pairs if pair not in wrong)
            if right and wrong and len(pairs) <= 4 and all(isinstance(p, Pair) for p in pairs):
                puzzle = Puzzle.read(Puzzle(Ask.SAFE, position, right, wrong).text)
                if shows(puzzle, idea) and all(map(_can_be_won, _left_by_answers(puzzle))):
                    yield puzzle


def _left_by_answers(puzzle: Puzzle) -> list[Position]:
    """After each right answer, and after the stock move, which the page says keeps the win."""
    moves = filter(None, [*puzzle.right, puzzle.position.stock_move])
    return [puzzle.position.after(move) for move in moves]


def _can_be_won(position: Position) -> bool:
    return bool(solve(position).winnable)


def _find_deal(chapter: Chapter, share: float, random: Random) -> int:
    """One that the careless win about `share` of the time, and the advised far more often."""
    while True:
        number = _forgiving_deal(chapter, random)
        if not _is_near(CarelessGames(number, chapter.rules), share):
            continue
        advised = Player(Position.deal(number, chapter.rules), ADVISED[chapter.name], number)
        needed = max(share + LEAST_GAIN, 0.6)
        if all(len(advised.wins(games)) >= needed * games for games in (3, 12, 100)):
            return number


def _is_near(careless: CarelessGames, share: float) -> bool:
    """Most deals are far off, and are dropped after a few games."""
    wins = played = 0
    for games, margin in ((8, 0.27), (30, 0.14), (120, 0.06), (600, _NEAR)):
        wins += sum(careless.wins() for _ in range(games - played))
        played = games
        if abs(wins / played - share) > margin:
            return False
    return True


def _forgiving_deal(chapter: Chapter, random: Random) -> int:
    """One that the careless player wins at the first try, which is quick to find out."""
    while True:
        number = 1 + int(random.random() * 999_999)
        if CarelessGames(number, chapter.rules).wins():
            return number


def _deal_line(number: int, chapter: Chapter) -> str:
    """The stated moves are met in three of four wins by a player who follows the advice."""
    player = Player(Position.deal(number, chapter.rules), ADVISED[chapter.name], number)
    moves = quantiles(map(len, player.wins(100)), method="inclusive")[2]
    return f"{Kind.DEAL} {number} {ceil(moves)}"


def main() -> None:
    lines = [f"{CHAPTERS[0].name} {line}\n" for line in first_chapter()]
    for chapter in CHAPTERS[1:]:
        lines += (f"{chapter.name} {line}\n" for line in later_chapter(chapter))
    Path(STAGES_FILE).write_text("".join(lines))


if __name__ == "__main__":
    main()
