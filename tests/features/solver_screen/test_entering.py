import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.decks import BadDeck, read_decks
from game.features.solver_screen.doubts import Why
from game.features.solver_screen.keypad import Keypad
from game.features.solver_screen.pasting import sheet_of
from game.features.solver_screen.record import Pane, Record
from game.features.solver_screen.scenes import screen_scene
from game.features.solver_screen.sheet import GAP, GONE, Sheet
from game.play.storage.fields import Fields, compact
from game.rules import ALL_SETTINGS, Position, format_deck, shuffled
from game.rules.cards import RANK_CODES
from game.rules.court_letters import COURT_LETTERS
from game.solver import solve
from tests.features.solver_screen.desks import (
    DECK,
    KEYS,
    SIX,
    WHOLE,
    answered,
    desk_in,
    pasted,
    said,
    typed,
)
from tests.play.solvers import in_event_loop, settled
from tests.play.visits import FakeStorage


def test_the_last_card_never_fills_itself_and_51_cards_get_no_answer():
    desk = typed(KEYS[:51])
    Keypad(desk).go_on()
    assert (desk.record.page, desk.record.sheet.cells[51]) == (Pane.CARDS, GAP)
    assert typed(KEYS[51], desk).doubt is None


def test_a_skipped_card_is_pointed_out_and_inserted_where_it_belongs():
    desk = typed(KEYS[:SIX] + KEYS[SIX + 1 :])
    assert said(desk).endswith("then Insert. Missing: 6.")
    desk.point(SIX)
    assert typed(["Insert", "6"], desk).record.sheet == WHOLE


@pytest.mark.parametrize(("waste", "place"), [(0, "stock card 1"), (2, "waste card 1")])
def test_a_pile_is_seen_from_its_top_down(waste, place):
    desk = typed([*KEYS[:28], *([] if waste else ["ArrowRight"]), "8"])
    Keypad(desk).set_waste(waste)
    Keypad(desk).go_on()
    assert said(desk) == f"There is no card at {place}."


def test_a_place_that_is_passed_over_stays_empty_and_forbids_a_verdict():
    desk = typed([*KEYS[:3], "ArrowRight", *KEYS[4:9], "ArrowRight", *KEYS[10:]])
    Keypad(desk).go_on()
    assert (desk.record.page, desk.cursor) == (Pane.CARDS, 3)
    assert said(desk) == "There is no card at row 3, card 1. Missing: 3, 7."


def test_a_fifth_card_of_a_rank_is_refused_and_the_four_are_marked():
    desk = typed("77777")
    assert (desk.cursor, desk.remark.places) == (4, (0, 1, 2, 3))
    assert screen_scene(desk)["solver-key-7"]["aria-disabled"] == "true"


def test_a_double_tap_gives_no_verdict_on_a_deck_that_was_not_meant():
    desk = typed(KEYS[:5] + KEYS[4:])
    desk.go(Pane.MOVES)
    assert (desk.record.page, said(desk, "go")) == (Pane.CARDS, "They match")


@pytest.mark.parametrize("number", [1, 617])
def test_no_double_tap_among_the_52_cards_gets_a_verdict(number):
    keys = [str(card)[0] for card in shuffled(number)]
    for place in range(52):
        desk = typed(keys[: place + 1] + keys[place:])
        assert desk.doubt, place
        assert typed((keys[: place + 1] + keys[place:])[:51]).doubt, place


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
    assert typed([*mending, *KEYS[10:]], desk).record.sheet == WHOLE


def test_after_undo_the_taps_overwrite_nothing():
    desk = typed(KEYS[:10])
    desk.point(3)
    typed(["Delete"], desk).undo()
    assert typed(KEYS[10:], desk).record.sheet == WHOLE


@pytest.mark.parametrize("key", ["*", "Insert", "Delete", "4"])
def test_a_card_that_was_not_chosen_is_not_changed(key):
    assert typed([*KEYS, key]).record.sheet.cells == WHOLE.cells


@pytest.mark.parametrize("key", ["Delete", "Backspace"])
def test_a_king_that_is_taken_from_the_stock_is_not_put_back(key):
    desk = typed(KEYS)
    desk.point(49)
    assert typed([key], desk).doubt
    Keypad(typed("*", desk)).set_waste(0)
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
    Keypad(desk).end_pile()
    Keypad(desk).go_on()
    assert desk.record.page is Pane.CARDS
    assert "How many cards are in the waste?" in said(desk)
    Keypad(desk).set_waste(waste)
    assert len((await answered(desk)).start.waste) == waste


def test_a_pasted_game_under_way_with_no_waste_is_asked_for_one():
    desk = pasted(f"Pyramid: 7d{' **' * 27}\nStock: 6c")
    assert desk.doubt.reason.why == Why.NO_WASTE


@pytest.mark.parametrize("language", COURT_LETTERS)
def test_the_court_letters_of_the_language_are_typed_beside_the_english_ones(language):
    desk, letters = desk_in(), COURT_LETTERS[language]
    for key in [*"".join(letters).lower(), *"AJQKT"]:
        assert Keypad(desk, letters).press(key)
    assert desk.record.sheet.cells[:9] == (1, 11, 12, 13, 1, 11, 12, 13, 10)


