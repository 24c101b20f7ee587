"""What each change on the table earns: cards removed, rows cleared, a sound, a record beaten."""

from enum import Enum, auto

from game.play.changes import Cause, Change
from game.play.game import Game, Mode
from game.play.ledger import Ledger, is_counted
from game.rules import Card, King, Pair, Position, Redeal, Removal
from game.rules.layout import ROW_SLOTS
from game.words.formats import sentences
from game.words.language import _


def is_step_forward(change: Change) -> bool:
    return change.move is not None and change.after.moves == change.before.moves + 1


def is_fresh_win(change: Change) -> bool:
    """Whether the player has just made the winning move, in this tab."""
    return change.cause is Cause.MOVED and change.after.state == "won"


def is_worth_celebrating(game: Game) -> bool:
    """The few cards of a lesson or a puzzle are not, unless they have earned something more."""
    return game.deal.position is None or game.purpose.is_counted or game.honour is not None


def removed_cards(change: Change) -> tuple[Card, ...]:
    move = change.move
    return move.cards if is_step_forward(change) and isinstance(move, Removal) else ()


def cleared_rows(change: Change) -> list[int]:
    """The apex is row 0."""
    if not removed_cards(change):
        return []
    return sorted(_rows_left(change.before.position) - _rows_left(change.after.position))


def _rows_left(position: Position) -> set[int]:
    pyramid = position.pyramid
    return {row for row, slots in enumerate(ROW_SLOTS) if any(pyramid[slots.start : slots.stop])}


def cue_for(change: Change, is_great: bool = False) -> str | None:
    """The name of the change's sound and vibration. `is_great`: a win is a best, or an award."""
    if change.cause is Cause.OPENED:
        return "deal"
    if change.move is None:
        return None
    if not is_step_forward(change):
        return "undo"
    if is_fresh_win(change):
        return "triumph" if is_great else "won"
    if change.after.state == "stuck" and change.after.mode is Mode.PLAYING:
        return "stuck"
    if rows := cleared_rows(change):
        return "apex" if 0 in rows else "row"
    return {Pair: "pair", King: "king", Redeal: "redeal"}.get(type(change.move), "turn")


PERFECT_SCORE = 1290


class Feat(Enum):
    TIME = auto()
    MOVES = auto()
    SCORE = auto()
    PERFECT = auto()


def bests_of(game: Game, ledger: Ledger) -> list[Feat]:
    """For a game just won. A first win beats nothing, and nor does one that is not counted."""
    if not is_counted(game):
        return []
    before, score = ledger.totals(game.deal.settings, without=game.id), game.position.score
    found = {
        Feat.PERFECT: score == PERFECT_SCORE,
        Feat.SCORE: before.won and 0 < before.best_score < score < PERFECT_SCORE,
        Feat.TIME: before.won and int(game.clock.seconds) < before.best_seconds,
        Feat.MOVES: before.won and game.cursor < before.fewest_moves,
    }
    return [best for best, is_so in found.items() if is_so]


def bests_text(bests: list[Feat]) -> str:
    words = {
        Feat.PERFECT: _("A perfect score!"),
        Feat.SCORE: _("Your best score!"),
        Feat.TIME: _("Your best time!"),
        Feat.MOVES: _("Your fewest moves!"),
    }
    return sentences(*(words[best] for best in bests))
