from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from game.play.deal import Deal
from game.rules import GIZA, OPEN, Position, format_position
from tests.browser.player import AT_REST, CORNER, PHONE
from tests.positions import cards, play, position

pytestmark = pytest.mark.without_solver

START = Position.deal(617)


def link_to(start):
    return f"?{urlencode({'position': format_position(start), 'rules': start.settings.code})}"


def test_selecting_refusing_and_turning_by_mouse_and_keys(player):
    page = player.open("?deal=617").page
    player.click("Tc")
    assert (player.marked("aria-pressed"), player.marked("data-partner")) == ({"Tc"}, {"3d", "3c"})
    player.click("9s")
    expect(player.note).to_contain_text("10 + 9 is 19, not 13")
    player.click("Kh")
    expect(player.note).to_contain_text("The king is still covered by the 8 and the 3")
    player.keys("Escape")
    assert player.marked("aria-pressed") == player.marked("data-partner") == set()

    turned = player.play(START, "turn turn")
    assert player.point("8s") != player.point("7h")
    now = player.play(turned, "Kd")
    assert player.point("8s") == player.point("7h")

    player.card("8d").focus()
    player.keys("ArrowRight", "Shift+ArrowUp")
    expect(player.card("Kh")).to_be_focused()
    player.keys("Shift+ArrowRight", "p")
    expect(player.note).to_contain_text("Partners of 10 of hearts: 3 of spades, row 3, card 1")
    player.keys("?")
    expect(player.dialog).to_contain_text("three times")
    player.keys("d", "n", "Control+z", "Escape")
    player.expect_position(now)

    player.keys(*"d" * 22)
    expect(player.stock.get_by_text("Redeal")).to_be_visible()
    player.keys(*"d" * 51)
    expect(player.stock.get_by_text("Empty")).to_be_visible()
    expect(player.note).to_contain_text("That was the last pass through the stock")

    for _ in range(3):
        expect(page.locator("[data-action=pair-in-one-tap]")).to_be_hidden()
        player.keys("d", "n")
    player.press("Turn it on")
    expect(page.locator("html")).to_have_attribute("data-quick-pair", "on")
    player.keys("d", "n")
    expect(player.note).to_be_hidden()


def test_a_face_up_stock_turns_by_its_button_by_a_drag_and_by_a_second_tap(new_player):
    player = new_player(**PHONE, reduced_motion="no-preference").open("?deal=617&rules=open")
    now, page = Position.deal(617, OPEN), player.page
    player.touch("8s")
    assert (player.marked("aria-pressed"), player.marked("data-partner")) == ({"8s"}, {"5h"})
    player.card("8s").evaluate("e => e.ontransitionrun = t => e.dataset[t.propertyName] = 'ran'")
    player.touch("8s")
    expect(player.card("8s")).to_have_attribute("data-transform", "ran")
    player.swipe("7h", "8s")
    player.stock.get_by_text("Turn").tap()
    player.expect_position(now := play(now, "turn turn turn"))

    home = player.point("8d")
    player.swipe("8d", "9s")
    expect(player.note).to_contain_text("8 + 9 is 17, not 13")
    assert (player.point("8d"), page.evaluate("scrollY")) == (home, 0)
    player.swipe("8d", [home[0] + 9, home[1] + 3])  # An unsteady tap is still a tap.
    assert player.marked("aria-pressed") == {"8d"}

    # Input never waits for a card in flight.
    five = player.point("5h")
    player.page.touchscreen.tap(*five)
    player.keys("Control+z")
    for point in (home, five):
        page.touchscreen.tap(*point)
    player.expect_position(play(now, "8d+5h"))

    page.evaluate(AT_REST)
    page.emulate_media(reduced_motion="reduce")
    player.keys("d")
    assert page.evaluate("document.getAnimations().length") == 0


def test_the_table_has_under_5000_nodes_in_memory(player):
    page = player.open("?deal=617").page
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    assert devtools.send("Memory.getDOMCounters")["nodes"] < 5000


def test_a_tap_is_not_lost_to_a_card_whose_flight_a_busy_phone_has_held_up(new_player):
    player = new_player(**PHONE, reduced_motion="no-preference").open("?deal=617")
    page, stock = player.page, player.stock.evaluate(CORNER)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.touchscreen.tap(*stock)
    page.evaluate("() => { const later = performance.now() + 5000; performance.now = () => later }")
    page.touchscreen.tap(*stock)
    player.expect_position(play(START, "turn turn"))


def test_a_double_tap_takes_one_king_and_forced_removals_count_as_the_players_moves(player):
    columns = (cards("Kh Ks"), *[()] * 7)
    start = Deal.at(position("Kd 6c 7c", settings=GIZA, several_piles=columns)).start
    player.open(link_to(start)).page.mouse.dblclick(*player.point("Ks"))
    player.expect_position(play(start, "Ks"))
    player.press("Finish the game")
    player.expect_state("won")
    saved = player.saved_game()
    assert (saved["cursor"], saved.get("hints", 0), saved.get("shown", False)) == (4, 0, False)


def test_a_standing_note_outlasts_a_selection_and_a_refusal(player):
    player.open("?stage=1")
    standing = player.note.inner_text()
    card = min(player.marked("data-free"))
    player.click(card)
    expect(player.note).to_have_text(standing)
    player.keys("t")
    expect(player.note).to_contain_text("in the pyramid")
    player.click(card)
    expect(player.note).to_have_text(standing)
