"""Playing with the network gone, and new releases."""

import re
import zlib
from collections import Counter

import pytest
from playwright.sync_api import expect

from game.cli.serve import Handler
from game.site.bytecode import deflated
from game.site.static_site import static_site
from tests.browser.chromium import launch_chromium
from tests.browser.hosting import SUB_PATH, serving, under
from tests.browser.short_game import (
    DEAL,
    SMALL_AND_STILL,
    get_proven_hint,
    play_first_pair,
    wait_until_live,
)

# Looks for a release, waits for the outcome, and says whether a new one has taken over.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
  const page = await (await fetch("index.html")).text();
  return page.includes("<title>New ");
}"""
CACHED = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(opened.map((cache) => cache.keys()));
  return requests.flat().map((request) => new URL(request.url).pathname);
}"""


class Host(Handler):
    """Counts requests, can be unplugged, and lets nothing into the browser's own cache."""

    def do_GET(self):  # noqa: N802
        if self.server.is_up:
            self.server.requests[self.path] += 1
            super().do_GET()

    def headers_for(self, path):
        return super().headers_for(path) | {"Cache-Control": "no-store"}


@pytest.fixture(scope="module")
def old(parts):
    return under(SUB_PATH, static_site(parts))


@pytest.fixture(scope="module")
def new(parts):
    """A release with another page, game and worker, on the same runtime."""
    changed = {
        "index.html": parts["index.html"].replace(b"<title>", b"<title>New "),
        "game.bin": deflated(zlib.decompress(parts["game.bin"]) + b"new"),
        "worker.js": parts["worker.js"] + b"// new",
    }
    return under(SUB_PATH, static_site(parts | changed))


@pytest.fixture
def host(old):
    with serving(old, Host) as server:
        server.is_up, server.requests, server.home = True, Counter(), server.url + SUB_PATH
        yield server


@pytest.fixture
def visitor(new_page, host):
    """A page that has been to the site once."""
    page = new_page(service_workers="allow", **SMALL_AND_STILL)
    page.goto(host.home + DEAL)
    wait_until_ready(page)
    return page


def wait_until_ready(page):
    wait_until_live(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def assets(files):
    """Those of a visit in English: each other language has a folder of its own."""
    return {"/" + path for path in files if re.search("/assets/(?![a-z]{2}/)", path)}


def cached_assets(page):
    return {path for path in page.evaluate(CACHED) if "/assets/" in path}


def test_after_one_visit_everything_works_without_the_network(visitor, host):
    visitor.get_by_role("button", name="More").click()
    expect(visitor.locator("dialog[open]").get_by_text("Ready to play offline")).to_be_visible()
    visitor.close()
    host.is_up = False

    page = visitor.context.new_page()
    page.goto(host.home + "index.html?deal=70001&rules=endless&utm_source=chat#top")
    wait_until_ready(page)
    expect(page.locator("#deal-name")).to_contain_text(re.compile("70,?001"))
    get_proven_hint(page)
    page.goto(host.home + "rules.html")
    expect(page.get_by_role("heading", name="Strategy")).to_be_visible()
    assert "Pyodide" in page.evaluate("async () => (await fetch('licenses.txt')).text()")


class OddHost(Host):
    """Serves rules.html as rules, refuses the manifest, and declares gzip wherever it sees it."""

    def answer(self):
        if self.path.endswith("/rules.html"):
            self.send_response(308)
            self.send_header("Location", "rules")
            self.end_headers()
            return b""
        self.path = re.sub("/rules$", "/rules.html", self.path).replace(".webmanifest", ".refused")
        return super().answer()

    def headers_for(self, path):
        is_gzip = self.server.files.get(path, b"").startswith(b"\x1f\x8b")
        return super().headers_for(path) | ({"Content-Encoding": "gzip"} if is_gzip else {})


def test_a_host_with_habits_of_its_own_still_gives_offline_play(new_page, host):
    host.RequestHandlerClass = OddHost
    page = new_page("[Mm]anifest", service_workers="allow", **SMALL_AND_STILL)
    page.goto(host.home + DEAL)
    wait_until_ready(page)
    host.is_up = False
    for name in ("rules", "rules.html"):
        page.goto(host.home + name)
        expect(page.get_by_role("heading", name="Strategy")).to_be_visible()


def test_an_app_left_open_looks_for_a_release_hourly_and_when_shown_again(new_page, host, old, new):
    page = new_page(service_workers="allow", **SMALL_AND_STILL)
    page.clock.install()
    page.goto(host.home + DEAL)
    wait_until_ready(page)
    page.evaluate(
        """() => navigator.serviceWorker.addEventListener("controllerchange", () => {
          document.body.dataset.releases = Number(document.body.dataset.releases ?? 0) + 1;
        })"""
    )
    host.files = new
    page.clock.fast_forward("01:00:00")
    expect(page.locator("body")).to_have_attribute("data-releases", "1")
    host.files = old
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("body")).to_have_attribute("data-releases", "2")


def test_it_can_be_installed_as_an_app(playwright, watch, host, tmp_path):
    # Chromium installs nothing from a private window, which is what new_page gives.
    launch = playwright.chromium.launch_persistent_context
    with launch_chromium(launch, user_data_dir=tmp_path) as context:
        watch(context)
        page = context.new_page()
        page.goto(host.home)
        wait_until_ready(page)
        devtools = context.new_cdp_session(page)
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == host.home
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


