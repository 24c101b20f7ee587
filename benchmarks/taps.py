"""The work of a tap: the game's handlers, the save, and the layout that follows."""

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

GAMES = 3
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


def whole_games(browser: Browser, url: str) -> list[float]:
    page = open_game(browser.new_page(viewport=PHONE), f"{url}?deal=617&rules=classic")
    page.evaluate(STOPWATCH)
    for _ in range(GAMES):
        for selector in winning_taps(page):
            tap(page, selector)
        new_game(page)
    work: list[float] = page.evaluate("work")
    page.close()
    return work


def endless_game_at(move: int, browser: Browser, url: str) -> Page:
    """Reloaded once it is there, so that both games have had the same time to warm up."""
    page = open_game(browser.new_page(viewport=PHONE), f"{url}?deal=617&rules=endless")
    click_quickly(page, [STOCK] * move)
    open_game(page, page.url)
    if int(page.locator("[data-moves]").inner_text().replace(",", "")) != move:
        raise RuntimeError(f"The game did not reach move {move}.")
    page.evaluate(STOPWATCH)
    return page


def early_and_late(browser: Browser, url: str) -> dict[str, list[float]]:
    pages = {move: endless_game_at(move, browser, url) for move in (20, 2000)}
    for page in [*pages.values()] * ROUNDS:
        for _ in range(STRETCH):
            tap(page, STOCK)
        click_quickly(page, ["[data-action=undo]"] * STRETCH)
    return {f"Endless game, from move {at:,}": page.evaluate("work") for at, page in pages.items()}


def main() -> None:
    with browser_and_site() as (browser, url):
        work = {f"{GAMES} whole games": whole_games(browser, url), **early_and_late(browser, url)}
    print("| Taps in | Taps | Median | 95th percentile | Worst |\n|---|--:|--:|--:|--:|")
    for name, times in work.items():
        figures = (median(times), quantiles(times, n=20)[-1], max(times))
        print(f"| {name} | {len(times)} | {' | '.join(f'{ms:.1f} ms' for ms in figures)} |")
    _, early, late = map(median, work.values())
    print(f"\nThe median tap at move 2,000 takes {late / early:.2f} of the time of one at move 20.")


if __name__ == "__main__":
    main()
