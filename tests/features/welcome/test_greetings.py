import pytest

from game.features.welcome.greetings import greeting
from game.play.deal import Deal
from game.rules import CLASSIC, GIZA, PRESETS
from tests.play.visits import FakeStorage, challenge_link, play_on


def returning():
    storage = FakeStorage()
    storage.visit()
    return storage


def test_a_newcomer_is_offered_the_lesson_and_microsofts_rules_once():
    storage = FakeStorage()
    note = greeting(storage.visit(), is_first_game=True)
    assert note.text.startswith("Tap two free cards that add up to 13")
    assert (note.offer.action, note.other.value) == ("next-stage", "open")
    assert greeting(storage.visit(), is_first_game=True) is None


@pytest.mark.parametrize("query", ["?deal=617", "?deal=2&rules=open", "?open=solver"])
def test_a_newcomer_whom_a_link_sends_somewhere_is_not_greeted(query):
    assert greeting(FakeStorage().visit(query), is_first_game=True) is None


def test_a_frame_is_never_greeted():
    session = FakeStorage().visit("?rules=giza", framed=True)
    assert greeting(session, is_first_game=True) is greeting(session, is_first_game=False) is None


def test_each_other_game_says_how_it_differs_only_the_first_time():
    session, tips = returning().visit(), []
    for rules in [*PRESETS.values()] * 2:
        session.choose_rules(rules)
        session.new_game()
        if note := greeting(session, is_first_game=False):
            assert rules != CLASSIC
            tips.append(note.text)
    assert len(tips) == len(set(tips)) == len(PRESETS) - 1


def test_a_tip_waits_for_a_fresh_game_that_has_nothing_else_to_say():
    storage = returning()
    session = storage.visit("?rules=giza")
    challenge = storage.visit(challenge_link(session.game.deal))
    assert greeting(challenge, is_first_game=True) is None
    assert greeting(play_on(session, 1), is_first_game=False) is None
    session.start(Deal.numbered(43, GIZA))  # It cannot be won, which the table says.
    assert greeting(session, is_first_game=False) is None
    session.new_game()
    assert "column" in greeting(session, is_first_game=False).text
