"""The work of a tap: the game's handlers, the save, and the layout that follows."""

import argparse
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from benchmarks.table import (
    PHONE,
    STOCK,
    browser_and_site,
    click_quickly,
    new_game,
    open_game,
    winning_taps,
)
from tests.browser.hosting import files_in, serving

Times = list[float]

FIRST_GAME = "?deal=1&rules=classic"
DEALS = (617, 492, 2, 3, 4, 11)
STRETCH = 20  # Taps on the stock before they are undone, to stay near the same move.
ROUNDS = 8
# Times each of a tap's three events from before the game's listeners to after them.
STOPWATCH = """() => {
  window.work = [];
  let began;
  for (const type of ["pointerdown", "pointerup", "click"]) {
    addEventListener(type, () => { began = performance.now(); }, { capture: true });
    addEventListener(type, ({ isTrusted }) => {
      if (!isTrusted) return;
      document.body.getBoundingClientRect();
      if (type === "pointerdown") work.push(0);
      work[work.length - 1] += performance.now() - began;
    });
  }
}"""
# Lands the cards in flight instead of waiting for them, and finds a part that is never covered.
AIM = """(selector) => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width * 0.3, y + height * 0.25];
}"""


def tap(page: Page, selector: str) -> None:
    page.mouse.click(*page.evaluate(AIM, selector))


def whole_games(browser: Browser, urls: list[str]) -> list[Times]:
    """The sites take turns, game by game, so that a busy machine slows them alike."""
    pages = [open_game(browser.new_page(viewport=PHONE), url + FIRST_GAME) for url in urls]
    for page in pages:
        page.evaluate(STOPWATCH)
    for deal in DEALS:
        for page in pages:
            click_quickly(page, ["[data-action=open-deals]"])
            page.locator("#deals input").first.fill(str(deal))
            click_quickly(page, ["[data-action=play-number]"])
            for selector in winning_taps(page):
                tap(page, selector)
            new_game(page)
    return [work_of(page) for page in pages]


def work_of(page: Page) -> Times:
    work: Times = page.evaluate("work")
    page.close()
    return work


def endless_game_at(move: int, browser: Browser, url: str) -> Page:
    """Reloaded once it is there, so that every game has had the same time to warm up."""
    page = open_game(browser.new_page(viewport=PHONE), f"{url}?deal=617&rules=endless")
    click_quickly(page, [STOCK] * move)
    open_game(page, page.url)
    if int(page.locator("[data-moves]").inner_text().replace(",", "")) != move:
        raise RuntimeError(f"The game did not reach move {move}.")
    page.evaluate(STOPWATCH)
    return page


def endless_games(move: int, browser: Browser, urls: list[str]) -> list[Times]:
    pages = [endless_game_at(move, browser, url) for url in urls]
    for page in pages * ROUNDS:
        for _ in range(STRETCH):
            tap(page, STOCK)
        click_quickly(page, ["#undo"] * STRETCH)
    return [work_of(page) for page in pages]


def figures(times: Times) -> tuple[float, float]:
    return median(times), quantiles(times, n=20)[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, help="the built site of another version")
    other = parser.parse_args().beside
    with browser_and_site() as (browser, url), serving(files_in(other) if other else {}) as server:
        urls = [url, server.url] if other else [url]
        work = {f"{len(DEALS)} whole games": whole_games(browser, urls)}
        for move in (20, 2000):
            work[f"Endless game, from move {move:,}"] = endless_games(move, browser, urls)
    print("| Taps in | Taps | Median | 95th percentile |\n|---|--:|--:|--:|")
    for name, (ours, *others) in work.items():
        cells = [f"{ms:.1f} ms" for ms in figures(ours)]
        for theirs in others:
            pairs = zip(figures(ours), figures(theirs), strict=True)
            cells = [f"{ms:.1f} ms ({ms / their_ms:.2f})" for ms, their_ms in pairs]
        print(f"| {name} | {len(ours)} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
