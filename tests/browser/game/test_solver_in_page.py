from playwright.sync_api import expect

from game.rules import CLASSIC, DECIDING_SETTINGS, Position, Turn, shuffled
from game.solver import dead_at_a_glance, solve
from tests.play.visits import saved_after
from tests.positions import winning_line


def test_following_hints_wins(player):
    player.open("?deal=1&rules=open&overlap=on").wait_for_solver()
    for _ in range(120):
        if player.page.locator("[data-state=won]").count():
            break
        player.keys("h")
        expect(player.page.locator("[data-hinted]").first).to_be_visible()
        expect(player.note).not_to_contain_text("not proven")
        cards = sorted(
            player.marked("data-hinted"),
            key=lambda c: player.card(c).get_attribute("data-place") == "stock",
        )
        player.click(*cards) if cards else player.keys("d")
    expect(player.dialog).to_contain_text("with hints")


def test_a_lost_game_is_said_to_be_and_goes_back_to_the_move_that_lost_it(player):
    start = Position.deal(2, CLASSIC.changed(passes=1))
    line = [Turn()] * 20
    kept = max(n for n in range(20) if solve(start.after_line(line[:n])).winnable)
    player.open_from_save(saved_after("?deal=2&passes=1", line))
    player.set_options("Always show whether I can still win")
    expect(player.page.locator("#outlook")).to_have_text("Cannot be won now")
    player.press("Hint")
    expect(player.note).to_contain_text(
        f"no longer be won. It was lost at move {kept + 1}, by turning"
    )
    player.press("Hint")
    expect(player.note).to_contain_text("you can score")
    player.press("Back to the last winnable position")
    expect(player.moves).to_have_text(str(kept))
    expect(player.page.locator("#outlook")).to_have_text("You can still win")


def test_without_the_worker_the_plain_hint_answers_and_says_so(new_player):
    player = new_player(expected_errors="Failed to load resource")
    player.page.route("**/worker*.js", lambda route: route.abort())
    player.open("?deal=617").press("Hint")
    expect(player.note).to_contain_text("not proven")
    assert player.marked("data-hinted")


def test_an_answer_for_a_position_that_was_left_is_dropped(player):
    held = []
    player.page.route("**/worker*.js", lambda route: held.append(route))
    player.open("?deal=1").set_options("Always show whether I can still win")
    player.keys("h")
    expect(player.note).to_contain_text("not proven")
    player.keys("h", "d")
    player.page.unroute("**/worker*.js")
    expect(player.page.locator("#outlook")).to_have_text("You can still win")
    expect(player.note).to_be_hidden()
    assert player.page.locator("[data-hinted]").count() == 0


def test_show_me_can_be_paused_and_stepped_and_is_no_win_to_boast_of(player):
    line = winning_line(Position.deal(2))[:-6]
    player.open_from_save(saved_after("?deal=2", line)).press("More", "Show me", "Pause")
    paused_at = int(player.moves.inner_text())
    player.press("Step", "Step", "Back")
    expect(player.moves).to_have_text(str(paused_at + 1))
    player.page.locator("#playback").get_by_role("button", name="Play").click()
    player.expect_state("won")
    expect(player.dialog).to_contain_text("does not count as your win")
    expect(player.button("Challenge")).to_be_hidden()


def test_a_dead_deal_is_explained_with_its_cards_marked(player):
    number, proof = next((n, p) for n in range(1, 99) if (p := dead_at_a_glance(Position.deal(n))))
    expect(player.open(f"?deal={number}").note).to_contain_text(proof.reason)
    assert player.marked("data-flagged") == {
        str(c) for c in proof.cards if c in shuffled(number)[:28]
    }


def test_the_deal_checker_answers_for_every_set_of_rules_and_plays_the_deal(player):
    player.open().press("More", "Deal checker")
    field = player.dialog.get_by_label("Deal number")
    field.fill("twelve")
    expect(player.dialog).to_contain_text('"twelve" is not a deal number')
    for number, typed in [(1, "#1"), (123456, "123,456")]:
        field.fill(typed)
        player.press("Check")
        for settings in DECIDING_SETTINGS:
            verdict = "Yes" if solve(Position.deal(number, settings)).winnable else "No"
            expect(player.page.locator(f'[id="verdict-{settings.code}"]')).to_have_text(verdict)
    player.press("Pick a winnable deal")
    expect(player.dialog).to_contain_text("can be won under Classic rules")
    field.fill("#617")
    field.press("Enter")
    player.expect_position(Position.deal(617))
    expect(player.dialog).to_have_count(0)
