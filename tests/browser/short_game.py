"""The few moves that show that a copy of the game works. `view` is a page or a frame."""

from playwright.sync_api import expect

DEAL = "?deal=617&rules=classic"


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
    expect(view.locator("[data-hinted]").first).to_be_attached()
    expect(view.locator("#note-text")).not_to_contain_text("not proven")
