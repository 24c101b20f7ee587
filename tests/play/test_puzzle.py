import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks import BadDeck, read_decks
from game.decks.sheets import first_doubt, sheet_of
from game.decks.words import COURT_LETTERS
from game.play.deal import Deal
from game.play.links import share_query
from game.play.puzzle.desk import Desk
from game.play.puzzle.doubts import Why
from game.play.puzzle.goal import Goal
from game.play.puzzle.pad import Pad
from game.play.puzzle.record import Page, Puzzle
from game.play.puzzle.sheet import GAP, GONE, Sheet
from game.play.storage.records import BadRecord, read_record, write_record
from game.rules import ALL_SETTINGS, CLASSIC, OPEN, Position, Turn, format_deck, shuffled
from game.rules.cards import RANK_CODES
from game.solver import dead_at_a_glance, solve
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
    desk.lay_out(sheet_of(reading), first_doubt(reading))
    return desk


async def answered(desk):
    desk.go(Page.MOVES)
    await settled()
    assert desk.puzzle.answer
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
    assert said(desk) == "There is no card at row 3, card 1. Missing: 3, 7."


def test_a_fifth_card_of_a_rank_is_refused_and_the_four_are_marked():
    desk = typed("77777")
    assert (desk.cursor, desk.remark.places) == (4, (0, 1, 2, 3))
    assert screen_scene(desk)["solver-key-7"]["aria-disabled"] == "true"


def test_a_double_tap_gives_no_verdict_on_a_deck_that_was_not_meant():
    desk = typed(KEYS[:5] + KEYS[4:])
    desk.go(Page.MOVES)
    assert (desk.puzzle.page, said(desk, "go")) == (Page.CARDS, "They match")


@pytest.mark.parametrize("number", [1, 617])
def test_no_double_tap_among_the_52_cards_gets_a_verdict(number):
    keys = [str(card)[0] for card in shuffled(number)]
    for place in range(52):
        desk = typed(keys[: place + 1] + keys[place:])
        assert desk.doubt, place


def test_a_double_tap_on_the_rank_of_the_last_card_is_marked():
    desk = typed(KEYS[:31] + KEYS[30:51])
    assert "If your last is not the king, one was entered twice" in said(desk)
    typed(KEYS[51], desk)
    assert (desk.remark.places, said(desk, "go")) == ((30, 31), "They match")


@pytest.mark.parametrize(
    ("wrong", "mending"),
    [
        (KEYS[:3] + KEYS[4:10], ["Insert", KEYS[3]]),
        (KEYS[:3] + "k" + KEYS[3:10], ["Delete"]),
        (KEYS[:3] + "k" + KEYS[4:10], [KEYS[3]]),
        (KEYS[:3] + "k" + KEYS[4:10], ["Backspace", KEYS[3]]),
    ],
)
def test_after_a_mending_the_taps_go_on_where_they_left_off(wrong, mending):
    desk = typed(wrong)
    desk.point(3)
    assert typed([*mending, *KEYS[10:]], desk).puzzle.sheet == WHOLE


def test_after_undo_the_taps_overwrite_nothing():
    desk = typed(KEYS[:10])
    desk.point(3)
    typed(["Delete"], desk).undo()
    assert typed(KEYS[10:], desk).puzzle.sheet == WHOLE


@pytest.mark.parametrize("key", ["*", "Insert", "Delete", "4"])
def test_a_card_that_was_not_chosen_is_not_changed(key):
    assert typed([*KEYS, key]).puzzle.sheet.cells == WHOLE.cells


@pytest.mark.parametrize("key", ["Delete", "Backspace"])
def test_a_king_that_is_taken_from_the_stock_is_not_put_back(key):
    desk = typed(KEYS)
    desk.point(49)
    assert "Enter it, unless it has gone" in said(typed([key], desk))
    assert desk.doubt
    Pad(typed("*", desk)).set_waste(0)
    assert (desk.doubt, len(desk.start.stock)) == (None, 23)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (format_deck(DECK[:SIX] + DECK[SIX + 1 :]), "Missing: 6."),
        (format_deck(DECK).replace("6d", "7d"), "Missing: 6."),
        (" ".join(KEYS.replace("6", "Q", 1)), "Missing: 6."),
    ],
)
def test_the_card_that_a_text_lacks_is_named(text, words):
    desk = pasted(text)
    assert said(desk).endswith(words)
    desk.point(0)
    assert said(desk).endswith(words)


