"""Writes a build to disk, and never deletes or overwrites a file that is someone else's."""

import json
from collections.abc import Mapping
from pathlib import Path

from game.site import BuildError
from game.site.cache import digest

# Lists the files of the last build with their hashes: one that has been changed is no longer ours.
RECORD = ".pyramid-solitaire.json"
SINGLE_FILE_MARK = b"<html data-single-file"


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(
            f"{out} is a file, and the site needs a folder. For one file, add --single-file."
        )
    try:
        ours = written_before(out)
        for path, data in files.items():
            target = out / path
            if path not in ours and target.exists() and not holds(target, digest(data)):
                raise BuildError(
                    f"{target} was not written by this command, or has been changed since. "
                    "Move it away, or build into another folder."
                )
        # Pages go last, so that a live folder never names a file that is not there yet.
        for path in sorted(files, key=lambda path: (path == "sw.js", path.endswith(".html"))):
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            (out / path).write_bytes(files[path])
        for path in ours - files.keys():
            (out / path).unlink()
        record = {path: digest(data) for path, data in sorted(files.items())}
        (out / RECORD).write_text(json.dumps(record, indent=0), "utf-8")
    except OSError as error:
        raise cannot_write(out, error) from error


def write_single_file(page: bytes, out: Path) -> None:
    if out.is_dir():
        raise BuildError(f"{out} is a folder. Name a file, such as {out / 'pyramid.html'}.")
    try:
        if out.is_file() and out.stat().st_size and SINGLE_FILE_MARK not in out.read_bytes():
            raise BuildError(f"{out} was not written by this command. Choose another name.")
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(page)
    except OSError as error:
        raise cannot_write(out, error) from error


def written_before(out: Path) -> set[str]:
    """The files in `out` that are still as an earlier build left them."""
    try:
        record = dict(json.loads((out / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return set()
    return {
        path
        for path, hashed in record.items()
        if (out / path).resolve().is_relative_to(out.resolve()) and holds(out / path, hashed)
    }


def holds(path: Path, hashed: str) -> bool:
    return path.is_file() and digest(path.read_bytes()) == hashed


def cannot_write(out: Path, error: OSError) -> BuildError:
    return BuildError(f"Cannot write to {out}: {error.strerror or error}.")