def test_ten_is_typed_in_three_ways_and_twelve_is_no_2():
    assert typed("t01012").record.sheet.cells[:4] == (10, 10, 10, GAP)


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
    Keypad(typed(KEYS, desk_in(storage))).clear()
    desk = desk_in(storage)
    assert desk.record.sheet.is_blank
    desk.undo()
    assert desk.record.sheet == WHOLE


def test_a_short_pile_must_be_said_to_have_ended():
    desk = typed("7" + "*" * 27 + "6")
    assert screen_scene(desk)["solver-end-pile"]["hidden"] is None
    Keypad(desk).end_pile()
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
    typed("6", desk).go(Pane.MOVES)
    assert (desk.record.page, said(desk, "go")) == (Pane.CARDS, "They match")


def test_a_pasted_word_that_is_no_card_stays_in_its_place():
    desk = pasted(format_deck(DECK).replace("6d", "6x"))
    assert desk.record.sheet.cells == WHOLE.put(SIX, "6x").cells
    assert desk.remark.places == (SIX,)
    assert desk.cursor == SIX


def test_the_prompt_follows_the_mending_of_a_text_that_lacks_cards():
    desk = pasted(format_deck(DECK[:SIX] + DECK[SIX + 1 :]))
    desk.point(SIX)
    assert "If you skipped one" in said(desk)
    assert said(typed(["Insert"], desk)) == "Enter row 5, card 3."


@pytest.mark.parametrize(
    "text", [format_deck(DECK[:28]), f"Pyramid: {format_deck(DECK[:27])} **\nWaste: 8s"]
)
def test_a_text_that_leaves_out_the_stock_leaves_it_unseen(text):
    desk = pasted(text)
    assert (desk.doubt, desk.remark) == (None, None)
    assert desk.now.unseen == set(desk.start.stock) != set()


def test_the_layout_of_another_game_is_refused():
    rows = (DECK[:3], DECK[3:9], DECK[9:18], DECK[18:28], DECK[28:29], DECK[29:])
    with pytest.raises(BadDeck, match="no pyramid"):
        pasted("\n".join(map(format_deck, rows)))


def test_a_pasted_game_in_progress_keeps_its_waste_and_pass():
    pyramid, stock, waste = (format_deck(part) for part in (DECK[:28], DECK[31:], DECK[30:27:-1]))
    desk = pasted(f"Pyramid: {pyramid}\nStock: {stock}\nWaste: {waste}\nPass: 2")
    assert desk.record.sheet == replace(WHOLE, turned=3, pass_number=2)


def test_more_cards_than_can_be_drawn_are_refused():
    with pytest.raises(BadDeck):
        sheet_of(read_decks("7d " * 70)[0])


EDITS = [*"a7k*", "Insert", "Delete", "Backspace", "ArrowUp", "ArrowDown", "End", "Home"]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 24), st.lists(st.sampled_from(EDITS), max_size=25))
def test_any_keys_leave_a_sheet_that_is_drawn_stored_and_undone(waste, keys):
    desk, sheet = desk_in(), WHOLE.with_waste(waste)
    desk.lay_out(sheet)
    typed(keys, desk)
    assert said(desk)
    assert Record.from_json(Fields.parse(compact(desk.record.to_json()))) == desk.record
    while desk.record.earlier.sheet != Sheet():
        desk.undo()
    assert desk.record.sheet == sheet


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
        Keypad(desk).set_waste(1)
        for press in [*presses, "solve"]:
            scene = screen_scene(desk)
            if press == "solve":
                Keypad(desk).go_on()
            elif press == "undo":
                desk.undo()
            elif isinstance(press, int):
                Keypad(desk).set_waste(press)
            else:
                Keypad(desk).press(press)
            if desk.record.page is not Pane.MOVES:
                continue
            await settled()
            names = [f"solver-place-{place}" for place in range(52)]
            if desk.now.unseen:
                assert desk.record.answer is None
                desk.go(Pane.CARDS)
                continue
            waste = [name for name in names if scene[name]["data-waste"] == ""]
            start = desk.start
            assert ranks_drawn(scene, names[:28]) == [c.rank if c else GONE for c in start.pyramid]
            for pile, places in ((start.waste, waste), (start.stock, names[28 + len(waste) :])):
                assert [*filter(None, ranks_drawn(scene, places))] == [card.rank for card in pile]
            assert start.after_line(desk.record.line).is_won == solve(start).winnable
            desk.go(Pane.CARDS)

    press_all()


def test_the_screen_opens_without_the_deck_reader_or_any_search():
    program = """
import sys, unittest.mock
for name in ("js", "pyscript", "pyscript.ffi", "pyodide", "pyodide.ffi"):
    sys.modules[name] = unittest.mock.MagicMock()
import game.features.solver_screen.screen
assert not {"game.decks", "game.solver.memory"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
