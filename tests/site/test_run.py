"""run.py, run as a user runs it, in a copy of the checkout that needs nothing fetched."""

import os
import shutil
import site
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

import run
from game.site.node import build_requirements

PASSING, FAILING = "def test_it(): assert 1 + 12 == 13", "def test_it(): assert 1 + 11 == 13"


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """Its .venv borrows the packages that these tests run on. It has no node_modules."""
    folder = tmp_path_factory.mktemp("pyramid-main (1)")
    shutil.copytree(run.ROOT / "game", folder / "game")
    for name in ("run.py", "pyproject.toml", "package.json"):
        shutil.copy(run.ROOT / name, folder)
    venv.create(folder / ".venv", symlinks=os.name != "nt")
    packages = next((folder / ".venv").rglob("site-packages"))
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))
    pins = project["project"]["dependencies"] + project["dependency-groups"]["dev"]
    (folder / ".venv" / run.INSTALLED.name).write_text("\n".join(pins + build_requirements()))
    return folder


def run_py(checkout, *arguments, folder=None):
    """With no package to import (-S), as on a first run, and with no Node or browser to find."""
    command = [sys.executable, "-S", checkout / "run.py", *arguments]
    environment = os.environ | {"PATH": "", "PYTHONPATH": ""}
    return subprocess.run(
        command, cwd=folder or checkout, env=environment, capture_output=True, text=True
    )


def test_solve_reads_from_the_users_folder_and_ignores_a_game_py_there(checkout, tmp_path):
    (tmp_path / "game.py").write_text("raise SystemExit('the wrong game')")
    shutil.copy(run.ROOT / "tests/data/typed-decks/ok-plain.txt", tmp_path / "mine.txt")
    done = run_py(checkout, "solve", "--decks", "mine.txt", "--json", folder=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert '"winnable": true' in done.stdout


def test_without_node_the_game_says_what_to_install(checkout):
    done = run_py(checkout, "--no-browser")
    assert done.returncode == 1
    assert done.stderr.startswith("Building the game needs Node.js")


def test_the_quick_tests_leave_out_browser_and_build_and_report_a_failure(checkout):
    tests = {"rules": FAILING, "play": PASSING, "browser": PASSING, "site": PASSING}
    for name, source in tests.items():
        (checkout / "tests" / name).mkdir(parents=True)
        Path(checkout, "tests", name, f"test_{name}.py").write_text(source)
    Path(checkout, "tests/browser/fixtures.py").touch()  # pyproject.toml names it as a plugin.
    done = run_py(checkout, "test", "--quick", "tests")
    assert done.returncode == 1
    assert "1 failed, 1 passed" in done.stdout


def test_windows_users_are_shown_their_own_command():
    assert "python3" not in run.for_system(run.__doc__, "nt")
    assert "py run.py test" in run.for_system(run.__doc__, "nt")
    assert "python3 run.py test" in run.for_system(run.__doc__, "posix")
