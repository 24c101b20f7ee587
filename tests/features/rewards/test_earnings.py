from dataclasses import replace

import pytest
from game.play.statistics import Statistics

from game.features.rewards.earnings import (
    Best,
    Bests,
    RemovedPile,
    bests_between,
    cleared_rows,
    cue_for,
    is_fresh_win,
    removed_cards,
)
from game.features.rewards.formations import FORMATIONS, HEIGHT, WIDTH, Area, room_beside
from game.features.rewards.sounds import SOUNDS
from game.play.changes import Cause
from game.rules import Card, Redeal, Removal, parse_line
from game.rules.score import REMOVAL_POINTS, ROW_POINTS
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


def test_the_pile_shows_the_last_removal_through_undo_reload_and_watching():
    storage, pile = FakeStorage(), RemovedPile()
    session = storage.visit(DEAL)
    session.subscribe(pile.follow)
    for move in parse_line("8d+5h Kd turn"):
        session.play(move)
    assert pile.top == (Card.parse("Kd"),)
    session.undo(2)
    assert set(map(str, pile.top)) == {"8d", "5h"}

    reloaded, again = storage.reload(session), RemovedPile()
    reloaded.subscribe(again.follow)
    reloaded.announce()
    assert again.top == pile.top

    line = solution(session.game.deal.start)
    session.watch(line)
    assert pile.top == ()
    for count in (*range(1, 21), *range(19, 9, -1)):
        session.watch_at(count)
    assert pile.top == [move for move in line[:10] if isinstance(move, Removal)][-1].cards


def test_a_record_is_beaten_once_and_not_by_a_first_win_or_an_equal_one():
    session = FakeStorage().visit("?deal=492&rules=endless")
    bests, made = Bests(session.ledger), []
    session.subscribe(lambda change: made.extend(bests.made_by(change)))
    line = solution(session.game.position)

    def fewest_moves_beaten(moves):
        made.clear()
        session.replay()
        for move in moves:
            session.play(move)
        session.undo()
        session.play(moves[-1])
        return made.count(Best.MOVES)

    detour, now = [], session.game.position
    while Redeal() not in detour:
        detour.append(now.stock_move)
        now = now.after(detour[-1])
    assert [fewest_moves_beaten(moves) for moves in ([*detour, *line], line, line)] == [0, 1, 0]


def test_each_record_is_named():
    before = Statistics(won=1, best_seconds=90, fewest_moves=60, best_score=1250)
    after = replace(before, won=2)
    assert bests_between(before, after, 1250) == []
    assert bests_between(before, after, 1255) == [Best.SCORE]
    assert bests_between(before, after, 1290) == [Best.PERFECT]
    assert bests_between(before, replace(after, best_seconds=89), 1250) == [Best.TIME]
    assert bests_between(before, before, 1290) == []


@pytest.mark.parametrize("name", FORMATIONS)
def test_every_card_of_a_formation_stands_on_the_stage(name):
    for pose in FORMATIONS[name]():
        assert abs(pose.x) + pose.width * 0.7 <= WIDTH / 2
        assert abs(pose.y) + pose.width * 0.7 <= HEIGHT / 2


def test_the_celebration_takes_the_larger_room_that_the_result_leaves():
    assert room_beside(Area(0, 80, 390, 600), Area(8, 360, 382, 656)) == Area(0, 80, 390, 360)
    assert room_beside(Area(60, 30, 780, 390), Area(550, 9, 836, 380)) == Area(60, 30, 550, 390)
