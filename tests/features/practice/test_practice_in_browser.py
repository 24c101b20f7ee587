"""Practice in the page."""

from playwright.sync_api import expect

from game.features.practice.rounds import Numbered
from game.queries import write_position
from tests.features.practice.test_mistakes import FALL, TRAP


def test_a_lost_game_comes_back_as_a_puzzle_and_a_round_goes_on_with_no_dialog(player):
    page = player.open(f"?position={write_position(TRAP)}").page
    player.play(TRAP, FALL)
    page.locator("#ending[open]").wait_for()
    player.keys("Escape")
    player.go("Practice").press("Your own mistakes")
    expect(player.note).to_contain_text("Find a move that can still win. In the stock: K.")

    player.play(TRAP, FALL[:1])
    expect(player.note).to_contain_text("The only 7 left lies under the 6 of spades.")
    assert player.marked("data-flagged") == {"6s", "7d"}
    player.keys("d")
    player.expect_position(TRAP.after(FALL[0]))
    player.press("Try again", "Hint")
    expect(page.locator("[data-card][data-hinted]")).to_have_count(2)
    player.play(TRAP, "7d+6c")
    expect(player.dialog).to_contain_text("It comes back until you solve it at the first try.")
    page.set_viewport_size({"width": 320, "height": 568})
    assert player.dialog.bounding_box()["height"] < 568 * 0.4

    player.press("Practice", "Mixed round")
    first = Numbered("1").puzzle
    for card in first.right[0].cards:
        player.card(card).press("Enter")
    expect(player.button("Next puzzle")).to_be_focused()
    player.keys("Enter")
    player.expect_position(Numbered("2").puzzle.position)
