"""The whole game as one HTML file that plays from file://."""

import base64
import html
import json
from urllib.parse import quote

from game.site import markup
from game.site.bytecode import gzipped
from game.site.markup import tag
from game.site.parts import LOADED, Parts

# PyScript takes its interpreter only from an ordinary address. An import map answers for this one.
INTERPRETER = "./interpreter.js"
POLICY = {
    "script-src": "blob: data: 'wasm-unsafe-eval'",
    "worker-src": "data:",
    "img-src": "data:",
}
LICENSES_PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Licences</title>
<style>:root {{ color-scheme: light dark; }} pre {{ white-space: pre-wrap; }}</style>
<main><a href="index.html">Back to the game</a><pre>{}</pre></main>
"""


def single_file(parts: Parts, site_url: str | None = None) -> bytes:
    icon = tag("link", rel="icon", href=data_url("image/svg+xml", parts["icon.svg"]))
    others = {
        "rules": markup.fill(parts["rules.html"].decode(), markup.HEAD_MARK, icon),
        "licenses": LICENSES_PAGE.format(html.escape(parts["licenses.txt"].decode("utf-8-sig"))),
    }
    imports = {"imports": {INTERPRETER: data_url("text/javascript", parts["interpreter.js"])}}
    head = [
        icon,
        *markup.home_tags(site_url),
        f'<script type="importmap">{json.dumps(imports)}</script>',
    ]
    loader = parts["single-file-loader.js"].decode()
    page = markup.fill(parts["index.html"].decode(), "<html", "<html data-single-file")
    page = markup.with_loader(page, loader, parts["pyscript.json"], INTERPRETER)
    page = markup.fill(page, markup.HEAD_MARK, "\n".join(head))
    page = markup.with_policy(page, POLICY, others.values())

    carried = {key: parts[name] for key, name in LOADED.items() if key != "interpreter"}
    carried |= {key: text.encode() for key, text in others.items()}
    blocks = "".join(data_block(key, data) for key, data in carried.items())
    return markup.fill(page, "</body>", f"{blocks}</body>").encode()


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type},{quote(data)}"


def data_block(key: str, data: bytes) -> str:
    text = base64.b64encode(gzipped(data)).decode()
    return f'<script type="application/gzip" data-part="{key}">{text}</script>\n'
