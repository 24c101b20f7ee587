"""Runs in Pyodide: compiles `request`, JSON of sources by path, to JSON of their code in hex."""

import json
import marshal
from pathlib import Path

from stripping import without_lines, without_notes


def compiled(path: str, source: str) -> bytes:
    # It is not optimised, so that its assertions hold in the browser too.
    code = compile(without_notes(source, path), path, "exec", dont_inherit=True)
    return marshal.dumps(without_lines(code))


sources = json.loads(Path("request").read_bytes())
result = {path: compiled(path, source).hex() for path, source in sources.items()}
Path("result").write_text(json.dumps(result))
