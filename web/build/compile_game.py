"""Runs in Pyodide: compiles `request`, JSON of sources by path, to JSON of .pyc files in hex."""

import json
import marshal
from importlib._bootstrap_external import MAGIC_NUMBER
from pathlib import Path

from stripping import without_lines

UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)


def compiled(path: str, source: str) -> bytes:
    # Docstrings stay: a dataclass without one writes its own, slowly, at every start.
    code = compile(source, path, "exec", dont_inherit=True)
    return UNCHECKED_HEADER + marshal.dumps(without_lines(code))


sources = json.loads(Path("request").read_bytes())
result = {path: compiled(path, source).hex() for path, source in sources.items()}
Path("result").write_text(json.dumps(result))
