"""The work of a tap, of the frames that follow it, and of a table that is left alone.

All times are the CPU time of the page's main thread, from Chromium's trace.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Page

from benchmarks.table import (
    PHONE,
    STOCK,
    browser_and_site,
    click_quickly,
    open_game,
    taps_for,
    traced,
    winning_line,
    winning_taps,
)
from game.rules import Pair
from tests.browser.hosting import files_in, serving

Figures = dict[str, float]
Events = list[dict[str, Any]]

DEALS = (617, 492, 2, 3, 4, 11)
LATE_MOVE = 2000
THROTTLE = 4
IDLE_SECONDS = 5
PARTS_OF_A_TAP = ("pointerdown", "pointerup", "click")
# Each of a tap's events then includes the style and the layout that it has made necessary.
LAY_OUT = """(types) => types.forEach((type) =>
  addEventListener(type, () => document.body.getBoundingClientRect()))"""
# Lands the cards in flight instead of waiting for them, and finds a part that is never covered.
AIM = """(selector) => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width * 0.3, y + height * 0.25];
}"""


def opened(browser: Browser, url: str, deal: int, rules: str = "classic") -> Page:
    return open_game(browser.new_page(viewport=PHONE), f"{url}?deal={deal}&rules={rules}")


def tap(page: Page, selector: str) -> None:
    page.mouse.click(*page.evaluate(AIM, selector))


def work_of_taps(browser: Browser, page: Page, selectors: list[str]) -> list[float]:
    """Script, style and layout, in milliseconds for each tap."""
    page.evaluate(LAY_OUT, PARTS_OF_A_TAP)
    with page, traced(browser, page) as events:
        for selector in selectors:
            tap(page, selector)
    work: list[float] = []
    for event in events:
        kind = event["args"]["data"]["type"] if event["name"] == "EventDispatch" else None
        if kind == PARTS_OF_A_TAP[0]:
            work.append(0)
        if kind in PARTS_OF_A_TAP:
            work[-1] += event["tdur"] / 1000
    return work


def whole_games(browser: Browser, urls: list[str], games: int) -> list[Figures]:
    """The sites take turns, game by game."""
    played: dict[str, list[list[float]]] = defaultdict(list)
    pairing: dict[str, list[float]] = defaultdict(list)
    for deal in DEALS[:games]:
        for url in urls:
            page = opened(browser, url, deal)
            line = winning_line(page)
            played[url].append(work := work_of_taps(browser, page, winning_taps(page)))
            ends = zip(line[:-1], accumulate(len(taps_for(move)) for move in line), strict=False)
            pairing[url] += [work[end - 1] for move, end in ends if isinstance(move, Pair)]
    return [
        {
            "All taps of the whole games, ms": sum(taps),
            "A tap, median, ms": median(taps),
            "A tap, 95th percentile, ms": quantiles(taps, n=20)[-1],
            "A tap that removes a pair, median, ms": median(pairing[url]),
            "The winning tap, median, ms": median(game[-1] for game in played[url]),
        }
        for url in urls
        if (taps := [work for game in played[url] for work in game])
    ]


def long_game(browser: Browser, url: str) -> Figures:
    page = opened(browser, url, DEALS[0], "endless")
    click_quickly(page, [STOCK] * LATE_MOVE)
    work = work_of_taps(browser, page, [STOCK] * 50)
    return {f"A tap at move {LATE_MOVE:,}, median, ms": median(work)}


def frames(browser: Browser, url: str) -> Figures:
    """Plays at a person's pace, so that every flight is drawn, and then leaves the table alone."""
    with opened(browser, url, DEALS[0]) as page:
        devtools = page.context.new_cdp_session(page)
        devtools.send("HeapProfiler.collectGarbage")
        nodes = devtools.send("Memory.getDOMCounters")["nodes"]
        tree = devtools.send("DOM.getDocument", {"depth": -1, "pierce": True})["root"]
        devtools.send("DOM.disable")
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        with traced(browser, page) as playing:
            for selector in winning_taps(page)[:20]:
                tap(page, selector)
                page.wait_for_timeout(500)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.wait_for_timeout(2000)
        with traced(browser, page) as idle:
            page.wait_for_timeout(IDLE_SECONDS * 1000)
    drawn = tasks(playing, holding="PrePaint")
    return {
        "Nodes in the document, with the copies that `<use>` makes": size_of(tree),
        "Nodes in memory, with closed screens and pictures": nodes,
        f"20 taps and their frames at {THROTTLE}x throttle, ms": sum(tasks(playing)),
        f"A frame at {THROTTLE}x throttle, median, ms": median(drawn),
        f"A frame at {THROTTLE}x throttle, 95th percentile, ms": quantiles(drawn, n=20)[-1],
        "Idle with the clock running, ms a second": sum(tasks(idle)) / IDLE_SECONDS,
    }


def size_of(node: dict[str, Any]) -> int:
    """DevTools leaves out text that is only white space."""
    return 1 + sum(map(size_of, [*node.get("children", ()), *node.get("shadowRoots", ())]))


def tasks(events: Events, holding: str = "RunTask") -> list[float]:
    """The milliseconds of each task in which an event of that name happened."""
    times = [event["ts"] for event in events if event["name"] == holding]
    return [
        task["tdur"] / 1000
        for task in events
        if task["name"] == "RunTask"
        and any(task["ts"] <= time <= task["ts"] + task["dur"] for time in times)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="the built site of another version")
    parser.add_argument("--games", type=int, default=len(DEALS), choices=range(1, len(DEALS) + 1))
    parser.add_argument("--only", choices=("taps", "frames", "long"))
    asked = parser.parse_args()
    other = asked.beside
    with browser_and_site() as (browser, url), serving(files_in(other) if other else {}) as server:
        urls = [url, server.url] if other else [url]
        measures: dict[str, Callable[[], list[Figures]]] = {
            "taps": lambda: whole_games(browser, urls, asked.games),
            "frames": lambda: [frames(browser, url) for url in urls],
            "long": lambda: [long_game(browser, url) for url in urls],
        }
        print("| | This version | The other | Ratio |\n|---|--:|--:|--:|")
        for name in [asked.only] if asked.only else measures:
            ours, *others = measures[name]()
            for row, figure in ours.items():
                beside = [f"{them[row]:,.1f} | {figure / them[row]:.2f}" for them in others]
                print(f"| {row} | {figure:,.1f} | {''.join(beside) or '|'} |", flush=True)


if __name__ == "__main__":
    main()