def test_the_card_that_a_game_under_way_lacks_is_named():
    assert said(typed("7" + "*" * 51)).endswith("Missing: 6.")


@pytest.mark.parametrize("waste", [0, 2])
@in_event_loop
async def test_a_game_under_way_gets_no_verdict_until_its_waste_is_given(waste):
    desk = typed("7" + "*" * 27 + "586")
    for _ in range(3):
        Pad(desk).go_on()
    assert desk.puzzle.page is Page.CARDS
    assert "How many cards are in the waste?" in said(desk)
    Pad(desk).set_waste(waste)
    assert len((await answered(desk)).start.waste) == waste


def test_a_pasted_game_under_way_with_no_waste_is_asked_for_one():
    desk = pasted(f"Pyramid: 7d{' **' * 27}\nStock: 6c")
    assert desk.doubt.reason.why == Why.NO_WASTE


@pytest.mark.parametrize("language", COURT_LETTERS)
def test_the_court_letters_of_the_language_are_typed_beside_the_english_ones(language):
    desk, letters = desk_in(), COURT_LETTERS[language]
    for key in [*"".join(letters).lower(), *"AJQKT"]:
        assert Pad(desk, letters).press(key)
    assert desk.puzzle.sheet.cells[:9] == (1, 11, 12, 13, 1, 11, 12, 13, 10)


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
    desk.point(0)
    typed(["Delete"], desk)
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
    Pad(desk).set_pass(2)
    await answered(desk)
    assert session.game.hints == 0
    session.start(Deal.numbered(617, CLASSIC))
    assert session.game.hints == 1


@in_event_loop
async def test_a_verdict_on_entered_cards_is_help_with_those_cards_only():
    session = FakeStorage().visit("?deal=1")
    desk = Desk(session, LocalSolver(), lambda: None)
    desk.use_table()
    Pad(desk).clear()
    await answered(typed(KEYS, desk))
    assert session.game.hints == 0
    session.start(desk.deal)
    assert session.game.hints == 1


def test_taking_the_rules_of_the_table_is_said_and_undone():
    desk = desk_in(query="?deal=617")
    desk.use_table()
    assert said(desk).startswith("The rules are now those of the table: Classic rules.")
    desk.undo()
    assert desk.puzzle.rules == OPEN


CHALLENGE = Goal("score", 1, "9000", "1000")


@pytest.mark.parametrize("replace_cards", [lambda desk: Pad(desk).clear(), Desk.use_table])
@in_event_loop
async def test_a_goal_stays_until_it_is_answered_and_then_goes_with_its_cards(replace_cards):
    storage = FakeStorage()
    desk = desk_in(storage, "?deal=1")
    desk.set_goal(CHALLENGE)
    Pad(typed("7a", desk)).clear()
    assert desk.puzzle.goal == CHALLENGE
    await answered(typed(KEYS, desk))
    desk = desk_in(storage, "?deal=1")
    replace_cards(desk)
    assert desk.puzzle.goal == Goal()
    assert "The goal is now to clear the board." in said(desk)
    desk.undo()
    assert desk.puzzle.goal.wanted == "9000"


@in_event_loop
async def test_next_board_then_undo_counts_the_board_once_even_after_a_reload():
    storage = FakeStorage()
    desk = typed(KEYS, desk_in(storage))
    desk.set_goal(CHALLENGE)
    (await answered(desk)).next_board()
    desk = desk_in(storage)
    desk.undo()
    assert desk.puzzle.goal.so_far == "1000"
    (await answered(desk)).next_board()
    assert desk.puzzle.goal.so_far == "2290"


def test_a_shared_position_is_offered_to_the_friend_who_opens_the_solver():
    desk = typed("7" + "*" * 27 + "6")
    Pad(desk).go_on()
    Pad(desk).set_waste(0)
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


