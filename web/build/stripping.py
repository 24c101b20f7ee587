"""Runs in Pyodide: takes out of code what only a reader or a traceback would use."""

import ast
import re
from collections.abc import Iterator
from types import CodeType

# An entry of a line table: the next 8 code units, of 2 bytes each, are still on the same line.
SAME_LINE = b"\xef\x00"
_READS_ANNOTATIONS = re.compile("get_type_hints|singledispatch")
_MEANS_SOMETHING = re.compile("ClassVar|InitVar|KW_ONLY")  # To `dataclass`.


def without_lines(code: CodeType) -> CodeType:
    """Line and column tables are a third of the download, so all code gets its function's line.

    An empty table would not do: `traceback` fails on it.
    """
    constants = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    table = SAME_LINE * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=tuple(constants), co_linetable=table)


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """It is several times as quick as `ast.walk`, which visits every expression too."""
    for block in ("body", "orelse"):
        for statement in list(getattr(node, block, ())):
            yield statement
            yield from statements(statement)


def without_annotations(source: str, path: str) -> ast.Module:
    """Python compiles a function's annotations into a second function, which only a reader needs.

    A module that reads annotations keeps its own.
    """
    tree = ast.parse(source, path)
    for node in () if _READS_ANNOTATIONS.search(source) else statements(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
            for parameter in ast.iter_child_nodes(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None
    return tree


def without_notes(source: str, path: str) -> ast.Module:
    """A module of the game with no docstrings, and with the names of fields but not their types."""
    tree = without_annotations(source, path)
    for node in statements(tree):
        match node:
            case ast.AnnAssign() if not _MEANS_SOMETHING.search(ast.dump(node.annotation)):
                node.annotation = ast.copy_location(ast.Name("object"), node)
            case ast.Expr(value=ast.Constant(value=str()) as text):
                text.value = None
            case ast.ClassDef():  # With no docstring, `dataclass` would make one, which is slow.
                node.body.insert(0, ast.fix_missing_locations(ast.Expr(ast.Constant(node.name))))
    return tree
