"""Runs in Pyodide: takes out of compiled code what only a traceback would use."""

from types import CodeType


def without_lines(code: CodeType) -> CodeType:
    """Line and column tables are a third of the download. A traceback still names each function."""
    constants = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_consts=tuple(constants), co_linetable=b"")
