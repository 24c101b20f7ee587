"""The focus can be seen on a card, whatever else marks it. This is measured in screenshots."""

import base64

from playwright.sync_api import expect

MARGIN = 14
# How many pixels of two PNGs differ by a contrast of 3:1, which is what WCAG asks of a focus ring.
CONTRASTING_PIXELS = """async pngs => {
    const [before, after] = await Promise.all(pngs.map(async png => {
        const bytes = Uint8Array.from(atob(png), letter => letter.charCodeAt(0));
        const image = await createImageBitmap(new Blob([bytes]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    const linear = v => v <= 10 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4;
    const light = (rgb, at) => [0.2126, 0.7152, 0.0722]
        .reduce((sum, weight, channel) => sum + weight * linear(rgb[at + channel]), 0.05);
    let count = 0;
    for (let at = 0; at < before.length; at += 4) {
        const ratio = light(before, at) / light(after, at);
        if (Math.max(ratio, 1 / ratio) >= 3) count++;
    }
    return count;
}"""


def ring_width(player, element):
    """The pixels that the focus changes, as the width of a line around the element."""
    page, box = player.page, element.bounding_box()
    clip = {"x": box["x"] - MARGIN, "y": box["y"] - MARGIN}
    clip |= {side: box[side] + 2 * MARGIN for side in ("width", "height")}
    player.keys("Shift")  # A browser draws the focus only for someone on the keyboard.
    pictures = []
    for focused in (player.button("Menu"), element):
        focused.focus()
        pictures.append(base64.b64encode(page.screenshot(clip=clip)).decode())
    return page.evaluate(CONTRASTING_PIXELS, pictures) / (2 * (box["width"] + box["height"]))


def test_the_focus_shows_on_top_of_every_mark(new_player):
    player = new_player(viewport={"width": 390, "height": 664}).open("?deal=617&rules=endless")
    widths = {}

    def measure(name, element, mark=None):
        if mark:
            expect(element).to_have_attribute(*mark)
        widths[name] = ring_width(player, element)

    measure("plain", player.card("8d"))
    measure("stock", player.stock)
    player.card("8d").press("Enter")
    measure("selected", player.card("8d"), ("aria-pressed", "true"))
    measure("partner", player.card("5h"), ("data-partner", ""))
    player.keys("Escape", "h")
    measure("hinted", player.page.locator("#pyramid [data-hinted]").first, ("data-hinted", ""))
    player.stock.evaluate("stock => stock.dataset.hinted = ''")
    measure("hinted stock", player.stock)
    player.card("9s").evaluate("card => card.dataset.flagged = ''")
    measure("flagged", player.card("9s"))
    assert {name: width for name, width in widths.items() if width < 2} == {}
