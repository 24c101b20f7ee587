"""What the build relies on in Pyodide, PyScript, git and GitHub."""

import re
import shutil
import subprocess
import zlib

import pytest

from game.site.node import PACKAGES, ROOT, find

# From these versions on, each action runs on Node 24. GitHub has retired Node 20.
OLDEST_ACTIONS = {
    "checkout": 5,
    "setup-python": 6,
    "setup-node": 5,
    "configure-pages": 6,
    "upload-artifact": 7,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Enough of a checkout to run the build's scripts, named as a second download would be."""
    folder = tmp_path_factory.mktemp("download") / "pyramid-main (1)"
    shutil.copytree(ROOT / "web", folder / "web")
    shutil.copy(ROOT / "package.json", folder)
    for package in ("pyodide", "ws", "esbuild", "@pyscript/core/dist"):
        maps = shutil.ignore_patterns("*.map", "bin")
        shutil.copytree(PACKAGES / package, folder / "node_modules" / package, ignore=maps)
    return folder


def node(folder, *arguments):
    command = [find("node"), *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def test_pyodide_starts_in_a_folder_with_brackets_in_its_name(checkout, parts, tmp_path):
    work = tmp_path / "work"
    work.mkdir()
    (work / "library.zip").write_bytes(zlib.decompress(parts["library.bin"]))
    (work / "sum.py").write_text("with open('result', 'w') as file: file.write(str(6 + 7))")
    assert node(checkout, "web/build/pyodide.js", work / "sum.py", work).stderr == ""
    assert (work / "result").read_text() == "13"


@pytest.mark.parametrize(
    ("file", "code", "patch"),
    [
        ("pyodide/pyodide.mjs", "instantiateStreaming", "withFiles"),
        ("pyodide/pyodide.asm.mjs", "trampoline_call", "refuseWasmGc"),
        ("pyodide/pyodide.asm.mjs", "wasmExports[", "withoutIdleExports"),
        ("@pyscript/core/dist/core-*.js", "as _pyscript", "skipPackageSource"),
    ],
)
def test_the_build_fails_when_an_upgrade_removes_what_a_patch_needs(checkout, file, code, patch):
    (path,) = (checkout / "node_modules").glob(file)
    delivered = path.read_bytes()
    path.write_bytes(delivered.replace(code.encode(), b"renamed"))
    done = node(checkout, "web/build/bundle.js")
    path.write_bytes(delivered)
    assert done.returncode == 1
    assert f"{patch} in web/patches.js needs" in done.stderr


def test_only_an_export_that_no_script_uses_is_taken_for_idle(checkout):
    script = """var _idle,_called,_on_module,_alias;
    _idle=Module["_idle"]=wasmExports["idle"];_called=Module["_called"]=wasmExports["called"];
    _on_module=Module["_on_module"]=wasmExports["on_module"];_alias=wasmExports["aliased"];
    _called();Module._on_module();wasmExports.direct();resolve("by_name")"""
    used = ["called", "on_module", "aliased", "direct", "by_name"]
    program = f"""import {{ usedExports }} from "./web/patches.js";
    console.log(...usedExports({["idle", *used, "unnamed"]}, `{script}`))"""
    assert node(checkout, "--input-type=module", "--eval", program).stdout.split() == used


def test_no_action_in_the_workflow_runs_on_a_retired_node():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    versions = re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflow)
    assert len(versions) == workflow.count("uses:")
    assert [name for name, version in versions if int(version) < OLDEST_ACTIONS[name]] == []


def test_a_windows_checkout_has_lf_in_source_and_samples_byte_for_byte(tmp_path):
    files = {"run.py": b"one\ntwo\n", "tests/data/deck.txt": b"7d\r\nAd\n"}
    (tmp_path / "tests/data").mkdir(parents=True)
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for path, data in files.items():
        (tmp_path / path).write_bytes(data)
    for step in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=out/"]):
        git = ["git", "-c", "core.autocrlf=true", *step]
        subprocess.run(git, cwd=tmp_path, check=True, capture_output=True)
    assert {path: (tmp_path / "out" / path).read_bytes() for path in files} == files
