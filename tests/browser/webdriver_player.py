"""Plays the page through WebDriver, which reaches the browsers that Playwright does not."""

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game.rules import Removal

SECONDS = 30
AT_REST = """return document.getAnimations().every((animation) =>
  animation.playState !== "running" || animation.effect.getTiming().iterations === Infinity)"""
# A change may start to move only with the next frame, and WebKit photographs the last one painted.
PAINTED = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
PLACES = """return Object.fromEntries([...document.querySelectorAll("#game [data-card]")]
  .map((card) => [card.dataset.card, card.dataset.place]))"""
# The page that is open must not save its game over the new items as it closes.
STORE = """localStorage.clear();
Object.assign(localStorage, arguments[0]);
Storage.prototype.setItem = Storage.prototype.removeItem = () => {};"""
# WebDriver has no way to receive a download, so this keeps the file that is offered.
KEEP_DOWNLOAD = """URL.createObjectURL = (blob) => {
  blob.text().then((text) => window.kept = text);
};
HTMLAnchorElement.prototype.click = () => {};"""


class WebDriverPlayer:
    def __init__(self, driver, url, pictures, host_url):
        """Each screenshot's path starts with `pictures`. The page at `host_url` embeds the game."""
        self.driver, self.url, self.pictures, self.host_url = driver, url, pictures, host_url

    def open(self, query):
        self.driver.get(self.url + query)
        self.find("#game[data-state=playing]")

    def change_device(self, stored):
        """The next page to open finds only `stored` in the browser."""
        if not self.driver.current_url.startswith(self.url):
            self.open("")
        self.driver.execute_script(STORE, stored)
        self.driver.get("about:blank")

    def wait(self, condition, what):
        return WebDriverWait(self.driver, SECONDS, 0.1).until(
            lambda _: condition(), f"never saw {what}"
        )

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.wait(lambda: self.all(selector), selector)[0]

    def settle(self):
        self.driver.execute_async_script(PAINTED)
        self.wait(lambda: self.driver.execute_script(AT_REST), "the cards come to rest")

    def shown(self, selector):
        self.settle()
        return self.wait(lambda: [e for e in self.all(selector) if e.is_displayed()], selector)[0]

    def tap(self, selector):
        ActionChains(self.driver, duration=0).click(self.shown(selector)).perform()

    def press(self, selector):
        """For a button that goes away: the page would ignore a quick tap on what replaces it."""
        self.shown(selector).send_keys(Keys.ENTER)

    def key(self, key, held=None):
        chain = ActionChains(self.driver, duration=0)
        (
            chain.key_down(held).send_keys(key).key_up(held) if held else chain.send_keys(key)
        ).perform()

    def download(self, selector):
        self.driver.execute_script(KEEP_DOWNLOAD)
        self.press(selector)
        return self.wait(lambda: self.driver.execute_script("return window.kept"), "a download")

    def play(self, now, line):
        """Taps each move, and checks where every card then lies. Gives the position reached."""
        for move in line:
            if isinstance(move, Removal):
                # A tap on the face-up stock would turn it, so that card comes second.
                for card in sorted(move.cards, key=now.stock.__contains__):
                    self.tap(f"#game [data-card='{card}']")
            else:
                self.tap("[data-stock]")
            now = now.after(move)
            self.expect_position(now, f"the position after {move}")
        return now

    def expect_position(self, position, what):
        places = {str(card): position.place_of(card) for card in position.deck}
        self.wait(lambda: self.driver.execute_script(PLACES) == places, what)

    def expect_text(self, selector, text):
        """WebKit's driver gives the text of a hidden element too, so this asks if it shows."""
        element = self.shown(selector)
        self.wait(lambda: element.text == text, f'"{text}" in {selector}')

    def expect_moves(self, count):
        self.expect_text("[data-moves]", str(count))

    def photograph(self, step):
        self.settle()
        self.driver.save_screenshot(f"{self.pictures}-{step}.png")
