"""Launches a Chromium for Playwright to drive. Run as a module, it says whether there is one."""

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from playwright.sync_api import Error, sync_playwright

Launched = TypeVar("Launched")

NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "microsoft-edge"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
]
# Test pages are closed before optimising their WebAssembly has paid for itself.
UNOPTIMISED = "--js-flags=--liftoff-only --wasm-lazy-validation"


def installed_chromiums(bare: bool = False) -> list[str]:
    names = ["chromium-headless-shell", *NAMES] if bare else NAMES
    candidates = [os.environ.get("PYRAMID_CHROMIUM", ""), *names, *map(os.path.expandvars, PLACES)]
    return list(filter(None, map(shutil.which, candidates)))


def launch_chromium(
    launch: Callable[..., Launched], bare: bool = False, **options: object
) -> Launched:
    """Call one of Playwright's launchers with the first installed browser that starts.

    If none does, Playwright uses the one that it has downloaded. `bare` prefers the build
    without a browser's own interface, which opens pages sooner, but neither installs apps nor
    blocks third-party storage.
    """
    for program in installed_chromiums(bare):
        with suppress(Error):
            return launch(executable_path=program, **options)
    return launch(channel=None if bare else "chromium", **options)


if __name__ == "__main__":
    with sync_playwright() as driver:
        launch_chromium(driver.chromium.launch).close()