def test_a_return_visit_uses_the_webassembly_already_compiled_while_the_browser_has_it(
    playwright, watch, old, tmp_path
):
    path = "/" + next(path for path in old if path.endswith(".wasm"))
    mark_our_copy = """async (path) =>
      (await caches.open((await caches.keys())[0])).put(path, new Response("ours"))"""
    beginning = "async (path) => (await (await fetch(path)).text()).slice(0, 4)"
    # A private window would not cache so large a file.
    launch = playwright.chromium.launch_persistent_context
    with (
        serving(old) as server,
        launch_chromium(launch, bare=True, user_data_dir=tmp_path) as context,
    ):
        watch(context)
        page = context.new_page()
        page.goto(server.url + SUB_PATH)
        wait_until_ready(page)
        page.evaluate(mark_our_copy, path)
        assert page.evaluate(beginning, path) == "\0asm"
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        assert page.evaluate(beginning, path) == "ours"


def test_a_release_spares_the_open_game_keeps_its_save_and_fetches_only_changes(
    visitor, host, old, new
):
    play_first_pair(visitor)
    get_proven_hint(visitor)
    visitor.evaluate("window.undisturbed = true")
    host.files = new
    host.requests.clear()
    assert visitor.evaluate(UPDATE)
    assert assets(new) - assets(old) == {path for path in host.requests if "/assets/" in path}
    assert not any("pyodide" in path or "library" in path for path in host.requests)

    # Another tab gets the new release whole, while the open game still finds its own worker.
    host.is_up = False
    second = visitor.context.new_page()
    asked = []
    second.on("request", lambda request: asked.append(request.url))
    second.goto(host.home + "?deal=1")
    wait_until_ready(second)
    assert second.title().startswith("New ")
    assert {url for url in asked if "/assets/" in url} <= {host.url + path for path in new}
    second.close()
    assert visitor.evaluate("window.undisturbed")
    start_worker = """async () => {
      const worker = await pyramid.createWorker();
      return new Promise((heard) => { worker.onmessage = worker.onerror = (e) => heard(e.data); });
    }"""
    assert visitor.evaluate(start_worker) == "ready"

    visitor.reload()
    wait_until_ready(visitor)
    assert visitor.title().startswith("New ")
    expect(visitor.locator("[data-moves]")).to_have_text("1")
    assert cached_assets(visitor) == assets(new)


def test_an_update_that_is_cut_off_leaves_the_old_release_working(visitor, host, new):
    game = next(path for path in new if "/game-" in path)
    visitor.evaluate("async () => { window.first = (await navigator.serviceWorker.ready).active }")
    for half_deployed in (
        {path: data for path, data in new.items() if path != game},
        new | {game: new[game][:1000]},
    ):
        host.files = half_deployed
        host.requests.clear()
        assert not visitor.evaluate(UPDATE)
        assert host.requests[f"/{SUB_PATH}sw.js"]
        assert visitor.evaluate(
            "async () => (await navigator.serviceWorker.ready).active === first"
        )

    host.is_up = False
    visitor.reload()
    play_first_pair(visitor)
    get_proven_hint(visitor)
    assert not visitor.title().startswith("New ")

    host.files, host.is_up = new, True
    assert visitor.evaluate(UPDATE)


def test_a_stale_page_from_the_server_is_not_taken_for_the_new_one(visitor, host, old, new):
    page = SUB_PATH + "index.html"
    host.files = new | {page: old[page]}
    assert not visitor.evaluate(UPDATE)
    # Had the stale page been cached as the new one, it would be served from now on.
    host.files = new
    assert visitor.evaluate(UPDATE)


def test_other_sites_on_the_origin_keep_their_caches(visitor, host, parts, new):
    visitor.evaluate("async () => (await caches.open('blog')).put('/blog/post', new Response(''))")
    neighbour = under("another/", static_site(parts))
    host.files = new | neighbour
    visitor.goto(host.url + "another/")
    wait_until_ready(visitor)

    visitor.goto(host.home + "rules.html")
    assert visitor.evaluate(UPDATE)
    visitor.goto(host.home)
    wait_until_ready(visitor)
    assert cached_assets(visitor) == assets(new) | assets(neighbour)
    assert "/blog/post" in visitor.evaluate(CACHED)


def test_a_cache_that_another_site_emptied_is_filled_again(visitor, old):
    visitor.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    visitor.reload()
    wait_until_ready(visitor)
    assert cached_assets(visitor) == assets(old)


class MovedHost(Host):
    def answer(self):
        if not self.path.startswith("/" + SUB_PATH):
            return super().answer()
        self.send_response(301)
        self.send_header("Location", self.server.new_home + self.path.removeprefix("/" + SUB_PATH))
        self.end_headers()
        return b""


def test_a_player_follows_a_site_that_moves_and_is_asked_first_if_saves_would_stay_behind(
    new_page, host, parts
):
    page = new_page("redirect|same-origin", service_workers="allow", **SMALL_AND_STILL)
    page.goto(host.home + DEAL)
    play_first_pair(page)
    wait_until_ready(page)
    with serving({"index.html": b"<link rel=icon href=data:,>"}) as elsewhere:
        host.RequestHandlerClass, host.new_home = MovedHost, elsewhere.url
        page.reload()
        expect(page.locator("#warning")).to_contain_text("export them here first")
        expect(page.locator("[data-moves]")).to_have_text("1")
        page.get_by_role("link", name="Go to the new address").click()
        expect(page).to_have_url(elsewhere.url + DEAL)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    host.RequestHandlerClass = Host
    page.goto(host.home + DEAL)
    wait_until_ready(page)
    host.RequestHandlerClass, host.new_home = MovedHost, host.url + "new/"
    host.files = under("new/", static_site(parts))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("html")).to_have_attribute("data-offline", "moved")
    page.reload()
    expect(page).to_have_url(host.new_home + DEAL)
    wait_until_live(page)
    expect(page.locator("[data-moves]")).to_have_text("1")
