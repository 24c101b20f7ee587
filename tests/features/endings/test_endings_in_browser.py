from playwright.sync_api import expect

from game.rules import Position
from tests.browser.game.legibility import OUT_OF_REACH, OVERPRINTED, SPLIT_WORDS, resize
from tests.browser.game.test_accessibility import violations
from tests.play.visits import saved_after, solution
from tests.positions import careless_line

START = Position.deal(4)
LINE = careless_line(START)
COVERED_CARDS = """notice => {
    const {left, top} = notice.getBoundingClientRect();
    const cards = document.querySelectorAll("[data-place=pyramid], [data-place=waste]");
    return [...cards].filter(card => {
        const {right, bottom} = card.getBoundingClientRect();
        return right > left && bottom > top;
    }).length;
}"""


def test_a_loss_leads_back_to_a_win_and_no_button_moves_meanwhile(new_player):
    player, held = new_player(viewport={"width": 390, "height": 664}), []
    page, notice = player.page, player.page.locator("#ending")
    page.route("**/worker*.js", lambda route: held.append(route))
    player.open_from_save(saved_after("?deal=4", LINE))
    buttons = notice.locator("#ending-buttons button, #ending-links button")
    expect(buttons).to_have_text(["Back to where you could win", "New game", "Replay", "Review"])
    places = [button.bounding_box() for button in buttons.all()]
    page.unroute("**/worker*.js")
    expect(page.locator("#stuck-loss")).to_contain_text("It was lost at move 43")
    assert [button.bounding_box() for button in buttons.all()] == places
    assert violations(page) == []
    assert notice.evaluate(COVERED_CARDS) == 0

    player.press("Back to where you could win")
    expect(player.moves).to_have_text("42")
    player.play(now := START.after_line(LINE[:42]), solution(now))
    expect(notice).to_contain_text("Deal 4, with hints and undo.")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    for size in [(320, 568), (568, 320)]:
        resize(page, *size)
        notice.evaluate("notice => notice.scrollTo(0, 0)")
        for part in ("#ending-figures", "#ending .primary"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert [notice.evaluate(f) for f in (SPLIT_WORDS, OUT_OF_REACH)] == [[], []]
        assert notice.locator(".dialog-body").evaluate(OVERPRINTED) == []
