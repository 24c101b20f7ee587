"""The trimmed standard library holds all that the game needs. These run in Pyodide, under Node."""

import gzip
import json

from game.site import bytecode
from game.site.node import run_in_pyodide

# Every import in the shipped bytecode, at any depth, is tried. This does not rely on the build's
# own reading of the source.
CHECK_IMPORTS = """
import dis, importlib, json, marshal, sys

with open("game", "rb") as pack:
    files = {path: pack.read(size) for path, size in json.loads(pack.readline())}

def imports(code):
    module = None
    for step in dis.get_instructions(code):
        if step.opname == "IMPORT_NAME":
            module = step.argval
            yield module, None
        elif step.opname == "IMPORT_FROM":
            yield module, step.argval
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from imports(constant)

checked, missing = set(), set()
for path in (path for path in files if path.endswith(".pyc")):
    for module, name in imports(marshal.loads(files[path][16:])):
        checked.add(module)
        stem = module.replace(".", "/")
        if module.startswith("game"):
            found = f"{stem}.pyc" in files or f"{stem}/__init__.pyc" in files
        elif module.startswith("pyscript"):
            library = sys.path_importer_cache[next(p for p in sys.path if p.endswith(".zip"))]
            found = any(f"{stem}{end}" in library._get_files() for end in (".pyc", "/__init__.pyc"))
        else:
            try:
                real = importlib.import_module(module)
                found = "stand_in" not in vars(real) and hasattr(real, name or "__name__")
            except ImportError:
                found = False
        if module and not found:
            missing.add(f"{path}: {module} {name}")
answer = {"checked": sorted(checked), "missing": sorted(missing)}
"""
UNHAPPY_PATHS = """
import asyncio, copy, dataclasses, datetime, json, re, traceback, warnings

@dataclasses.dataclass(frozen=True)
class Point:
    x: int

async def fail():
    Point(1).y

try:
    await asyncio.gather(asyncio.ensure_future(fail()))
except AttributeError:
    report = traceback.format_exc()
warnings.warn("a warning")
try:
    import subprocess
    subprocess.run("ls")
except ImportError as error:
    refusal = str(error)
answer = [
    report.splitlines()[-1],
    repr(copy.deepcopy(Point(1))),
    f"{datetime.date(2026, 3, 1):%a %b}",
    re.sub(r"\\N{BLACK HEART SUIT}(.)", r"h\\1", "♥7"),
    refusal,
]
"""
LATE_NEEDS = """
import json
from datetime import datetime

def later():
    import asyncio
    from fractions import Fraction
    from random import Random
    return [
        b"\\xc4".decode("cp1251"),
        datetime.strptime("2026", "%Y").year,
        str(Fraction(1, 3)),
        Random(1).randrange(1),
        type(asyncio.StreamReader()).__name__,
    ]

answer = later()
"""


def answer_of(code, tmp_path, files):
    script = tmp_path / "script.py"
    script.write_text(code + "with open('result', 'w') as f: f.write(json.dumps(answer))", "utf-8")
    return json.loads(run_in_pyodide(script, files))


def test_every_import_in_the_shipped_game_finds_a_real_module(parts, tmp_path):
    files = {
        "library.zip": gzip.decompress(parts["library.bin"]),
        "game": gzip.decompress(parts["game.bin"]),
    }
    answer = answer_of(CHECK_IMPORTS, tmp_path, files)
    assert answer["missing"] == []
    assert {"json", "pyscript", "game.solver.table", "game.ui.dom"} <= set(answer["checked"])


def test_errors_warnings_and_tasks_work_and_an_idle_module_says_so(parts, tmp_path):
    files = {"library.zip": gzip.decompress(parts["library.bin"])}
    assert answer_of(UNHAPPY_PATHS, tmp_path, files) == [
        "AttributeError: 'Point' object has no attribute 'y'",
        "Point(x=1)",
        "Sun Mar",
        "h7",
        "subprocess.run was left out of this build",
    ]


def test_late_imports_codecs_and_idle_modules_are_shipped_once_code_needs_them(tmp_path):
    (tmp_path / "future").mkdir()
    (tmp_path / "future/feature.py").write_text(LATE_NEEDS)
    library = bytecode.library(bytecode.read_program(tmp_path, "future", ["future.feature"]))
    answer = answer_of(LATE_NEEDS, tmp_path, {"library.zip": library})
    assert answer == ["Д", 2026, "1/3", 0, "StreamReader"]


def test_only_what_the_page_or_the_worker_imports_is_shipped(parts):
    paths = dict(json.loads(gzip.decompress(parts["game.bin"]).partition(b"\n")[0]))
    assert {"game/ui/app.pyc", "game/solver/service.pyc"} <= paths.keys()
    assert not [path for path in paths if path.split("/")[1] in ("cli", "site", "art")]
