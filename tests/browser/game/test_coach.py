from playwright.sync_api import expect

from game.rules import CLASSIC, Position
from game.solver import fair_hint, solve
from game.solver.levels import Level, level_of
from tests.browser.game.test_accessibility import violations
from tests.browser.short_game import PROVEN_HINT
from tests.play.visits import saved_after
from tests.positions import careless_line

START = Position.deal(4)
LINE = careless_line(START)


def test_a_lost_game_is_reviewed_by_keyboard_and_tried_again(player):
    kept = max(n for n in range(len(LINE)) if solve(START.after_line(LINE[:n])).winnable)
    text = player.page.locator("#review-text")
    player.open_from_save(saved_after("?deal=4", LINE)).press("Review")
    expect(text).to_contain_text(f"Move {kept + 1} lost the game. This used the last 8")
    expect(text).to_contain_text("This was a mistake")
    assert player.marked("data-flagged") == {"5d", "5h", "8d"}
    assert violations(player.page) == []
    player.keys("ArrowLeft", "d", "h")
    player.expect_position(START.after_line(LINE[: kept - 1]))
    expect(text).to_contain_text("You could still win")
    player.keys("Escape")
    player.expect_state("stuck")
    assert (player.saved_game()["hints"], player.saved_game()["undos"]) == (0, 0)

    player.press("New game", "More", "Statistics", "Review: Deal 4", "Show the better move")
    expect(text).to_contain_text("The better move: Turn a card.")
    expect(player.page.locator("#review-slider")).to_be_focused()
    player.press("Try again from here")
    player.reload().expect_position(START.after_line(LINE[:kept]))


def test_a_level_is_picked_from_the_deals_name_and_a_fair_hint_says_why(player):
    player.open("?options=fair-hints=on")
    expect(player.page.locator("#deal-level")).to_have_text("Easy")
    player.press("Choose a deal", "Expert")
    expect(player.page.locator("#deal-level")).to_have_text("Expert")
    number = player.saved_game()["deal"]
    assert level_of(number, CLASSIC) is Level.EXPERT
    player.wait_for_solver()
    player.keys("h")
    expect(player.page.locator("#note-text")).to_have_text(PROVEN_HINT)
    cards = getattr(fair_hint(Position.deal(number)), "cards", ())
    assert player.marked("data-hinted") == set(map(str, cards))
