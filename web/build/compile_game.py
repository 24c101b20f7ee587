"""Runs in Pyodide: compiles `request`, JSON of sources by path, to JSON of their code in hex."""

import json
import marshal
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import CodeType

from sitecustomize import GENERATED, importer
from stripping import without_lines, without_notes


def compiled(path: str, source: str) -> bytes:
    # It is not optimised, so that its assertions hold in the browser too.
    code = compile(without_notes(source, path), path, "exec", dont_inherit=True)
    return marshal.dumps(without_lines(code))


def compile_generated(source: str) -> CodeType:
    code = compile(source, "<string>", "eval" if source.startswith("lambda") else "exec")
    files[source + GENERATED] = marshal.dumps(without_lines(code))
    return code


sources = json.loads(Path("request").read_bytes())
files = {path: compiled(path, source) for path, source in sources.items()}
# Importing the core shows what source is generated for its classes. Features load later, if at all.
importer.code |= files
importer.compiled = compile_generated  # type: ignore[method-assign]
for path in sources:
    if path.startswith(("game/play/", "game/table/", "game/solver/questions")):
        with suppress(ModuleNotFoundError):  # It needs a browser.
            import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
Path("result").write_text(json.dumps({path: code.hex() for path, code in files.items()}))
