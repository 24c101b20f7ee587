"""What a long history costs: its size, its share of start-up, and Export and Import."""

import argparse
import json
import time
from collections import defaultdict
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.startup import STOPWATCH
from benchmarks.table import browser_and_site
from game.play.saves import GAME
from game.play.shelf import KEPT_ENDED, KEPT_LIVE
from tests.play.histories import result_of_game, with_results
from tests.play.visits import FakeStorage, play_on, win

SIZES = (0, 5_000, 50_000)


def history(games: int) -> dict[str, str]:
    """A game an hour. With any games at all, it has as many saves as are kept unasked."""
    storage = FakeStorage()
    session = with_results(storage.visit("?deal=2"), map(result_of_game, range(games)))
    win(session)
    won = session.shelf.in_hand
    session.replay()
    live = play_on(session, 20).shelf.in_hand
    for number, save in enumerate([won] * (KEPT_ENDED - 1) + [live] * (KEPT_LIVE - 1)):
        if games:
            copy = save._replace(id=f"{number:012x}", saved_at=number)
            session.store.merge(GAME.key(copy.id), (copy,))
    items: dict[str, str] = storage.items
    return items


def page_with(browser: Browser, url: str, items: dict[str, str]) -> Page:
    page = browser.new_context(service_workers="block").new_page()
    page.goto(url + "rules.html")
    page.evaluate("text => Object.assign(localStorage, JSON.parse(text))", json.dumps(items))
    page.add_init_script(STOPWATCH)
    return page


def start_up(page: Page, url: str) -> float:
    page.evaluate("sessionStorage.clear()")  # The stopwatch would go on from the last visit.
    page.goto(url, wait_until="commit")
    milliseconds: float = page.evaluate("window.times")["live"]
    page.wait_for_selector("html[data-solver=ready]")
    return milliseconds


def transfer(page: Page, empty: Page, url: str) -> tuple[float, float]:
    """The seconds that Export takes on `page`, and that its file then takes to import."""
    for each in (page, empty):
        each.goto(url + "?open=progress")
        each.wait_for_selector("html[data-solver=ready] #progress[open]")
    began = time.monotonic()
    with page.expect_download() as download:
        page.click("[data-action=export]")
    file, exported = download.value.path(), time.monotonic()
    empty.set_input_files("[data-import]", file)
    empty.click("#confirm-yes")
    empty.wait_for_selector("#data-message:text('Imported')")
    imported = time.monotonic()
    assert empty.inner_text("[data-stat=won]") == page.inner_text("[data-stat=won]")
    return exported - began, imported - exported


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    histories = {size: history(size) for size in SIZES}
    with browser_and_site() as (browser, url):
        pages = {size: page_with(browser, url, items) for size, items in histories.items()}
        times = defaultdict(list)
        for size, page in [*pages.items()] * rounds:
            times[size].append(start_up(page, url))
        print("| Games | Characters | Start-up | Export | Import |\n|--:|--:|--:|--:|--:|")
        for size, page in pages.items():
            characters = sum(len(key) + len(text) for key, text in histories[size].items())
            ratio = median(times[size]) / median(times[0])
            exporting, importing = transfer(page, page_with(browser, url, {}), url)
            start = f"{median(times[size]):,.0f} ms ({ratio:.2f})"
            print(
                f"| {size:,} | {characters:,} | {start} | {exporting:.1f} s | {importing:.1f} s |"
            )


if __name__ == "__main__":
    main()
