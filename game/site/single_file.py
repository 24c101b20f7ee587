"""The whole game as one HTML file that plays from file://."""

import base64
import json
from urllib.parse import quote

from game.site import markup
from game.site.bytecode import gzipped
from game.site.markup import chooser, languages_in, part_name, tag
from game.site.parts import LOADED, Parts

# PyScript takes its interpreter only from an ordinary address. An import map answers for this one.
INTERPRETER = "./interpreter.js"
# Until the loader has put another language's words in its place.
HIDE_ENGLISH = "[data-translating] body>*{display:none!important}"
POLICY = {
    "script-src": "blob: data: 'wasm-unsafe-eval'",
    "worker-src": "data:",
    "img-src": "data:",
}


def single_file(parts: Parts, site_url: str | None = None) -> bytes:
    icon = tag("link", rel="icon", href=data_url("image/svg+xml", parts["icon.svg"]))
    others = {
        "rules": markup.fill(parts["rules.html"].decode(), markup.HEAD_MARK, icon),
        "licenses": parts["licenses.html"].decode(),
    }
    imports = {"imports": {INTERPRETER: data_url("text/javascript", parts["interpreter.js"])}}
    head = [
        icon,
        *markup.home_tags(site_url),
        tag("script", json.dumps(imports), type="importmap"),
        chooser(parts, has_twins=False),
        tag("style", HIDE_ENGLISH),
    ]
    loader = parts["single-file-loader.js"].decode()
    marks = "data-single-file" if site_url else "data-single-file data-homeless"
    page = markup.fill(parts["index.html"].decode(), "<html", f"<html {marks}")
    page = markup.with_loader(page, loader, parts["pyscript.json"], INTERPRETER)
    page = markup.fill(page, markup.HEAD_MARK, "\n".join(head))
    page = markup.with_policy(page, POLICY, others.values())

    carried = {key: parts[name] for key, name in LOADED.items() if key != "interpreter"}
    carried |= {key: text.encode() for key, text in others.items()}
    for language in languages_in(parts)[1:]:
        for name in ("index", "rules"):
            carried[f"{language}.{name}"] = parts[part_name(language, f"{name}.json")]
    blocks = "".join(data_block(key, data) for key, data in carried.items())
    return markup.fill(page, "</body>", blocks + "</body>").encode()


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type},{quote(data)}"


def data_block(key: str, data: bytes) -> str:
    text = base64.b64encode(gzipped(data)).decode()
    return tag("script", text, type="application/gzip", data_part=key)
