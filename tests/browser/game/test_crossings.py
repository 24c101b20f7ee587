"""Faults that show only where two features meet."""

from playwright.sync_api import expect

from game.play.choices import FIRST_DEAL
from game.rules import CLASSIC, OPEN, STRICT, Position
from tests.browser.game.test_nothing_is_lost import hold_python_back
from tests.browser.player import PHONE
from tests.play.visits import saved_after
from tests.positions import careless_line, play, winning_line

START = Position.deal(617)
AS_SAFARI = """
Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
navigator.storage.persist = async () => { document.title = "asked"; return false; };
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


def test_taps_made_while_loading_are_played_and_other_input_is_harmless(player):
    release = hold_python_back(player, "")
    player.click("6h", "7h")
    player.stock.click()
    player.keys("Enter", "d", "n", "Shift+Tab", "Tab")
    player.press("New game", "Hint")
    player.stock.focus()
    release()
    player.expect_position(play(FIRST_DEAL.start, "6h+7h turn"))


def test_a_drop_on_a_covered_card_says_that_it_is_covered(player):
    player.open("?deal=492").drag("6d", "7c")
    expect(player.note).to_contain_text("The 7 is still covered")
    player.drag("2h", "Js")
    expect(player.note).to_contain_text("The jack is still covered")
    player.expect_position(FIRST_DEAL.start)


def test_a_second_tap_on_a_control_that_has_gone_lands_nowhere(new_player):
    player = new_player(**PHONE | {"viewport": {"width": 390, "height": 720}})
    start = Position.deal(1, CLASSIC.changed(passes=1, overlap="on"))
    line = careless_line(start)
    player.open_from_save(saved_after("?deal=1&passes=1&overlap=on", line))
    for name in ("Undo", "Options", "Done"):
        point = centre(player.button(name))
        for _ in range(2):
            player.page.touchscreen.tap(*point)
        expect(player.page.locator("dialog[open]")).to_have_count(int(name == "Options"))
        player.expect_position(start.after_line(line[:-1]))


def test_running_through_the_stock_presses_nothing_in_the_notice_that_opens(new_player):
    player = new_player(**PHONE | {"viewport": {"width": 320, "height": 568}})
    start = Position.deal(13)
    line = careless_line(start)
    player.open_from_save(saved_after("?deal=13", line[:-1]), "?theme=pink")
    warning, apex = player.warning.bounding_box(), player.card(start.deck[0]).bounding_box()
    assert warning["y"] + warning["height"] <= apex["y"]
    player.wait_for_solver()
    point = centre(player.stock)
    for _ in range(5):
        player.page.touchscreen.tap(*point)
    expect(player.dialog).to_contain_text("You scored")
    player.expect_position(start.after_line(line))


def test_turning_a_stock_card_that_had_a_partner_says_how_to_pair_it(player):
    player.open("?deal=617&rules=open").stock.click()
    expect(player.note).to_contain_text("tap its partner first")
    player.note.get_by_role("button", name="Undo").click()
    player.expect_position(Position.deal(617, OPEN))
    player.stock.click()
    player.note.get_by_role("button", name="Undo").focus()
    player.keys("d")
    expect(player.page.locator("#board :focus")).to_be_visible()


def test_a_dialog_stops_the_clock_and_show_me_and_hint_does_not_contradict_it(player):
    player.page.clock.install()
    player.open("?deal=617").press("More", "Show me")
    expect(player.moves).not_to_have_text("0")
    player.press("More", "Help")
    moves = player.moves.inner_text()
    player.page.clock.fast_forward("30:00")
    expect(player.dialog).to_contain_text("How to play")
    player.keys("Escape", "h")
    expect(player.page.locator("#playback-toggle")).to_have_text("Play")
    expect(player.note).to_be_hidden()
    assert player.moves.inner_text() == moves
    assert player.page.locator("#clock").inner_text().startswith("0:")


def test_keys_work_on_the_win_notice_and_the_focus_stays_in_sight(player):
    line = winning_line(START)
    player.page.add_init_script(AS_SAFARI)
    player.open_from_save(saved_after("?deal=617", line[:-1]))
    player.stock.focus()
    player.play(START.after_line(line[:-1]), line[-1:])
    player.keys("Control+z")
    player.expect_state("playing")
    player.press("Undo", "Redo")
    assert player.page.evaluate("document.activeElement.tagName") == "BODY"
    player.stock.focus()
    player.keys("Control+y", "Escape")
    expect(player.page.locator("button:focus")).to_be_visible()
    player.keys("t")
    player.press("See the result")
    player.keys("n")
    expect(player.moves).to_have_text("0")
    expect(player.warning).to_contain_text("Safari erases")
    expect(player.page).to_have_title("asked")


def test_the_rules_that_are_ticked_are_the_rules_that_are_dealt(player):
    def tick(name):
        player.press("Options")
        player.dialog.get_by_role("radio", name=name).check()

    player.open("?deal=617").play(START, "Kd")
    tick("Strict")
    player.press("Restart this deal")
    player.expect_position(Position.deal(617, STRICT))
    expect(player.note).to_contain_text("cannot be won")
    player.press("Back to your game")
    tick("Classic")
    player.press("Done", "New game")
    expect(player.page.locator("#deal-detail")).to_have_text("Classic rules")
    tick("Endless")
    player.press("Close")
    expect(player.note).to_contain_text("next game will be under Endless rules")
    player.reload().press("New game")
    expect(player.page.locator("#deal-detail")).to_have_text("Endless rules")
    assert player.page.url == player.site_url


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
