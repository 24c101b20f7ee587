"""The Python that the browser runs: the game and what it needs of the standard library, compiled.

Bytecode belongs to one version of Python, so Pyodide itself does the compiling, under Node.
"""

import codecs
import gzip
import json
import marshal
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from game.decks.encoding import ENCODINGS
from game.site.cache import cached
from game.site.imports import reachable
from game.site.node import PACKAGES, ROOT, installed_version, run_in_pyodide
from game.site.requirements import SHIPPED, pinned_copy

# Where the page and the worker begin. Whatever they do not import is not shipped.
ENTRIES = ["game.ui.app", "game.solver.worker"]
IMPORTER = ROOT / "web/build/sitecustomize.py"
PYSCRIPT = PACKAGES / "@pyscript/core/src/stdlib"
# Python imports a codec by a name that it computes, so the build has to be told which to ship.
CODECS = ("ascii", "latin-1", "utf-8-sig", *ENCODINGS)


class Program(NamedTuple):
    sources: dict[str, str]
    uses: list[str]  # What it imports from outside its package, as dotted names.


def python_parts() -> dict[str, bytes]:
    game = read_program(ROOT, "game", ENTRIES)
    library_zip = library(game)
    return {"library.bin": deflated(library_zip), "game.bin": deflated(pack(game, library_zip))}


def read_program(root: Path, package: str, entries: Iterable[str]) -> Program:
    paths = (root / package).rglob("*.py")
    sources = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths}
    found = reachable(sources, list(entries))
    names = {name for names in found.values() for name in names}
    uses = sorted(name for name in names if name.partition(".")[0] != package)
    return Program({path: sources[path] for path in sorted(found)}, uses)


def data_files(game: Program) -> dict[str, bytes]:
    """The files that lie beside the modules of the game's packages."""
    folders = {(ROOT / path).parent for path in game.sources} - {ROOT / "game"}
    return {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in sorted(path for folder in folders for path in folder.iterdir())
        if path.is_file() and path.suffix != ".py" and not path.name.startswith(".")
    }


def library(game: Program) -> bytes:
    """A zip of what the game needs of PyScript, other packages and the standard library."""
    pyscript = read_program(PYSCRIPT, "pyscript", ["pyscript", *game.uses])
    needed = game.uses + [codecs.getincrementaldecoder(name).__module__ for name in CODECS]
    sources = pyscript.sources | {IMPORTER.name: IMPORTER.read_text("utf-8")}
    for name in SHIPPED:
        package = read_program(Path(str(pinned_copy(name).locate_file(""))), name, game.uses)
        needed += package.uses
        sources |= package.sources
    request = {"game": needed, "pyscript": pyscript.uses, "extra": sources}
    return compile_in_pyodide("library", request, {})


def pack(game: Program, library_zip: bytes) -> bytes:
    """The compiled game and its data. `IMPORTER` reads it, and says why it is not a zip."""
    compiled = json.loads(compile_in_pyodide("game", game.sources, {"library.zip": library_zip}))
    files = {path: bytes.fromhex(code) for path, code in compiled.items()} | data_files(game)
    return marshal.dumps(files, 2)  # Every Python writes and reads this version alike.


def compile_in_pyodide(step: str, request: object, files: Mapping[str, bytes]) -> bytes:
    script = ROOT / f"web/build/compile_{step}.py"
    text = json.dumps(request, sort_keys=True).encode()
    beside = {"request": text, "stripping.py": script.with_name("stripping.py").read_bytes()}
    inputs = [str(installed_version("pyodide")).encode(), script.read_bytes(), *beside.values()]
    return cached(step, inputs, lambda: run_in_pyodide(script, {**beside, **files}))


def deflated(data: bytes) -> bytes:
    """For a file of the site. Some hosts recognise gzip, and make the browser unpack it early."""
    return zlib.compress(data, level=7)


def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=7, mtime=0)
