"""Runs in Pyodide: zips the modules that it starts with or that are asked for, compiled.

`request` is JSON: "imports" (module names), "direct" (those that the game itself imports),
"names" (what it takes from them) and "extra" (more files for the zip, as sources by path).
"""

import sys

AT_START = set(sys.modules)

import dis
import importlib
import json
import marshal
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)
# Imported from C, where no scan can see it: on a warning, on an error, or by a method of `date`.
ALWAYS = ["warnings", "traceback", "linecache", "copyreg"]
BY_NAME = {"strptime": "_strptime"}

request = json.loads(Path("request").read_bytes())
stock = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
paths = {
    path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
    for path in stock.namelist()
    if path.endswith(".py")
}


def compiled(path: str, source: str | bytes) -> CodeType:
    return compile(source, path, "exec", optimize=2, dont_inherit=True)


def imports_of(code: CodeType) -> Iterator[str]:
    return (step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME")


def functions_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from functions_in(constant)


def late_imports(module: str, names: set[str]) -> Iterator[str]:
    """What the module's functions import, for those in `names` and those that they call."""
    functions = list(functions_in(compiled(module, stock.read(paths[module]))))
    reached: set[CodeType] = set()
    while fresh := [f for f in functions if f.co_name in names and f not in reached]:
        reached.update(fresh)
        names = {name for function in fresh for name in function.co_names}
    for function in reached:
        yield from imports_of(function)


names = set(request["names"])
wanted = [*request["imports"], *ALWAYS, *(BY_NAME[name] for name in names & BY_NAME.keys())]
for module in request["direct"]:
    if module in paths:
        wanted.extend(late_imports(module, names))

# Forget what this script has imported for itself, then see what importing the wanted ones loads.
for module in set(sys.modules) - AT_START:
    if module in paths:
        del sys.modules[module]
for module in wanted:
    with suppress(ImportError, ValueError):  # Not every `from a import b` names a module.
        importlib.import_module(module)

loaded = [
    name
    for name, module in list(sys.modules.items())
    if name in paths and getattr(module.__spec__, "origin", None) != "frozen"
]
sources = {paths[name]: stock.read(paths[name]) for name in loaded} | request["extra"]
with zipfile.ZipFile("result", "w") as library:
    for path, source in sorted(sources.items()):
        code = marshal.dumps(compiled(path, source))
        library.writestr(zipfile.ZipInfo(path + "c"), UNCHECKED_HEADER + code)
