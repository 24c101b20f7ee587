"""A build never harms a file that it did not write."""

import errno
import json
import zipfile
from itertools import count
from pathlib import Path

import pytest

from game.site import BuildError
from game.site.cache import digest
from game.site.output import RECORD, write_single_file, write_site, write_zip
from tests.browser.hosting import files_in

FIRST = {"index.html": b"one", "assets/game-1.bin": b"1"}
SECOND = {"index.html": b"two", "assets/game-2.bin": b"2"}


def contents(folder):
    return {path: data for path, data in files_in(folder).items() if path != RECORD}


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_site(FIRST, tmp_path)
    theirs = {"CNAME": b"example.org", "assets/game-0.bin": b"mine"}
    for path, data in theirs.items():
        (tmp_path / path).write_bytes(data)
    write_site(SECOND, tmp_path)
    assert contents(tmp_path) == SECOND | theirs


def test_an_old_file_that_was_edited_since_is_kept(tmp_path):
    write_site(FIRST, tmp_path)
    (tmp_path / "assets/game-1.bin").write_bytes(b"edited")
    write_site(SECOND, tmp_path)
    assert contents(tmp_path) == SECOND | {"assets/game-1.bin": b"edited"}


def test_someone_elses_page_stops_the_build_before_anything_is_written(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(BuildError, match=r"index\.html was not written by this command"):
        write_site(FIRST, tmp_path)
    assert files_in(tmp_path) == {"index.html": b"my home page"}


@pytest.mark.parametrize(
    "record", ["", "[1]", "null", json.dumps({"../outside.txt": digest(b"precious")})]
)
def test_a_damaged_record_deletes_nothing(tmp_path, record):
    (tmp_path / "outside.txt").write_bytes(b"precious")
    out = tmp_path / "site"
    write_site(FIRST, out)
    (out / RECORD).write_text(record)
    write_site(FIRST, out)
    assert contents(out) == FIRST
    assert (tmp_path / "outside.txt").exists()


@pytest.mark.parametrize("writes", range(1, 5))
def test_a_build_that_fails_half_way_does_not_block_the_next(tmp_path, monkeypatch, writes):
    write_site(FIRST, tmp_path)
    write_bytes, done = Path.write_bytes, count(1)

    def fill_the_disk(path, data):
        if next(done) < writes:
            return write_bytes(path, data)
        write_bytes(path, data[:1])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(BuildError, match="No space left"):
        patch.setattr(Path, "write_bytes", fill_the_disk)
        write_site(SECOND, tmp_path)
    assert (tmp_path / "index.html").read_bytes() in (b"one", b"two")
    third = {"index.html": b"three", "assets/game-3.bin": b"3"}
    write_site(third, tmp_path)
    assert contents(tmp_path) == third


def test_a_single_file_replaces_an_earlier_one(tmp_path):
    out = tmp_path / "new" / "game.html"
    for page in (b"<html>1", b"<html>2"):
        write_single_file(page, out)
        assert out.read_bytes().startswith(page)


@pytest.mark.parametrize(
    "edit",
    [
        lambda built: built.replace(b"Pyramid", b"Our club"),
        lambda built: built + b"<p>Hello",
        lambda built: b"my essay",
        lambda built: b"<html data-single-file>Version 1.0 wrote no hash.",
    ],
)
def test_a_single_file_never_replaces_what_may_be_someones_work(tmp_path, edit):
    out = tmp_path / "game.html"
    write_single_file(b"<title>Pyramid", out)
    out.write_bytes(theirs := edit(out.read_bytes()))
    with pytest.raises(BuildError, match="Delete it, or choose another name"):
        write_single_file(b"<title>Pyramid", out)
    assert out.read_bytes() == theirs


def test_a_zip_holds_the_site_and_replaces_an_earlier_one_unless_that_was_added_to(tmp_path):
    out = tmp_path / "site.zip"
    for site in (FIRST, SECOND):
        write_zip(site, out)
        with zipfile.ZipFile(out) as archive:
            assert {name: archive.read(name) for name in archive.namelist()} == site
    with zipfile.ZipFile(out, "a") as archive:
        archive.writestr("mine.txt", "my work")
    with pytest.raises(BuildError, match="Delete it, or choose another name"):
        write_zip(FIRST, out)
