"""The static site: its files by path, for any folder of any web server."""

import json
from codecs import BOM_UTF8

from game.site import markup
from game.site.cache import digest
from game.site.markup import MANIFEST_WORDS, chooser, languages_in, part_name, tag
from game.site.parts import LOADED, Parts

PAGES = ("index.html", "rules.html", "start.html")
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
    release = digest((site_url or "").encode(), *(parts[name] for name in sorted(parts)))
    paths = {name: asset_path(name, parts[name]) for name in (*LOADED.values(), *ICONS)}
    files = {path: parts[name] for name, path in paths.items()}
    files |= {
        "licenses.txt": parts["licenses.txt"],
        "embed.js": parts["embed.js"],
        "manifest.webmanifest": manifest(parts[MANIFEST_WORDS], paths),
    }
    # By page and language, the files that translate that page.
    translations: dict[str, dict[str, dict[str, str]]] = {name: {} for name in PAGES}
    language_of: dict[str, str] = {}
    for language in languages_in(parts):
        app = f"manifest.{language}.webmanifest"
        added = {app: manifest(parts[part_name(language, MANIFEST_WORDS)], paths)}
        for name in PAGES:
            # The byte order mark holds over any encoding that a server claims.
            script = BOM_UTF8 + b"pyramidLanguage.receive(%b)" % parts[part_name(language, name)]
            path = asset_path(f"{language}/{name.removesuffix('.html')}.js", script)
            added[path] = script
            translations[name][language] = {"script": path, "manifest": app}
        files |= added
        language_of |= dict.fromkeys(added, language)
    for name in PAGES:
        page = parts[name].decode()
        if name == "index.html":
            interpreter = "./" + paths["interpreter.js"]
            page = markup.with_loader(
                page, loader(parts, paths, release), parts["pyscript.json"], interpreter
            )
        head = [
            tag("meta", name="pyramid-release", content=release),
            tag("link", rel="manifest", href="manifest.webmanifest"),
            tag("link", rel="icon", href=paths["icon.svg"], type="image/svg+xml"),
            tag("link", rel="apple-touch-icon", href=paths["apple-touch-icon.png"]),
            *markup.home_tags(site_url),
            tag("meta", property="og:image", content=f"{site_url or ''}preview.png"),
            chooser(parts, translations[name]),
        ]
        if name == "index.html":
            head.insert(0, f"<script>{parts['to-start-picture.js'].decode()}</script>")
        page = markup.fill(page, markup.HEAD_MARK, "\n".join(head))
        files[name] = markup.with_policy(page, POLICY).encode()
    files["sw.js"] = service_worker(parts, files, language_of, release)
    return files | {name: parts[name] for name in NOT_KEPT_OFFLINE} | {".nojekyll": b""}


def asset_path(name: str, data: bytes) -> str:
    """A name that changes with the contents, so that no cache can mix two releases."""
    stem, _, suffix = name.rpartition(".")
    return f"assets/{stem}-{digest(data)}.{suffix}"


def loader(parts: Parts, paths: dict[str, str], release: str) -> str:
    files = {key: {"path": paths[name], "size": len(parts[name])} for key, name in LOADED.items()}
    site = json.dumps({"release": release, "files": files})
    return f"{{const SITE={site};{parts['site-loader.js'].decode()}}}"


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


def service_worker(
    parts: Parts, files: dict[str, bytes], language_of: dict[str, str], release: str
) -> bytes:
    entries = [
        {"path": path, "integrity": markup.integrity(data)}
        if path.startswith("assets/")
        else {"path": path, "revision": digest(data)}
        for path, data in files.items()
    ]
    for entry in entries:
        if entry["path"] in language_of:
            entry["language"] = language_of[entry["path"]]
    listing = json.dumps({"id": release, "files": entries})
    return f"const RELEASE={listing};\n".encode() + parts["sw.js"]
