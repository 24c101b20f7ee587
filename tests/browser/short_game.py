"""The few moves that show that a copy of the game works. `view` is a page or a frame."""

import re

from playwright.sync_api import expect

DEAL = "?deal=617&rules=classic"
# Without a graphics card, drawing a large moving table is most of a test's time.
SMALL_AND_STILL = {"viewport": {"width": 640, "height": 720}, "reduced_motion": "reduce"}
# A hint that is not proven says so.
PROVEN_HINT = re.compile(r"^(Pair|Remove|Turn|Redeal)(?!.*not proven)")


def wait_until_live(view):
    expect(view.locator("#game")).not_to_have_attribute("data-state", "loading")
    assert view.locator("#boot-error-text").text_content() == ""


def play_first_pair(view):
    wait_until_live(view)
    view.locator("#game [data-card='8d']").click()
    view.locator("#game [data-card='5h']").click()
    expect(view.locator("#game [data-card='8d']")).to_have_attribute("data-place", "gone")
    expect(view.locator("[data-moves]")).to_have_text("1")


def get_proven_hint(view):
    expect(view.locator("html")).to_have_attribute("data-solver", "ready")
    view.get_by_role("button", name="Hint", exact=True).click()
    expect(view.locator("#note-text")).to_have_text(PROVEN_HINT)
    expect(view.locator("[data-hinted]").first).to_be_attached()


def without_python(page):
    """For a test of what comes before Python: the runtime's files never arrive."""
    page.route("**/assets/*.{js,wasm,bin}", lambda _route: None)
    return page
