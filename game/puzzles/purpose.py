"""A puzzle as the purpose of an ordinary game."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, Self

from game.play.changes import Cause, Change
from game.play.game import Game, Guide, Moment, Purpose, Status
from game.play.notes import Note, Notice, Offer, pointing_at
from game.play.storage.store import Store
from game.play.waiting import Solver
from game.puzzles import words
from game.puzzles.proofs import loses, tempting_moves, to_be_told, ways_to_win, why_wrong
from game.puzzles.puzzle import Ask, Puzzle
from game.rules import Move, Position
from game.solver.coach.tips import why_hint
from game.words import move_words
from game.words.formats import sentences
from game.words.language import _
from game.words.names import worded


@dataclass(frozen=True)
class PuzzlePurpose(Purpose):
    """A wrong move is made and explained, and then no other can be until it is undone.

    A move that keeps the win but puts the question off is undone too, and costs nothing.
    A subclass gives `puzzle` and `onward`, and keeps `slipped` in its `text`.
    """

    slipped: bool = field(default=False, kw_only=True)  # A losing move has been made in this try.

    is_counted = False
    is_apart = True
    remembers_help = False

    @property
    def puzzle(self) -> Puzzle:
        raise NotImplementedError

    def onward(self) -> Offer:
        """The button for a player who has solved it."""
        raise NotImplementedError

    # How it stands

    def is_solved(self, now: Moment) -> bool:
        if self.puzzle.ask is Ask.ENDING:
            return now.position.is_won
        return now.moves > 0 and now.game.move_number(1) in self.puzzle.right

    def stars(self, now: Moment) -> int:
        if now.game.shown or not self.is_solved(now):
            return 0
        return 1 if now.game.hints else 2 if self.slipped else 3

    def objection(self, now: Moment) -> Note | None:
        """Why the game is lost, if it is."""
        game = now.game
        if self.puzzle.ask is Ask.ENDING:
            wins = ways_to_win(game.position_at(0))
            lost = next((n for n in range(now.moves) if game.position_at(n + 1) not in wins), None)
        else:
            lost = 0 if now.moves and loses(self.puzzle, game.move_number(1)) else None
        if lost is None:
            return None
        return words.wrong_note(why_wrong(game.position_at(lost), game.move_number(lost + 1)))

    def praise(self, now: Moment) -> str:
        if now.game.shown:
            return _("“Show me” played in this game, so it does not count as your win.")
        return words.praise(self.puzzle)

    def solved_note(self, now: Moment) -> Note:
        # A notice speaks for itself.
        spoken = "" if now.ending else None
        return Note(self.praise(now), self.onward(), spoken=spoken, stands=True)

    def verdict(self, now: Moment) -> Note | None:
        """What is said in place of the question. While there is one, no move can be made."""
        if self.is_solved(now):
            return self.solved_note(now)
        is_put_off = now.moves and self.puzzle.ask is not Ask.ENDING
        return self.objection(now) or (words.put_off_note() if is_put_off else None)

    @classmethod
    def is_answered_by(cls, change: Change) -> bool:
        """If so no card can be played, and the keyboard belongs on the note's button."""
        now, purpose = change.after, change.after.game.purpose
        is_own_move = change.cause is Cause.MOVED
        return is_own_move and isinstance(purpose, cls) and purpose.verdict(now) is not None

    # What the core asks

    def afresh(self) -> Self:
        return replace(self, slipped=False)

    def refusal(self, now: Moment, move: Move) -> Note | None:
        return self.verdict(now)

    def after_move(self, now: Moment) -> Self:
        return replace(self, slipped=True) if self.objection(now) else self

    def ending(self, now: Moment) -> str | None:
        return "solved" if self.is_solved(now) else None

    def status(self, now: Moment) -> Status:
        return Status.UNTOUCHED  # So it is listed among neither the unfinished nor the ended games.

    def guide(self, solver: Solver, game: Game) -> Guide:
        return _Guide(self.verdict(Moment.of(game)), self.puzzle, game)

    def note(self, now: Moment, before: Moment | None, usual: Note | None) -> Note | None:
        puzzle = self.puzzle
        return self.verdict(now) or words.asking(
            words.question(puzzle.ask), to_be_told(puzzle, now.position)
        )

    def notice(self, now: Moment, store: Store, today: date, usual: Notice) -> Notice:
        title = _("That is how it is won") if now.game.shown else _("Solved")
        return Notice(title, self.praise(now), self.onward(), stars=self.stars(now))


class _Guide(NamedTuple):
    verdict: Note | None
    puzzle: Puzzle
    game: Game

    async def hint(self, wants_fair: bool) -> Note:
        found = await self.line()
        if isinstance(found, Note):
            return found
        move, position = found[0], self.game.position
        text = move_words.instruction(move, position.settings), worded(why_hint(position, move))
        return Note(sentences(*text), marks=pointing_at(move))

    async def line(self) -> tuple[Move, ...] | Note:
        return self.verdict or solution(self.puzzle, self.game.position)

    def went_back(self, mistake: Move) -> Note:
        return Note(move_words.winnable_but_not_by(mistake, self.game.deal.settings))


def solution(puzzle: Puzzle, position: Position | None = None) -> tuple[Move, ...]:
    """Moves that solve it: from its start, or from a position of an ending that can be won."""
    if puzzle.ask is not Ask.ENDING:
        return puzzle.right[:1]
    wins, position = ways_to_win(puzzle.position), position or puzzle.position
    line = []
    while kept := wins[position]:
        line.append(next(move for move in tempting_moves(position) if move in kept))
        position = kept[line[-1]]
    return tuple(line)
