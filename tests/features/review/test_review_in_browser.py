from playwright.sync_api import expect

from game.rules import Position
from game.solver import solve
from tests.browser.game.legibility import OUT_OF_REACH, OVERPRINTED, resize
from tests.browser.game.test_accessibility import violations
from tests.play.visits import saved_after
from tests.positions import careless_line

START = Position.deal(4)
LINE = careless_line(START)
IS_CUT = "words => words.scrollHeight > words.clientHeight + 1"


def test_a_lost_game_is_reviewed_by_keyboard_and_tried_again(player):
    kept = next(n for n in range(len(LINE)) if not solve(START.after_line(LINE[: n + 1])).winnable)
    page, text = player.page, player.page.locator("#review-text")
    player.open_from_save(saved_after("?deal=4", LINE), "?deal=4&options=large-text=on")
    player.expect_state("stuck")
    page.locator("#ending [data-action=review]").click()
    expect(text).to_contain_text(f"Move {kept + 1} lost the game. This used the last 8")
    expect(text).to_contain_text("This was a mistake")
    expect(page.locator("#review-chapter")).to_have_attribute("data-value", "under")
    assert player.marked("data-flagged") == {"5d", "5h", "8d"}
    for size in [(568, 320), (320, 568)]:
        resize(page, *size)
        assert not page.locator("#review-words").evaluate(IS_CUT), size
        assert [page.locator("#review").evaluate(f) for f in (OVERPRINTED, OUT_OF_REACH)] == [
            [],
            [],
        ]
    assert violations(page) == []

    player.keys("ArrowLeft", "d", "h")
    player.expect_position(START.after_line(LINE[: kept - 1]))
    expect(text).to_contain_text("You could still win")
    assert (player.saved_game()["hints"], player.saved_game()["undos"]) == (0, 0)
    player.press("The move that lost", "Show the better move")
    expect(text).to_contain_text("The better move: Turn a card.")
    expect(page.locator("#review-slider")).to_be_focused()
    player.press("Try again from here")
    expect(player.note).to_contain_text("You can win from here, but not by pairing the 5 of hearts")
    player.expect_position(START.after_line(LINE[:kept]))
    expect(player.dialog).to_have_count(0)
