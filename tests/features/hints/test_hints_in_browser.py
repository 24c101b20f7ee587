from playwright.sync_api import expect

from game.rules import CLASSIC, Position, Turn
from game.solver import solve
from tests.play.visits import saved_after, solution


def test_hints_stand_in_for_a_late_solver_and_then_lead_back_from_a_lost_game(player):
    start, line, held = Position.deal(2, CLASSIC.changed(passes=1)), [Turn()] * 20, []
    kept = next(n for n in range(20) if not solve(start.after_line(line[: n + 1])).winnable)
    prospect = player.page.locator("#outlook")
    player.page.route("**/worker*.js", lambda route: held.append(route))
    storage = saved_after("?deal=2&passes=1", line[:-1])
    player.open_from_save(storage, "?deal=2&passes=1&options=outlook=on").keys("h")
    expect(player.note).to_contain_text("not proven")
    player.keys("h", "d")
    player.page.unroute("**/worker*.js")
    expect(prospect).to_have_text("Cannot be won now")
    # That second hint was for cards that have since changed.
    expect(player.note).to_be_hidden()
    expect(player.page.locator("[data-hinted]")).to_have_count(0)

    player.press("Hint")
    expect(player.note).to_contain_text(f"It was lost at move {kept + 1}, by turning")
    player.press("Back to where you could win")
    expect(player.moves).to_have_text(str(kept))
    expect(prospect).to_have_text("You can still win")


def test_without_the_worker_the_plain_hint_answers_and_says_so(new_player):
    player = new_player(expected_errors="Failed to load resource")
    player.page.route("**/worker*.js", lambda route: route.abort())
    player.open("?deal=617").press("Hint")
    expect(player.note).to_contain_text("the solver is not working")
    assert player.marked("data-hinted")


def test_show_me_can_be_paused_and_stepped_and_is_no_win_to_boast_of(player):
    player.open_from_save(saved_after("?deal=2", solution(Position.deal(2))[:-4])).go("Show me")
    player.press("Pause")
    paused_at = int(player.moves.inner_text())
    player.press("Step", "Step", "Back")
    expect(player.moves).to_have_text(str(paused_at + 1))
    player.page.locator("#playback").get_by_role("button", name="Play").click()
    expect(player.dialog).to_contain_text("does not count as your win")
