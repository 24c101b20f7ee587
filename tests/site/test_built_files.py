"""What is in a built site, read without a browser."""

import gzip
import html
import json
import re
import struct
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest

from game.play.options import CHOICES
from game.site.node import PACKAGES, ROOT
from game.site.single_file import single_file
from game.site.static_site import static_site
from tests.browser.hosting import first_visit_size

HOME = "https://example.org/pyramid/"
LANGUAGES = CHOICES["language"][1:]
PAGES = {
    (code, name): f"{code}/{name}".removeprefix("en/")
    for code in LANGUAGES
    for name in ("index.html", "rules.html", "solver.html")
}


def meta(page, name):
    return html.unescape(re.search(f'="{name}" content="([^"]*)"', page.decode())[1])


def test_a_first_visit_fetches_at_most_5_2_megabytes_gzipped_in_the_longest_language(files):
    longest = max(LANGUAGES[1:], key=lambda code: len(gzip.compress(files[f"{code}/index.html"])))
    assert first_visit_size(files, longest) <= 5_200_000


def test_pyodide_is_shipped_as_npm_delivers_it(files):
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        assert (PACKAGES / "pyodide" / name).read_bytes() in files.values()


def test_policies_allow_neither_eval_nor_another_host(parts, files):
    allowed = r"'(none|self|wasm-unsafe-eval|sha256-[\w+/=]+)'|data:|blob:"
    for page in (files["index.html"], files["rules.html"], single_file(parts)):
        rules = [rule.split() for rule in meta(page, "Content-Security-Policy").split(";")]
        assert ["default-src", "'none'"] in rules
        assert [
            word for rule in rules for word in rule[1:] if not re.fullmatch(allowed, word)
        ] == []


def test_every_link_of_every_page_is_relative_and_names_a_file(files):
    for path in PAGES.values():
        links = set(re.findall(r'(?:href|src)="([^"#?]+)', files[path].decode()))
        local = {urljoin(path, link) for link in links if not link.startswith("https://")}
        assert any(link.endswith(".webmanifest") for link in local)
        assert local <= files.keys()
    assert ".nojekyll" in files


def test_each_page_is_built_in_its_language_under_a_title_of_its_own(files):
    titles = {re.search(b"<title>(.*?)<", files[path])[1] for path in PAGES.values()}
    assert len(titles) == len(PAGES) == 27
    for (language, _name), path in PAGES.items():
        assert f'<html lang="{language}"'.encode() in files[path]


def test_only_a_site_with_an_address_names_each_pages_twins_and_has_a_sitemap(parts, files):
    assert "sitemap.xml" not in files
    assert b'rel="canonical"' not in files["de/index.html"]
    site = static_site(parts, HOME)
    public = {page: HOME + path.removesuffix("index.html") for page, path in PAGES.items()}
    listed = ElementTree.fromstring(site["sitemap.xml"]).iterfind("{*}url/{*}loc")
    assert sorted(place.text for place in listed) == sorted(public.values())
    for (language, name), path in PAGES.items():
        head = site[path].decode().partition("</head>")[0]
        assert re.findall('rel="canonical" href="(.*?)"', head) == [public[language, name]]
        twins = {code: public[code, name] for code in LANGUAGES} | {"x-default": public["en", name]}
        assert dict(re.findall('hreflang="(.*?)" href="(.*?)"', head)) == twins


def test_icons_have_the_sizes_that_the_manifest_states(files):
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        assert "{}x{}".format(*struct.unpack(">II", files[icon["src"]][16:24])) == icon["sizes"]


def test_the_public_address_gives_previews_and_a_home(parts, files):
    page = static_site(parts, HOME)["index.html"]
    assert meta(page, "og:title") == "Pyramid Solitaire"
    assert meta(page, "og:image") == HOME + "preview.png"
    assert meta(page, "pyramid-home") == meta(single_file(parts, HOME), "pyramid-home") == HOME
    assert b'name="pyramid-home"' not in files["index.html"]


@pytest.mark.parametrize("part", ["game.bin", "library.bin", "worker.js", "pyodide.js"])
def test_a_changed_part_gets_a_new_name_and_the_others_keep_theirs(parts, files, part):
    changed = static_site(parts | {part: parts[part] + b" "})
    (added,) = changed.keys() - files.keys()
    assert changed[added] == parts[part] + b" "
    assert added.encode() in changed["index.html"]
    assert added.encode() in changed["sw.js"]


def test_licences_name_everything_that_pyscript_was_bundled_from(files):
    source_map = next((PACKAGES / "@pyscript/core/dist").glob("core-*.js.map"))
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    bundled = set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources))
    assert "polyscript" in bundled
    text = files["licenses.txt"].decode()
    runtime = ["@pyscript/core", "Pyodide", "Python", "Emscripten", "musl"]
    for name in [*bundled, *runtime]:
        assert re.search(rf"^{re.escape(name)}\b", text, re.MULTILINE), name
    for title in ("Apache License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "ISC"):
        assert title in text


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert not [name for name, entry in packages.items() if "resolved" in entry]


def test_no_file_is_gzip_which_some_hosts_would_have_the_browser_unpack(files):
    assert [path for path, data in files.items() if data.startswith(b"\x1f\x8b")] == []


def test_the_page_holds_each_sentence_that_a_loader_names_and_no_other(files):
    names = set(re.findall(r'<p data-name="([\w-]+)"', files["index.html"].decode()))
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "web/loader").iterdir())
    scripts += (ROOT / "web/too-old.js").read_text("utf-8")
    uses = re.findall(r"(?:CannotStart\(|sentence\(|(?:sentence|name) = .*\?)([^)\n]*)", scripts)
    assert {name for use in uses for name in re.findall(r'"([\w-]+)"', use)} == names
    assert "slow" in names


def test_styles_are_written_for_the_oldest_browsers_that_the_readme_names(files):
    targets = re.search(r"BROWSERS = (.*);", (ROOT / "web/build/bundle.js").read_text("utf-8"))[1]
    stated = re.findall(
        r"(Safari|Chrome|Firefox)\s+([\d.]*\d)", (ROOT / "README.md").read_text("utf-8")
    )
    assert len(stated) == 3
    assert {name.lower() + version for name, version in stated} <= set(json.loads(targets))
    page = files["index.html"].decode()
    assert page.count("-webkit-mask:") == len(re.findall("[;{]mask:", page)) > 0
