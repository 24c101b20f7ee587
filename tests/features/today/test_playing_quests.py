"""A quest in a session: boards, saves, tabs, hints and notices."""

import json

import pytest
from game.play.endings import is_news

from game.features.today.legs import next_deal, open_task, progress_of, start_quest
from game.features.today.progress import Standing, first_board
from game.features.today.quest_hints import OutOfReach, QuestAdviser, QuestTip, Remark, Toward
from game.features.today.quest_words import quest_advice_note, quest_notice
from game.features.today.quests import RULES, Aim, Tier, pool
from game.features.today.tasks import State, Task, entries_of, has_unplayed
from game.play.storage.store import PAGE_PREFIX, StorageProblem
from game.rules import Turn
from game.table.remarks import note_for
from game.words.solver_words import News
from tests.features.today.playing import (
    begin,
    find_quest,
    is_recorded,
    meet,
    needs_two_boards,
    play_board,
    task_of,
)
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import TODAY, FakeStorage, carry, heard, live_games, solution, win

QUEST = find_quest(needs_two_boards)


@pytest.fixture
def session(storage):
    return begin(storage.visit(), QUEST)


def on_second_board(session):
    next_deal(play_board(session))
    return session


def standing(session):
    return session.game.deal, session.game.line, progress_of(session.moment).total


def test_totals_carry_and_each_ending_is_news_once(session):
    changes = heard(session)
    on_second_board(session)
    assert (session.game.deal.number, progress_of(session.moment).total) == (QUEST.deals[1], 4)
    assert not is_recorded(session, QUEST)
    assert is_recorded(play_board(session), QUEST)
    session.play(session.game.position.stock_move)
    endings = [change.after.ending for change in changes if is_news(change, False)]
    assert endings == [Standing.BOARD_OVER, Standing.MET]
    assert note_for(changes[-1], False) is None
    assert session.ledger.totals(RULES).played == 0


def test_undo_over_the_move_that_met_it_neither_loses_nor_doubles_it(session):
    before = meet(session).ledger.tasks_done()
    session.undo()
    assert not progress_of(session.moment).is_met
    assert session.ledger.tasks_done() == before
    session.redo()
    assert session.moment.ending is Standing.MET
    assert session.ledger.tasks_done() == before


def test_a_last_board_that_ends_short_fails_and_can_be_tried_again(session):
    next_deal(session)
    assert play_board(session).moment.ending is Standing.FAILED
    assert quest_notice(session.moment, progress_of(session.moment)).buttons[0] == "retry"
    start_quest(session, task_of(QUEST))
    assert is_recorded(meet(session), QUEST)


def test_replay_starts_the_board_again_with_the_earlier_total(session):
    play_board(on_second_board(session)).replay()
    assert (session.game.cursor, progress_of(session.moment).total) == (0, 4)


def test_show_me_earns_nothing_on_its_board_or_the_next(session):
    assert play_board(session, shown=True).moment.progress.total == 0
    next_deal(session)
    session.replay()
    assert play_board(session).moment.progress.total == 4
    assert not is_recorded(session, QUEST)


def test_the_table_says_why_a_shown_board_adds_nothing(storage, session):
    changes = heard(session)
    play_board(session, shown=True)
    notes = [note_for(change, False) for change in changes]
    assert {note.offer.action for note in notes} == {"replay"}
    assert not any(note.speech for note in notes)
    changes = heard(reloaded := storage.reload(session))
    reloaded.announce()
    assert "adds nothing" in note_for(changes[0], False).speech


def test_a_quest_is_one_unfinished_game_through_new_game_reload_and_export(storage, session):
    left = standing(on_second_board(session))
    assert standing(storage.reload(session)) == left
    elsewhere = FakeStorage().visit()
    assert carry(session, elsewhere) == []
    assert standing(elsewhere) == left
    session.new_game()
    assert progress_of(session.moment) is None
    assert [game.deal for game in live_games(session)] == [left[0]]
    assert standing(begin(session, QUEST)) == left
    assert carry(meet(session), elsewhere) == []
    assert is_recorded(elsewhere, QUEST)
    session.new_game()
    assert live_games(session) == storage.warnings == []


def test_a_cleared_board_with_more_to_come_is_still_unfinished(storage):
    quest = find_quest(lambda quest: quest.aim is Aim.CLEAR and quest.amount == 2)
    session = play_board(begin(storage.visit(), quest))
    session.new_game()
    assert begin(session, quest).moment.ending is Standing.BOARD_OVER


def test_another_tab_follows_to_the_next_board_and_cannot_skip_it(storage):
    quest = find_quest(lambda quest: len(quest.deals) == 3)
    first = begin(storage.visit(), quest)
    first.play(Turn())
    second = storage.visit()
    next_deal(first)
    next_deal(second)
    assert standing(second) == standing(first)
    assert second.game.deal.leg.board == 1


