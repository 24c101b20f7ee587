#!/usr/bin/env python3
"""Sets up whatever is missing, in .venv and node_modules, and then:

python3 run.py                   opens the game
python3 run.py test [PYTEST...]  runs the tests
python3 run.py test --quick      runs the quick ones, which need no browser, Node or network
python3 run.py lint              runs the linters and the type checker
python3 run.py browsers          plays a short game in Chromium, Firefox and WebKit
python3 run.py benchmark NAME    runs benchmarks/NAME.py

Anything else goes to pyramid-solitaire: --port N, --no-browser, build OUT, solve DEAL.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Pyramid Solitaire needs Python 3.11 or newer. Get it from https://www.python.org.")

import os
import shutil
import subprocess
import tomllib
from pathlib import Path

from game.site import BuildError, node
from game.site.node import build_requirements

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed-pins.txt"
BIOME = node.PACKAGES / "@biomejs/biome/bin/biome"
SLOW_TESTS = ("tests/browser", "tests/site")


def call(*command: str | Path, quiet: bool = False, folder: Path | None = ROOT) -> int:
    output = subprocess.DEVNULL if quiet else None
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    try:
        return subprocess.call(command, cwd=folder, env=environment, stdout=output, stderr=output)
    except OSError:
        return 1


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def ensure_venv(*, dev: bool) -> None:
    if call(PYTHON, "-c", "import pip", quiet=True):
        say("Making a Python environment in .venv...")
        INSTALLED.unlink(missing_ok=True)
        if call(sys.executable, "-m", "venv", VENV):
            sys.exit("Could not make .venv. On Debian and Ubuntu, install python3-venv first.")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pins = project["project"]["dependencies"] + build_requirements()
    pins += project["dependency-groups"]["dev"] if dev else []
    if not (INSTALLED.exists() and set(pins) <= set(INSTALLED.read_text().split())):
        say("Fetching the Python packages...")
        if call(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins):
            sys.exit("Could not install the Python packages. Check your connection and try again.")
        INSTALLED.write_text("\n".join(pins))


def has_browser() -> bool:
    return call(PYTHON, "-m", "tests.browser.chromium", quiet=True) == 0


def install_with_apt() -> None:
    """Install Chromium if that needs no password: as root, or with a sudo that does not ask."""
    if sys.platform == "linux" and shutil.which("apt-get"):
        say("Installing Chromium with apt...")
        apt = [*([] if os.geteuid() == 0 else ["sudo", "-n"]), "apt-get", "-qq"]
        call(*apt, "update")
        install = [*apt, "install", "--yes", "--no-install-recommends"]
        call(*install, "chromium", "fonts-dejavu-core")
        call(*install, "chromium-headless-shell")  # Only for speed, so it may be missing.


def ensure_browser() -> None:
    if has_browser():
        return
    say("No Chromium, Chrome or Edge was found. Fetching Playwright's...")
    call(PYTHON, "-m", "playwright", "install", "chromium")
    if has_browser():
        return
    install_with_apt()
    if not has_browser():
        sys.exit("The tests need a browser. Install Chromium, Chrome or Edge, and try again.")


def lint() -> int:
    failures = [
        call(PYTHON, "-m", "ruff", "check"),
        call(PYTHON, "-m", "ruff", "format", "--check"),
        call(PYTHON, "-m", "mypy"),
        call(PYTHON.with_name("lint-imports"), "--no-logo"),
        call(node.find("node"), BIOME, "check", "--error-on-warnings"),
    ]
    return int(any(failures))


def for_system(text: str, system: str = os.name) -> str:
    """Windows calls Python `py`."""
    return text.replace("python3 run.py", "py run.py") if system == "nt" else text


def test(options: list[str]) -> int:
    if "--quick" in options:
        options = [option for option in options if option != "--quick"]
        options += [
            "-m",
            "not sweep and not browser",
            *(f"--ignore={folder}" for folder in SLOW_TESTS),
        ]
    else:
        ensure_browser()
    return call(PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", *options)


def run_here(module: str, *arguments: str) -> int:
    """Run a module in the user's folder. -P keeps a game.py there from being taken for ours."""
    return call(PYTHON, "-P", "-m", module, *arguments, folder=None)


def main(arguments: list[str]) -> int:
    command, *rest = arguments or [""]
    if command in ("-h", "--help", "help"):
        print(for_system(__doc__))
        return 0
    if command == "benchmark" and not (rest and (ROOT / f"benchmarks/{rest[0]}.py").is_file()):
        sys.exit(for_system("Name a file in benchmarks/, as in: python3 run.py benchmark startup"))
    dev = command in ("test", "lint", "browsers", "benchmark")
    if command != "solve" and "--quick" not in rest:
        node.ensure_packages(dev=dev)
    ensure_venv(dev=dev)
    if command == "lint":
        return lint()
    if command == "test":
        return test(rest)
    if command == "browsers":
        return call(PYTHON, "-m", "tests.browser.other_browsers", *rest)
    if command == "benchmark":
        ensure_browser()
        return run_here(f"benchmarks.{rest[0]}", *rest[1:])
    return run_here("game.cli", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
