from itertools import product

import pytest
from playwright.sync_api import expect

from game.rules import ENDLESS, Position
from tests.browser.game.legibility import OUT_OF_REACH, resize
from tests.browser.player import AT_REST, backs_painted
from tests.play.test_links import CHALLENGE, RELEASED_LINK
from tests.play.visits import saved_after

SIZES = [(320, 568), (390, 664), (740, 360), (1024, 768), (1920, 1080), (640, 360), (320, 420)]
BUTTONS = ["New game", "Replay", "Undo", "Redo", "Hint", "Share", "Options", "Today", "More"]
SHOWN = "[data-place=pyramid], [data-spot=waste-top], [data-spot=waste-under], [data-stock]"
BOXES = "all => all.map(e => e.getBoundingClientRect().toJSON())"
FILLED_DIALOGS = """all => all.map(dialog => {
    dialog.querySelector(".dialog-body").append("More than can ever fit. ".repeat(300));
    dialog.showModal();
    const box = dialog.getBoundingClientRect().toJSON();
    dialog.close();
    return [dialog.id, box];
})"""
OVERFLOW = """() => {
    const {scrollWidth, scrollHeight} = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


@pytest.mark.parametrize("hand", ["Right-handed", "Left-handed"])
def test_the_table_and_buttons_fit_every_screen_as_it_is_turned_mid_game(player, hand):
    page = player.open("?deal=617").page
    player.set_options(hand)
    player.keys("d", "d")
    player.click("Kh")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(AT_REST)
        assert page.evaluate(OVERFLOW) == [0, 0], (width, height)
        cards = page.locator(SHOWN).evaluate_all(BOXES)
        buttons = [player.button(name).evaluate_all(BOXES)[0] for name in BUTTONS]
        for box in cards + buttons:
            assert 0 <= box["left"] < box["right"] <= width, (width, height)
            assert 0 <= box["top"] < box["bottom"] <= height, (width, height)
            assert box["width"] >= 38, (width, height)
        pyramid, others = cards[:28], cards[28:] + buttons + player.note.evaluate_all(BOXES)
        assert not any(overlap(card, other) for card in pyramid for other in others), (
            width,
            height,
        )


def test_a_note_of_any_length_stays_off_the_cards_beside_the_way_back(player):
    page = player.open("?deal=12&rules=classic").page
    player.keys("d", "d")
    player.press("Hint")
    expect(player.note).to_contain_text("cannot be won")
    page.locator("#way-back").evaluate("button => button.hidden = false")
    text = page.locator("#note-text")
    hint = text.inner_text()
    sizes = [*SIZES, (512, 288), (844, 340)]
    for (width, height), hand in product(sizes, ["right", "left"]):
        resize(page, width, height)
        page.evaluate("hand => document.documentElement.dataset.hand = hand", hand)
        for note in (hint[:10], hint[:60], hint, hint * 5):
            text.evaluate("(p, note) => p.textContent = note", note)
            cards = page.locator(SHOWN).evaluate_all(BOXES)
            messages = page.locator("#note, #way-back").evaluate_all(BOXES)
            case = (hand, width, height, len(note))
            assert not overlap(*messages), case
            assert [two for two in product(cards, messages) if overlap(*two)] == [], case
            assert page.locator("#game").evaluate(OUT_OF_REACH) == [], case


def test_on_a_phone_on_its_side_the_whole_comparison_shows_with_its_buttons(new_player):
    player = new_player(viewport={"width": 844, "height": 340})
    player.open_from_save(saved_after(RELEASED_LINK, CHALLENGE.line))
    expect(player.dialog.get_by_role("table")).to_be_in_viewport(ratio=1)
    for name in ("Watch their game", "Challenge back", "New game"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)


def test_every_dialog_stays_on_the_screen(player):
    page = player.open("?deal=617").page
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for name, box in page.locator("dialog").evaluate_all(FILLED_DIALOGS):
            assert 0 <= box["left"] < box["right"] <= width, (name, width, height)
            assert 0 <= box["top"] < box["bottom"] <= height, (name, width, height)


def test_moves_are_animated_unless_motion_is_reduced(new_player):
    player = new_player(reduced_motion="no-preference").open("?deal=617")
    page = player.page
    page.evaluate(
        """() => { for (const kind of ["transitionrun", "animationstart"])
            document.getElementById("board").addEventListener(kind, () => window.moved = true); }"""
    )

    def animates(act):
        page.evaluate(AT_REST)
        page.evaluate("window.moved = false")
        act()
        page.evaluate(AT_REST)
        return page.evaluate("new Promise(r => requestAnimationFrame(() => r(window.moved)))")

    acts = [
        lambda: player.keys("d"),
        lambda: player.click("Kd"),
        lambda: player.keys("Control+z"),
        lambda: player.press("Replay"),
    ]
    assert [animates(act) for act in acts] == [True] * 4
    page.emulate_media(reduced_motion="reduce")
    assert [animates(act) for act in acts] == [False] * 4


@pytest.mark.parametrize("has_move_before", [True, False])
def test_a_face_up_card_glides_from_the_stock_to_the_waste(new_player, has_move_before):
    player = new_player(reduced_motion="no-preference")
    if not has_move_before:
        player.page.add_init_script("delete Element.prototype.moveBefore")
    player.open("?deal=617&rules=endless")
    top, second = Position.deal(617, ENDLESS).stock[:2]
    player.card(top).evaluate("e => e.ontransitionrun = t => e.dataset[t.propertyName] = 'ran'")
    player.click(top)
    expect(player.card(top)).to_have_attribute("data-transform", "ran")
    expect(player.stock.locator("[data-card]")).to_have_attribute("data-card", str(second))


def test_the_chosen_back_is_on_the_cards_and_all_three_stay_in_options(player):
    player.open().set_options("Reeds")
    assert set(backs_painted(player.page.locator("#board .back"))) == {"reeds"}
    assert backs_painted(player.page.locator(".sample .back")) == ["sun", "reeds", "stars"]


def test_the_theme_follows_the_system_until_one_is_chosen(new_player):
    player = new_player(color_scheme="dark").open()
    html = player.page.locator("html")
    assert html.get_attribute("data-theme") == "dark"
    player.page.emulate_media(contrast="more")
    player.page.locator("html[data-theme=contrast]").wait_for()
    player.set_options("Light")
    assert html.get_attribute("data-theme") == "light"
