"""Plays the page with real input, as a person would."""

import json
from urllib.parse import unquote

from playwright.sync_api import expect

from game.art.backs import back_pictures
from game.play.storage.store import PAGE_PREFIX
from game.rules import Card, King, Pair, parse_line

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
CALM = {"reduced_motion": "reduce"}

PLACES = """() => Object.fromEntries(
    [...document.querySelectorAll("[data-card]")].map(e => [e.dataset.card, e.dataset.place]))"""
# The part of a card that shows, however it is covered.
CORNER = """e => {
    const r = e.getBoundingClientRect();
    return [r.x + r.width * 0.3, r.y + r.height * 0.25];
}"""
AT_REST = (
    """() => Promise.allSettled(document.getAnimations().map(a => a.finished)).then(() => 0)"""
)
# The actions of the controls that lead from the table to each screen, in any language.
ROUTES = {
    "Play": "open-play",
    "Today": "open-today",
    "Menu": "open-menu",
    "Journey": "open-play open-journey",
    "Next stage": "open-play next-stage",
    "Practice": "open-play open-practice",
    "Unfinished games": "open-play open-unfinished",
    "Custom rules": "open-play open-custom-rules",
    "Help": "open-menu help",
    "Progress": "open-menu open-progress",
    "Share": "open-menu share",
    "Options": "open-menu open-options",
    "Solver": "open-menu open-solver",
    "Show me": "open-menu show-me",
    "Watch the challenger": "open-menu watch",
    "Deal checker": "open-menu open-checker",
    "Embed": "open-menu open-embed",
}
SCREENS = [name for name in ROUTES if name not in ("Next stage", "Show me", "Watch the challenger")]


def backs_painted(elements):
    """The name of the picture on each."""
    names = {picture.replace('"', "'"): name for name, picture in back_pictures().items()}
    images = elements.evaluate_all("all => all.map(e => getComputedStyle(e).backgroundImage)")
    return [names[unquote(image).partition(",")[2].removesuffix('")')] for image in images]


class Player:
    def __init__(self, page, site_url):
        self.page, self.site_url = page, site_url
        self.note = page.locator("#note")
        self.warning = page.locator("#warning")
        self.moves = page.locator("[data-moves]")
        self.stock = page.locator("[data-stock]")
        self.dialog = page.locator("dialog[open]").last

    def open(self, query=""):
        self.page.goto(self.site_url + query)
        return self.wait_until_live()

    def reload(self):
        self.page.reload()
        return self.wait_until_live()

    def wait_until_live(self):
        self.page.locator("[data-state]:not([data-state=loading])").wait_for()
        assert self.page.locator("[data-state]").get_attribute("data-state") != "error"
        return self

    def wait_for_solver(self):
        self.page.locator("html[data-solver=ready]").wait_for()

    def second_tab(self, query=""):
        return Player(self.page.context.new_page(), self.site_url).open(query)

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def marked(self, mark):
        found = self.page.locator(f"[data-card][{mark}]")
        return set(found.evaluate_all("all => all.map(e => e.dataset.card)"))

    def button(self, name):
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=name).first

    def tap(self, control):
        """A key comes first, or so quick a click could pass for the end of a double tap."""
        self.keys("Control")
        control.click()

    def press(self, *names):
        """Share and Options are found in the menu. Options opens with all its choices on show."""
        for name in names:
            if name in ("Share", "Options") and not self.dialog.count():
                self.go(name)
            else:
                self.tap(self.button(name))
            if name == "Options":
                self.unfold()

    def go(self, name):
        """Goes from the table to one of ROUTES, through the real controls."""
        first, *rest = ROUTES[name].split()
        self.tap(self.page.locator(f"#game [data-action={first}]").first)
        for action in rest:
            control = self.dialog.locator(f"[data-action={action}]")
            if control.evaluate("e => !!e.closest('details:not([open])')"):
                self.unfold()
            self.tap(control)
        return self

    def close_all(self):
        while self.dialog.count():
            self.keys("Escape")

    def unfold(self):
        """Opens whatever is folded away in the open dialog."""
        while (folded := self.dialog.locator("details:not([open]) > summary:visible")).count():
            self.tap(folded.first)

    def choose_game(self, preset, level=None):
        """Deals a new game from Play, as in choose_game("giza", "hard")."""
        self.go("Play")
        if level:
            self.tap(self.dialog.locator(f"[name=level][value={level}]"))
        self.tap(self.dialog.locator(f"[data-preset={preset}]"))
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def set_options(self, *labels):
        self.press("Options")
        for label in labels:
            self.tap(self.dialog.get_by_label(label, exact=True))
        self.press("Close")

    def point(self, card):
        """Where to aim at a card. A point given as a list stands for itself."""
        if isinstance(card, list):
            return card
        self.page.evaluate(AT_REST)
        return self.card(card).evaluate(CORNER)

    def click(self, *cards):
        for card in cards:
            self.page.mouse.click(*self.point(card))

    def touch(self, *cards):
        for card in cards:
            self.page.touchscreen.tap(*self.point(card))

    def drag(self, card, target):
        start, end = self.point(card), self.point(target)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def swipe(self, card, target):
        (x, y), end = self.point(card), self.point(target)
        device = self.page.context.new_cdp_session(self.page)
        path = [{"x": x + (end[0] - x) * n / 3, "y": y + (end[1] - y) * n / 3} for n in range(4)]
        for kind, points in [("Start", path[:1]), *(("Move", [p]) for p in path[1:]), ("End", [])]:
            device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        device.detach()

    def play(self, start, line, tap=None, pair=None):
        """Makes each move with `tap`, or pairs with `pair`. Gives the position reached."""
        tap, now = tap or self.click, start
        for move in parse_line(line) if isinstance(line, str) else line:
            if isinstance(move, Pair):
                # A tap on the face-up stock would turn it, so that card comes second.
                cards = sorted(move.cards, key=lambda card: card in now.stock)
                (pair or tap)(*cards)
            elif isinstance(move, King):
                tap(move.card)
            else:
                self.keys("d")
            now = now.after(move)
        self.expect_position(now)
        return now

    def expect_state(self, state):
        expect(self.page.locator("[data-state]")).to_have_attribute("data-state", state)

    def expect_position(self, position):
        shown = {Card.parse(code): place for code, place in self.page.evaluate(PLACES).items()}
        assert shown == {card: position.place_of(card) for card in position.deck}

    def storage(self):
        return self.page.evaluate("() => ({...localStorage})")

    def saved_game(self):
        texts = (text for key, text in self.storage().items() if f"{PAGE_PREFIX}2:game:" in key)
        copies = (copy for text in texts for copy in json.loads(text)["copies"])
        return max(copies, key=lambda copy: copy["saved_at"])

    def open_from_save(self, storage, query=""):
        """Opens the page on what a FakeStorage holds, to skip moves that are tested elsewhere."""
        self.page.goto(self.site_url + "rules.html")
        self.page.evaluate("items => Object.assign(localStorage, items)", storage.items)
        return self.open(query)
