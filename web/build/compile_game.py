"""Runs in Pyodide: compiles `request`, JSON of sources by path, to JSON of their code in hex."""

import json
import marshal
import sys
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


class Browser:
    """Stands in for PyScript, and for anything that is asked of it."""

    def __getattr__(self, name: str) -> "Browser":
        return self

    def __call__(self, *_: object) -> "Browser":
        return self


sources = json.loads(Path("request").read_bytes())
files = {path: compiled(path, source) for path, source in sources.items()}
# Importing what the page starts with shows the source that is generated for its classes.
# The rest loads later, if at all.
importer.code |= files
importer.compiled = compile_generated  # type: ignore[method-assign]
sys.modules |= dict.fromkeys(["pyscript", "pyscript.ffi"], Browser())  # type: ignore[arg-type]
start = import_module("game.start")
at_once = [part for part in start.PARTS if part.is_needed is import_module("game.features").always]
for each in at_once + [kind for kind in start.PURPOSES.values() if kind.claims]:
    start.load(each.path)
Path("result").write_text(json.dumps({path: code.hex() for path, code in files.items()}))
