"""Runs in Pyodide: compiles regular expressions in advance, since `re` does that in slow Python."""

import _sre
import marshal
import re
from typing import Any

_re: Any = re


def patterns_used() -> set[tuple[str | bytes, int]]:
    """Each that this interpreter has compiled so far, with its flags."""
    return {(pattern, flags) for _type, pattern, flags in _re._cache}


def compiled_patterns(patterns: set[tuple[str | bytes, int]]) -> dict[str, bytes]:
    """What `re` hands its engine for each, as the files that sitecustomize.py looks for."""

    def written(pattern: str | bytes, flags: int, code: list[int], *groups: Any) -> bytes:
        return marshal.dumps((pattern, int(flags), [int(step) for step in code], *groups), 2)

    real, _sre.compile = _sre.compile, written
    try:
        return {
            f"{key!r}.pattern": _re._compiler.compile(*key) for key in sorted(patterns, key=repr)
        }
    finally:
        _sre.compile = real
