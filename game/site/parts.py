"""The parts that a site or a single file is put together from, by name.

Making them needs the checkout and Node. A wheel carries them ready made, and needs neither.
"""

import json
import re
import tomllib
from pathlib import Path

from game.art.icons import icon_files
from game.site import node
from game.site.bytecode import python_parts
from game.site.index_page import render_index
from game.site.licenses import licenses_text
from game.site.node import PACKAGES, ROOT
from game.site.rules_page import render_rules

Parts = dict[str, bytes]

PREBUILT = Path(__file__).with_name("prebuilt")
BUNDLES = {
    "site-loader.js": "web/loader/site.js",
    "single-file-loader.js": "web/loader/single-file.js",
    "interpreter.js": "web/interpreter.js",
    "worker.js": "web/worker.js",
    "sw.js": "web/sw.js",
    "embed.js": "web/embed.js",
    "pyscript.js": "node_modules/@pyscript/core/dist/core.js",
}
# Named .js, because some servers do not know that .mjs is JavaScript.
PYODIDE = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
# The part behind each name that the loaders ask for.
LOADED = {
    "wasm": "pyodide.asm.wasm",
    "loader": "pyodide.js",
    "glue": "pyodide.asm.js",
    "library": "library.bin",
    "game": "game.bin",
    "pyscript": "pyscript.js",
    "interpreter": "interpreter.js",
    "worker": "worker.js",
}
STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"\s*/?>')
SCRIPT = re.compile(r'<script src="(?!web/boot\.js)([^"]+)">\s*</script>')


def load_parts() -> Parts:
    if PREBUILT.is_dir():
        return {path.name: path.read_bytes() for path in PREBUILT.iterdir() if path.is_file()}
    return make_parts()


def make_parts() -> Parts:
    node.ensure_packages()
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    return {
        **pages_and_scripts(),
        **icon_files(),
        **{name: (PACKAGES / "pyodide" / file).read_bytes() for name, file in PYODIDE.items()},
        **python_parts(),
        "pyscript.json": json.dumps(config).encode(),
        "licenses.txt": licenses_text().encode(),
    }


def pages_and_scripts() -> Parts:
    """The pages, with their styles and scripts inside them: one request shows the cards."""
    pages = {
        "index.html": render_index((ROOT / "index.html").read_text("utf-8")),
        "rules.html": render_rules((ROOT / "rules.html").read_text("utf-8")),
    }
    linked = {
        path
        for page in pages.values()
        for tag in (STYLE_SHEET, SCRIPT)
        for path in tag.findall(page)
    }
    bundles = json.loads(node.run("node", "web/build/bundle.js", *BUNDLES.values(), *linked))

    def inlined(page: str) -> str:
        page = STYLE_SHEET.sub(lambda tag: f"<style>{bundles[tag[1]]}</style>", page)
        return SCRIPT.sub(lambda tag: f"<script>{bundles[tag[1]]}</script>", page)

    texts = {name: inlined(page) for name, page in pages.items()}
    texts |= {name: bundles[entry] for name, entry in BUNDLES.items()}
    return {name: text.encode() for name, text in texts.items()}
