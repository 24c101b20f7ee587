"""What the code that goes to the browser imports, read from its source."""

import ast
from collections.abc import Iterator, Mapping
from importlib.util import resolve_name

from game.site import BuildError


def names_used(path: str, source: str) -> set[str]:
    """Each module imported, early or late, and each name taken from one.

    >>> sorted(names_used("a.py", "import re\\ndef f(text): return re.escape(text)"))
    ['re', 're.escape']
    """
    try:
        nodes = list(ast.walk(ast.parse(source, path)))
    except SyntaxError as error:
        raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from error
    package = path.rpartition("/")[0].replace("/", ".")
    imported = dict(pair for node in nodes for pair in _bindings(node, package))
    used = {name for node in nodes for _, name in _bindings(node, package)}
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id=name)) if name in imported:
                used.add(f"{imported[name]}.{node.attr}")
    return {parent for name in used for parent in _with_parents(name)}


def reachable(sources: Mapping[str, str], entries: list[str]) -> dict[str, set[str]]:
    """The names used by each file of `sources` that the modules in `entries` lead to."""
    found: dict[str, set[str]] = {}
    waiting = [parent for entry in entries for parent in _with_parents(entry)]
    while waiting:
        stem = waiting.pop().replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in sources and path not in found:
                found[path] = names_used(path, sources[path])
                waiting.extend(found[path])
    return found


def _bindings(node: ast.AST, package: str) -> Iterator[tuple[str, str]]:
    if isinstance(node, ast.Import):
        yield from ((alias.asname or alias.name, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((alias.asname or alias.name, f"{module}.{alias.name}") for alias in node.names)


def _with_parents(name: str) -> list[str]:
    steps = name.split(".")
    return [".".join(steps[: count + 1]) for count in range(len(steps))]
