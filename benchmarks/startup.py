"""How soon the game starts, beside a stock PyScript page or another built site."""

import argparse
from collections import defaultdict
from itertools import product
from operator import truediv
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Playwright, sync_playwright
from tqdm import tqdm

from game.play.options import CHOICES
from game.site.node import PACKAGES
from game.site.parts import make_parts
from game.site.static_site import static_site
from tests.browser.chromium import launch_chromium
from tests.browser.hosting import files_in, first_visit_size, serving, under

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
# Times in ms from the start of the first navigation: a page may give way to its twin in another
# language. The cards count as shown once their frame is painted.
STOPWATCH = """
sessionStorage.began ??= performance.timeOrigin;
window.times = new Promise((resolve) => {
  const now = () => performance.timeOrigin + performance.now();
  let cards;
  new MutationObserver(() => {
    if (!cards && document.querySelector(":root:not([data-translating]) #board[data-drawn]")) {
      cards = new Promise((shown) =>
        requestAnimationFrame(() => setTimeout(() => shown(now()))));
    }
    if (document.querySelector("#game[data-state=playing]")) {
      const live = now();
      console.log("playing");
      const { began } = sessionStorage;
      Promise.resolve(cards).then((shown = live) =>
        resolve({ cards: shown - began, live: live - began }));
    }
  }).observe(document, {
    subtree: true,
    attributeFilter: ["data-state", "data-drawn", "data-translating"],
  });
});
"""
VISITS = ("First", "Return")
# Chromium stores the machine code of WebAssembly a second or two after the start. A first
# visit that ended sooner than a player's would leave that to chance.
SECONDS_OF_A_FIRST_VISIT = 5
LANGUAGES = [code for code in CHOICES["language"] if code != "auto"]
ALL = "all"  # The rounds of every language together.


def stock_site() -> dict[str, bytes]:
    """PyScript and Pyodide as npm delivers them."""
    folders = {"pyscript": PACKAGES / "@pyscript/core/dist", "pyodide": PACKAGES / "pyodide"}
    files = {
        f"assets/{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in folder.iterdir()
    }
    return files | {"index.html": STOCK_PAGE}


def visit(context: BrowserContext, url: str, slowdown: int, stay: float) -> dict[str, float]:
    page = context.new_page()
    # Neither page should pay for the browser's own start, or for the closing of the last visit.
    page.wait_for_timeout(1000)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.add_init_script(STOPWATCH)
    # Waiting for a selector would search the page again and again, and so slow it.
    with page.expect_console_message(lambda message: message.text == "playing", timeout=120_000):
        page.goto(url, wait_until="commit")
    times: dict[str, float] = page.evaluate("window.times")
    if page.locator("[rel=manifest]").count():
        page.wait_for_selector("html[data-offline=ready]")
    page.wait_for_timeout(stay * 1000)
    page.close()
    return times


def two_visits(
    driver: Playwright, url: str, locale: str, slowdown: int, stay: float
) -> list[dict[str, float]]:
    """In a new profile on disk: a private one would not cache a file as large as Pyodide."""
    with (
        TemporaryDirectory() as profile,
        launch_chromium(
            driver.chromium.launch_persistent_context, user_data_dir=profile, locale=locale
        ) as context,
    ):
        return [visit(context, url, slowdown, seconds) for seconds in (stay, 0)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--slowdown", type=int, default=1, help="of the page's CPU")
    parser.add_argument(
        "--stay", type=float, default=SECONDS_OF_A_FIRST_VISIT, help="seconds, on the first visit"
    )
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=["en"])
    parser.add_argument("--beside", type=Path, help="the folder of a built site to compare with")
    parser.add_argument("--direct", action="store_true", help="open each language's own folder")
    arguments = parser.parse_args()

    other = files_in(arguments.beside) if arguments.beside else stock_site()
    sites = {"other": other, "this": static_site(make_parts())}
    times: dict[tuple[str, str, str, str], list[float]] = defaultdict(list)
    files = under("other/", other) | under("this/", sites["this"])
    with serving(files) as server, sync_playwright() as driver:
        turns = [*product(range(arguments.rounds), arguments.languages, sites)]
        for _round, code, site in tqdm(turns, disable=None):
            is_direct = arguments.direct and f"{code}/index.html" in sites[site]
            url = f"{server.url}{site}/{code}/" if is_direct else f"{server.url}{site}/"
            visits = two_visits(driver, url, code, arguments.slowdown, arguments.stay)
            for name, moments in zip(VISITS, visits, strict=True):
                for moment, ms in moments.items():
                    times[site, code, name, moment].append(ms)
                    times[site, ALL, name, moment].append(ms)

    def cell(site: str, code: str, name: str, moment: str) -> str:
        """Each time is divided by the other page's in the same round, since the machine drifts."""
        own, base = times[site, code, name, moment], times["other", code, name, "live"]
        return f"{median(own):,.0f} ms ({median(map(truediv, own, base)):.2f})"

    print("| Page | First visit: fetched | cards | playable | Return visit: cards | playable |")
    print("|---|--:|--:|--:|--:|--:|")
    titles = {"other": arguments.beside or "Stock", "this": "This site"}
    for code, (site, own) in product([*arguments.languages, ALL], sites.items()):
        has_size = "sw.js" in own and code != ALL
        size = f"{first_visit_size(own, code) / 1e6:.2f} MB" if has_size else ""
        cells = [cell(site, code, name, moment) for name in VISITS for moment in ("cards", "live")]
        print(f"| {titles[site]}, `{code}` | {size} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
