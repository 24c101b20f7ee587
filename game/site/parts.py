"""The parts that a site or a single file is put together from, by name.

Making them needs the checkout and Node. A wheel carries them ready made, and needs neither.
"""

import json
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from game.art.icons import icon_files
from game.site import node
from game.site.bytecode import python_parts
from game.site.node import PACKAGES, ROOT

if TYPE_CHECKING:
    from babel.messages import Catalog

Parts = dict[str, bytes]

PREBUILT = Path(__file__).with_name("prebuilt")
BUNDLES = {
    "site-loader.js": "web/loader/site.js",
    "single-file-loader.js": "web/loader/single-file.js",
    "interpreter.js": "web/interpreter.js",
    "worker.js": "web/worker.js",
    "language.js": "web/language.js",
    "to-start-picture.js": "web/to-start-picture.js",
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
        "example.html": (ROOT / "web/example.html").read_bytes(),
        "pyscript.json": json.dumps(config).encode(),
    }


def pages_and_scripts(catalogues: "Mapping[str, Catalog] | None" = None) -> Parts:
    """All that holds words, and the scripts. The languages are those of locale/ unless given."""
    # Imported late, because an installed wheel has its pages ready made, and no Jinja2.
    from game.site.catalogues import read_catalogues
    from game.site.pages import inlined_sources, worded_parts

    sources = [*BUNDLES.values(), *inlined_sources()]
    bundles = json.loads(node.run("node", "web/build/bundle.js", *sources))
    texts = worded_parts(bundles, read_catalogues() if catalogues is None else catalogues)
    texts |= {name: bundles[entry] for name, entry in BUNDLES.items()}
    return {name: text.encode() for name, text in texts.items()}
