"""How soon the game starts, beside a stock PyScript page on the same runtime."""

import argparse
import gzip
from collections import defaultdict
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from game.site.node import PACKAGES
from game.site.parts import make_parts
from game.site.static_site import static_site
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
    if (!cards && document.querySelector("#board[data-drawn]")) {
      cards = new Promise((shown) =>
        requestAnimationFrame(() => setTimeout(() => shown(performance.now()))));
    }
    if (document.querySelector("#game[data-state=playing]")) {
      const live = performance.now();
      Promise.resolve(cards).then((shown) => resolve({ cards: shown ?? 0, live }));
    }
  }).observe(document, { subtree: true, attributeFilter: ["data-state", "data-drawn"] });
});
"""
VISITS = ("First", "Return")
SLOWDOWNS = (1, 4)
# Runs at full speed are short and noisy, so there are twice as many.
ROUND = (1, 4, 1)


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
    page.wait_for_selector("#game", state="attached")
    times: dict[str, float] = page.evaluate("window.times")
    if times["cards"]:
        page.wait_for_selector("html[data-offline=ready]")
    page.close()
    return times


def two_visits(driver: Playwright, url: str, slowdown: int) -> list[dict[str, float]]:
    """In a new profile on disk: a private one would not cache a file as large as Pyodide."""
    with (
        TemporaryDirectory() as profile,
        launch_chromium(
            driver.chromium.launch_persistent_context, user_data_dir=profile
        ) as context,
    ):
        return [visit(context, url, slowdown) for _ in VISITS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    rounds = parser.parse_args().rounds

    site = static_site(make_parts())
    times: dict[tuple[int, str, str, str], list[float]] = defaultdict(list)
    files = under("game/", site) | under("stock/", stock_site())
    with serving(files) as server, sync_playwright() as driver:
        for slowdown in ROUND * rounds:
            for page in ("stock", "game"):
                visits = two_visits(driver, f"{server.url}{page}/", slowdown)
                for name, moments in zip(VISITS, visits, strict=True):
                    for moment, ms in moments.items():
                        times[slowdown, name, page, moment].append(ms)

    print("| Visit | CPU | Stock page | Cards visible | Playable |\n|---|---|--:|--:|--:|")
    for slowdown in SLOWDOWNS:
        for name in VISITS:
            stock = median(times[slowdown, name, "stock", "live"])
            ours = [median(times[slowdown, name, "game", moment]) for moment in ("cards", "live")]
            cells = " | ".join(f"{ms:,.0f} ms ({ms / stock:.2f})" for ms in ours)
            speed = "full speed" if slowdown == 1 else f"{slowdown}x slower"
            print(f"| {name} | {speed} | {stock:,.0f} ms | {cells} |")
    size = sum(len(gzip.compress(data)) for data in site.values())
    print(f"\nMedians of {2 * rounds} runs at full speed and {rounds} slowed.", end=" ")
    print(f"The whole site is {size / 1e6:.2f} MB gzipped.")


if __name__ == "__main__":
    main()
