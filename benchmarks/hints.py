"""How long a player waits for Hint, in the positions that `solver_slowest` found slowest.

Each is played in a new page, and H is pressed twice: in a lost game, the first names the losing
move, and the second plays on for the best score. A wait lasts until the solver's last answer.
"""

import argparse
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.solver_slowest import ROOT, ask, slowest_in, worker
from benchmarks.table import PHONE, browser_and_site, click_quickly, open_game, taps_for
from game.rules import parse_line
from tests.browser.hosting import files_in, serving

LISTEN = """{
  const last = (window.last = { key: 0, question: 0, answer: 0 });
  const heard = () => (last.answer = performance.now());
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    this.addEventListener("message", heard);
    last.question = performance.now();
    post.apply(this, message);
  };
  addEventListener("keydown", () => (last.key = performance.now()), true);
}"""
# The seconds from the key to the last answer, once no further question has followed it.
WAIT = """async () => {
  do await new Promise((done) => setTimeout(done, 500));
  while (last.answer < last.question || performance.now() < last.answer + 400);
  return Math.max(last.answer - last.key, 0) / 1000;
}"""


def longer_wait(browser: Browser, url: str, line: str) -> float:
    with browser.new_page(viewport=PHONE) as page:
        page.add_init_script(LISTEN)
        open_game(page, url)
        click_quickly(page, [tap for move in parse_line(line) for tap in taps_for(move)])
        assert page.locator("[data-moves]").inner_text() == str(len(parse_line(line)))
        waits = []
        page.evaluate(WAIT)
        for _ in range(2):
            page.keyboard.press("h")
            waits.append(float(page.evaluate(WAIT)))
        return max(waits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="what `search` wrote, for presets")
    parser.add_argument("--top", type=int, default=5, help="of each kind, from each file")
    parser.add_argument("--beside", type=Path, help="the built site of another version")
    asked = parser.parse_args()
    other = asked.beside
    with (
        browser_and_site() as (browser, url),
        serving(files_in(other) if other else {}) as server,
        worker(ROOT, in_pyodide=False) as player,
    ):
        print("| Rules | Deal | Moves | This version, s | The other |\n|---|--:|--:|--:|--:|")
        for _, cases in sorted(slowest_in(asked.files, asked.top).items()):
            for _, rules, deal, count, care in sorted(cases):
                _, line = ask(player, ("line", rules, deal, count, care))
                waits = [
                    f"{longer_wait(browser, f'{site}?deal={deal}&rules={rules}', line):.2f}"
                    for site in ([url, server.url] if other else [url])
                ]
                print(f"| `{rules}` | {deal} | {count} | {' | '.join(waits)} |", flush=True)


if __name__ == "__main__":
    main()
