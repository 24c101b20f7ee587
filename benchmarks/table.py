"""The built game in a browser, for benchmarks to play on."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from game.rules import CLASSIC, King, Move, Pair, Position
from game.site.parts import make_parts
from game.site.static_site import static_site
from game.solver import solve
from tests.browser.chromium import launch_chromium
from tests.browser.hosting import serving

STOCK = "[data-stock]"
PHONE: ViewportSize = {"width": 390, "height": 664}


@contextmanager
def browser_and_site() -> Iterator[tuple[Browser, str]]:
    with (
        serving(static_site(make_parts())) as server,
        sync_playwright() as driver,
        launch_chromium(driver.chromium.launch) as browser,
    ):
        yield browser, server.url


def open_game(page: Page, url: str) -> Page:
    """Waits for the solver too, so that its start disturbs no measurement."""
    page.goto(url)
    page.wait_for_selector("html[data-solver=ready]")
    return page


def winning_line(page: Page) -> Sequence[Move]:
    """For the classic deal that the page has just opened."""
    deal = int(page.locator("#deal-name").inner_text().split()[-1])
    return solve(Position.deal(deal, CLASSIC)).line


def winning_taps(page: Page) -> list[str]:
    """What to tap, as selectors."""
    return [tap for move in winning_line(page) for tap in taps_for(move)]


def taps_for(move: Move) -> list[str]:
    if isinstance(move, Pair | King):
        return [f"#game [data-card='{card}']" for card in move.cards]
    return [STOCK]


def click_quickly(page: Page, selectors: Iterable[str]) -> None:
    """From inside the page, as a screen reader does: far quicker than the mouse."""
    page.evaluate("all => all.forEach((one) => document.querySelector(one).click())", [*selectors])


def new_game(page: Page) -> None:
    """Leaves a game that has been won, from the notice that says so."""
    page.wait_for_selector("#game[data-state=won]")
    page.wait_for_selector("dialog[open]")
    click_quickly(page, ["dialog[open] [data-action=new-game]"])
    page.wait_for_selector("#game[data-state=playing]")


@contextmanager
def traced(browser: Browser, page: Page) -> Iterator[list[dict[str, Any]]]:
    """Afterwards, the list holds what the page's main thread did meanwhile, in order.

    An event's `tdur` is the thread's own CPU time in microseconds, whatever else is running.
    """
    events: list[dict[str, Any]] = []
    timeline = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
    browser.start_tracing(page=page, categories=timeline)
    page.evaluate("console.timeStamp('main thread')")
    yield events
    everything = json.loads(browser.stop_tracing())["traceEvents"]
    mark = next(event for event in everything if event["name"] == "TimeStamp")
    own = (e for e in everything if (e["pid"], e.get("tid")) == (mark["pid"], mark["tid"]))
    events += sorted((event for event in own if "tdur" in event), key=lambda event: event["ts"])
