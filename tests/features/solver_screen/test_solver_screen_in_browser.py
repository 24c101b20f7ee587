from playwright.sync_api import expect

from game.rules import format_deck, shuffled
from tests.browser.game.test_accessibility import AXE, RUN_AXE
from tests.browser.player import PHONE

KEYS = [str(card)[0] for card in shuffled(617)]
FITS = """dialog => dialog.scrollHeight <= dialog.clientHeight
    && dialog.scrollWidth <= dialog.clientWidth"""
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
}"""
# A headless browser has no screen to keep on, so this counts the locks that are held.
# Like Safari, it refuses until the page has been tapped.
WAKE_LOCK = """let locks = 0, isTapped = false;
addEventListener("click", () => { isTapped = true; }, true);
const count = by => { document.documentElement.dataset.locks = locks += by; };
Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
    if (!isTapped) throw new DOMException("No tap", "NotAllowedError");
    count(1);
    return {released: false, release: async () => count(-1)};
}}});"""


def test_a_hidden_stock_is_played_along_with_and_then_pasted_followed_and_played(new_player):
    player = new_player(**PHONE)
    page = player.page
    page.add_init_script(WAKE_LOCK)
    player.open("?deal=1&open=solver")
    screen, step = page.locator("#solver"), page.locator("#solver-step")
    detail, waste = page.locator("#solver-detail"), page.locator("#solver-shown-waste-art")
    page.evaluate(AXE.read_text("utf-8"))

    def check_page():
        assert page.evaluate(RUN_AXE) == []
        for width, height in [(320, 568), (667, 320), (390, 664)]:
            page.set_viewport_size({"width": width, "height": height})
            assert screen.evaluate(FITS), (width, height)

    # The first advice takes 31 taps or keys.
    screen.get_by_label("Classic", exact=True).check()
    player.button("Enter the cards").press("Enter")
    player.button("7, 4 left").tap()
    screen.dispatch_event("keydown", {"key": "ф", "code": "KeyA"})  # On a Russian keyboard.
    player.keys(*KEYS[2:28])
    check_page()
    player.button("Solve").press("Enter")
    expect(step).to_contain_text("Best guess")

    player.button("Another move").press("Enter")
    player.button("Turn once").press("Enter")
    expect(step).to_contain_text("Which rank is on top of the waste?")
    expect(step).to_be_focused()
    player.keys("a")
    expect(detail).to_contain_text("All four aces have been entered.")
    check_page()
    player.button("9, 2 left").tap()
    expect(waste).to_have_attribute("href", "#art-9")
    player.keys("Backspace", "8")
    expect(step).to_contain_text("Best guess")
    advice = step.text_content()
    expect(page.locator("html")).to_have_attribute("data-locks", "1")
    player.reload()
    expect(step).to_have_text(advice)
    expect(waste).to_have_attribute("href", "#art-8")

    player.button("Correct a card").tap()
    page.evaluate(PASTE, "Kh 5x")
    expect(page.locator("#solver-prompt")).to_contain_text('"5x" at row 2, card 1 is not a card')
    player.button("Paste").press("Enter")
    decks = "\n".join(format_deck(shuffled(number)) for number in (2, 617))
    file = {"name": "decks.txt", "mimeType": "text/plain", "buffer": decks.encode("utf-16")}
    screen.get_by_label("Open a file").set_input_files(file)
    screen.get_by_label("Which one?").select_option(index=1)
    player.button("Use this deck").press("Enter")
    player.keys("Enter")
    expect(step).to_contain_text("Certain")
    player.keys("Enter", "ArrowRight", "ArrowRight")
    expect(page.locator("#solver-count")).to_contain_text("Step 3 of")
    headline = page.locator("#solver-headline").text_content()
    player.button("All moves").press("Enter")
    expect(screen.locator("li [aria-current] b")).to_have_text(headline)

    player.button("One step at a time").press("Enter")
    player.button("Play it here").press("Enter")
    expect(player.moves).to_have_text("0")
    expect(player.page.locator("html")).to_have_attribute("data-locks", "0")
    assert [code[0] for code in player.saved_game()["cards"].split()] == KEYS


def test_a_game_under_way_is_typed_in_russian_letters_and_asked_for_its_waste(new_player):
    player = new_player(**PHONE).open("?lang=ru&open=solver")
    page, waste = player.page, player.page.locator("#solver-waste")
    page.locator("#solver-tab-cards").tap()
    expect(page.locator("#solver-key-12")).to_have_attribute("data-letter", "Д")
    page.locator("#solver").dispatch_event("keydown", {"key": "д", "code": "KeyL"})
    player.keys(*"*" * 27, "Enter")
    expect(waste).to_be_focused()
    expect(waste).to_have_value("?")
    waste.select_option("0")
    page.locator("#solver-places").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    assert page.locator("#solver-cards").is_visible()
    page.locator("#solver-go").tap()
    expect(page.locator("#solver-stock-size")).to_have_text("?")

    # The second half of a double tap turns no second card.
    page.locator("#solver-seen-5").click()
    expect(page.locator("#solver-certainty")).not_to_be_empty()
    page.locator("#solver-seen-7").dblclick(delay=60)
    expect(page.locator("#solver-certainty")).not_to_be_empty()
    expect(page.locator("#solver-waste-size")).to_have_text("1")
