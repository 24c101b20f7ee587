"""Small screens with large text, whether the browser or the game's own option makes it large."""

from itertools import product

from playwright.sync_api import expect

from tests.browser.game.legibility import OUT_OF_REACH, OVERPRINTED, resize
from tests.browser.game.test_accessibility import DIALOGS, saves_for_dialogs

SCREENS = [(320, 568), (360, 640), (640, 360), (512, 288)]
ONE_BAR = [(900, 600), (1024, 600)]  # The narrowest screens that hold every button in one bar.
USUAL_TEXT = 16
TEXT_SIZES = [USUAL_TEXT, 24, 32]
FONT_SIZE = "e => parseFloat(getComputedStyle(e).fontSize)"
# Each dialog is shown as it was last filled in. Resizing is slow, so all share one round of sizes.
FAULTS = f"""all => all.flatMap(root => {{
    const closed = root.matches("dialog:not([open])");
    // Opening a dialog would restyle every card behind it, which is slow.
    document.getElementById("game").hidden = closed;
    if (closed) root.showModal();
    root.querySelectorAll("details").forEach(details => details.open = true);
    const faults = [...({OVERPRINTED})(root), ...({OUT_OF_REACH})(root)];
    if (closed) root.close();
    document.getElementById("game").hidden = false;
    return faults.map(fault => `${{root.id}}: ${{fault}}`);
}})"""


def faults_in(elements, text_sizes=TEXT_SIZES, screens=SCREENS):
    """What is wrong with them on each screen, at each size of the browser's text."""
    page, faults = elements.page, {}
    browser = page.context.new_cdp_session(page)
    for text_size, (width, height) in product(text_sizes, screens):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
        resize(page, width, height)
        assert page.locator("html").evaluate(FONT_SIZE) >= text_size
        if found := elements.evaluate_all(FAULTS):
            faults[text_size, width, height] = found
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_TEXT}})
    return faults


def test_nothing_is_overprinted_or_out_of_reach_when_the_browsers_text_is_large(player):
    player.open_from_save(saves_for_dialogs())
    expect(player.dialog).to_have_id("won")
    player.press("New game")
    player.keys("d", "d")
    for path in [*DIALOGS, ["Options"]]:
        player.press(*path)
        expect(player.dialog).to_be_visible()
        player.keys("Escape")
    assert faults_in(player.page.locator("#game, dialog")) == {}
    player.press("New game", "More", "Show me", "Pause")
    assert faults_in(player.page.locator("#game"), [32]) == {}


def test_large_text_enlarges_the_table_and_the_dialogs_and_is_remembered(new_player):
    player = new_player(viewport={"width": 360, "height": 640}).open("?deal=12&rules=classic")
    page = player.page

    def sizes():
        return [page.locator(name).evaluate(FONT_SIZE) for name in ("#undo", "#note", "#help")]

    usual = sizes()
    player.set_options("Large text")
    player.reload()
    assert all(now > before * 1.05 for now, before in zip(sizes(), usual, strict=True))
    assert page.locator("#help").evaluate(FONT_SIZE) == USUAL_TEXT * 1.3
    player.press("Hint")
    expect(player.note).to_contain_text("cannot be won")
    page.locator("#way-back").evaluate("button => button.hidden = false")
    assert faults_in(page.locator("#game"), [USUAL_TEXT, 32]) == {}
    assert faults_in(page.locator("#game"), [USUAL_TEXT], ONE_BAR) == {}
    player.press("Options")
    player.dialog.get_by_label("Strict").click()
    assert faults_in(player.dialog, [USUAL_TEXT]) == {}
