"""The built site, a server for it, and pages that fail their test on any error."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from game.site.output import write_site
from game.site.parts import make_parts
from game.site.static_site import static_site
from tests.browser.chromium import UNOPTIMISED, launch_chromium
from tests.browser.hosting import SUB_PATH, files_in, serving, under
from tests.browser.player import CALM, Player

# Long enough for Python to start on a busy machine. A passing test never waits it out.
PATIENCE_MS = 45_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def parts():
    return make_parts()


@pytest.fixture(scope="session")
def site(parts, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(static_site(parts), folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with serving(under(SUB_PATH, files_in(site))) as server:
        yield server.url + SUB_PATH


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    launched = launch_chromium(playwright.chromium.launch, bare=True, args=[UNOPTIMISED])
    yield launched
    launched.close()


@pytest.fixture
def watch():
    """watch(context): fail the test on its console errors, page errors and foreign requests.

    `expected_errors` is a pattern for errors that the test provokes on purpose, and `hosts` the
    names under which it reaches its own servers.
    """
    faults = []

    def start_watching(context, expected_errors=None, hosts=("127.0.0.1",)):
        def note(text):
            if not (expected_errors and re.search(expected_errors, text)):
                faults.append(text)

        def check_message(message):
            if message.type == "error":
                note(f"console error: {message.text} ({message.location.get('url', '')[:200]})")

        def check_request(request):
            url = urlsplit(request.url)
            if url.scheme not in ("data", "blob", "file") and url.hostname not in hosts:
                faults.append(f"request to another host: {request.url}")

        context.set_default_timeout(PATIENCE_MS)
        context.on("console", check_message)
        context.on("weberror", lambda failure: note(f"page error: {failure.error}"))
        context.on("request", check_request)

    yield start_watching
    assert not faults, "\n".join(faults)


@pytest.fixture
def new_page(browser, watch, request):
    """new_page(**options): a watched page in a fresh context. Takes watch's options too."""
    contexts = []

    def open_page(expected_errors=None, hosts=("127.0.0.1",), **options):
        context = browser.new_context(**{"service_workers": "block", "locale": "en-GB", **options})
        contexts.append(context)
        if request.node.get_closest_marker("without_solver"):
            context.add_init_script("Worker.prototype.postMessage = () => {}")
        watch(context, expected_errors, hosts)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def new_player(new_page, site_url):
    """new_player(**context_options). Motion is off unless a test asks for it, to save time."""
    return lambda **options: Player(new_page(**CALM | options), site_url)


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "playwright" in item.fixturenames:
            item.add_marker("browser")
    # One worker then builds the site alone, while the other begins among the tests that need none.
    items.sort(key=lambda item: "parts" not in item.fixturenames)
