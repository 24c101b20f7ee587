import json
from pathlib import Path

import pytest

from game.features.sharing.words import share_query
from game.features.solver_screen.desk import Desk
from game.features.solver_screen.goal import Goal
from game.features.solver_screen.keypad import Keypad
from game.features.solver_screen.record import KEY, Pane, Record
from game.features.solver_screen.scenes import screen_scene
from game.features.solver_screen.sheet import GAP, Sheet
from game.play.deal import Deal
from game.play.storage.fields import Fields, compact
from game.rules import CLASSIC, OPEN, Position, Turn
from game.solver import dead_at_a_glance, solve
from tests.features.solver_screen.desks import (
    KEYS,
    WHOLE,
    answered,
    desk_in,
    said,
    typed,
)
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import FakeStorage, carry, play_on


def test_the_need_leaves_out_what_the_position_has_already_counted():
    start = Position.deal(617, OPEN)
    later = start.after(start.removals()[0])
    assert Goal("score", wanted="2 500", so_far="2000").need(later) == 505
    assert Goal("score", wanted="300").need(later) == 300
    assert Goal("score", so_far="2000").need(later) is None


@pytest.mark.parametrize("text", ["2.5", "-3", "2k", "1,00", "²"])
def test_an_amount_that_is_no_whole_number_is_not_guessed(text):
    desk = typed(KEYS)
    desk.set_goal(Goal("score", wanted=text))
    desk.go(Pane.MOVES)
    assert desk.record.page is Pane.GOAL


@in_event_loop
async def test_the_step_survives_a_reload_and_an_export_without_a_second_search():
    storage, broken = FakeStorage(), LocalSolver()
    broken.is_broken = True
    desk = typed(KEYS, desk_in(storage))
    Keypad(desk).go_on()
    await settled()
    desk.show_instruction(5)
    assert desk_in(storage, solver=broken).record == desk.record
    elsewhere = FakeStorage()
    carry(storage.visit(), elsewhere.visit())
    assert desk_in(elsewhere, solver=broken).record.progress == 5


@in_event_loop
async def test_an_answer_to_cards_that_have_since_changed_is_dropped():
    desk = typed(KEYS)
    Keypad(desk).go_on()
    desk.go(Pane.CARDS)
    desk.point(0)
    typed(["Delete"], desk)
    await settled()
    assert desk.record.answer is None


@in_event_loop
async def test_a_solver_that_fails_can_be_asked_again():
    solver = LocalSolver()
    solver.is_broken = True
    desk = typed(KEYS, desk_in(solver=solver))
    Keypad(desk).go_on()
    await settled()
    assert screen_scene(desk)["solver-again"] == {"hidden": None, "text": "Try again"}
    solver.is_broken = False
    desk.solve()
    await settled()
    assert said(desk, "headline") == "The board can be cleared."


@pytest.mark.parametrize("moves", [0, 9])
@in_event_loop
async def test_a_verdict_on_the_game_on_the_table_is_help(moves):
    session = play_on(FakeStorage().visit("?deal=617"), moves)
    desk = Desk(session, LocalSolver(), lambda: None)
    desk.open()
    assert desk.offers_table == bool(moves)
    desk.use_table()
    assert session.game.hints == 0
    await answered(desk)
    assert session.game.hints == 1
    desk.open()
    assert not desk.offers_table


@in_event_loop
async def test_help_goes_to_the_whole_deal_after_an_edit_a_reload_and_another_game():
    storage = FakeStorage()
    Desk(play_on(storage.visit("?deal=617"), 9), LocalSolver(), lambda: None).use_table()
    session = storage.visit("?deal=1")
    desk = Desk(session, LocalSolver(), lambda: None)
    desk.open()
    Keypad(desk).set_pass(2)
    await answered(desk)
    assert session.game.hints == 0
    session.start(Deal.numbered(617, CLASSIC))
    assert session.game.hints == 1


@in_event_loop
async def test_a_verdict_on_entered_cards_is_help_with_those_cards_only():
    session = FakeStorage().visit("?deal=1")
    desk = Desk(session, LocalSolver(), lambda: None)
    desk.use_table()
    Keypad(desk).clear()
    await answered(typed(KEYS, desk))
    assert session.game.hints == 0
    session.start(desk.deal)
    assert session.game.hints == 1


def test_taking_the_rules_of_the_table_is_said_and_undone():
    desk = desk_in(query="?deal=617")
    desk.use_table()
    assert said(desk).startswith("The rules are now those of the table: Classic rules.")
    desk.undo()
    assert desk.record.rules == OPEN


CHALLENGE = Goal("score", 1, "9000", "1000")


