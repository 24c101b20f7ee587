"""What a build from source needs: Node.js, the npm packages and a few of Python's."""

import json
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Mapping
from pathlib import Path

from game.site import BuildError

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = ROOT / "node_modules"
OLDEST_NODE = 20


def build_requirements() -> list[str]:
    """Everything in build-system.requires but Hatch, which only making a wheel needs."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return [pin for pin in project["build-system"]["requires"] if not pin.startswith("hatchling")]


def find(program: str) -> str:
    if path := shutil.which(program):
        return path
    raise BuildError(
        f"Building the game needs Node.js {OLDEST_NODE} or newer, and `{program}` was not found. "
        "Install it from https://nodejs.org and try again."
    )


def run(program: str, *arguments: str | Path) -> str:
    """Run `node` or `npm` in the checkout, and return what it prints."""
    done = subprocess.run(
        [find(program), *arguments],
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"`{program} {arguments[0]}` failed:\n{done.stderr.strip()}")
    return done.stdout


def installed_version(package: str) -> str | None:
    try:
        return str(json.loads((PACKAGES / package / "package.json").read_bytes())["version"])
    except OSError:
        return None


def ensure_packages(*, dev: bool = False) -> None:
    """Check Node, and install the pinned npm packages unless they are there already."""
    version = run("node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(
            f"Building the game needs Node.js {OLDEST_NODE} or newer, and this is {version}. "
            "Get a newer one from https://nodejs.org."
        )
    manifest = json.loads((ROOT / "package.json").read_bytes())
    pins = manifest["dependencies"] | (manifest["devDependencies"] if dev else {})
    if any(installed_version(package) != pin for package, pin in pins.items()):
        print("Fetching the npm packages...", file=sys.stderr, flush=True)
        run("npm", "ci", "--ignore-scripts", "--include=dev" if dev else "--omit=dev")


def run_in_pyodide(script: Path, files: Mapping[str, bytes]) -> bytes:
    """Run a Python script in Pyodide, beside `files`. It leaves its answer in the file `result`."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        run("node", "web/build/pyodide.js", script, folder)
        return Path(folder, "result").read_bytes()
