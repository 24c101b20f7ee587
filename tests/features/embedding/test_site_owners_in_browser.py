"""The built example page, and the Embed dialog."""

import re

from playwright.sync_api import expect

from tests.browser.hosting import SUB_PATH, files_in, serving, under
from tests.browser.player import CALM, Player
from tests.browser.short_game import SMALL_AND_STILL, play_first_pair, without_python


def test_the_example_page_works_from_another_origin(new_page, site):
    files = files_in(site)
    with serving(under(SUB_PATH, files)) as server:
        base = f'<head><base href="{server.url}{SUB_PATH}">'.encode()
        server.files["host.html"] = files["example.html"].replace(b"<head>", base)
        page = new_page(hosts=("127.0.0.1", "localhost"), **SMALL_AND_STILL)
        fetched = set()
        page.on("request", lambda request: fetched.add(request.url.partition("?")[0]))
        page.goto(server.url.replace("127.0.0.1", "localhost") + "host.html")

        def frame_in(section):
            page.locator(f"#{section} iframe").scroll_into_view_if_needed()
            return page.frame_locator(f"#{section} iframe")

        expect(frame_in("simple").get_by_role("button", name="Play")).to_be_visible()
        own = {url.removeprefix(server.url + SUB_PATH) for url in fetched} & files.keys()
        assert "start.html" in own
        assert sum(len(files[path]) for path in own) < 150_000

        classroom = frame_in("classroom")
        classroom.get_by_role("button", name="Play").click()
        expect(classroom.locator("#game")).to_have_attribute("data-state", "playing")
        expect(classroom.locator("html")).to_have_attribute("data-values", "on")
        classroom.locator("[data-stock]").press("h")
        classroom.get_by_role("button", name="Menu").click()
        classroom.locator("#menu-more summary").click()
        for name in ("Hint", "Share", "Solver", "Embed", "Show me"):
            expect(classroom.get_by_role("button", name=name)).to_have_count(0)
        classroom.get_by_role("button", name="Help").click()
        expect(classroom.locator("#help")).not_to_contain_text("Hint", use_inner_text=True)
        assert "Turn" not in classroom.locator("#note-text").text_content()

        # A method starts a game that is still a picture, and waits for it.
        scripted = frame_in("scripted")
        page.get_by_role("button", name="Start over").click()
        expect(page.locator("output")).to_have_text("Deal 617. Score: 0. Hints: 0. Undos: 0.")
        play_first_pair(scripted)
        expect(page.locator("output")).to_contain_text("Score: 5.")
        page.get_by_role("button", name="Start over").click()
        expect(scripted.locator("[data-moves]")).to_have_text("0")
        page.get_by_role("button", name="Deal again").click()
        expect(page.locator("output")).not_to_contain_text("Deal 617.")

        expect(frame_in("plain").locator("#play")).to_be_visible()


def test_the_games_own_address_with_start_fetches_only_the_picture(new_page, site_url):
    page, fetched = new_page(**SMALL_AND_STILL), set()
    page.on("request", lambda request: fetched.add(request.url.removeprefix(site_url)))
    page.goto(site_url + "?deal=617&Start=click&lang=es", wait_until="commit")
    expect(page.locator("#play")).to_have_text("Jugar")
    assert not [path for path in fetched if re.search(r"^es/|\.wasm|\.bin", path)]
    without_python(page).locator("#play").click()
    expect(page).to_have_url(site_url + "es/index.html?deal=617")


def test_the_embed_dialog_writes_previews_and_warns(new_page, site_url):
    player = Player(new_page(**CALM), site_url).open("?deal=617&rules=open&theme=dark")
    player.go("Embed")
    expect(player.dialog.get_by_text("points at this computer")).to_be_visible()
    for label in ("Show a picture", "Always start", "options that I use", "Hint", "Journey"):
        player.dialog.get_by_label(label).check()
    snippet = player.dialog.get_by_label("With a script").input_value()
    assert 'deal="617" rules="open" start="click"' in snippet
    assert 'theme=dark" hide="hint journey"' in snippet
    # iOS zooms in on a field whose text is smaller than 16 px.
    player.page.set_viewport_size({"width": 320, "height": 640})
    small = player.page.locator("textarea, select, input:not([type])").evaluate_all(
        "all => all.filter(f => parseFloat(getComputedStyle(f).fontSize) < 16).map(f => f.id)"
    )
    assert small == []
    player.dialog.get_by_text("Preview").click()
    expect(player.page.frame_locator("#embed iframe").get_by_role("button")).to_have_text("Play")
    expect(player.dialog.locator("iframe")).to_be_in_viewport(ratio=0.9)
    player.keys("Escape")
    expect(player.page.locator("iframe")).to_have_count(0)
