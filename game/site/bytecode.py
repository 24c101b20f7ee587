"""The Python that the browser runs: the game and what it needs of the standard library, compiled.

Bytecode belongs to one version of Python, so Pyodide itself does the compiling, under Node.
"""

import ast
import encodings
import gzip
import json
import pkgutil
from collections.abc import Iterable, Iterator, Mapping
from encodings.aliases import aliases

from game.site import BuildError
from game.site.cache import cached
from game.site.node import PACKAGES, ROOT, installed_version, run_in_pyodide

SHIPPED = ("rules", "solver", "decks", "play", "view", "ui")
PYSCRIPT = PACKAGES / "@pyscript/core/src/stdlib"
CODECS = {module.name for module in pkgutil.iter_modules(encodings.__path__)}


def game_files() -> dict[str, bytes]:
    """The game's sources and data that go to the browser, by path."""
    paths = [path for package in SHIPPED for path in (ROOT / "game" / package).rglob("*")]
    return {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in sorted([ROOT / "game/__init__.py", *paths])
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def sources_in(files: Mapping[str, bytes]) -> dict[str, str]:
    return {path: data.decode() for path, data in files.items() if path.endswith(".py")}


def syntax_of(sources: Mapping[str, str]) -> list[ast.AST]:
    try:
        return [node for path in sources for node in ast.walk(ast.parse(sources[path], path))]
    except SyntaxError as error:
        raise BuildError(f"{error.filename}, line {error.lineno}: {error.msg}") from error


def imports_in(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """Every module that may be imported, at the top or late, and every codec that is named."""
    for node in nodes:
        match node:
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=str(module), names=names, level=0):
                yield module
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Constant(value=str(text)) if 2 < len(text) < 20:
                name = encodings.normalize_encoding(text.lower())
                if (codec := aliases.get(name, name)) in CODECS:
                    yield f"encodings.{codec}"


def outside_imports(nodes: Iterable[ast.AST]) -> set[str]:
    ours = ("game", "js", "pyscript", "_pyscript", "polyscript")
    return {name for name in imports_in(nodes) if name.partition(".")[0] not in ours}


def names_taken(nodes: Iterable[ast.AST], modules: set[str]) -> set[str]:
    """What the code takes from `modules`: `from a import name` and `a.name`."""
    attributes = {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and ast.unparse(node.value).split(".")[-1] in modules
    }
    return attributes | {module.rpartition(".")[2] for module in modules}


def compile_in_pyodide(step: str, request: object, files: Mapping[str, bytes]) -> bytes:
    script = ROOT / f"web/build/compile_{step}.py"
    text = json.dumps(request, sort_keys=True).encode()
    inputs = [str(installed_version("pyodide")).encode(), script.read_bytes(), text]
    return cached(step, inputs, lambda: run_in_pyodide(script, {"request": text, **files}))


def library(game: Mapping[str, bytes]) -> bytes:
    """A zip of what Pyodide, PyScript and `game` need of the standard library, and PyScript."""
    pyscript = {
        path.relative_to(PYSCRIPT).as_posix(): path.read_text("utf-8")
        for path in PYSCRIPT.rglob("*.py")
    }
    nodes = syntax_of(sources_in(game))
    direct = outside_imports(nodes)
    request = {
        "imports": sorted(direct | outside_imports(syntax_of(pyscript)) | {"json", "pathlib"}),
        "direct": sorted(direct),
        "names": sorted(names_taken(nodes, {name.rpartition(".")[2] for name in direct})),
        "extra": pyscript,
    }
    return compile_in_pyodide("library", request, {})


def pack(game: Mapping[str, bytes], library_zip: bytes) -> bytes:
    """The compiled game and its data: a line of JSON with paths and sizes, then the files."""
    sources = sources_in(game)
    compiled = json.loads(compile_in_pyodide("game", sources, {"library.zip": library_zip}))
    files = {path + "c": bytes.fromhex(code) for path, code in compiled.items()}
    files |= {path: data for path, data in game.items() if path not in sources}
    index = json.dumps([[path, len(data)] for path, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def gzipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=7, mtime=0)
