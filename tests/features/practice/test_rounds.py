"""Rounds, links and records."""

import pytest

from game.features.practice import records, rounds
from game.features.practice.book import book
from game.features.practice.records import STARS
from game.play.links import read_link
from game.puzzles.purpose import solution
from game.puzzles.puzzle import Idea
from game.rules import Turn
from tests.play.visits import PURPOSES, TODAY, FakeStorage, carry, live_games


def solve(session, slips=False):
    puzzle = session.game.purpose.puzzle
    if slips:
        session.play(puzzle.wrong[0])
        session.undo()
    for move in solution(puzzle):
        session.play(move)
    return session


def practise(session, count, slips=False):
    """The entries of so many puzzles, solved one after another."""
    entries = []
    for _ in range(count):
        entries.append(book()[int(session.game.purpose.name)])
        rounds.go_on(solve(session, slips))
    return entries


def in_round(topic="mixed", grade=0, storage=None):
    session = (storage or FakeStorage()).visit()
    rounds.start_round(session, topic, grade)
    return session


def test_a_round_has_five_puzzles_and_only_its_last_ends_with_a_notice():
    session = in_round()
    for turn in range(4):
        now = solve(session, slips=turn == 1).moment
        assert now.ending is None
        assert now.game.purpose.note(now, None, None).offer.action == "next-puzzle"
        rounds.go_on(session)
    now = solve(session).moment
    notice = now.game.purpose.notice(now, session.store, TODAY, None)
    assert now.ending
    assert notice.figures == (("At the first try", "4 of 5"), ("Puzzles solved", "5 of 1,050"))


@pytest.mark.parametrize("with_hint", [False, True])
def test_replay_gives_no_second_first_try(with_hint):
    session = in_round()
    if with_hint:
        session.count_help()
    solve(session, slips=not with_hint).replay()
    rounds.go_on(solve(session))
    assert session.game.purpose.round == rounds.Round(done=1, faultless=0)


def test_a_second_tap_on_next_skips_no_puzzle():
    session = in_round()
    practise(session, 1)
    rounds.go_on(session)
    assert session.game.purpose.round.done == 1


def test_the_grade_rises_with_faultless_answers_and_falls_with_slips():
    session = in_round()
    assert [entry.grade for entry in practise(session, 8)] == [1, 1, 1, 2, 2, 2, 3, 3]
    assert [entry.grade for entry in practise(session, 6, slips=True)] == [3, 3, 2, 2, 1, 1]


def test_ideas_take_turns_and_a_slip_brings_its_idea_back_once():
    session = in_round()
    assert [entry.idea for entry in practise(session, 5)] == list(Idea)
    ideas = [entry.idea for entry in practise(session, 4, slips=True)]
    assert ideas == [Idea.FREES, Idea.FREES, Idea.COUNTING, Idea.COUNTING]


def test_no_puzzle_of_the_chosen_idea_and_grade_comes_again_until_all_have_been_seen():
    session, posed = FakeStorage().visit(), []
    for _ in range(72):
        rounds.start_round(session, "under", 2)
        posed.append(int(session.game.purpose.name))
    assert len(set(posed)) == 70
    assert posed[70:] == posed[:2]
    assert {book()[number][:2] for number in posed} == {(Idea.UNDER, 2)}


def test_a_reload_keeps_the_round_and_the_slip():
    storage = FakeStorage()
    session = in_round(storage=storage)
    practise(session, 2)
    session.play(session.game.purpose.puzzle.wrong[0])
    again = storage.reload(session).game.purpose
    assert again == session.game.purpose
    assert (again.slipped, again.round.done) == (True, 2)


def test_puzzles_leave_the_games_and_the_statistics_alone():
    session = FakeStorage().visit("?deal=617")
    session.play(Turn())
    rounds.start_round(session, "mixed")
    practise(session, 12)
    assert [save.cards for save in live_games(session)] == ["617"]
    assert {save.status for save in session.shelf.saves()} == {"live", "untouched"}
    assert session.ledger.totals(session.game.deal.settings).won == 0


def test_solved_puzzles_of_two_devices_merge_to_the_best_of_each():
    first = solve(FakeStorage().visit("?puzzle=1"))
    second = in_round()
    practise(second, 2, slips=True)
    carry(first, second)
    assert list(second.store.read(STARS).values()).count(0) == 1
    assert sorted(filter(None, records.stars_by_number(second.store).values())) == [2, 3]


@pytest.mark.parametrize(("written", "number"), [("1", 1), ("007", 7), ("1,050", 1050)])
def test_a_link_opens_its_puzzle_and_share_gives_that_link(written, number):
    game = FakeStorage().visit(f"?puzzle={written}").game
    assert game.purpose.puzzle.text == book()[number].text
    assert game.position == game.purpose.puzzle.position
    assert game.purpose.link == {"puzzle": str(number)}


@pytest.mark.parametrize("written", ["0", "1051", "-1", "1.5", "ten", "", "9" * 50])
def test_a_bad_number_is_named_and_the_saved_game_goes_on(written):
    storage = FakeStorage()
    (session := storage.visit("?deal=617")).play(Turn())
    (problem,) = read_link(f"?puzzle={written}", TODAY, PURPOSES).problems
    assert f"There is no puzzle “{written[:40]}" in str(problem)
    assert str(problem).endswith("Puzzles run from 1 to 1,050.")
    assert storage.visit(f"?puzzle={written}").game.id == session.game.id


def test_a_link_with_a_deal_and_a_puzzle_says_so():
    (problem,) = read_link("?deal=617&puzzle=1", TODAY, PURPOSES).problems
    assert "both a puzzle and other cards" in str(problem)


@pytest.mark.parametrize(
    "text",
    ["puzzle", "puzzle 0 mixed 0 5 0 0 2", "puzzle 0 mixed 0 5 5 0 1", "mistake 0 x 0 1 0 0"],
)
def test_a_save_that_no_round_could_have_made_is_refused(text):
    with pytest.raises(ValueError):
        PURPOSES.read(text, rounds.Numbered("1").puzzle.deal)


@pytest.mark.parametrize("link", ["?puzzle=1", "?stage=9"])
def test_a_solved_puzzle_is_one_win_for_a_host_though_cards_are_left(storage, link):
    session, wins = storage.visit(link), []
    session.subscribe(lambda change: wins.append(change.is_first_win))
    solve(session, slips=True).undo()
    session.redo()
    assert not session.game.position.is_won
    assert wins == [False, False, True, False, False]
