"""How soon the game starts, beside a stock PyScript page on the same runtime."""

import argparse
import gzip
import re
from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from game.play.options import CHOICES
from game.site.node import PACKAGES
from game.site.parts import make_parts
from game.site.static_site import NOT_KEPT_OFFLINE, static_site
from tests.browser.chromium import launch_chromium
from tests.browser.hosting import serving, under

STOCK_PAGE = b"""<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<script type="module" src="assets/pyscript/core.js"></script>
<body>
<div id="game" data-state="loading"></div>
<script type="py" config='{"interpreter": "./assets/pyodide/pyodide.mjs"}'>
import js; js.document.getElementById("game").dataset.state = "playing"
</script>
"""
# Times in ms from the start of navigation. The cards count as shown once their frame is painted.
STOPWATCH = """
window.times = new Promise((resolve) => {
  let cards;
  new MutationObserver(() => {
    if (!cards && document.querySelector(":root:not([data-translating]) #board[data-drawn]")) {
      cards = new Promise((shown) =>
        requestAnimationFrame(() => setTimeout(() => shown(performance.now()))));
    }
    if (document.querySelector("#game[data-state=playing]")) {
      const live = performance.now();
      Promise.resolve(cards).then((shown) => resolve({ cards: shown ?? 0, live }));
    }
  }).observe(document, {
    subtree: true,
    attributeFilter: ["data-state", "data-drawn", "data-translating"],
  });
});
"""
VISITS = ("First", "Return")
LANGUAGES = [code for code in CHOICES["language"] if code != "auto"]


def stock_site() -> dict[str, bytes]:
    """PyScript and Pyodide as npm delivers them."""
    folders = {"pyscript": PACKAGES / "@pyscript/core/dist", "pyodide": PACKAGES / "pyodide"}
    files = {
        f"assets/{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in folder.iterdir()
    }
    return files | {"index.html": STOCK_PAGE}


def visit(context: BrowserContext, url: str, slowdown: int) -> dict[str, float]:
    page = context.new_page()
    # Neither page should pay for the browser's own start, or for the closing of the last visit.
    page.wait_for_timeout(1000)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.add_init_script(STOPWATCH)
    page.goto(url, wait_until="commit")
    times: dict[str, float] = page.evaluate("window.times")
    if times["cards"]:
        page.wait_for_selector("html[data-offline=ready]")
    page.close()
    return times


def two_visits(driver: Playwright, url: str, locale: str, slowdown: int) -> list[dict[str, float]]:
    """In a new profile on disk: a private one would not cache a file as large as Pyodide."""
    with (
        TemporaryDirectory() as profile,
        launch_chromium(
            driver.chromium.launch_persistent_context, user_data_dir=profile, locale=locale
        ) as context,
    ):
        return [visit(context, url, slowdown) for _ in VISITS]


def first_visit_size(site: dict[str, bytes], language: str) -> int:
    """Gzipped. Besides the page, it fetches all that is kept for playing offline."""
    others = "|".join(set(LANGUAGES) - {language})
    paths = [path for path in site if not re.search(rf"[./]({others})[./]", path)]
    return sum(len(gzip.compress(site[path])) for path in paths if path not in NOT_KEPT_OFFLINE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--slowdown", type=int, default=1, help="of the page's CPU")
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=["en"])
    arguments = parser.parse_args()

    site = static_site(make_parts())
    pages = [("stock", "stock/", "en"), *((code, "game/", code) for code in arguments.languages)]
    times: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    files = under("game/", site) | under("stock/", stock_site())
    with serving(files) as server, sync_playwright() as driver:
        for page, path, locale in pages * arguments.rounds:
            visits = two_visits(driver, server.url + path, locale, arguments.slowdown)
            for name, moments in zip(VISITS, visits, strict=True):
                for moment, ms in moments.items():
                    times[page, name, moment].append(ms)

    def cell(page: str, name: str, moment: str) -> str:
        ms, stock = median(times[page, name, moment]), median(times["stock", name, "live"])
        return f"{ms:,.0f} ms ({ms / stock:.2f})"

    print("| Page | First visit: fetched | cards | playable | Return visit: cards | playable |")
    print("|---|--:|--:|--:|--:|--:|")
    print(f"| Stock | | | {' | | '.join(cell('stock', name, 'live') for name in VISITS)} |")
    for code in arguments.languages:
        cells = [cell(code, name, moment) for name in VISITS for moment in ("cards", "live")]
        print(f"| `{code}` | {first_visit_size(site, code) / 1e6:.2f} MB | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
