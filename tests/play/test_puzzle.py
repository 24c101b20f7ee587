import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks import BadDeck, read_decks
from game.decks.sheets import first_doubt, sheet_of
from game.play.links import share_query
from game.play.puzzle.desk import Desk
from game.play.puzzle.doubts import Why
from game.play.puzzle.goal import Goal
from game.play.puzzle.pad import Pad
from game.play.puzzle.record import Page, Puzzle
from game.play.puzzle.sheet import GAP, Sheet
from game.play.storage.records import BadRecord, read_record, write_record
from game.rules import ALL_SETTINGS, CLASSIC, OPEN, Position, Turn, format_deck, shuffled
from game.solver import solve
from game.view.solver_screen.scene import screen_scene
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import FakeStorage, carry, play_on

DECK = shuffled(617)
KEYS = "".join(str(card)[0] for card in DECK)
WHOLE = Sheet.of(Position.deal(617))
SIX = [str(card) for card in DECK].index("6d")


def desk_in(storage=None, query="", solver=None):
    desk = Desk((storage or FakeStorage()).visit(query), solver or LocalSolver(), lambda: None)
    desk.open()
    return desk


def typed(keys, desk=None):
    desk = desk or desk_in()
    for key in keys:
        Pad(desk).press(key)
    return desk


def said(desk, name="prompt"):
    return screen_scene(desk)[f"solver-{name}"]["text"]


def pasted(text):
    desk, [reading] = desk_in(), read_decks(text)
    desk.edit(sheet_of(reading), remark=first_doubt(reading))
    return desk


def test_the_last_card_fills_itself_and_no_sooner():
    desk = typed(KEYS[:50])
    assert desk.puzzle.sheet.last_card is None
    assert typed(KEYS[50], desk).puzzle.sheet.filled == WHOLE.cells
    assert desk.doubt is None


def test_the_last_card_is_not_guessed_once_cards_have_gone():
    assert typed("*" + KEYS[1:51]).puzzle.sheet.last_card is None


def test_a_skipped_card_is_pointed_out_and_inserted_where_it_belongs():
    desk = typed(KEYS[:SIX] + KEYS[SIX + 1 :])
    assert "leaves the 6 for stock card 24" in said(desk)
    desk.point(SIX)
    assert typed(["Insert"], desk).puzzle.sheet.filled == WHOLE.cells


def test_a_place_that_is_passed_over_stays_empty_and_forbids_a_verdict():
    desk = typed([*KEYS[:3], "ArrowRight", *KEYS[4:9], "ArrowRight", *KEYS[10:]])
    Pad(desk).go_on()
    assert (desk.puzzle.page, desk.cursor) == (Page.CARDS, 3)
    assert said(desk) == "There is no card at row 3, card 1."


def test_a_fifth_card_of_a_rank_is_refused_and_the_four_are_marked():
    desk = typed("77777")
    assert (desk.cursor, desk.remark.places) == (4, (0, 1, 2, 3))
    assert screen_scene(desk)["solver-key-7"]["aria-disabled"] == "true"


def test_a_double_tap_gives_no_verdict_on_a_deck_that_was_not_meant():
    desk = typed(KEYS[:5] + KEYS[4:])
    desk.go(Page.MOVES)
    assert (desk.puzzle.page, said(desk, "go")) == (Page.CARDS, "They match")


def test_a_key_that_is_refused_over_a_whole_deck_casts_no_doubt_on_it():
    assert typed(KEYS + "k").doubt is None


def test_ten_is_typed_in_three_ways_and_twelve_is_no_2():
    assert typed("t01012").puzzle.sheet.cells[:4] == (10, 10, 10, GAP)


def test_insert_pushes_no_card_off_the_end_and_delete_takes_it_back():
    longer = WHOLE.inserted(5)
    assert [cell for cell in longer.cells if cell != GAP] == list(WHOLE.cells)
    assert longer.deleted(5) == WHOLE


def test_the_waste_keeps_its_cards_when_one_is_inserted_or_deleted():
    sheet = WHOLE.with_waste(3)
    assert len(sheet.inserted(29).waste) == 4
    assert sheet.inserted(29).deleted(29) == sheet


def test_clearing_is_undone_even_after_a_reload():
    storage = FakeStorage()
    Pad(typed(KEYS, desk_in(storage))).clear()
    desk = desk_in(storage)
    assert desk.puzzle.sheet.is_blank
    desk.undo()
    assert desk.puzzle.sheet == WHOLE


def test_a_short_pile_must_be_said_to_have_ended():
    desk = typed("7" + "*" * 27 + "6")
    assert (said(desk, "go"), desk.doubt.reason.why) == ("No more cards", Why.EMPTY_PLACE)
    Pad(desk).go_on()
    assert [card.rank for card in desk.start.cards_left] == [7, 6]


