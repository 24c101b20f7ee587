"""Serving and building: what goes wrong gets one plain message."""

from http.client import HTTPConnection

import pytest

from game.cli import main as command
from game.site import node
from tests.browser.hosting import serving


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        try:
            status = command.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        (message,) = capsys.readouterr().err.splitlines()
        assert status == 2
        return message

    return run


def test_a_port_in_use(refusal):
    with serving({}) as other:
        port = other.server_address[1]
        message = refusal("--port", port, "--no-browser")
    assert f"Port {port} is in use" in message
    assert "--port" in message


@pytest.mark.parametrize("port", ["http", "65536", "-1", "80.5"])
def test_a_port_that_is_none(refusal, port):
    assert f"'{port}' is not a number from 0 to 65535" in refusal(f"--port={port}")


def test_node_missing(refusal, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node.js 20 or newer, and `node` was not found" in refusal("build", tmp_path)


def test_node_too_old(refusal, monkeypatch, tmp_path):
    monkeypatch.setattr(node, "run", lambda *_: "v18.19.0\n")
    assert "this is v18.19.0" in refusal("build", tmp_path)


def test_a_place_that_cannot_take_the_build(refusal, monkeypatch, parts, tmp_path):
    monkeypatch.setattr(command, "load_parts", lambda: parts)
    file = tmp_path / "notes.txt"
    file.write_text("mine")
    assert "is a file, and the site needs a folder" in refusal("build", file)
    assert "Cannot write to" in refusal("build", file / "site")
    assert "is a folder. Name a file" in refusal("build", "--single-file", tmp_path)
    assert "pyramid.zip" in refusal("build", "--zip", tmp_path)
    assert "not allowed with" in refusal("build", "--zip", "--single-file", file)
    assert "OUT" in refusal("build")
    assert file.read_text() == "mine"


@pytest.mark.parametrize("address", ["", "ftp://example.org", "my site", "https://["])
def test_a_site_url_that_is_none(refusal, address):
    assert "is not an address like" in refusal("build", "out", "--site-url", address)


def test_the_server_gives_the_sites_files_and_nothing_else():
    with serving({"index.html": b"page", "assets/a b.wasm": b"code"}) as server:

        def get(path):
            connection = HTTPConnection(*server.server_address)
            connection.request("GET", path)
            with connection.getresponse() as response:
                return response.status, response.getheader("Content-Type"), response.read()

        assert get("/?deal=617") == (200, "text/html; charset=utf-8", b"page")
        assert get("/assets/a%20b.wasm") == (200, "application/wasm", b"code")
        assert get("/pyproject.toml")[0] == get("/../pyproject.toml")[0] == 404
