import pytest

from game.features.rewards.earnings import (
    Feat,
    bests_of,
    cleared_rows,
    cue_for,
    is_fresh_win,
    is_worth_celebrating,
    removed_cards,
)
from game.features.rewards.formations import FORMATIONS, HEIGHT, WIDTH
from game.features.rewards.sounds import SOUNDS
from game.play.changes import Cause
from game.play.deal import Deal
from game.play.game import Clock
from game.play.notes import Honour
from game.rules import CLASSIC, Position, Redeal
from game.rules.score import REMOVAL_POINTS, ROW_POINTS
from game.solver import SCORE, best
from tests.play.visits import FakeStorage, heard, solution, win

DEAL = "?deal=617&rules=classic"


@pytest.fixture
def session():
    return FakeStorage().visit(DEAL)


def test_the_bonuses_shown_add_up_to_the_score(session):
    changes = heard(session)
    win(session)
    for change in changes:
        shown = sum(ROW_POINTS[row] for row in cleared_rows(change))
        gained = change.after.position.score - change.before.position.score
        assert gained == shown + REMOVAL_POINTS * bool(removed_cards(change))
    assert [row for change in changes for row in cleared_rows(change)] == [6, 5, 4, 3, 2, 1, 0]


def test_each_kind_of_move_has_a_sound_of_its_own(session):
    changes = heard(session)
    win(session)
    session.undo()
    session.redo()
    session.choose("felt", "plum")
    session.replay()
    cues = [cue_for(change) for change in changes]
    assert cues[-5:] == ["won", "undo", "apex", None, "deal"]
    assert {"turn", "pair", "king", "row"} <= set(cues[:-5]) <= set(SOUNDS)
    assert cue_for(changes[-5], is_great=True) == "triumph"


def test_only_the_winning_move_itself_is_celebrated():
    storage = FakeStorage()
    session = storage.visit(DEAL)
    other_tab = storage.visit(DEAL)
    changes, elsewhere = heard(session), heard(other_tab)
    win(session)
    other_tab.catch_up()
    session.undo()
    session.redo()
    session.review(session.game)
    for count in (session.game.cursor - 1, session.game.cursor):
        session.watch_at(count)
    session.stop_watching()
    assert [change.cause for change in changes if is_fresh_win(change)] == [Cause.MOVED]
    assert other_tab.moment.state == "won"
    assert not any(map(is_fresh_win, elsewhere))


def test_a_whole_deal_is_celebrated_and_a_lesson_only_if_it_earns_something(session):
    lesson = FakeStorage().visit("?stage=1").game
    assert [is_worth_celebrating(game) for game in (session.game, lesson)] == [True, False]
    lesson.honour = Honour("gold", "The chapter is done.")
    assert is_worth_celebrating(lesson)


def test_a_record_is_beaten_once_and_not_by_a_first_win_or_an_equal_one():
    session = FakeStorage().visit("?deal=492&rules=endless")
    made = []
    session.subscribe(
        lambda change: change.is_first_win and made.extend(bests_of(session.game, session.ledger))
    )
    line = solution(session.game.position)

    def fewest_moves_beaten(moves):
        made.clear()
        session.replay()
        for move in moves:
            session.play(move)
        session.undo()
        session.play(moves[-1])
        return made.count(Feat.MOVES)

    detour, now = [], session.game.position
    while Redeal() not in detour:
        detour.append(now.stock_move)
        now = now.after(detour[-1])
    assert [fewest_moves_beaten(moves) for moves in ([*detour, *line], line, line)] == [0, 1, 0]


def test_each_record_is_named(session):
    def bests(number, seconds, line=None):
        session.start(Deal.numbered(number, CLASSIC))
        session.game.clock = Clock(seconds, now=lambda: 0)
        for move in line or solution(session.game.position):
            session.play(move)
        return set(bests_of(session.game, session.ledger)) - {Feat.MOVES}

    assert [bests(617, 90), bests(617, 90), bests(617, 89)] == [set(), set(), {Feat.TIME}]
    assert bests(2, 99) == {Feat.SCORE}
    assert bests(2, 99, best(Position.deal(2), SCORE).line) == {Feat.PERFECT}


@pytest.mark.parametrize("name", FORMATIONS)
def test_every_card_of_a_formation_stands_on_the_stage(name):
    for pose in FORMATIONS[name]():
        assert abs(pose.x) + pose.width * 0.7 <= WIDTH / 2
        assert abs(pose.y) + pose.width * 0.7 <= HEIGHT / 2
