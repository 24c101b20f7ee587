"""Plays a short game in Chromium, Firefox and WebKit, from the site and from the single file.

Each browser needs its WebDriver: see docs/development.md. Screenshots go to screenshots/.
"""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game.site.node import ROOT
from game.site.parts import make_parts
from game.site.single_file import single_file
from game.site.static_site import static_site
from tests.browser.chromium import installed_chromiums
from tests.browser.hosting import SUB_PATH, serving, under
from tests.browser.short_game import DEAL, PROVEN_HINT

SCREENSHOTS = ROOT / "screenshots"
AT_REST = """return document.getAnimations().every((animation) =>
  animation.playState !== "running" || animation.effect.getTiming().iterations === Infinity)"""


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


def play(driver, url, name):
    def wait(condition, what):
        WebDriverWait(driver, 90, 0.1).until(lambda _: condition(), f"never saw {what}")

    def find(selector):
        wait(lambda: driver.find_elements(By.CSS_SELECTOR, selector), selector)
        return driver.find_element(By.CSS_SELECTOR, selector)

    def settle():
        wait(lambda: driver.execute_script(AT_REST), "the cards come to rest")

    def tap(selector):
        def shown():
            matches = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((match for match in matches if match.is_displayed()), None)

        settle()
        wait(shown, selector)
        webdriver.ActionChains(driver, duration=0).click(shown()).perform()

    def expect_moves(count):
        wait(lambda: find("[data-moves]").text == str(count), f"{count} moves")

    def photograph(step):
        settle()
        driver.save_screenshot(str(SCREENSHOTS / f"{name}-{step}.png"))

    driver.get(url + DEAL)
    find("#game[data-state=playing]")
    tap("#game [data-card='8d']")
    find("[data-card='5h'][data-partner]")
    photograph("selected")
    tap("#game [data-card='5h']")
    expect_moves(1)
    for count in (2, 3):
        tap("[data-stock]")
        expect_moves(count)
    tap("[data-action=undo]")
    expect_moves(2)
    find("html[data-solver=ready]")
    tap("[data-action=hint]")
    find("[data-hinted]")
    wait(lambda: PROVEN_HINT.match(find("#note-text").text), "a proven hint")
    photograph("hint")
    if url.startswith("http"):
        find("html[data-offline=ready]")
    driver.refresh()
    find("#game[data-state=playing]")
    expect_moves(2)
    find("[data-card='8d'][data-place=gone]")
    tap("[data-action=open-options]")
    find("dialog[open]")
    photograph("options")
    driver.get(f"{url}{DEAL}&lang=de")
    find("html[lang=de] #game[data-state=playing]")
    expect_moves(2)
    tap("[data-stock]")
    expect_moves(3)
    photograph("german")


def try_browser(name, copies):
    """Prints a row for each copy of the game, and returns whether all of them played."""
    try:
        driver = BROWSERS[name]()
    except WebDriverException as error:
        print(f"| {name} | | not tested: {error.msg} |")
        return False
    passed = True
    with driver:
        driver.set_window_size(1100, 850)
        for copy, url in copies.items():
            try:
                play(driver, url, f"{name}-{copy}")
                result = "played"
            except WebDriverException as error:
                driver.save_screenshot(str(SCREENSHOTS / f"{name}-{copy}-failed.png"))
                result, passed = f"FAILED: {error.msg}", False
            print(f"| {name} {driver.capabilities['browserVersion']} | {copy} | {result} |")
    return passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BROWSERS, action="append")
    names = parser.parse_args().only or BROWSERS
    os.environ["SE_AVOID_STATS"] = "true"
    SCREENSHOTS.mkdir(exist_ok=True)
    parts = make_parts()
    with (
        serving(under(SUB_PATH, static_site(parts))) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        file = Path(folder, "pyramid.html")
        file.write_bytes(single_file(parts))
        copies = {"site": server.url + SUB_PATH, "file": file.as_uri()}
        print("| Browser | Copy | Result |\n|---|---|---|")
        passed = [try_browser(name, copies) for name in names]
    print(f"\nScreenshots are in {SCREENSHOTS}")
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
