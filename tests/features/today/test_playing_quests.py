"""A quest in a session: boards, saves, tabs, hints and notices."""

import pytest

from game.awards import days_done
from game.features.endings.words import notice_of
from game.features.hints.adviser import Adviser
from game.features.today.legs import Leg, next_deal, progress_of, start_quest
from game.features.today.progress import QuestEnding
from game.features.today.quest_hints import QuestTip
from game.features.today.quests import RULES, Aim, Tier, pool, quests_of
from game.play.notes import pointing_at
from game.rules import Position, Turn
from game.table.remarks import calls_for_notice, note_for, speech_of
from game.words.solver_words import News
from tests.features.today.playing import (
    begin,
    find_quest,
    is_recorded,
    meet,
    needs_two_boards,
    play_board,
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
    endings = [change.after.ending for change in changes if calls_for_notice(change, False)]
    assert endings == [QuestEnding.BOARD_OVER, QuestEnding.MET]
    assert note_for(changes[-1]) is None
    assert session.ledger.totals(RULES).played == 0


def test_undo_over_the_move_that_met_it_neither_loses_nor_doubles_it(session):
    before = days_done(meet(session).store)
    session.undo()
    assert not progress_of(session.moment).is_met
    assert days_done(session.store) == before
    session.redo()
    assert session.moment.ending is QuestEnding.MET
    assert days_done(session.store) == before


def test_a_last_board_that_ends_short_fails_and_can_be_tried_again(session):
    next_deal(session)
    assert play_board(session).moment.ending is QuestEnding.FAILED
    assert notice_of(session).main.action == "retry-quest"
    start_quest(session, session.game.purpose)
    assert is_recorded(meet(session), QUEST)


def test_replay_starts_the_board_again_with_the_earlier_total(session):
    play_board(on_second_board(session)).replay()
    assert (session.game.cursor, progress_of(session.moment).total) == (0, 4)


def test_show_me_earns_nothing_on_its_board_or_the_next(session):
    assert progress_of(play_board(session, shown=True).moment).total == 0
    next_deal(session)
    session.replay()
    assert progress_of(play_board(session).moment).total == 4
    assert not is_recorded(session, QUEST)


def test_the_table_says_why_a_shown_board_adds_nothing(storage, session):
    changes = heard(session)
    play_board(session, shown=True)
    notes = [note_for(change) for change in changes]
    assert {note.offer.action for note in notes} == {"replay"}
    assert not any(map(speech_of, notes))
    changes = heard(reloaded := storage.reload(session))
    reloaded.announce()
    assert "adds nothing" in speech_of(note_for(changes[0]))


def test_a_quest_is_one_unfinished_game_through_new_game_reload_and_export(storage, session):
    left, leg = standing(on_second_board(session)), session.game.purpose
    assert standing(storage.reload(session)) == left
    elsewhere = FakeStorage().visit()
    assert carry(session, elsewhere) == []
    assert standing(elsewhere) == left
    session.new_game()
    assert progress_of(session.moment) is None
    assert [save.purpose for save in live_games(session)] == [leg.text]
    assert standing(begin(session, QUEST)) == left
    assert carry(meet(session), elsewhere) == []
    assert is_recorded(elsewhere, QUEST)
    session.new_game()
    assert live_games(session) == storage.warnings == []


def test_a_cleared_board_with_more_to_come_is_still_unfinished(storage):
    quest = find_quest(lambda quest: quest.aim is Aim.CLEAR and quest.amount == 2)
    session = play_board(begin(storage.visit(), quest))
    session.new_game()
    assert begin(session, quest).moment.ending is QuestEnding.BOARD_OVER


def test_another_tab_follows_to_the_next_board_and_cannot_skip_it(storage):
    quest = find_quest(lambda quest: len(quest.deals) == 3)
    first = begin(storage.visit(), quest)
    first.play(Turn())
    second = storage.visit()
    next_deal(first)
    next_deal(second)
    assert standing(second) == standing(first)
    assert second.game.purpose.board == 1


def test_the_same_deal_played_plainly_is_another_game(storage, session):
    session.play(Turn())
    plain = storage.visit(f"?deal={QUEST.deals[0]}&rules=open")
    assert (plain.game.cursor, progress_of(plain.moment)) == (0, None)


@pytest.mark.parametrize(("at", "word"), [(0, "2001-01-01"), (1, "3"), (2, "2"), (3, "5")])
def test_a_save_that_no_play_of_the_quest_could_make_is_refused(session, at, word):
    game = on_second_board(session).game
    words = game.purpose.text.split()[1:]
    assert Leg.read(words, game.deal) == game.purpose
    words[at] = word
    with pytest.raises(ValueError, match="Leg"):
        Leg.read(words, game.deal)


def test_a_met_quest_leads_to_the_easiest_that_is_left_and_at_last_to_today(storage):
    session, (easy, medium, hard) = storage.visit(), quests_of(TODAY)
    notices = [notice_of(meet(begin(session, quest))) for quest in (medium, easy, hard)]
    assert [notice.main[1:] for notice in notices] == [
        ("next-quest", "0"),
        ("next-quest", "2"),
        ("open-today", None),
    ]
    assert notices[-1][:2] == ("Quest complete!", "7 more for bronze")


def test_a_board_that_has_given_enough_leads_to_the_next(session):
    notice = notice_of(play_board(session))
    assert (notice.title, notice.main.action) == ("All four are gone", "next-deal")
    assert (notice.meter.reached, notice.meter.needed) == (4, 6)


class Asker:
    def __init__(self, session):
        self.told, self.solver = [], LocalSolver()
        self.adviser = Adviser(session, self.solver, self.told.append)

    async def hint(self):
        self.adviser.hint()
        await settled()
        return self.told[-1]


@pytest.mark.parametrize("aim", Aim)
@in_event_loop
async def test_following_the_hints_meets_a_hard_quest(storage, aim):
    quest = find_quest(lambda q: (q.aim, q.tier, len(q.deals)) == (aim, Tier.HARD, 3))
    session = begin(storage.visit(), quest)
    asker = Asker(session)
    for _ in range(400):
        if session.moment.ending is QuestEnding.BOARD_OVER:
            next_deal(session)
        elif not progress_of(session.moment).is_met:
            note = await asker.hint()
            if note.offer:
                assert note.offer.action == "next-deal"
                next_deal(session)
                continue
            before, moves = progress_of(session.moment).total, session.game.position.legal_moves()
            session.play(
                next(m for m in moves if set(pointing_at(m).hinted) == set(note.marks.hinted))
            )
            assert "Wins" not in note.text
            counts = aim is Aim.RANK and progress_of(session.moment).total > before
            assert (QuestTip.COUNTS in note.text) == counts
    assert is_recorded(session, quest)


@pytest.mark.parametrize("aim", Aim)
def test_a_review_is_offered_only_where_it_bears_on_the_target(storage, aim):
    quest = find_quest(lambda q: (q.aim, q.tier) == (aim, Tier.EASY))
    session = begin(storage.visit(), quest)

    def is_offered():
        return any(link.action == "review" for link in notice_of(session).links)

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
    start = Position.deal(quest.deals[0], RULES)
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
    assert session.moment.ending is QuestEnding.OUT_OF_REACH
    asker = Asker(session)
    assert notice_of(session).main[1:] == ("back-to-winnable", None)
    asker.adviser.find_way_back()
    await settled()
    assert asker.told[-1].text == "From here the target can be reached."
    assert (await asker.hint()).marks
    session.redo()
    assert (await asker.hint()).offer[1:] == ("back-to-winnable", str(session.game.cursor - 1))


@in_event_loop
async def test_hint_offers_a_retry_when_an_earlier_board_gave_too_little(session):
    asker = Asker(session)
    asker.solver.is_broken = True
    assert await asker.hint() is News.SOLVER_FAILED
    next_deal(session)
    assert (await asker.hint()).offer.action == "retry-quest"
    session.play(Turn())
    asker.adviser.go_back(0)
    assert asker.told[-1].text == "The target is out of reach."
