"""The command, installed outside the checkout. These tests need pip's and npm's registries."""

import os
import re
import shutil
import subprocess
import sys
import venv

from game.site.node import ROOT
from tests.browser.short_game import DEAL, get_proven_hint, play_first_pair

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
# Nothing may lead back to the checkout.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(requirement, folder, *options):
    """Returns the folder that the command is in."""
    venv.create(folder / "env", symlinks=os.name != "nt")
    run(*PIP, "--python", folder / "env", "install", *options, requirement, folder=folder)
    return folder / "env" / ("Scripts" if os.name == "nt" else "bin")


def serve_and_play(page, programs, folder):
    command = [programs / "pyramid-solitaire", "--no-browser", "--port", "0"]
    without_node = ENVIRONMENT | {"PATH": str(programs)}
    with subprocess.Popen(
        command, cwd=folder, env=without_node, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            page.goto(re.search(r"http://\S+", server.stdout.readline())[0] + DEAL)
            play_first_pair(page)
            get_proven_hint(page)
        finally:
            server.terminate()


def test_a_wheel_serves_builds_and_solves_without_node(page, tmp_path):
    run(*PIP, "wheel", "--no-deps", ROOT, folder=tmp_path)
    programs = install(next(tmp_path.glob("*.whl")), tmp_path)
    serve_and_play(page, programs, tmp_path)

    command = programs / "pyramid-solitaire"
    run(command, "build", "site", folder=tmp_path)
    run(command, "build", "--single-file", "site/one.html", folder=tmp_path)
    assert {"index.html", "one.html"} <= {path.name for path in (tmp_path / "site").iterdir()}
    assert '"winnable": true' in run(command, "solve", "617", "--json", folder=tmp_path)


def test_an_editable_install_has_what_it_needs_to_build(tmp_path):
    programs = install(ROOT, tmp_path, "--editable")
    run(programs / "pyramid-solitaire", "build", "site", folder=tmp_path)
    assert "Pyodide" in (tmp_path / "site/licenses.txt").read_text("utf-8")


def test_an_install_from_a_git_url_serves_the_game(page, tmp_path):
    # A repository of the files as they are now, committed or not.
    repository = tmp_path / "repository"
    made_here = shutil.ignore_patterns(".*_cache", ".git", ".venv", "node_modules", "__pycache__")
    shutil.copytree(ROOT, repository, ignore=made_here)
    author = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@localhost",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Everything"]):
        run("git", *step, folder=repository)
    serve_and_play(page, install(f"git+{repository.as_uri()}", tmp_path), tmp_path)
