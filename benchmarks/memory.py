"""Whether the page grows as games are played. Each is played to a win."""

import argparse

from playwright.sync_api import Page

from benchmarks.table import (
    PHONE,
    browser_and_site,
    click_quickly,
    new_game,
    open_game,
    winning_taps,
)

WARM_UP = 20
PYTHON = """async () => {
  const streams = { stdout: console.log, stderr: console.error };
  const python = await pyramid.interpreter.loadPyodide(streams);
  return {
    "Python objects": python.runPython("import gc; gc.collect(); len(gc.get_objects())"),
    "WebAssembly memory, kB": python._module.HEAP8.length / 1000,
    "Stored, characters": JSON.stringify(localStorage).length,
  };
}"""


def measure(page: Page) -> dict[str, float]:
    python: dict[str, float] = page.evaluate(PYTHON)
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    return {
        "Event listeners": counters["jsEventListeners"],
        "DOM nodes": counters["nodes"],
        "JavaScript heap, kB": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1000,
        **python,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    half = parser.parse_args().games // 2

    columns = {}
    with browser_and_site() as (browser, url):
        page = open_game(
            browser.new_page(viewport=PHONE, reduced_motion="reduce"),
            f"{url}?deal=617&rules=classic",
        )
        for played in range(1, WARM_UP + 2 * half + 1):
            click_quickly(page, winning_taps(page))
            new_game(page)
            if played in (WARM_UP, WARM_UP + half, WARM_UP + 2 * half):
                columns[f"After {played} games"] = measure(page)

    print(f"| | {' | '.join(columns)} | Last over first |\n|---|{'--:|' * (len(columns) + 1)}")
    first, *_, last = columns.values()
    for name in first:
        cells = " | ".join(f"{column[name]:,.0f}" for column in columns.values())
        print(f"| {name} | {cells} | {last[name] / max(first[name], 1):.2f} |")


if __name__ == "__main__":
    main()
