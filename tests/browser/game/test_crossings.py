"""Faults that show only where two features meet."""

import pytest
from playwright.sync_api import expect

from game.play.choices import FIRST_DEAL
from game.rules import Position
from tests.browser.game.test_nothing_is_lost import hold_python_back
from tests.browser.player import PHONE
from tests.play.visits import saved_after
from tests.positions import careless_line, play, winning_line

START = Position.deal(617)
AS_SAFARI = """
// Safari does not focus a button that is clicked.
addEventListener("mousedown", (event) => {
  if (!event.target.closest("#game button")) return;
  event.preventDefault();
  document.activeElement.blur();
});"""
HANGS_ONCE = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (data, ...rest) {
  window.first ??= this;
  if (this !== first || typeof data !== "string") postMessage.call(this, data, ...rest);
};"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.without_solver
def test_taps_made_while_loading_are_played_and_other_input_is_harmless(player):
    release = hold_python_back(player, "")
    player.click("6h", "7h")
    player.stock.click()
    player.keys("Enter", "d", "n", "Shift+Tab", "Tab")
    player.press("New game", "Hint")
    player.stock.focus()
    release()
    player.expect_position(play(FIRST_DEAL.start, "6h+7h turn"))
    expect(player.page.locator("[data-hinted]").first).to_be_attached()
    expect(player.page.locator("[data-held]")).to_have_count(0)


@pytest.mark.without_solver
def test_undo_and_a_lessons_own_button_are_held_while_loading_too(player):
    player.open("?deal=617").play(START, "Kd turn")
    release = hold_python_back(player, "?deal=617")
    player.press("Undo")
    release()
    player.expect_position(play(START, "Kd"))
    player.open("?stage=1")
    release = hold_python_back(player, "?stage=1")
    step = player.page.locator("#target-bar").inner_text()
    player.press("Skip")
    release()
    expect(player.page.locator("#target-bar")).not_to_have_text(step, use_inner_text=True)


@pytest.mark.without_solver
def test_a_held_button_is_dropped_by_escape_and_under_a_links_screen(player):
    release = hold_python_back(player, "?deal=617")
    player.press("New game")
    player.keys("Escape")
    release()
    player.expect_position(START)
    release = hold_python_back(player, "?deal=617&open=progress")
    player.press("New game")
    release()
    expect(player.dialog.get_by_role("heading", name="Progress")).to_be_visible()
    player.expect_position(START)


@pytest.mark.without_solver
def test_a_screen_chosen_from_the_menu_while_loading_opens(player):
    release = hold_python_back(player, "")
    player.press("Menu")
    player.dialog.get_by_role("button", name="Options").click()
    expect(player.page.locator("[data-held]")).to_have_count(1)
    release()
    expect(player.dialog.get_by_role("heading", name="Options")).to_be_visible()


@pytest.mark.without_solver
def test_a_second_tap_on_a_control_that_has_gone_lands_nowhere(new_player):
    player = new_player(**PHONE | {"viewport": {"width": 390, "height": 720}})
    player.open_from_save(saved_after("?deal=13", careless_line(Position.deal(13))))
    expect(player.dialog).to_be_visible()
    for name, dialogs in [("Close", 0), ("Menu", 1), ("Close", 0)]:
        point = centre(player.button(name))
        for _ in range(2):
            player.page.touchscreen.tap(*point)
        expect(player.page.locator("dialog[open]")).to_have_count(dialogs)
        expect(player.moves).to_have_text("30")
        assert player.marked("aria-pressed") == set()


def test_running_through_the_stock_presses_nothing_in_the_notice_that_opens(new_player):
    player = new_player(**PHONE | {"viewport": {"width": 320, "height": 568}})
    start = Position.deal(13)
    line = careless_line(start)
    player.open_from_save(saved_after("?deal=13", line[:-1]))
    player.wait_for_solver()
    point = centre(player.stock)
    for _ in range(5):
        player.page.touchscreen.tap(*point)
    expect(player.page.locator("#ending")).to_be_visible()
    player.expect_state("stuck")  # Each of its buttons would have ended that.


def test_a_dialog_stops_the_clock_and_show_me_and_hint_does_not_contradict_it(player):
    player.page.clock.install()
    player.open("?deal=617").go("Show me")
    expect(player.moves).not_to_have_text("0")
    player.go("Help")
    moves = player.moves.inner_text()
    player.page.clock.fast_forward("30:00")
    expect(player.dialog).to_contain_text("How to play")
    player.keys("Escape", "h")
    expect(player.page.locator("#playback-toggle")).to_have_text("Play")
    expect(player.note).to_be_hidden()
    assert player.moves.inner_text() == moves
    assert player.page.locator("#clock").inner_text().startswith("0:")


@pytest.mark.without_solver
def test_keys_work_on_the_win_notice_and_the_focus_stays_in_sight(player):
    line = winning_line(START)
    player.page.add_init_script(AS_SAFARI)
    player.open_from_save(saved_after("?deal=617", line[:-1]))
    player.stock.focus()
    player.play(START.after_line(line[:-1]), line[-1:])
    expect(player.dialog).to_be_visible()
    player.keys("Control+z")
    player.expect_state("playing")
    player.press("Undo", "Redo")
    assert player.page.evaluate("document.activeElement.tagName") == "BODY"
    player.stock.focus()
    player.keys("Control+y")
    expect(player.dialog).to_be_visible()
    player.keys("Escape")
    expect(player.page.locator("button:focus")).to_be_visible()
    player.keys("t")
    player.press("See the result")
    player.keys("n")
    expect(player.moves).to_have_text("0")


def test_a_solver_that_hangs_in_mid_search_is_ended_and_a_new_one_answers(player):
    player.page.clock.install()
    player.page.add_init_script(HANGS_ONCE)
    player.open("?deal=617").wait_for_solver()
    player.keys("h")
    expect(player.note).to_contain_text("not proven to win")
    player.page.clock.fast_forward("00:31")
    expect(player.note).to_contain_text("the solver is not working")
    player.keys("h")
    player.wait_for_solver()
    expect(player.note).not_to_contain_text("not proven")
    assert player.page.locator("[data-hinted]").count()
