"""Runs in Pyodide: takes out of compiled code what only a traceback would use."""

from types import CodeType

# An entry of a line table: the next 8 code units, of 2 bytes each, are still on the same line.
SAME_LINE = b"\xef\x00"


def without_lines(code: CodeType) -> CodeType:
    """Line and column tables are a third of the download, so all code gets its function's line.

    An empty table would not do: `traceback` fails on it.
    """
    constants = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    table = SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=tuple(constants), co_linetable=table)
