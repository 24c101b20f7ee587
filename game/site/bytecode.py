"""The Python that the browser runs: the game and what it needs of the standard library, compiled.

Bytecode belongs to one version of Python, so Pyodide itself does the compiling, under Node.
"""

import ast
import codecs
import gzip
import json
import marshal
import zlib
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatch
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from game.decks.encoding import ENCODINGS
from game.site import BuildError
from game.site.cache import cached
from game.site.node import PACKAGES, ROOT, installed_version, run_in_pyodide

# These never reach the browser. Every other module of game/ does, so any can be loaded by name.
BUILD_TIME = ("game/art/*", "game/cli/*", "game/site/*", "*/make_*.py", "*/__main__.py")
IMPORTER = ROOT / "web/build/sitecustomize.py"
PYSCRIPT = PACKAGES / "@pyscript/core/src/stdlib"
# Python imports a codec by a name that it computes, so the build has to be told which to ship.
CODECS = ("ascii", "latin-1", "utf-8-sig", *ENCODINGS)


class Program(NamedTuple):
    sources: dict[str, str]
    uses: list[str]  # What it imports from outside its package, as dotted names.


def python_parts() -> dict[str, bytes]:
    game = read_game()
    library_zip = library(game)
    return {"library.bin": deflated(library_zip), "game.bin": deflated(pack(game, library_zip))}


def read_game() -> Program:
    sources = _sources(ROOT, "game").items()
    shipped = {
        path: text for path, text in sources if not any(fnmatch(path, p) for p in BUILD_TIME)
    }
    return _program(
        "game", shipped, {path: names_used(path, text) for path, text in shipped.items()}
    )


def read_program(root: Path, package: str, entries: Iterable[str]) -> Program:
    """As much of another package as the names in `entries` lead to."""
    sources = _sources(root, package)
    return _program(package, sources, reachable(sources, list(entries)))


def _sources(root: Path, package: str) -> dict[str, str]:
    paths = (root / package).rglob("*.py")
    return {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths}


def _program(package: str, sources: Mapping[str, str], used: Mapping[str, set[str]]) -> Program:
    names = {name for names in used.values() for name in names}
    uses = sorted(name for name in names if name.partition(".")[0] != package)
    return Program({path: sources[path] for path in sorted(used)}, uses)


def data_files(game: Program) -> dict[str, bytes]:
    """The files that lie beside the modules of the game's packages."""
    folders = {(ROOT / path).parent for path in game.sources} - {ROOT / "game"}
    return {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in sorted(path for folder in folders for path in folder.iterdir())
        if path.is_file() and path.suffix != ".py" and not path.name.startswith(".")
    }


def library(game: Program) -> bytes:
    """A zip of what the game needs of PyScript and the standard library."""
    pyscript = read_program(PYSCRIPT, "pyscript", ["pyscript", *game.uses])
    needed = game.uses + [codecs.getincrementaldecoder(name).__module__ for name in CODECS]
    sources = pyscript.sources | {IMPORTER.name: IMPORTER.read_text("utf-8")}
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
    return zlib.compress(data, level=9)


def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=7, mtime=0)


def names_used(path: str, source: str) -> set[str]:
    """Each module imported, early or late, and each name taken from one.

    >>> sorted(names_used("a.py", "import re\\ndef f(text): return re.escape(text)"))
    ['re', 're.escape']
    """
    try:
        nodes = list(ast.walk(ast.parse(source, path)))
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
    package = path.rpartition("/")[0].replace("/", ".")
    imports = [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]
    bindings = [pair for node in imports for pair in _bindings(node, package)]
    imported, used = dict(bindings), {name for _, name in bindings}
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id=name)) if name in imported:
                used.add(f"{imported[name]}.{node.attr}")
    return {parent for name in used for parent in _with_parents(name)}


def reachable(sources: Mapping[str, str], entries: list[str]) -> dict[str, set[str]]:
    """The names used by each file of `sources` that the modules in `entries` lead to."""
    found: dict[str, set[str]] = {}
    waiting = [parent for entry in entries for parent in _with_parents(entry)]
    while waiting:
        stem = waiting.pop().replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in sources and path not in found:
                found[path] = names_used(path, sources[path])
                waiting.extend(found[path])
    return found


def _bindings(node: ast.AST, package: str) -> Iterator[tuple[str, str]]:
    if isinstance(node, ast.Import):
        yield from ((alias.asname or alias.name, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((alias.asname or alias.name, f"{module}.{alias.name}") for alias in node.names)


def _with_parents(name: str) -> list[str]:
    steps = name.split(".")
    return [".".join(steps[: count + 1]) for count in range(len(steps))]
