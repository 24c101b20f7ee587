"""The trimmed standard library holds all that the game needs. These run in Pyodide, under Node."""

import json
import marshal
import zlib
from io import BytesIO
from zipfile import ZipFile

from game.decks.encoding import ENCODINGS
from game.site import bytecode
from game.site.node import ROOT, run_in_pyodide

# Every import in the shipped bytecode, at any depth, is tried. This does not rely on the build's
# own reading of the source.
CHECK_IMPORTS = """
import dis, importlib, json, marshal
from sitecustomize import importer

with open("game", "rb") as pack:
    files = marshal.load(pack)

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
for path in (path for path in files if path.endswith(".py")):
    for module, name in imports(marshal.loads(files[path])):
        checked.add(module)
        stem = module.replace(".", "/")
        if module.startswith("game"):
            found = f"{stem}.py" in files or f"{stem}/__init__.py" in files
        elif module.startswith("pyscript"):
            found = importer.find_spec(module, None) is not None
        else:
            try:
                real = importlib.import_module(module)
                found = "left_out" not in repr(vars(real).get("__getattr__"))
                found = found and hasattr(real, name or "__name__")
            except ImportError:
                found = False
        if module and not found:
            missing.add(f"{path}: {module} {name}")
answer = {"checked": sorted(checked), "missing": sorted(missing)}
"""
UNPACK_GAME = """
import json
from sitecustomize import importer

with open("pack", "rb") as pack:
    importer.add(pack.read())
"""
UNHAPPY_PATHS = """
import asyncio, copy, dataclasses, datetime, json, re, sys, traceback, warnings

@dataclasses.dataclass(frozen=True)
class Point:
    x: int

async def fail():
    Point(1).y

try:
    await asyncio.gather(asyncio.ensure_future(fail()))
except AttributeError:
    report = traceback.format_exc()
try:
    json.loads("{")
except ValueError:
    in_shipped_code = traceback.extract_tb(sys.exception().__traceback__)[-1].name
warnings.warn("a warning")
try:
    import subprocess
    subprocess.run("ls")
except ImportError as error:
    refusal = str(error)
answer = [
    report.splitlines()[-1],
    in_shipped_code,
    repr(copy.deepcopy(Point(1))),
    f"{datetime.date(2026, 3, 1):%a %b}",
    re.sub(r"\\N{BLACK HEART SUIT}(.)", r"h\\1", "♥7"),
    refusal,
]
"""
LATE_NEEDS = """
import json, sys
from datetime import datetime

loaded_early = sorted({"random", "calendar", "csv", "base64"} & sys.modules.keys())
loaded_early += [name for name in ["Logger"] if name in vars(sys.modules["logging"])]

async def later():
    import asyncio, calendar, csv, random, unicodedata
    from fractions import Fraction
    from urllib.parse import parse_qsl
    from base64 import b64encode

    async with asyncio.timeout(None):
        waited = await asyncio.wait_for(asyncio.sleep(0, "waited"), None)
    return [
        b64encode(b"7d").decode(),
        datetime.strptime("2026", "%Y").year,
        str(Fraction(1, 3)),
        random.Random("seed").randrange(1),
        calendar.Calendar().monthdayscalendar(2026, 6)[0][0],
        next(csv.reader(['a,"b,c"'], csv.Sniffer().sniff("a,b\\nc,d"))),
        unicodedata.normalize("NFKC", "７"),
        parse_qsl("deal=%36+1")[0][1],
        waited,
    ]

def in_the_page():
    from pyscript import web

answer = [loaded_early, await later()]
"""


def answer_of(code, tmp_path, files):
    script = tmp_path / "script.py"
    script.write_text(code + "with open('result', 'w') as f: f.write(json.dumps(answer))", "utf-8")
    return json.loads(run_in_pyodide(script, files))


def test_every_import_in_the_shipped_game_finds_a_real_module(parts, tmp_path):
    files = {
        "library.zip": zlib.decompress(parts["library.bin"]),
        "game": zlib.decompress(parts["game.bin"]),
    }
    answer = answer_of(CHECK_IMPORTS, tmp_path, files)
    assert answer["missing"] == []
    assert {"json", "pyscript", "game.solver.table"} <= set(answer["checked"])


def test_errors_warnings_and_tasks_work_and_an_idle_module_says_so(parts, tmp_path):
    files = {"library.zip": zlib.decompress(parts["library.bin"])}
    assert answer_of(UNHAPPY_PATHS, tmp_path, files) == [
        "AttributeError: 'Point' object has no attribute 'y'",
        "raw_decode",
        "Point(x=1)",
        "Sun Mar",
        "h7",
        "subprocess.run was left out of this build",
    ]


def test_what_code_imports_late_is_shipped_and_costs_nothing_at_start_up(tmp_path):
    (tmp_path / "future").mkdir()
    (tmp_path / "future/feature.py").write_text(LATE_NEEDS, "utf-8")
    library = bytecode.library(bytecode.read_program(tmp_path, "future", ["future.feature"]))
    loaded_early, results = answer_of(LATE_NEEDS, tmp_path, {"library.zip": library})
    assert loaded_early == []
    assert results == ["N2Q=", 2026, "1/3", 0, 1, ["a", "b,c"], "7", "6 1", "waited"]
    assert "pyscript/web.py" in marshal.loads(ZipFile(BytesIO(library)).read("library.pack"))


def test_the_codecs_of_the_deck_reader_are_shipped_and_work_and_no_others(parts, tmp_path):
    text = "Clémence’s deck: 7d Ad 5c 3s 5s 8c 2d Ah 10d 7s Qd Ac 6d 8h As Kh 10h Qc"
    samples = [text.encode(name) for name in ENCODINGS]
    code = f"{UNPACK_GAME}\nfrom game.decks.encoding import decode\n"
    code += f"answer = [decode(data) for data in {samples}]\n"
    code += f"names = {[*bytecode.CODECS, 'hebrew']}\n"
    code += "import encodings\nanswer += filter(encodings.search_function, names)\n"
    files = {
        "library.zip": zlib.decompress(parts["library.bin"]),
        "pack": zlib.decompress(parts["game.bin"]),
    }
    assert answer_of(code, tmp_path, files) == [text] * len(ENCODINGS) + [*bytecode.CODECS]


def test_every_module_is_shipped_but_those_of_the_build(parts):
    paths = marshal.loads(zlib.decompress(parts["game.bin"]))
    modules = {path.relative_to(ROOT) for path in ROOT.glob("game/*/**/*.py")}
    left_out = {path for path in modules if path.as_posix() not in paths}
    assert left_out == {
        path
        for path in modules
        if path.parts[1] in ("art", "cli", "site") or path.name.startswith("make_")
    }
