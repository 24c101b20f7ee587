"""Runs in Pyodide: takes out of code what only a reader or a traceback would use."""

import ast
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


def without_notes(source: str | bytes, path: str) -> ast.Module:
    """The source with no docstrings, and no annotations on its functions.

    Python compiles a function's annotations into a second function. Those of a class stay, since
    they make the fields of a dataclass or a named tuple.
    """
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        match node:
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.returns = None
            case ast.Expr(value=ast.Constant(value=str()) as text):
                text.value = None
    # For a class with no docstring, `dataclass` would make one, which is slow.
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            node.body.insert(0, ast.Expr(ast.Constant(node.name)))
    return ast.fix_missing_locations(tree)
