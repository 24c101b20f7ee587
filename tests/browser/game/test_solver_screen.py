from playwright.sync_api import expect

from game.rules import format_deck, shuffled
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


def test_cards_are_entered_on_a_phone_solved_followed_after_a_reload_and_played(new_player):
    player = new_player(**PHONE)
    page = player.page
    page.add_init_script(WAKE_LOCK)
    player.open("?deal=1").press("More", "Solver")
    screen, prompt = page.locator("#solver"), page.locator("#solver-prompt")
    expect(screen.get_by_label("Microsoft Solitaire Collection")).to_be_checked()

    # So quick a second tap on one spot would count as half of a double tap, so these use a key.
    player.button("Enter the cards").press("Enter")
    player.press("Paste")
    decks = "\n".join(format_deck(shuffled(number)) for number in (1, 2))
    file = {"name": "decks.txt", "mimeType": "text/plain", "buffer": decks.encode("utf-16")}
    screen.get_by_label("Open a file").set_input_files(file)
    screen.get_by_label("Which one?").select_option(index=1)
    player.press("Use this deck")
    expect(screen.get_by_role("option", name="row 1, card 1: queen")).to_be_visible()

    page.evaluate(PASTE, "Kh 5x")
    expect(prompt).to_contain_text('"5x" at row 2, card 1 is not a card')

    player.press("Clear")
    player.button("7, 4 left").tap()
    screen.dispatch_event("keydown", {"key": "ф", "code": "KeyA"})  # On a Russian keyboard.
    player.button("5, 4 left").tap()
    player.keys(*KEYS[4:])
    expect(prompt).to_contain_text("That leaves the 3 for stock card 24")
    screen.get_by_role("option", name="row 3, card 1").tap()
    player.press("Insert")
    expect(prompt).to_contain_text("That leaves the 3 for row 3, card 1")
    for width, height in [(320, 568), (667, 320), (390, 664)]:
        page.set_viewport_size({"width": width, "height": height})
        assert screen.evaluate(FITS), (width, height)
        for name in ("row 7, card 7", "stock card 24"):
            box = screen.get_by_role("option", name=name).bounding_box()
            assert min(box["width"], box["height"]) >= 24, (width, height, name)

    player.press("Solve", "Show the moves")
    expect(screen.locator("[data-lit]").first).to_be_visible()
    player.keys("ArrowRight", "ArrowRight")
    step = page.locator("#solver-step").text_content()
    expect(page.locator("html")).to_have_attribute("data-locks", "1")
    assert player.reload().page.url.endswith("open=solver")
    expect(page.locator("#solver-count")).to_contain_text("Step 3 of")
    expect(page.locator("#solver-step")).to_have_text(step)
    page.locator("#solver-step").tap()
    expect(page.locator("html")).to_have_attribute("data-locks", "1")
    player.press("All moves")
    expect(screen.locator("li [aria-current]")).to_have_text(step)

    player.button("One step at a time").press("Enter")
    player.button("Play it here").press("Enter")
    expect(player.moves).to_have_text("0")
    assert [code[0] for code in player.saved_game()["deck"].split()] == KEYS
    expect(page.locator("html")).to_have_attribute("data-locks", "0")


def test_a_game_under_way_is_typed_in_russian_letters_and_asked_for_its_waste(new_player):
    player = new_player(**PHONE).open("?lang=ru&open=solver")
    page, waste = player.page, player.page.locator("#solver-waste")
    page.locator("#solver-tab-cards").tap()
    expect(page.locator("#solver-key-12")).to_have_attribute("data-letter", "Д")
    page.locator("#solver").dispatch_event("keydown", {"key": "д", "code": "KeyL"})
    player.keys(*"*" * 27, "a", "Enter", "Enter")
    expect(waste).to_be_focused()
    expect(waste).to_have_value("?")
    waste.select_option("0")
    page.locator("#solver-places").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    assert page.locator("#solver-cards").is_visible()
    page.locator("#solver-go").tap()
    expect(page.locator("#solver-shown-0-art")).to_have_attribute("href", "#art-Q")
    expect(page.locator("#solver-next")).not_to_have_attribute("aria-disabled", "true")
