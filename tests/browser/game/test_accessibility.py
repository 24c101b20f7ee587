import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.rules import STRICT, Position, format_deck, shuffled
from tests.features.today.playing import begin, find_quest, needs_two_boards, play_board
from tests.play.test_links import CHALLENGE, RELEASED_LINK
from tests.play.visits import saved_after

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    const wcag22 = axe.getRules(["wcag22aa"]).map(rule => [rule.ruleId, {enabled: true}]);
    const options = {rules: Object.fromEntries(wcag22), resultTypes: ["violations"]};
    const {violations} = await axe.run(options);
    return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.target} ${n.failureSummary}`));
}"""
# Three passes of 24 turns, two redeals, and at most one move for each card removed.
LONGEST_GAME = 3 * 24 + 2 + 52
DIALOGS = [
    ["More", "Help"],
    ["Share"],
    ["More"],
    ["Today"],
    ["More", "Statistics"],
    ["More", "Deal checker"],
    ["More", "Unfinished games"],
    ["More", "Embed"],
    ["More", "Unfinished games", "Go back: Easy quest"],
]


def violations(page):
    page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(RUN_AXE)


def saves_for_dialogs():
    """A challenge that has just been won, and the quest that DIALOGS goes back to."""
    storage = saved_after(RELEASED_LINK, CHALLENGE.line)
    session = storage.visit()
    challenge = session.game.id
    play_board(begin(session, find_quest(lambda q: needs_two_boards(q) and q.tier == 0)))
    session.resume(challenge)
    return storage


@pytest.mark.parametrize(
    ("theme", "size"), [("light", (320, 568)), ("dark", (1280, 720)), ("contrast", (740, 360))]
)
def test_axe_finds_nothing_in_any_dialog_or_end_state(new_player, theme, size):
    player = new_player(viewport=dict(zip(("width", "height"), size, strict=True)))
    storage = saves_for_dialogs()
    for name in ("outlook", "counts", "values"):
        storage.visit().choose(name, "on")
    player.open_from_save(storage, f"?theme={theme}")
    page, seen = player.page, set()
    page.evaluate(AXE.read_text("utf-8"))

    def check(then_close=True):
        assert page.evaluate(RUN_AXE) == []
        if player.dialog.count():
            seen.add(player.dialog.get_attribute("id"))
            if then_close:
                player.keys("Escape")

    check()  # The result of a challenge.
    check()  # The won table.
    player.press("Replay", "More", "Watch the challenger", "Pause")
    check()
    player.press("Stop")
    player.keys(*"d" * 24)
    now = Position.deal(2, STRICT).after_line([Position.deal(2).stock_move] * 24)
    for _ in now.cards_left:
        if not now.is_stuck:
            now = player.play(now, now.removals()[:1])
    expect(player.button("Back to the last winnable")).to_be_visible()
    check()
    player.press("Replay", "Hint")
    player.keys("d", "d", "ArrowRight", "Enter")
    check()
    for path in DIALOGS:
        player.press(*path)
        expect(player.dialog).to_be_visible()
        check()
    player.press("Options")
    player.dialog.get_by_text("Set each rule yourself").click()
    check()
    player.press("More", "Solver")
    player.dialog.get_by_label("Cards of a rank").check()
    check(then_close=False)
    player.button("Enter the cards").press("Enter")
    player.press("Paste")
    player.dialog.get_by_label("Paste or type").fill(format_deck(shuffled(2)).replace("Ah", "Ax"))
    player.button("Read the cards").press("Enter")
    expect(page.locator("[data-doubt]")).to_be_visible()
    check(then_close=False)
    player.keys("a", "Enter")
    player.press("Show the moves")
    check()
    player.press("More", "Statistics", "Reset")
    check()
    assert seen == set(page.locator("dialog").evaluate_all("all => all.map(d => d.id)"))


def test_a_game_is_won_with_only_the_accessibility_tree_and_the_keyboard(player):
    page = player.open("?deal=3").page
    player.wait_for_solver()
    browser = page.context.new_cdp_session(page)
    speech = page.get_by_role("status")

    def tree():
        nodes = browser.send("Accessibility.getFullAXTree")["nodes"]
        return [node for node in nodes if not node["ignored"]]

    def focused():
        element = browser.send("Runtime.evaluate", {"expression": "document.activeElement"})
        request = {"objectId": element["result"]["objectId"], "fetchRelatives": False}
        [node] = browser.send("Accessibility.getPartialAXTree", request)["nodes"]
        return node.get("name", {}).get("value", "")

    def last_said():
        return speech.get_by_role("paragraph").last

    names = " ".join(node.get("name", {}).get("value", "") for node in tree())
    assert all((card.name in names) == (slot < 28) for slot, card in enumerate(shuffled(3)))
    for _ in range(LONGEST_GAME):
        if focused() == "You won!":
            break
        player.keys("h")
        expect(last_said()).to_have_text(re.compile("^(Pair|Remove|Turn|Redeal) "))
        move, _stop, _why = last_said().inner_text().partition(".")
        cards = re.findall(r"the (\w+ of \w+)", move)
        for card in cards:
            for _ in range(11):
                if focused().startswith(card):
                    break
                player.keys("ArrowRight")
            player.keys("Enter")
        if not cards:
            player.keys("d")
        if not page.get_by_role("dialog").count():
            expect(last_said()).to_have_text(re.compile("^(Removed|Turned|Redealt)"))
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()


def test_dialogs_hold_the_focus_and_give_it_back(player):
    player.open("?deal=617")
    for opener, *rest in [["Options"], ["More", "Statistics"]]:
        player.button(opener).press("Enter")
        player.press(*rest)
        for key in ["Shift+Tab"] * 3 + ["Tab"] * 25:
            player.keys(key)
            assert player.page.evaluate("!!document.activeElement.closest('dialog[open]')")
        player.keys("Escape")
        expect(player.button(opener)).to_be_focused()


def test_marks_survive_forced_colours(new_player):
    player = new_player(forced_colors="active").open("?deal=617")
    player.click("8d")
    ring = "e => { const s = getComputedStyle(e, '::after'); return [s.display, s.borderStyle]; }"
    rings = [player.card(card).evaluate(ring) for card in ("8d", "5h", "9s")]
    assert rings == [["block", "solid"], ["block", "dashed"], ["none", "solid"]]
    ink = "e => getComputedStyle(e.querySelector('.face')).color"
    assert player.card("8d").evaluate(ink) != player.card("9s").evaluate(ink)


def test_a_screen_readers_click_plays_a_card(player):
    player.open("?deal=617").card("Kd").dispatch_event("click")
    player.stock.dispatch_event("click")
    expect(player.moves).to_have_text("2")