@pytest.mark.parametrize(
    ("keys", "words", "places"),
    [
        ("*" + KEYS[1:], "row 1, card 1 cannot have gone: the ace still lies on it", (0,)),
        ("7" + "*" * 51, "as many 6s must have gone as 7s", (0,)),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause_and_place(keys, words, places):
    desk = typed(keys)
    assert words in said(desk)
    assert desk.doubt.places == places


@pytest.mark.parametrize("rules", ALL_SETTINGS[::5], ids=lambda rules: rules.code)
def test_any_position_of_a_game_keeps_its_moves_on_a_sheet(rules):
    def ranks(position):
        return sorted(sorted(c.rank for c in move.cards) for move in position.removals())

    position = Position.deal(3, rules)
    for _ in range(60):
        sheet = Sheet.of(position)
        copy = sheet.position(rules)
        assert (ranks(copy), copy.score) == (ranks(position), position.score)
        assert sheet.is_from(position.deck)
        assert not sheet.is_from(DECK) or not position.pyramid_cards
        position = position.after_line(position.legal_moves()[:1])


def test_pasted_text_that_lacks_a_card_gets_no_verdict_until_it_is_vouched_for():
    desk = pasted(format_deck(DECK[:SIX] + DECK[SIX + 1 :]))
    assert desk.puzzle.sheet.last_card is None
    typed("6", desk).go(Page.MOVES)
    assert (desk.puzzle.page, said(desk, "go")) == (Page.CARDS, "They match")


def test_a_pasted_word_that_is_no_card_stays_in_its_place():
    desk = pasted(format_deck(DECK).replace("6d", "6x"))
    assert desk.puzzle.sheet.cells == WHOLE.put(SIX, "6x").cells
    assert desk.remark.places == (SIX,)
    assert desk.cursor == SIX


def test_the_prompt_follows_the_mending_of_a_text_that_lacks_cards():
    desk = pasted(format_deck(DECK[:SIX] + DECK[SIX + 1 :]))
    desk.point(SIX)
    assert "If you skipped one" in said(desk)
    assert said(typed(["Insert"], desk)) == "Enter row 5, card 3."
    assert said(typed("8", pasted(format_deck(DECK[:28])))) == "Enter stock card 2."


def test_the_layout_of_another_game_is_refused():
    rows = (DECK[:3], DECK[3:9], DECK[9:18], DECK[18:28], DECK[28:29], DECK[29:])
    with pytest.raises(BadDeck, match="no pyramid"):
        pasted("\n".join(map(format_deck, rows)))


def test_a_pasted_game_in_progress_keeps_its_waste_and_pass():
    pyramid, stock, waste = (format_deck(part) for part in (DECK[:28], DECK[31:], DECK[30:27:-1]))
    desk = pasted(f"Pyramid: {pyramid}\nStock: {stock}\nWaste: {waste}\nPass: 2")
    assert desk.puzzle.sheet == replace(WHOLE, turned=3, pass_number=2)


def test_more_cards_than_can_be_drawn_are_refused():
    with pytest.raises(BadDeck):
        sheet_of(read_decks("7d " * 70)[0])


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
    desk.go(Page.MOVES)
    assert desk.puzzle.page is Page.GOAL


@in_event_loop
async def test_the_step_survives_a_reload_and_an_export_without_a_second_search():
    storage, broken = FakeStorage(), LocalSolver()
    broken.is_broken = True
    desk = typed(KEYS, desk_in(storage))
    Pad(desk).go_on()
    await settled()
    desk.step_to(5)
    assert desk_in(storage, solver=broken).puzzle == desk.puzzle
    elsewhere = FakeStorage()
    carry(storage.visit(), elsewhere.visit())
    assert desk_in(elsewhere, solver=broken).puzzle.step == 5


@in_event_loop
async def test_an_answer_to_cards_that_have_since_changed_is_dropped():
    desk = typed(KEYS)
    Pad(desk).go_on()
    typed(["Delete", "Delete"], desk)
    await settled()
    assert desk.puzzle.answer is None


@in_event_loop
async def test_a_solver_that_fails_can_be_asked_again():
    solver = LocalSolver()
    solver.is_broken = True
    desk = typed(KEYS, desk_in(solver=solver))
    Pad(desk).go_on()
    await settled()
    assert screen_scene(desk)["solver-again"] == {"hidden": None, "text": "Try again"}
    solver.is_broken = False
    desk.solve()
    await settled()
    assert said(desk, "headline") == "The board can be cleared."


@in_event_loop
async def test_the_moves_of_the_game_on_the_table_count_as_a_hint_once_they_are_shown():
    session = play_on(FakeStorage().visit("?deal=617"), 9)
    desk = Desk(session, LocalSolver(), lambda: None)
    desk.open()
    assert desk.offers_table
    desk.use_table()
    desk.go(Page.MOVES)
    await settled()
    assert (desk.puzzle.rules, session.game.hints) == (CLASSIC, 0)
    desk.step_to(1)
    assert session.game.hints == 1
    desk.open()
    assert not desk.offers_table


def test_a_shared_position_is_offered_to_the_friend_who_opens_the_solver():
    desk = typed("7" + "*" * 27 + "6")
    Pad(desk).go_on()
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
    assert first.puzzle.sheet.cells[:4] == (7, 1, 5, GAP)


@pytest.mark.parametrize(
    "damage",
    [
        {"page": "elsewhere"},
        {"goal": {"kind": "rank", "rank": 14, "wanted": "", "so_far": ""}},
        {"answer": {"line": "redeal", "clearing": "", "proven": True}},
        {"sheet": Puzzle().to_json()["sheet"] | {"cells": [14] * 52}},
        {"sheet": Puzzle().to_json()["sheet"] | {"turned": 25}},
    ],
    ids=json.dumps,
)
def test_a_damaged_record_is_refused(damage):
    with pytest.raises(BadRecord):
        read_record(write_record(Puzzle(WHOLE).to_json() | damage), Puzzle.from_json)


EDITS = [*"a7k*", "Insert", "Delete", "Backspace", "ArrowUp", "ArrowDown", "End", "Home"]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 24), st.lists(st.sampled_from(EDITS), max_size=25))
def test_any_keys_leave_a_sheet_that_is_drawn_stored_and_undone(waste, keys):
    desk, sheet = desk_in(), WHOLE.with_waste(waste)
    desk.edit(sheet)
    typed(keys, desk)
    assert said(desk)
    assert read_record(write_record(desk.puzzle.to_json()), Puzzle.from_json) == desk.puzzle
    while desk.puzzle.earlier != Sheet():
        desk.undo()
    assert desk.puzzle.sheet == sheet
