"""Play, the screens behind it, and the browser's Back."""

import re

import pytest
from playwright.sync_api import expect

from game.rules import DECIDING_SETTINGS, GIZA, STRICT, Position, Settings
from game.solver import solve
from game.solver.levels import level_of
from tests.play.visits import FakeStorage, leave_unfinished, win

IS_IN_VIEW = """control => {
    const box = control.closest("label").getBoundingClientRect();
    const frame = control.closest(".dialog-body").getBoundingClientRect();
    return box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
}"""


def test_play_deals_continues_and_deletes_and_its_tools_are_one_step_in(new_player):
    storage = FakeStorage()
    leave_unfinished(storage.visit(), [1, 2, 3])
    player = new_player(viewport={"width": 320, "height": 568}).open_from_save(storage)
    page = player.page
    expect(page.locator("dialog")).to_have_count(4)  # Menu, Help, Share and the confirmation.

    player.choose_game("giza", "hard")
    number = int(player.saved_game()["cards"])
    player.expect_position(Position.deal(number, GIZA))
    assert level_of(number, GIZA) == "hard"
    player.go("Unfinished games").press("Delete: Deal 3", "Delete", "Close")
    player.press(re.compile("^Continue Deal 2 "))
    player.expect_position(Position.deal(2).after(Position.deal(2).stock_move))

    player.go("Play").press("Deal by number")
    player.dialog.get_by_label("Rules", exact=True).select_option(label="Strict rules")
    field = player.dialog.get_by_label("Deal number")
    field.fill("twelve")
    expect(player.dialog).to_contain_text('"twelve" is not a deal number')
    field.fill("123,456")
    expect(page.locator("#deal-table")).to_be_hidden()
    player.unfold()
    for settings in DECIDING_SETTINGS:
        verdict = "Yes" if solve(Position.deal(123456, settings)).winnable else "No"
        expect(page.locator(f'[id="verdict-{settings.code}"]')).to_have_text(verdict)
    player.press("Pick a winnable deal")
    expect(player.dialog).to_contain_text("can be won under Strict rules")
    field.fill("")
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "1", "selectionStart": 1, "selectionEnd": 1})
    player.keys("Enter")  # It only ends the input method's word.
    ime.send("Input.insertText", {"text": "1"})
    expect(player.dialog).to_contain_text("Deal 1 cannot be won under Strict rules.")
    player.keys("Enter")
    player.expect_position(Position.deal(1, STRICT))

    player.go("Custom rules").dialog.get_by_label("No limit").check()
    player.dialog.get_by_label("Clear the pyramid").check()
    one_pass = player.dialog.get_by_label("One", exact=True)
    one_pass.evaluate("radio => radio.closest('label').scrollIntoView({block: 'end'})")
    one_pass.press("Space")
    expect(player.dialog).to_contain_text("This deal cannot be won under these rules.")
    assert one_pass.evaluate(IS_IN_VIEW)
    player.press("Restart this deal")
    assert player.saved_game()["rules"] == Settings(passes="1").code


def test_back_closes_one_screen_at_a_time_and_then_leaves(player):
    storage = FakeStorage()
    win(storage.visit("?deal=4"))
    page = player.open_from_save(storage, "?deal=617").page
    dialogs = page.locator("dialog[open]")
    player.keys("d")
    player.go("Custom rules")
    page.go_back()
    expect(dialogs).to_have_id("play")
    assert page.url.endswith("open=play")
    player.reload()
    expect(dialogs).to_have_id("play")
    page.go_back()
    expect(dialogs).to_have_count(0)
    expect(player.moves).to_have_text("1")
    assert page.url == player.site_url + "?deal=617"

    player.go("Progress").unfold()
    player.press("Review: Deal 4")
    expect(page.locator("#review")).to_be_visible()
    page.go_back()
    expect(page.locator("#review")).to_be_hidden()
    expect(player.moves).to_have_text("1")

    # Screens that were closed by hand cost no presses of Back.
    player.go("Custom rules").keys("Escape")
    page.go_back()
    expect(dialogs).to_have_count(0)
    player.go("Options").keys("Escape")
    page.evaluate("history.back()")
    expect(page).to_have_url(player.site_url + "rules.html")


@pytest.mark.without_solver
def test_a_closed_screen_leaves_nothing_for_back_on_a_tabs_first_page(player):
    page = player.page
    with page.expect_navigation():
        page.evaluate("url => location.replace(url)", player.site_url + "?deal=617")
    player.wait_until_live().go("Options")
    page.wait_for_function("() => navigation.canGoBack")
    player.keys("Escape")
    page.wait_for_function("() => !navigation.canGoBack")


@pytest.mark.without_solver
def test_a_frames_screens_leave_its_hosts_history_alone(player):
    page = player.page
    page.goto(player.site_url + "example.html")
    page.locator("pyramid-solitaire").first.scroll_into_view_if_needed()
    game = page.frame_locator("iframe").first
    game.get_by_role("button").click()  # This example starts on a click.
    game.locator("[data-state=playing]").wait_for()
    entries = page.evaluate("history.length")
    game.locator("[data-action=open-play]").click()
    expect(game.locator("#play")).to_be_visible()
    assert page.evaluate("history.length") == entries
