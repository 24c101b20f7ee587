"""Runs in Pyodide: zips the modules that it starts with or that the game needs, compiled.

`request` is JSON: "game" and "pyscript" (what each imports or takes from a module, as dotted
names) and "extra" (more files for the zip, as sources by path).
"""

import sys

AT_START = set(sys.modules)

import dis
import importlib.machinery
import json
import marshal
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

from pyodide import _package_loader as package_loader
from stripping import without_annotations, without_lines

UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)
# Python's C code imports these, where no scan can see it, for a warning, an error or a copy.
FROM_C = ["warnings", "traceback", "linecache", "copyreg"]
# What these names import when they are used, from C or in a method, where the scan does not look.
HIDDEN_IMPORTS = {"strptime": "_strptime"}
# Pyodide and PyScript import these as they start, for sockets, processes and installing packages,
# and never call them here. Each is replaced by a stand-in that loads in no time. If the game
# needs the module, its stand-in carries it, and turns into it when it is first used.
IDLE = """
    asyncio.base_events asyncio.base_subprocess asyncio.graph asyncio.runners
    asyncio.selector_events asyncio.sslproto asyncio.staggered asyncio.streams asyncio.subprocess
    asyncio.trsock asyncio.unix_events base64 bz2 compression concurrent logging lzma
    pyodide._package_loader selectors shutil signal socket ssl _ssl subprocess tempfile zipfile
""".split()  # noqa: SIM905
# These are idle too, until a traceback is written or a frame is inspected. Theirs carry them.
RARE = ["_colorize", "dis"]
IDLE += RARE
# `html`, `calendar` and `urllib.parse` import these, for functions that are seldom called. The
# first two are large, and are carried only if the game uses one of the names beside them.
CARRIED_FOR = {"html.entities": {"html.unescape"}, "locale": {"_strptime"}}
IDLE += [*CARRIED_FOR, "ipaddress"]
# `importlib` gives these names to modules that are built into the interpreter.
BUILT_IN = ["importlib._bootstrap", "importlib._bootstrap_external"]
# What start-up reads from the idle modules, which their stand-ins therefore hold.
KEPT = {
    "dis": f"COMPILER_FLAG_NAMES = {dis.COMPILER_FLAG_NAMES}",
    "logging": "DEBUG = 10",
    "pyodide._package_loader": (
        "from collections import UserString\n"
        f"SITE_PACKAGES = UserString('{package_loader.SITE_PACKAGES}')\n"
        f"DSO_DIR = UserString('{package_loader.DSO_DIR}')\n"
        "def init_loaded_packages(): pass"
    ),
    "asyncio.unix_events": (
        "from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy"
    ),
}
STAND_IN = """
import marshal, sys

def postponed(module, code):
    def attribute(name):
        if name.startswith("__") and name != "__all__":
            raise AttributeError(name)
        real = sys.modules[module]
        del real.__getattr__
        exec(marshal.loads(code), vars(real))
        return getattr(real, name)

    return attribute

def left_out(module):
    def refuse(cls, *args, **kwargs):
        raise ImportError(f"{module}.{cls.__name__} was left out of this build")

    def attribute(name):
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (), {"__new__": refuse})

    return attribute
"""

request = json.loads(Path("request").read_bytes())
stock = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
paths = {
    path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
    for path in stock.namelist()
    if path.endswith(".py")
}
if gone := [module for module in IDLE if module not in paths]:
    raise LookupError(f"IDLE names modules that this Pyodide does not have: {gone}")


def compiled(path: str, source: str | bytes) -> CodeType:
    tree = without_annotations(source if isinstance(source, str) else source.decode(), path)
    return without_lines(compile(tree, path, "exec", optimize=2, dont_inherit=True))


def is_idle(module: str) -> bool:
    return module in IDLE or module.partition(".")[0] in IDLE


def functions_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from functions_in(constant)


def late_imports(module: str, name: str) -> Iterator[str]:
    """What the function `name` imports when it is called, and the functions that it calls."""
    functions = list(functions_in(compiled(module, stock.read(paths[module]))))
    reached: set[CodeType] = set()
    names = {name}
    while fresh := [f for f in functions if f.co_qualname in names and f not in reached]:
        reached.update(fresh)
        names = {called for function in fresh for called in function.co_names}
    for function in reached:
        yield from (
            op.argval for op in dis.get_instructions(function) if op.opname == "IMPORT_NAME"
        )


def modules_behind(dotted: str) -> Iterator[str]:
    """The module of that name, or those that the function or class of that name needs."""
    module, _, name = dotted.rpartition(".")
    if name in HIDDEN_IMPORTS:
        yield HIDDEN_IMPORTS[name]
    if dotted in paths:
        yield dotted
    elif module in paths:
        taken = getattr(importlib.import_module(module), name, None)
        if (home := getattr(taken, "__module__", None)) in paths:
            yield home
            yield from late_imports(home, name)


def loaded_by(modules: Iterable[str]) -> set[str]:
    """Every module that importing these would load into a new interpreter."""
    before = dict(sys.modules)
    for name in paths.keys() & before.keys():
        if "pyodide" not in name and not name.startswith("importlib") and not is_frozen(name):
            del sys.modules[name]
    kept = set(sys.modules)
    for module in modules:
        with suppress(ImportError):  # A late import may be meant for another platform.
            importlib.import_module(module)
    loaded = set(sys.modules) - kept
    sys.modules.update(before)
    return loaded


def is_frozen(module: str) -> bool:
    return module in BUILT_IN or importlib.machinery.FrozenImporter.find_spec(module) is not None


def stand_in_for(module: str, is_needed: bool) -> str:
    """The source of a stand-in. Names can be imported from one that is left out, but not called."""
    code = marshal.dumps(compiled(paths[module], stock.read(paths[module])))
    attribute = f"postponed(__name__, {code!r})" if is_needed else "left_out(__name__)"
    lines = ["import _stand_in", f"__getattr__ = _stand_in.{attribute}"]
    if module.startswith("asyncio."):
        lines.append(f"__all__ = {getattr(importlib.import_module(module), '__all__', ())}")
    return "\n".join([*lines, KEPT.get(module, "")])


game = {module for dotted in request["game"] for module in modules_behind(dotted)}
others = {dotted for dotted in [*request["pyscript"], *FROM_C] if dotted in paths}
in_use = loaded_by(sorted(module for module in game if is_idle(module) or module not in AT_START))
shipped = AT_START | in_use | game | loaded_by(sorted(others))
used = (game - CARRIED_FOR.keys()) | {*request["game"]}
spared = {module for module, names in CARRIED_FOR.items() if not used & {module, *names}}
carried = (in_use - spared) | {*RARE}
sources = {
    paths[module]: stand_in_for(module, module in carried)
    if is_idle(module)
    else stock.read(paths[module])
    for module in shipped & paths.keys()
    if not is_frozen(module)
}
sources |= request["extra"] | {"_stand_in.py": STAND_IN}
pack = {path: marshal.dumps(compiled(path, sources[path])) for path in sorted(sources)}
with zipfile.ZipFile("result", "w") as library:
    # Python needs these before it can read a pack.
    for path in [path for path in pack if path.startswith(("encodings/", "sitecustomize"))]:
        library.writestr(zipfile.ZipInfo(path + "c"), UNCHECKED_HEADER + pack.pop(path))
    library.writestr(zipfile.ZipInfo("library.pack"), marshal.dumps(pack, 2))
