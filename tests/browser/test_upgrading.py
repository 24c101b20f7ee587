"""A player who installed release 0241a87 gets today's site, with their language and their data."""

import json
import marshal
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect

from game.site.cache import cached
from game.site.node import PACKAGES, ROOT
from game.site.static_site import static_site
from tests.browser.hosting import SUB_PATH, Host, files_in, serving, under
from tests.browser.short_game import SMALL_AND_STILL, wait_until_live
from tests.play.visits import SAMPLES

RELEASE = "0241a87"
# The browser may have found the new release by itself, so this waits for a state, not an event.
TAKE_OVER = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
}"""


def git_agrees(*arguments):
    command = ["git", *arguments]
    return (
        shutil.which("git")
        and not subprocess.run(command, cwd=ROOT, capture_output=True).returncode
    )


def build_release():
    with TemporaryDirectory() as name:
        folder = Path(name)
        assert git_agrees("archive", RELEASE, "--output", folder / "source.zip")
        shutil.unpack_archive(folder / "source.zip", folder)
        if git_agrees("diff", "--quiet", RELEASE, "--", "package.json"):
            (folder / "node_modules").symlink_to(PACKAGES)
        subprocess.run([sys.executable, "-m", "game.cli", "build", "site"], cwd=folder, check=True)
        return marshal.dumps(files_in(folder / "site"))


def installed_site(parts):
    """The release itself where git has it. Elsewhere another build of today's site stands in, so
    the release's stored data is still tested there, but its service worker is not.
    """
    if git_agrees("cat-file", "-e", f"{RELEASE}^{{commit}}"):
        return marshal.loads(cached("release", [RELEASE.encode()], build_release))
    return static_site(parts, "https://example.org/earlier/")


@pytest.mark.without_solver
def test_an_installed_copy_becomes_the_new_site_offline_in_its_language_with_its_data(
    new_page, parts, site
):
    stored = json.loads((SAMPLES / f"{RELEASE}-storage.json").read_text("utf-8"))
    shown = json.loads((SAMPLES / f"{RELEASE}-shown.json").read_text("utf-8"))
    page = new_page(service_workers="allow", locale="de-DE", **SMALL_AND_STILL)
    with serving(
        under(SUB_PATH, installed_site(parts)) | {"blank.html": b"<link rel=icon href=data:,>"},
        Host,
    ) as host:
        home = host.url + SUB_PATH
        page.goto(host.url + "blank.html")
        page.evaluate("items => Object.assign(localStorage, items)", stored)
        page.goto(home)
        page.locator("html[lang=de][data-offline=ready]").wait_for()
        page.locator("[data-stock]").press("d")
        moves = str(shown["table"]["moves"] + 1)
        expect(page.locator("[data-moves]")).to_have_text(moves)

        host.files = under(SUB_PATH, files_in(site))
        page.evaluate(TAKE_OVER)
        host.is_up = False
        page.goto(home)
        wait_until_live(page)
    assert page.url == home + "de/"
    release = page.locator("meta[name=pyramid-release]").get_attribute("content")
    assert release in (site / "sw.js").read_text("utf-8")
    expect(page.locator("[data-moves]")).to_have_text(moves)
    expect(page.locator("html")).to_have_attribute("data-felt", shown["options"]["felt"])
    page.locator("#game [data-action=open-menu]").click()
    page.locator("#menu [data-action=open-progress]").click()
    won = sum(int(rules["figures"]["Won"]) for rules in shown["statistics"].values())
    expect(page.locator("[data-stat=won]")).to_have_text(str(won))