def test_the_same_deal_played_plainly_is_another_game(storage, session):
    session.play(Turn())
    plain = storage.visit(f"?deal={QUEST.deals[0]}&rules=open")
    assert (plain.game.cursor, progress_of(plain.moment)) == (0, None)


def test_the_first_release_sees_nothing_of_a_quest(storage, session):
    meet(session)
    holders = [key for key, text in storage.items.items() if "quest" in key + text]
    assert len(holders) >= 2
    assert all(key.startswith(PAGE_PREFIX + "more:") for key in holders)


@pytest.mark.parametrize(
    "fault", [{"carried": 5}, {"board": 2}, {"tier": 3}, {"day": "2001-01-01"}]
)
def test_a_save_that_no_play_of_the_quest_could_make_is_set_aside(storage, session, fault):
    key = f"{PAGE_PREFIX}more:added-game:{on_second_board(session).game.id}"
    record = json.loads(storage.items[key])
    storage.items[key] = json.dumps(record | {"quest": record["quest"] | fault})
    assert storage.visit().moment.progress is None
    assert [warning.why for warning in storage.warnings] == [StorageProblem.DAMAGED]


def test_the_mark_goes_once_everything_has_been_tried(storage):
    session = storage.visit()
    for number in range(4):
        assert has_unplayed(session)
        open_task(session, Task(TODAY, number))
        session.play(Turn())
    assert not has_unplayed(session)
    assert {entry.state for entry in entries_of(TODAY, session)} == {State.BEGUN}


class Asker:
    def __init__(self, session):
        self.told, self.solver = [], LocalSolver()
        self.adviser = QuestAdviser(session, self.solver, self.told.append)

    async def hint(self):
        self.adviser.hint()
        await settled()
        assert quest_advice_note(self.told[-1]).text
        return self.told[-1]


@pytest.mark.parametrize("aim", Aim)
@in_event_loop
async def test_following_the_hints_meets_a_hard_quest(storage, aim):
    quest = find_quest(lambda q: (q.aim, q.tier, len(q.deals)) == (aim, Tier.HARD, 3))
    session = begin(storage.visit(), quest)
    asker = Asker(session)
    for _ in range(400):
        if not progress_of(session.moment).is_met:
            advice = await asker.hint()
            if advice is Remark.MOVE_ON:
                next_deal(session)
                continue
            before = progress_of(session.moment).total
            session.play(advice.line[0])
            note = quest_advice_note(advice).text
            assert note.endswith(str(advice.why))
            assert "Wins" not in note
            counts = aim is Aim.RANK and progress_of(session.moment).total > before
            assert (QuestTip.COUNTS in note) == counts
    assert is_recorded(session, quest)


@pytest.mark.parametrize("aim", Aim)
def test_a_review_is_offered_only_where_it_bears_on_the_target(storage, aim):
    quest = find_quest(lambda q: (q.aim, q.tier) == (aim, Tier.EASY))
    session = begin(storage.visit(), quest)

    def is_offered():
        return "review" in quest_notice(session.moment, progress_of(session.moment)).buttons

    while session.moment.state != "stuck":
        position = session.game.position
        session.play(position.stock_move or position.removals()[0])
    assert is_offered() == (aim is Aim.CLEAR)
    session.replay()
    win(session)
    assert is_offered() == (aim is not Aim.RANK)


def clears_too_soon(quest):
    if quest.aim is not Aim.RANK or quest.amount < sum(quest.bests):
        return False
    start = first_board(quest).start
    if not pool()[quest.deals[0]].best_clears:
        return False
    return quest.count(start.after_line(solution(start))) < quest.bests[0]


@in_event_loop
async def test_a_clear_that_loses_the_target_is_out_of_reach_and_has_a_way_back(storage):
    quest = find_quest(clears_too_soon)
    session = begin(storage.visit(), quest)
    line = solution(session.game.position)
    for move in line:
        session.play(move)
    assert session.moment.ending is Standing.OUT_OF_REACH
    asker = Asker(session)
    asker.adviser.go_back((await asker.hint()).kept)
    assert isinstance(await asker.hint(), Toward)
    session.redo()
    assert await asker.hint() == OutOfReach(session.game.cursor - 1)


@in_event_loop
async def test_hint_offers_a_retry_when_an_earlier_board_gave_too_little(session):
    asker = Asker(session)
    asker.solver.is_broken = True
    assert await asker.hint() is News.SOLVER_FAILED
    next_deal(session)
    assert quest_advice_note(await asker.hint()).offer.action == "retry-quest"
