"""Plays tour.py in Chromium, Firefox and WebKit, from the site and from the single file.

Each browser needs its WebDriver: see docs/development.md. Screenshots go to screenshots/.
"""

import argparse
import os
import shutil
import sys
import tempfile
from itertools import product
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException

from game.site.node import ROOT
from game.site.parts import make_parts
from game.site.single_file import single_file
from game.site.static_site import static_site
from tests.browser.chromium import installed_chromiums
from tests.browser.hosting import SUB_PATH, serving, under
from tests.browser.tour import PARTS, host_page
from tests.browser.webdriver_player import WebDriverPlayer

SCREENSHOTS = ROOT / "screenshots"


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = next(iter(installed_chromiums()), "")
    for argument in ("--headless", "--no-sandbox"):
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    program = shutil.which("WebKitWebDriver")
    if not (program and (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))):
        raise WebDriverException("needs WebKitWebDriver, and a display or xvfb-run")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program))


BROWSERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


def try_browser(name, copies, parts):
    """Prints a row for each part in each copy, and returns whether all of them played."""
    try:
        driver = BROWSERS[name]()
    except WebDriverException as error:
        print(f"| {name} | | | not tested: {error.msg} |")
        return False
    passed = True
    with driver:
        driver.set_window_size(1100, 850)
        browser = f"{name} {driver.capabilities['browserVersion']}"
        for (copy, (url, host_url)), part in product(copies.items(), parts):
            if part == "site_owner" and not host_url:
                continue
            pictures = SCREENSHOTS / f"{name}-{copy}"
            try:
                PARTS[part](WebDriverPlayer(driver, url, pictures, host_url))
                result = "played"
            except WebDriverException as error:
                driver.switch_to.default_content()  # Firefox cannot photograph from a frame.
                driver.save_screenshot(f"{pictures}-{part}-failed.png")
                result, passed = f"FAILED: {error.msg}", False
            print(f"| {browser} | {copy} | {part} | {result} |", flush=True)
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BROWSERS, action="append")
    parser.add_argument("--copy", choices=("site", "file"), action="append")
    parser.add_argument("--part", choices=PARTS, action="append")
    asked = parser.parse_args()
    os.environ["SE_AVOID_STATS"] = "true"
    SCREENSHOTS.mkdir(exist_ok=True)
    parts = make_parts()
    with (
        serving(under(SUB_PATH, static_site(parts))) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        file = Path(folder, "pyramid.html")
        file.write_bytes(single_file(parts))
        site = server.url + SUB_PATH
        server.files["host.html"] = host_page(site)
        # Under another name, the same server is another site. The single file has no element.
        host = server.url.replace("127.0.0.1", "localhost") + "host.html"
        copies = {"site": (site, host), "file": (file.as_uri(), None)}
        copies = {name: copies[name] for name in asked.copy or copies}
        print("| Browser | Copy | Part | Result |\n|---|---|---|---|")
        passed = [try_browser(name, copies, asked.part or PARTS) for name in asked.only or BROWSERS]
    print(f"\nScreenshots are in {SCREENSHOTS}")
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
