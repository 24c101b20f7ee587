from playwright.sync_api import expect

from game.features.journey.purposes import stage_game
from game.features.journey.stages import all_stages
from tests.browser.game.test_accessibility import violations
from tests.features.journey.playing import best_line


def test_a_newcomer_goes_through_the_lesson_and_finds_the_stars_on_the_map(player):
    page = player.page
    player.open("?stage=3")
    player.press("Skip")
    stock_lesson = stage_game("4")
    words = [step.words for step in stock_lesson.lesson.steps]
    expect(player.note).to_contain_text(words[0])
    player.keys("d", "d")
    expect(player.note).to_contain_text("Not yet.")
    assert player.marked("data-hinted") == {"Td", "3s"}
    player.reload()
    expect(player.note).to_contain_text(words[1])
    first, *rest = best_line(stock_lesson)
    player.play(stock_lesson.deal.start.after(first), rest)
    page.locator("#ending[open]").wait_for()
    player.press("Next stage")
    player.play(stage_game("5").deal.start, best_line(stage_game("5")))
    page.locator("#ending[open]").wait_for()

    player.press("Journey")
    expect(page.locator("#journey li")).to_have_count(len(all_stages()))
    expect(page.locator(":focus")).to_have_accessible_name("Stage 1: Lesson. Stars: 0 of 3")
    expect(player.button("Stage 5:")).to_have_accessible_name("Stage 5: Lesson. Stars: 3 of 3")
    assert violations(page) == []
    player.keys("ArrowDown", "ArrowRight", "Enter")
    expect(player.note).to_contain_text("Which pair is safe?")
    puzzle = stage_game("9").puzzle
    player.expect_position(puzzle.position)
    player.keys("d")
    expect(player.button("Back to the question")).to_be_focused()
    player.keys("Enter")
    player.expect_position(puzzle.position)
