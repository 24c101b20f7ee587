from playwright.sync_api import expect

from game.rules import CLASSIC, OPEN, Position
from game.solver import SCORE, best
from tests.browser.player import PHONE
from tests.play.visits import saved_after
from tests.positions import careless_line, play

START = Position.deal(617)


def test_selecting_refusing_and_letting_go(player):
    assert player.open("?deal=617").marked("data-hinted") == {"3d", "Tc"}
    player.click("9s")
    assert player.marked("data-hinted") == set()
    player.click("Tc")
    assert (player.marked("aria-pressed"), player.marked("data-partner")) == ({"Tc"}, {"3d", "3c"})
    player.click("9s")
    expect(player.note).to_contain_text("10 + 9 is 19, not 13")
    assert player.marked("aria-pressed") == {"9s"}
    player.click("Kh")
    expect(player.note).to_contain_text("The king is still covered by the 8 and the 3")
    player.click("9s")
    assert player.marked("aria-pressed") == set()
    player.click("8d")
    player.keys("Escape")
    assert player.marked("aria-pressed") == player.marked("data-partner") == set()
    player.click("8d")
    player.keys("d")
    assert player.marked("aria-pressed") == set()
    expect(player.page.locator("#stock-count")).to_have_text("23")
    expect(player.page.locator("#pass")).to_have_text("Pass 1 of 3")


def test_the_covered_waste_card_shows_until_another_move(player):
    turned = player.open("?deal=617").play(START, "turn turn")
    player.click("8s", "5h")
    expect(player.note).to_contain_text("The 8 can pair only with the 7 just turned")
    player.play(turned, "Kd")
    assert player.point("8s") == player.point("7h")
    player.keys("Control+z")
    assert player.point("8s") != player.point("7h")
    player.play(turned, "turn turn turn 4c+9s turn turn turn turn turn 7c+6h")


def test_the_empty_stock_shows_whether_a_redeal_is_left(player):
    player.open("?deal=617").keys(*"d" * 24)
    expect(player.stock.get_by_text("Redeal")).to_be_visible()
    player.keys(*"d" * 51)
    expect(player.stock.get_by_text("Empty")).to_be_visible()
    expect(player.note).to_contain_text("That was the last pass through the stock")
    expect(player.moves).to_have_text("74")


def test_face_up_stock_and_overlap_by_taps_and_drags(player):
    now = Position.deal(617, OPEN.changed(overlap="on"))
    player.open("?deal=617&rules=open&overlap=on").drag("5h", "8s")
    player.expect_position(play(now, "5h+8s"))
    player.keys("Control+z")
    player.card("8s").click()
    player.stock.click()
    now = player.play(play(now, "turn turn"), "8d+5h Kd")
    player.drag("Tc", "3d")
    player.expect_position(play(now, "Tc+3d"))


def test_a_missed_drag_glides_back_and_scrolls_nothing(new_player):
    player = new_player(**PHONE, reduced_motion="no-preference").open("?deal=617")
    expect(player.card("8d")).to_have_css("touch-action", "none")
    home = player.point("8d")
    player.swipe("8d", [home[0], 650])
    assert player.point("8d") == home
    player.swipe("8d", "9s")
    expect(player.note).to_contain_text("8 + 9 is 17, not 13")
    player.expect_position(START)
    assert (player.point("8d"), player.page.evaluate("scrollY")) == (home, 0)
    # An unsteady tap is still a tap.
    player.swipe("8d", [home[0] + 9, home[1] + 3])
    assert player.marked("aria-pressed") == {"8d"}


def test_input_never_waits_for_an_animation(new_player):
    player = new_player(reduced_motion="no-preference").open("?deal=617")
    king, eight, five, stock = map(player.point, ["Kd", "8d", "5h", "8s"])
    mouse = player.page.mouse
    mouse.dblclick(*stock)
    mouse.dblclick(*king)
    mouse.click(*eight)
    mouse.click(*five)
    player.keys("Control+z")
    mouse.click(*eight)
    mouse.click(*five)
    player.keys("Control+z", "Control+z", "Control+y", "Control+Shift+z")
    player.expect_position(play(START, "turn turn Kd 8d+5h"))


def test_arrows_follow_the_table_and_shortcuts_know_their_place(player):
    def focused():
        return player.page.evaluate("document.activeElement.id")

    player.open("?deal=617").keys("ArrowRight", "ArrowRight")
    assert focused() == "card-3d"
    player.keys("Shift+ArrowUp")
    assert focused() == "card-Kh"
    player.keys("Shift+ArrowRight", "p")
    expect(player.note).to_contain_text("Partners of 10 of hearts: 3 of spades, row 3, card 1")
    player.card("Kd").press("Enter")
    assert focused() == "card-Tc"

    player.keys("?")
    expect(player.dialog).to_contain_text("You may go through the stock three times")
    player.keys("d", "n", "Control+z", "Escape")
    assert focused() == "card-Tc"
    player.press("Choose a deal")
    player.keys("d", "n", "Escape")
    player.set_options("Single-letter keyboard shortcuts")
    player.keys("d", "n")
    player.expect_position(play(START, "Kd"))


def test_being_stuck_is_announced_with_ways_out(player):
    start = Position.deal(1, CLASSIC.changed(passes=1, overlap="on"))
    line = careless_line(start)
    player.open_from_save(saved_after("?deal=1&passes=1&overlap=on", line[:-1]))
    player.expect_state("playing")
    player.play(start.after_line(line[:-1]), line[-1:])
    player.expect_state("stuck")
    for name in ("Undo", "Replay", "New game", "Back to the last winnable position"):
        expect(player.button(name)).to_be_visible()
    score, most = start.after_line(line).score, best(start, SCORE).amount
    expect(player.dialog).to_contain_text(f"You scored {score}; {most:,} was possible.")
    player.keys("Control+z")
    player.expect_state("playing")
    expect(player.moves).to_have_text(str(len(line) - 1))
    player.press("Redo", "Back to the last winnable position")
    expect(player.note).to_contain_text("You can win from here")


def test_options_change_the_look_at_once_and_the_rules_on_request(player):
    player.open("?deal=617").set_options(
        "Dark",
        "Show the clock",
        "Sounds",
        "Show how many of each rank are left",
        "Pair with one tap when a card has only one partner",
    )
    player.click("8d")
    player.expect_position(play(START, "8d+5h"))
    expect(player.page.locator("#left-8")).to_have_text("3")
    expect(player.page.locator("#score")).to_have_text("5")
    player.press("Options")
    player.dialog.get_by_label("Open").check()
    expect(player.dialog).to_contain_text("New games will be under Open rules")
    player.press("Restart this deal")
    player.open().expect_position(Position.deal(617, OPEN))
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.page.locator("#clock")).to_be_hidden()
    player.press("New game")
    expect(player.page.locator("#deal-detail")).to_have_text("Open rules")