@pytest.mark.parametrize("replace_cards", [lambda desk: Keypad(desk).clear(), Desk.use_table])
@in_event_loop
async def test_a_goal_stays_until_it_is_answered_and_then_goes_with_its_cards(replace_cards):
    storage = FakeStorage()
    desk = desk_in(storage, "?deal=1")
    desk.set_goal(CHALLENGE)
    Keypad(typed("7a", desk)).clear()
    assert desk.record.goal == CHALLENGE
    await answered(typed(KEYS, desk))
    desk = desk_in(storage, "?deal=1")
    replace_cards(desk)
    assert desk.record.goal == Goal()
    assert "The goal is now to clear the board." in said(desk)
    desk.undo()
    assert desk.record.goal.wanted == "9000"


@in_event_loop
async def test_next_board_then_undo_counts_the_board_once_even_after_a_reload():
    storage = FakeStorage()
    desk = typed(KEYS, desk_in(storage))
    desk.set_goal(CHALLENGE)
    (await answered(desk)).next_board()
    desk = desk_in(storage)
    desk.undo()
    assert desk.record.goal.so_far == "1000"
    (await answered(desk)).next_board()
    assert desk.record.goal.so_far == "2290"


def test_a_shared_position_is_offered_to_the_friend_who_opens_the_solver():
    desk = typed("7" + "*" * 27 + "6")
    Keypad(desk).end_pile()
    Keypad(desk).set_waste(0)
    friend = desk_in(query=share_query(desk.deal, None))
    assert friend.offers_table
    friend.use_table()
    assert (friend.start, friend.offers_table) == (desk.start, False)


def test_a_card_just_turned_on_the_table_may_still_pair_with_the_one_under_it():
    turned = (Position.deal(617).after_line([Turn()] * count) for count in range(2, 25))
    position = next(p for p in turned if p.waste[-1].rank + p.waste[-2].rank == 13)
    copy = Sheet.of(position).position(CLASSIC)
    assert copy.covered_waste_card
    assert solve(copy).winnable == solve(position).winnable


def test_two_tabs_share_one_copy_of_the_cards():
    storage = FakeStorage()
    first, second = desk_in(storage), desk_in(storage)
    typed("7a", first)
    second.catch_up()
    typed("5", second)
    first.catch_up()
    assert first.record.sheet.cells[:4] == (7, 1, 5, GAP)


@in_event_loop
async def test_two_tabs_that_find_a_board_lost_do_not_set_each_other_searching_for_ever():
    storage = FakeStorage()
    first, second = desk_in(storage), desk_in(storage)
    lost = next(n for n in range(1, 99) if dead_at_a_glance(Position.deal(n)))
    first.lay_out(Sheet.of(Position.deal(lost)))
    assert (await answered(first)).record.answer.why_lost
    second.catch_up()
    await settled()
    first.catch_up()
    assert not first.is_solving


def test_import_keeps_the_later_cards_and_never_an_unused_screen():
    here, later, unused = FakeStorage(), FakeStorage(), FakeStorage()
    typed("7", desk_in(here))
    typed("9a58", desk_in(later))
    desk_in(unused).set_rules(CLASSIC)
    for other in (later, unused):
        carry(other.visit(), here.visit())
    assert desk_in(here).record.sheet.cells[:5] == (9, 1, 5, 8, GAP)


RELEASED = json.loads(Path(__file__).with_name("released_records.json").read_text())


@pytest.mark.parametrize("name", RELEASED)
def test_a_record_that_a_release_stored_opens_at_its_step(name):
    storage = FakeStorage()
    storage.visit().store.choose(KEY, "work", RELEASED[name])
    record = desk_in(storage).record
    assert (record.page, record.progress) == (Pane.MOVES, 1)
    assert record.now.position.after_line(record.line).is_won
    assert Record.from_json(Fields.parse(compact(record.to_json()))) == record


@pytest.mark.parametrize(
    "damage",
    [
        {"page": "elsewhere"},
        {"played": [{"did": "remove", "places": [-1]}]},
        {"goal": {"kind": "rank", "rank": 14, "wanted": "", "so_far": ""}},
        {"answer": {"line": "redeal", "clearing": "", "proven": True}},
        {"sheet": Record().to_json()["sheet"] | {"cells": [14] * 52}},
        {"sheet": Record().to_json()["sheet"] | {"turned": 25}},
        {"sheet": Record().to_json()["sheet"] | {"table_deck": "7d"}},
    ],
    ids=json.dumps,
)
def test_a_damaged_record_is_set_aside(damage):
    storage = FakeStorage()
    storage.visit().store.choose(KEY, "work", compact(Record(WHOLE).to_json() | damage))
    assert desk_in(storage).record == Record()
    assert any("set-aside" in key for key in storage.items)
