"""The static site: its files by path, for any folder of any web server."""

import json
from collections.abc import Sequence
from typing import Any

from game.site import finding, markup
from game.site.cache import digest
from game.site.markup import (
    MANIFEST_WORDS,
    SOLVER_EDITS,
    chooser,
    languages_in,
    page_path,
    part_name,
    tag,
)
from game.site.parts import LOADED, Parts

NOT_KEPT_OFFLINE = ("preview.png", "example.html")
ICONS = (
    "icon.svg",
    "icon-192.png",
    "icon-512.png",
    "icon-maskable-512.png",
    "apple-touch-icon.png",
)
TABLE_COLOUR = "#126864"
POLICY = {
    "script-src": "'self' blob: 'wasm-unsafe-eval'",  # The solver's worker starts from memory.
    "worker-src": "'self' blob: data:",
    "connect-src": "'self'",
    "frame-src": "'self'",  # For the preview in Embed.
    "img-src": "'self' data:",
    "manifest-src": "'self'",
}


def static_site(parts: Parts, site_url: str | None = None) -> dict[str, bytes]:
    """`site_url` is the public address, ending in a slash, if it is known."""
    pages = _Pages(parts, site_url)
    files = {path: parts[name] for name, path in pages.assets.items()}
    files |= {name: parts[name] for name in ("licenses.txt", "embed.js")}
    files["start.html"] = pages.start()
    offline = [entry(path, data) for path, data in files.items()]
    for language in pages.languages:
        words = parts[part_name(language, MANIFEST_WORDS)]
        index, solver = (page_path(language, name) for name in ("index.html", "solver.html"))
        own = {
            manifest_path(language): manifest(words, pages.assets),
            index: pages.game(language),
            page_path(language, "rules.html"): pages.rules(language),
        }
        # English is always kept, since its pages are the way in to every other language.
        only_for = {} if language == "en" else {"language": language}
        entries = {path: entry(path, data) | only_for for path, data in own.items()}
        # The service worker makes the solver's page of the game's, which spares a download.
        edits = json.loads(parts[part_name(language, SOLVER_EDITS)])
        entries[index]["variant"] = {"path": solver, "edits": edits}
        offline += entries.values()
        files |= own | {solver: pages.game(language, edits)}
    listing = json.dumps({"id": pages.release, "files": offline}, ensure_ascii=False)
    files["sw.js"] = f"const RELEASE={listing};\n".encode() + parts["sw.js"]
    if site_url:
        files["sitemap.xml"] = finding.sitemap(site_url, pages.languages)
    return files | {name: parts[name] for name in NOT_KEPT_OFFLINE} | {".nojekyll": b""}


class _Pages:
    """Finishes the rendered pages for one release at one address."""

    def __init__(self, parts: Parts, site_url: str | None) -> None:
        self._parts, self._site_url = parts, site_url
        self.languages = languages_in(parts)
        self.release = digest((site_url or "").encode(), *(parts[name] for name in sorted(parts)))
        self.assets = {name: asset_path(name, parts[name]) for name in (*LOADED.values(), *ICONS)}

    def game(self, language: str, solver_edits: Sequence[tuple[str, str]] = ()) -> bytes:
        """index.html, or with those edits solver.html."""
        page = self._parts[part_name(language, "index.html")].decode()
        for old, new in solver_edits:
            page = markup.fill(page, old, new)
        interpreter = (_way_up(language) or "./") + self.assets["interpreter.js"]
        page = markup.with_loader(page, self._loader(), self._parts["pyscript.json"], interpreter)
        first = tag("script", self._parts["to-start-picture.js"].decode())
        return self._finished(
            page, language, "solver.html" if solver_edits else "index.html", first
        )

    def rules(self, language: str) -> bytes:
        page = self._parts[part_name(language, "rules.html")].decode()
        return self._finished(page, language, "rules.html")

    def start(self) -> bytes:
        return self._finished(self._parts["start.html"].decode(), "en", "start.html")

    def _finished(self, page: str, language: str, name: str, *first: str) -> bytes:
        up, site_url, has_twins = _way_up(language), self._site_url, name in finding.PAGES
        head = [
            *first,
            chooser(self._parts, has_twins=has_twins),
            tag("meta", name="pyramid-release", content=self.release),
            tag("link", rel="manifest", href=up + manifest_path(language)),
            tag("link", rel="icon", href=up + self.assets["icon.svg"], type="image/svg+xml"),
            tag("link", rel="apple-touch-icon", href=up + self.assets["apple-touch-icon.png"]),
            *markup.home_tags(site_url),
            tag("meta", property="og:image", content=f"{site_url or up}preview.png"),
        ]
        if site_url and has_twins:
            head += finding.search_links(site_url, self.languages, language, name)
        for shared in ("licenses.txt", "example.html"):
            page = page.replace(f'href="{shared}"', f'href="{up}{shared}"')
        page = markup.fill(page, markup.HEAD_MARK, "\n".join(head))
        return markup.with_policy(page, POLICY).encode()

    def _loader(self) -> str:
        files = {
            key: {"path": self.assets[name], "size": len(self._parts[name])}
            for key, name in LOADED.items()
        }
        site = json.dumps({"release": self.release, "files": files})
        return f"{{const SITE={site};{self._parts['site-loader.js'].decode()}}}"


def _way_up(language: str) -> str:
    """From a language's pages to the top of the site."""
    return "" if language == "en" else "../"


def manifest_path(language: str) -> str:
    return "manifest.webmanifest" if language == "en" else f"manifest.{language}.webmanifest"


def asset_path(name: str, data: bytes) -> str:
    """A name that changes with the contents, so that no cache can mix two releases."""
    stem, _, suffix = name.rpartition(".")
    return f"assets/{stem}-{digest(data)}.{suffix}"


def manifest(words: bytes, paths: dict[str, str]) -> bytes:
    def icon(name: str, size: int, purpose: str = "any") -> dict[str, str]:
        sizes = f"{size}x{size}"
        return {"src": paths[name], "sizes": sizes, "type": "image/png", "purpose": purpose}

    app = {
        **json.loads(words),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": TABLE_COLOUR,
        "theme_color": TABLE_COLOUR,
        "categories": ["games"],
        "icons": [
            icon("icon-192.png", 192),
            icon("icon-512.png", 512),
            icon("icon-maskable-512.png", 512, "maskable"),
        ],
    }
    return json.dumps(app, indent=2).encode()


def entry(path: str, data: bytes) -> dict[str, Any]:
    """How the service worker knows a file."""
    if path.startswith("assets/"):
        return {"path": path, "integrity": markup.integrity(data)}
    return {"path": path, "revision": digest(data)}
