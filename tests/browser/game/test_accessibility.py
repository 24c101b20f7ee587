import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.rules import Position, format_deck, shuffled
from tests.browser.game.legibility import resize
from tests.browser.player import SCREENS
from tests.features.today.playing import begin, find_quest, needs_two_boards, play_board
from tests.play.test_links import CHALLENGE, RELEASED_LINK
from tests.play.visits import saved_after, solution

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async only => {
    const wcag22 = axe.getRules(["wcag22aa"]).map(rule => [rule.ruleId, {enabled: true}]);
    const options = only ? {runOnly: only} : {rules: Object.fromEntries(wcag22)};
    const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const {violations} = await axe.run(root, {...options, resultTypes: ["violations"]});
    return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.target} ${n.failureSummary}`));
}"""
DIALOG_IDS = """() => [...document.body.innerHTML.matchAll(/<dialog [^>]*?\\bid="(.*?)"/g)]
    .map(found => found[1])"""
# All rules are run in the last look. Only these can come out otherwise in another.
VISUAL_RULES = ["color-contrast", "target-size", "scrollable-region-focusable"]
LOOKS = {"dark": (1280, 720), "contrast": (740, 360), "light": (320, 568)}
# Three passes of 24 turns, two redeals, and at most one move for each card removed.
LONGEST_GAME = 3 * 24 + 2 + 52


def violations(page, only=None):
    """In the topmost dialog, or else in the whole page."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(RUN_AXE, only)


def saves_for_dialogs():
    """A challenge that has just been won, and an unfinished quest."""
    storage = saved_after(RELEASED_LINK, CHALLENGE.line)
    session = storage.visit()
    challenge = session.game.id
    play_board(begin(session, find_quest(lambda q: needs_two_boards(q) and q.tier == 0)))
    session.resume(challenge)
    return storage


def test_axe_finds_nothing_on_any_screen_and_each_holds_the_focus(player):
    storage = saves_for_dialogs()
    for name in ("outlook", "counts", "values"):
        storage.visit().choose(name, "on")
    page, seen = player.open_from_save(storage).page, set()

    def check():
        if player.dialog.count():
            seen.add(name := player.dialog.get_attribute("id"))
            for key in ("Shift+Tab", "Shift+Tab", "Tab", "Tab", "Tab"):
                player.keys(key)
                assert page.evaluate("document.activeElement.closest('dialog')?.id") == name
            player.unfold()
        for theme, size in LOOKS.items():
            page.evaluate("theme => pyramidPage.setTheme(theme)", theme)
            resize(page, *size)
            assert violations(page, None if theme == "light" else VISUAL_RULES) == [], theme

    def check_and_close():
        expect(player.dialog).to_be_visible()
        check()
        player.close_all()

    check_and_close()  # The result of a challenge.
    player.press("Replay")
    player.go("Watch the challenger").press("Pause")
    check()
    player.press("Stop", "Hint")
    player.keys("d", "d", "ArrowRight", "Enter")
    check()
    for screen in SCREENS:
        player.go(screen)
        check_and_close()
    expect(player.button("Menu")).to_be_focused()
    player.go("Progress").unfold()
    player.press("Reset")
    check_and_close()
    player.go("Solver").button("Enter the cards").press("Enter")
    player.press("Paste")
    player.dialog.get_by_label("Paste or type").fill(format_deck(shuffled(2)).replace("Ah", "Ax"))
    player.button("Read the cards").press("Enter")
    expect(page.locator("[data-doubt]")).to_be_visible()
    check()
    player.keys("Escape")
    player.go("Play").press(re.compile("^Continue"))
    check_and_close()  # A quest's board has ended.
    assert seen == set(page.evaluate(DIALOG_IDS))


def test_a_game_is_won_with_only_the_accessibility_tree_and_the_keyboard(player):
    line = solution(Position.deal(3))[:-12]
    now = Position.deal(3).after_line(line)
    page = player.open_from_save(saved_after("?deal=3", line)).page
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
    assert all(card.name in names for card in now.pyramid if card)
    assert now.stock
    assert not any(card.name in names for card in now.stock)
    for _ in range(LONGEST_GAME):
        if page.locator("[data-state=won]").count():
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
        if not page.locator("[data-state=won]").count():
            # The offer to finish the game may come after it.
            expect(last_said()).to_have_text(re.compile("^(Removed|Turned|Redealt|Nothing can go)"))
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()
    assert focused() == "You won!"


@pytest.mark.without_solver
def test_marks_survive_forced_colours_and_a_screen_readers_click_plays(new_player):
    player = new_player(forced_colors="active").open("?deal=617")
    player.click("8d")
    ring = "e => { const s = getComputedStyle(e, '::after'); return [s.content, s.borderStyle]; }"
    rings = [player.card(card).evaluate(ring) for card in ("8d", "5h", "9s")]
    assert rings == [['""', "solid"], ['""', "dashed"], ["none", "solid"]]
    ink = "e => getComputedStyle(e.querySelector('.face')).color"
    assert player.card("8d").evaluate(ink) != player.card("9s").evaluate(ink)
    player.keys("Escape")
    player.card("Kd").dispatch_event("click")
    player.stock.dispatch_event("click")
    expect(player.moves).to_have_text("2")
