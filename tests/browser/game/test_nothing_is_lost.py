import json

import pytest
from playwright.sync_api import expect

from game.play.choices import FIRST_DEAL
from game.rules import Position
from tests.play.visits import SAMPLES, FakeStorage
from tests.positions import play

pytestmark = pytest.mark.without_solver

START = Position.deal(617)
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
BOXES = """() => [...document.querySelectorAll("[data-card][data-face=up], .tool, .table")]
    .map(e => [e.id, JSON.stringify(e.getBoundingClientRect())]).sort()"""


def test_a_reload_resumes_with_history_and_clock_and_a_stray_n_leaves_a_way_back(player):
    player.open("?deal=617").play(START, "Kd 8d+5h turn")
    player.press("Undo")
    expect(player.page.locator("#clock")).not_to_have_text("0:00")
    player.reload().expect_position(play(START, "Kd 8d+5h"))
    assert player.page.locator("#clock").inner_text() != "0:00"
    player.keys("n", "n")
    assert "deal=617&" not in player.page.url
    player.press("Back to your game", "Redo")
    player.expect_position(play(START, "Kd 8d+5h turn"))


def test_the_clock_stops_while_the_page_is_hidden(player):
    player.page.clock.install()
    player.open("?deal=617").page.clock.fast_forward("30:00")
    player.keys("d")
    player.page.clock.fast_forward("05:00")
    player.page.evaluate(SET_HIDDEN, True)
    player.page.clock.fast_forward("30:00")
    player.page.evaluate(SET_HIDDEN, False)
    expect(player.page.locator("#clock")).to_contain_text("5:")
    assert player.saved_game()["milliseconds"] // 60_000 == 5


def test_a_bad_link_is_named_as_text_and_the_saved_game_goes_on(player):
    storage = FakeStorage(json.loads((SAMPLES / "version-1.json").read_text()))
    player.open_from_save(storage, "?deal=<img src=x>")
    expect(player.warning).to_contain_text('"<img src=x" is not a deal number')
    player.expect_position(play(START, "Kd 8d+5h"))


@pytest.mark.parametrize(
    ("script", "told"),
    [
        (
            """Object.defineProperty(window, "localStorage", {
                get() { throw new DOMException("Denied", "SecurityError"); } })""",
            "storage is blocked",
        ),
        (
            """for (let size = 1 << 22, n = 0; size; ) {
                try { localStorage.setItem(n++, "x".repeat(size)); } catch { size >>= 1; } }""",
            "storage is full",
        ),
    ],
    ids=["denied", "full"],
)
def test_without_storage_the_game_plays_on_and_says_so_once(player, script, told):
    player.page.add_init_script(script)
    expect(player.open("?deal=617").warning).to_contain_text(told)
    player.press("OK")
    player.play(START, "Kd 8d+5h turn")
    expect(player.warning).to_be_hidden()


def test_two_tabs_follow_one_game_and_keep_two_apart(player):
    player.open("?deal=617").play(START, "Kd")
    other = player.second_tab()
    other.play(play(START, "Kd"), "turn")
    expect(player.moves).to_have_text("2")
    other.keys("n", "d")
    player.play(play(START, "Kd turn"), "8d+5h")
    expect(other.reload().moves).to_have_text("1")


def hold_python_back(player, query):
    """Opens the page without its runtime. Gives the function that lets the runtime through."""
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    with player.page.expect_request("**/*.wasm"):
        player.page.goto(player.site_url + query, wait_until="commit")
    player.page.locator("#board[data-drawn]").wait_for()

    def release():
        player.page.unroute("**/*.wasm")
        player.wait_until_live()

    return release


def test_cards_are_on_the_table_before_python_and_nothing_jumps(player):
    for query, line in [("", ""), (None, "turn turn 6d+7h")]:
        now = player.play(FIRST_DEAL.start, line) if line else FIRST_DEAL.start
        release = hold_python_back(player, query or "")
        player.expect_position(now)
        expect(player.page.locator("#boot-progress")).to_be_visible()
        before = player.page.evaluate(BOXES)
        player.keys("d")
        player.press("Menu", "Help")
        expect(player.page.locator("#help[open]")).to_contain_text("add up to 13")
        player.keys("Escape", "Escape")
        release()
        player.expect_position(now)
        assert player.page.evaluate(BOXES) == before
        # Only the first visit is prompted.
        expect(player.page.locator("[data-hinted]")).to_have_count(0 if line else 2)
    hold_python_back(player, "?deal=617")
    assert player.marked("data-face=up") == set()
