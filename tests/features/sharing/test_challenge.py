"""What a challenge asks of the player, in its heading, its note and its ending."""

import pytest

from game.features.endings.words import notice_of
from game.features.sharing.challenge import Challenge
from game.features.sharing.words import invite
from game.play.game import Clock
from game.play.losses import Fewest, wins_have_one_length
from game.rules import ALL_SETTINGS, Position
from game.words.solver_words import fewest_text
from tests.play.visits import FakeStorage, solution, win
from tests.solver.plain_search import laid_out


def challenged(query):
    """The session, and the challenge's heading and first note."""
    session = FakeStorage().visit(query)
    deal = session.game.deal
    session.start(deal, challenge := Challenge(solution(deal.start), 151, True, False))
    return session, challenge.heading(deal), challenge.note(session.moment, None, None).text


def test_a_challenge_names_its_rules_its_moves_and_its_help():
    session, heading, note = challenged("?deal=2&rules=open")
    moves = len(session.game.purpose.line)
    assert heading.endswith(f"beat {moves} moves in 2:31")
    assert note == f"Beat {moves} moves in 2:31, under Open rules! Your friend used hints."


@pytest.mark.parametrize("rules", ["giza", "strict"])
def test_where_all_wins_have_one_length_a_challenge_speaks_only_of_time(rules):
    session, heading, note = challenged(f"?rules={rules}")
    game = session.game
    assert heading.endswith(": beat a time of 2:31")
    assert note.startswith("Beat a time of 2:31, under")
    assert invite(game.deal, None, game.purpose).text.startswith("Beat a time of 2:31 on deal")
    game.clock = Clock(now=lambda: 0)
    win(session)
    notice = notice_of(session)
    assert notice.text == "You beat the challenge by 2:31."
    assert [row[0] for row in notice.comparison] == ["Time", "Hints", "Undo"]
    for fewest in (None, Fewest(game.cursor, is_proven=False)):
        assert fewest_text(game, fewest) == "Every way to win takes the same number of moves."


def lengths_of_wins(position):
    lengths, now, count = set(), {position}, 0
    while now and count < 16:
        lengths |= {count for each in now if each.is_won}
        now, count = {each.after(move) for each in now for move in each.legal_moves()}, count + 1
    return lengths


def test_wins_are_said_to_have_one_length_under_just_the_rules_where_they_have():
    for rules in ALL_SETTINGS:
        lengths = lengths_of_wins(laid_out("4h 3c Tc", "9c Kd 2c Jc", rules))
        assert wins_have_one_length(Position.deal(1, rules)) == (len(lengths) == 1), rules
