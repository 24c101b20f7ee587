"""The command, installed outside the checkout. These tests need pip's and npm's registries."""

import os
import re
import shutil
import subprocess
import sys
import venv
from urllib.request import urlopen

from game.site.node import ROOT
from tests.browser.hosting import files_in

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
# Nothing may lead back to the checkout.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, folder, environment=ENVIRONMENT):
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(requirement, folder, *options):
    """Returns the folder that the command is in."""
    venv.create(folder / "env", symlinks=os.name != "nt")
    run(*PIP, "--python", folder / "env", "install", *options, requirement, folder=folder)
    return folder / "env" / ("Scripts" if os.name == "nt" else "bin")


def test_an_editable_install_has_what_it_needs_to_build(files, tmp_path):
    programs = install(ROOT, tmp_path, "--editable")
    run(programs / "pyramid-solitaire", "build", "site", folder=tmp_path)
    assert (tmp_path / "site/index.html").read_bytes() == files["index.html"]


def repository_in(folder):
    """The address of a repository of the files as they are now, committed or not."""
    made_here = shutil.ignore_patterns(".*_cache", ".git", ".venv", "node_modules", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=made_here)
    settings = ("user.name=test", "user.email=test@localhost", "commit.gpgsign=false")
    author = [word for setting in settings for word in ("-c", setting)]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Everything"]):
        run("git", *step, folder=folder)
    return f"git+{folder.as_uri()}"


def test_an_install_from_git_gives_the_very_site_that_is_tested_and_then_needs_no_node(
    files, tmp_path
):
    programs = install(repository_in(tmp_path / "repository"), tmp_path)
    command, without_node = programs / "pyramid-solitaire", ENVIRONMENT | {"PATH": str(programs)}
    here = {"folder": tmp_path, "environment": without_node}
    assert '"winnable": true' in run(command, "solve", "617", "--json", **here)
    run(command, "build", "site", **here)
    built = files_in(tmp_path / "site")
    assert [path for path in files if built.get(path) != files[path]] == []
    run(command, "build", "--single-file", "one.html", **here)
    assert (tmp_path / "one.html").stat().st_size > 5_000_000

    serve = [command, "--no-browser", "--port", "0"]
    with subprocess.Popen(serve, env=without_node, stdout=subprocess.PIPE, text=True) as server:
        try:
            with urlopen(re.search(r"http://\S+", server.stdout.readline())[0]) as page:
                assert page.read() == files["index.html"]
        finally:
            server.terminate()
