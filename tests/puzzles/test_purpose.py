"""A puzzle on the ordinary table."""

from dataclasses import dataclass

import pytest

from game.play.game import Game, Moment, Status
from game.play.notes import Offer
from game.puzzles.purpose import PuzzlePurpose, solution
from game.puzzles.puzzle import Puzzle
from game.rules import Turn, parse_line, parse_move
from tests.play.solvers import in_event_loop
from tests.positions import cards

CLASSIC = "down/3/pyramid/off/tap"
SAFE = f"safe;{CLASSIC};6s 8h 5d 7d ** 6c / Ks / 7h / 3;7d+6c;6c+7h"
ENDING = f"ending;{CLASSIC};7d 6h Ks Ad Qd / 7s 6d Ah / Qc / 3;Ad+Qd turn;Ad+Qc"


@dataclass(frozen=True)
class Posed(PuzzlePurpose):
    written: str

    @property
    def puzzle(self):
        return Puzzle.read(self.written)

    def onward(self):
        return Offer("On", "on")


def posed(text, line=""):
    game = Game(Puzzle.read(text).deal, Posed(text))
    return played(game, parse_line(line))


def played(game, line):
    for move in line:
        assert game.purpose.refusal(Moment.of(game), move) is None
        game.play(move)
        game.purpose = game.purpose.after_move(Moment.of(game))
    return game


def note(game):
    return game.purpose.note(Moment.of(game), None, None)


def test_the_question_stands_and_tells_the_order_of_the_hidden_cards():
    game = posed(ENDING)
    assert note(game).text == "Clear the pyramid. This is the last pass. Stock, top first: 7, 6, A."
    assert note(game).stands
    assert note(game).spoken.endswith("7, 6, ace.")
    assert note(played(game, [Turn()])).text.endswith("6, A.")


def test_a_wrong_move_is_explained_with_its_cards_and_nothing_follows_until_it_is_undone():
    game = posed(SAFE, "6c+7h")
    assert note(game).text == (
        "That loses: a card can no longer be paired. The only 7 left lies under the 6 of spades."
    )
    assert set(note(game).marks.flagged) == set(cards("6s 7d"))
    assert note(game).offer.action == "undo"
    assert game.purpose.refusal(Moment.of(game), Turn()) == note(game)
    assert Moment.of(game).ending is None


def test_a_wrong_move_late_in_an_ending_is_explained_at_once():
    game = posed(ENDING, "Ad+Qd Ks turn turn")
    assert note(game).text.endswith("This buried the 7 of spades, which had to be played first.")


def test_a_turn_that_keeps_the_win_is_right_and_costs_nothing_but_the_question_stays():
    game = posed(SAFE, "turn")
    assert note(game).text.startswith("Right, that keeps the win too.")
    assert (note(game).offer.action, Moment.of(game).ending) == ("undo", None)
    assert game.purpose.refusal(Moment.of(game), parse_move("Ks")) == note(game)
    game.undo()
    assert game.purpose.stars(Moment.of(played(game, parse_line("7d+6c")))) == 3


def test_a_turn_that_loses_is_a_wrong_answer_to_which_pair_is_safe():
    game = posed(f"safe;{CLASSIC};Tc Qc 4h 9c 9s / 3s As / 4d / 3;4d+9s;4d+9c", "turn")
    assert note(game).text.endswith("This buried the 4 of diamonds, which had to be played first.")
    assert game.purpose.slipped


@pytest.mark.parametrize("text", [SAFE, ENDING])
@pytest.mark.parametrize(("slips", "hints", "stars"), [(0, 0, 3), (1, 0, 2), (0, 1, 1), (1, 1, 1)])
def test_stars_are_lost_to_a_losing_move_and_to_a_hint(text, slips, hints, stars):
    game, puzzle = posed(text), Puzzle.read(text)
    if slips:
        played(game, puzzle.wrong[:1]).undo()
    game.hints = hints
    assert game.purpose.stars(Moment.of(game)) == 0
    now = Moment.of(played(game, solution(puzzle)))
    assert (now.ending, game.purpose.stars(now)) == ("solved", stars)
    assert game.purpose.status(now) is Status.UNTOUCHED
    assert game.purpose.afresh() == Posed(text)
    game.shown = True
    assert game.purpose.stars(now) == 0
    assert "does not count" in game.purpose.notice(now, None, None, None).text


@in_event_loop
async def test_hint_points_at_a_right_move_or_else_at_the_way_back():
    game = posed(SAFE)
    assert (await game.purpose.guide(None, game).hint(False)).marks.hinted == cards("7d 6c")
    played(game, [parse_move("6c+7h")])
    assert (await game.purpose.guide(None, game).hint(False)).offer.action == "undo"


@pytest.mark.parametrize("text", ["", SAFE.replace("7d+6c", "8h+5d"), SAFE.replace("6c+7h", "")])
def test_a_text_with_no_legal_answers_is_no_puzzle(text):
    with pytest.raises(ValueError):
        Puzzle.read(text)
