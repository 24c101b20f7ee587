from datetime import timedelta

import pytest

from game.features.endings.words import comparison, win_summary
from game.features.options.words import other_rules_text
from game.features.sharing.challenge import Challenge
from game.features.sharing.words import invite
from game.features.today.tasks import daily_deal
from game.play import tips
from game.play.deal import Deal
from game.play.game import Game
from game.play.losses import Fewest
from game.rules import ALL_SETTINGS, CLASSIC, GIZA, OPEN, STRICT, Card, Position
from game.solver import solve
from game.solver.table import winnable_deals
from game.table import remarks, speech
from game.table.taps import Box, drop_target
from game.words.solver_words import fewest_text
from tests.play.visits import TODAY, FakeStorage
from tests.positions import position, winning_line
from tests.solver.plain_search import laid_out


def noted(session):
    told = []
    session.subscribe(lambda change: told.append(remarks.note_for(change, False)))
    return told


def challenged(deal, seconds=151):
    """The note of a challenge, the words that send it, and the game once it has been won."""
    session, line = FakeStorage().visit(), solve(deal.start).line
    challenge, told = Challenge(line, seconds, used_hints=True, used_undo=False), noted(session)
    session.start(deal, challenge)
    return told[0].text, invite(deal, None, challenge).text, Game(deal, challenge, line)


def test_a_challenge_names_its_rules():
    note, _, game = challenged(Deal.numbered(2, OPEN))
    assert note == f"Beat {game.cursor} moves in 2:31, under Open rules! Your friend used hints."
    assert comparison(game, game.challenge)[0][0] == "Moves"


@pytest.mark.parametrize("rules", [GIZA, STRICT], ids=lambda rules: rules.preset_name)
def test_where_all_wins_have_one_length_only_time_is_to_be_beaten(rules):
    note, invitation, game = challenged(Deal.numbered(winnable_deals(rules)[0], rules))
    assert note.startswith("Beat a time of 2:31, under")
    assert invitation.startswith("Beat a time of 2:31 on deal")
    assert win_summary(game, TODAY).startswith("You beat the challenge by 2:31.")
    assert [row[0] for row in comparison(game, game.challenge)] == ["Time", "Hints", "Undo"]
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
        assert remarks.wins_have_one_length(Position.deal(1, rules)) == (len(lengths) == 1), rules


def test_under_strict_the_piles_are_said_to_matter_when_the_pyramid_goes():
    session = FakeStorage().visit()
    session.start(Deal.at(position("Kd", "6c 7c", settings=STRICT)))
    told = noted(session)
    for move in winning_line(session.game.position):
        session.play(move)
    assert "every other card must go too" in told[0].text
    assert told[1:-1] == [None] * len(told[1:-1])


def test_options_say_when_the_same_cards_are_dead_under_the_new_rules():
    game = FakeStorage().visit("?deal=1").game
    assert other_rules_text(game, STRICT) == (
        "New games will be under Strict rules. This deal cannot be won under them."
    )


def test_hidden_partners_are_counted_as_cards():
    told = speech.describe_partners(Position.deal(492), Card.parse("Th"))
    assert told.endswith(" in the stock.") and "3s" not in told


def test_a_tip_is_given_a_few_times_over_all_visits():
    storage = FakeStorage()
    given = [tips.take_turn(storage.visit().store, tips.Tip.PAIRING_THE_STOCK) for _ in range(5)]
    assert given == [True, True, True, False, False]


def test_a_drop_goes_to_the_card_under_the_pointer_unless_it_lies_squarely_on_a_partner():
    partner, other, covered = map(Card.parse, ["7h", "2c", "7c"])
    boxes = {partner: Box(0, 0, 50, 70), other: Box(52, 0, 50, 70)}

    def target(x, y, pointed_at):
        return drop_target(Box(x, y, 50, 70), pointed_at, boxes, [partner])

    assert target(20, -30, covered) == covered
    assert target(4, -8, covered) == partner
    assert target(35, 0, other) == other
    assert target(30, 20, None) == partner
    assert target(200, 0, None) is None


def test_a_win_of_a_day_to_come_says_that_the_day_is_not_marked():
    game = Game(daily_deal(TODAY + timedelta(1), CLASSIC))
    assert "not marked as won" in win_summary(game, TODAY)
    assert "not marked as won" not in win_summary(game, TODAY + timedelta(1))
