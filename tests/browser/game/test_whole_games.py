"""A win under each preset, each by another kind of input."""

from playwright.sync_api import expect

from game.rules import CLASSIC, ENDLESS, OPEN, STRICT, King, Pair, Position
from game.solver import solve
from tests.browser.player import PHONE
from tests.positions import winning_line


def expect_win(player, line):
    player.expect_state("won")
    expect(player.moves).to_have_text(str(len(line)))
    expect(player.dialog).to_contain_text("You won!")


def test_classic_by_mouse_clicks(player):
    start = now = Position.deal(1, CLASSIC)
    line = winning_line(start)
    player.open("?deal=1")
    for move in line:
        if isinstance(move, Pair | King):
            player.click(*move.cards)
        else:
            player.stock.click()
        now = now.after(move)
        player.expect_position(now)
    expect_win(player, line)
    fewest = len(solve(start, shortest=True).line)
    expect(player.dialog).to_contain_text("fewest possible")
    expect(player.page.locator("#won-fewest")).to_contain_text(str(fewest))


def test_open_by_mouse_drags(player):
    start = Position.deal(2, OPEN)
    line = winning_line(start)
    player.open("?deal=2&rules=open").play(start, line, pair=lambda a, b: player.drag(b, a))
    expect_win(player, line)


def test_endless_by_touch_taps_and_swipes(new_player):
    player, now = new_player(**PHONE).open("?deal=3&rules=endless"), Position.deal(3, ENDLESS)
    line = winning_line(now)
    for index, move in enumerate(line):
        if isinstance(move, Pair):
            player.play(now, [move], tap=player.touch, pair=player.swipe if index % 2 else None)
        else:
            player.stock.tap()
        now = now.after(move)
    expect_win(player, line)
    assert player.page.evaluate("[scrollX, scrollY]") == [0, 0]


def test_strict_by_keyboard_alone(player):
    def focused():
        return player.page.evaluate("document.activeElement.id")

    def choose(*cards):
        for card in cards:
            for _ in range(11):
                if focused() != f"card-{card}":
                    player.keys("ArrowRight")
                else:
                    break
            assert focused() == f"card-{card}"
            player.keys("Enter" if card.rank % 2 else "Space")
        assert focused() == "won-title" or player.page.locator("#board :focus").is_visible()

    start = Position.deal(2, STRICT)
    line = winning_line(start)
    player.open("?deal=2&rules=strict").play(start, line, tap=choose)
    expect_win(player, line)
