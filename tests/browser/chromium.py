"""Finds a Chromium for Playwright to drive. Standard library only: run.py uses it too."""

import os
import shutil

NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "microsoft-edge"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
]


def installed_chromium() -> str | None:
    """The program in PYRAMID_CHROMIUM, else an installed one. None leaves it to Playwright."""
    if chosen := os.environ.get("PYRAMID_CHROMIUM"):
        return chosen
    candidates = [*NAMES, *map(os.path.expandvars, PLACES)]
    return next(filter(None, map(shutil.which, candidates)), None)
