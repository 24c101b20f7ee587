"""The table on every shape of screen, with every message that it can show."""

import pytest
from playwright.sync_api import expect

from tests.browser.game.legibility import OUT_OF_REACH, OVERPRINTED, resize
from tests.browser.player import backs_painted

# The width and height of the screen, whether the text is large, and the hand.
SCREENS = [
    (320, 568, "on", "right"),
    (390, 664, "off", "left"),
    (320, 420, "off", "right"),
    (667, 375, "on", "left"),
    (568, 260, "off", "right"),
    (568, 320, "on", "right"),
    (900, 600, "off", "left"),
    (1440, 700, "off", "right"),
]
LOOK = """([largeText, hand]) => {
    Object.assign(document.documentElement.dataset, {largeText, hand});
}"""
LESSON = (
    "This note is as long as the longest that a lesson shows, "
    "and every word of it must be seen with its button."
)
# Shows each message in turn, and lists what is then wrong with the table.
FAULTS = """lesson => {
    const faults = new Set(), byId = id => document.getElementById(id);
    const find = selector => [...document.querySelectorAll(selector)]
        .filter(e => e.checkVisibility()).map(e => [e.id, e.getBoundingClientRect()]);
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const apart = (some, others) => some.forEach(([name, box]) => others.forEach(([other, its]) =>
        overlap(box, its) && faults.add(`${name} lies on ${other}`)));
    const pyramid = "[data-place=pyramid]", piles = "#waste [role=button], [data-spot=stock-top]";
    const table = () => find(`${pyramid}, ${piles}, [data-stock]`);
    const messages = [...document.querySelectorAll(".strip > :not(.offline)")];
    const before = JSON.stringify(table());
    byId("note").dataset.offers = 1;
    Object.assign(byId("note-action"), {hidden: false, textContent: "Go on"});
    byId("note-other").hidden = true;
    for (const text of [lesson.repeat(4), lesson]) {
        for (const message of messages) {
            messages.forEach(other => other.hidden = other !== message);
            const words = message.querySelector("p");
            if (words) words.textContent = text;
            message.style.setProperty("--letters", text.length);
            if (JSON.stringify(table()) !== before) faults.add(`${message.id} moves the cards`);
            apart(find(`#${message.id}`), table());
            const scrolls = message.id === "note" && words.scrollHeight > words.clientHeight + 2;
            if (scrolls && text === lesson && innerHeight > 300) faults.add("the note scrolls");
        }
    }
    messages.forEach(message => message.hidden = message.id !== "note");
    apart(find(pyramid), find(`${piles}, [data-stock], #pass:not(:empty)`));
    const {scrollWidth, scrollHeight} = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.add("the page scrolls");
    return [...faults];
}"""


def faults_of(player, narrowest, screens=SCREENS):
    """`narrowest` is the least width of a card on a phone. A small frame may have less."""
    page, faults = player.page, {}
    for width, height, *look in screens:
        page.evaluate(LOOK, look)
        resize(page, width, height)
        game = page.locator("#game")
        found = page.evaluate(FAULTS, LESSON) + game.evaluate(OUT_OF_REACH)
        found += game.evaluate(OVERPRINTED)
        card = page.locator("[data-spot=r0c0]").bounding_box()["width"]
        if card < narrowest * (0.75 if height in (260, 420) else 1):
            found.append(f"the cards are {card:.0f} wide")
        if found:
            faults[width, height] = found
    resize(page, 390, 664)
    return faults


def test_no_message_moves_or_covers_a_card_in_any_game_on_any_screen(player):
    page, faults = player.open("?deal=617").page, {}
    narrowest = {"classic": 38, "open": 38, "tut": 38, "apophis": 36, "giza": 30}
    for preset, width in narrowest.items():
        player.choose_game(preset).keys("d", "d")
        faults[preset] = faults_of(player, width, SCREENS if preset == "open" else SCREENS[::2])
    page.evaluate("Object.assign(document.documentElement.dataset, {counts: 'on', outlook: 'on'})")
    faults["giza with the aids"] = faults_of(player, 25, SCREENS[:5:4])
    assert not any(faults.values()), str(faults)

    # The browser's own text size can be larger than the option's.
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert faults_of(player, 25, [(360, 640, "off", "right"), (640, 360, "off", "right")]) == {}


@pytest.mark.without_solver
def test_a_target_takes_no_more_room_than_the_counters(new_player):
    player = new_player(viewport={"width": 320, "height": 568}, color_scheme="dark").open()
    page, felt = player.page, player.page.locator(".felt")
    usual = felt.bounding_box()
    player.go("Today").tap(page.locator("#task-3"))
    expect(page.locator("#target-step")).to_be_in_viewport(ratio=1)
    assert felt.bounding_box() == usual
    assert page.locator("#game").evaluate(OUT_OF_REACH) == []

    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.emulate_media(contrast="more")
    expect(page.locator("html")).to_have_attribute("data-theme", "contrast")
    player.set_options("Light", "Reeds")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    assert set(backs_painted(page.locator("#board .back"))) == {"reeds"}