@in_event_loop
async def test_two_tabs_that_find_a_board_lost_do_not_set_each_other_searching_for_ever():
    storage = FakeStorage()
    first, second = desk_in(storage), desk_in(storage)
    lost = next(n for n in range(1, 99) if dead_at_a_glance(Position.deal(n)))
    first.lay_out(Sheet.of(Position.deal(lost)))
    assert (await answered(first)).puzzle.answer.why_lost
    second.catch_up()
    await settled()
    first.catch_up()
    assert not first.is_solving


def test_merging_is_commutative_associative_and_idempotent():
    sheets = [Sheet(), WHOLE, WHOLE.with_waste(2)]
    copies = [Puzzle(sheet, changed_at=time) for sheet in sheets for time in (1, 2)]
    for a, b, c in product(copies, repeat=3):
        assert a.merged(a) is a
        assert a.merged(b) is b.merged(a)
        assert a.merged(b).merged(c) is a.merged(b.merged(c))


def test_merging_keeps_the_later_cards_and_never_an_unused_screen():
    earlier, later = Puzzle(WHOLE, changed_at=1), Puzzle(WHOLE.with_waste(2), changed_at=2)
    assert earlier.merged(later).merged(Puzzle(changed_at=3)) is later


RELEASED = json.loads(Path(__file__).with_name("solver_screen_records.json").read_text())


@pytest.mark.parametrize("name", RELEASED)
def test_a_record_that_a_release_stored_opens_at_its_step(name):
    puzzle = read_record(RELEASED[name], Puzzle.from_json)
    assert puzzle.step == 1
    assert puzzle.sheet.position(puzzle.rules).after_line(puzzle.line).is_won
    assert read_record(write_record(puzzle.to_json()), Puzzle.from_json) == puzzle


@pytest.mark.parametrize(
    "damage",
    [
        {"page": "elsewhere"},
        {"goal": {"kind": "rank", "rank": 14, "wanted": "", "so_far": ""}},
        {"answer": {"line": "redeal", "clearing": "", "proven": True}},
        {"sheet": Puzzle().to_json()["sheet"] | {"cells": [14] * 52}},
        {"sheet": Puzzle().to_json()["sheet"] | {"turned": 25}},
        {"sheet": Puzzle().to_json()["sheet"] | {"table_deck": "7d"}},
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
    desk.lay_out(sheet)
    typed(keys, desk)
    assert said(desk)
    assert read_record(write_record(desk.puzzle.to_json()), Puzzle.from_json) == desk.puzzle
    while desk.puzzle.earlier.sheet != Sheet():
        desk.undo()
    assert desk.puzzle.sheet == sheet


def ranks_drawn(scene, names):
    """What the player sees in these places. A gap, like a card that has gone, has no drawing."""
    drawings = (scene[f"{name}-art"]["href"] for name in names)
    return [RANK_CODES.index(drawing[-1]) + 1 if drawing else GONE for drawing in drawings]


@settings(max_examples=25)
@given(st.lists(st.sampled_from([*EDITS, *"65", "solve", "solve", "undo", 0, 1]), max_size=20))
def test_whatever_is_pressed_a_verdict_is_for_the_cards_that_were_shown(presses):
    @in_event_loop
    async def press_all():
        desk = typed("7" + "*" * 27 + "58k6" + "*" * 20)
        Pad(desk).set_waste(1)
        for press in [*presses, "solve"]:
            scene = screen_scene(desk)
            if press == "solve":
                Pad(desk).go_on()
            elif press == "undo":
                desk.undo()
            elif isinstance(press, int):
                Pad(desk).set_waste(press)
            else:
                Pad(desk).press(press)
            if desk.puzzle.page is not Page.MOVES:
                continue
            await settled()
            names = [f"solver-place-{place}" for place in range(52)]
            assert all(scene[name]["data-look"] in ("card", "gone") for name in names)
            waste = [name for name in names if scene[name]["data-waste"] == ""]
            start = desk.start
            assert ranks_drawn(scene, names[:28]) == [c.rank if c else GONE for c in start.pyramid]
            for pile, places in ((start.waste, waste), (start.stock, names[28 + len(waste) :])):
                assert [*filter(None, ranks_drawn(scene, places))] == [card.rank for card in pile]
            assert start.after_line(desk.puzzle.line).is_won == solve(start).winnable
            desk.go(Page.CARDS)

    press_all()
