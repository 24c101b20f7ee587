"""Writes a build to disk, and never deletes or overwrites a file that is someone else's."""

import io
import json
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

from game.site import BuildError
from game.site.cache import digest

# Lists the files that a build wrote, with their hashes. One that has changed is no longer ours.
RECORD = ".pyramid-solitaire.json"
# A single file or a ZIP ends with the hash of all that comes before, for the same purpose.
SEAL = "<!-- pyramid-solitaire {} -->\n"


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise BuildError(
            f"{out} is a file, and the site needs a folder. For a file, add --zip or --single-file."
        )
    try:
        ours = written_before(out)
        for path, data in files.items():
            target = out / path
            if path not in ours and target.exists() and hash_of(target) != digest(data):
                raise BuildError(
                    f"{target} was not written by this command, or has been changed since. "
                    "Move it away, or build into another folder."
                )
        hashes = {path: digest(data) for path, data in files.items()}
        # If this build fails half way, the next one has to know both old and new files as its own.
        write_record(out, ours, hashes)
        # Pages go last, so that a live folder never names a file that is not there yet.
        for path in sorted(files, key=lambda path: (path == "sw.js", path.endswith(".html"))):
            write_whole(out / path, files[path])
        for path in ours.keys() - files.keys():
            (out / path).unlink()
        write_record(out, hashes)
    except OSError as error:
        raise cannot_write(out, error) from error


def write_single_file(page: bytes, out: Path) -> None:
    write_sealed(page, out, "pyramid.html")


def write_zip(files: Mapping[str, bytes], out: Path) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in sorted(files.items()):
            member = zipfile.ZipInfo(path)  # It has a fixed date, so every build is the same.
            member.external_attr = 0o100644 << 16  # A file that the web server may read.
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
        archive.comment = room = sealed(b"")  # A ZIP ends with its comment, so that is the seal.
    write_sealed(buffer.getvalue().removesuffix(room), out, "pyramid.zip")


def write_sealed(data: bytes, out: Path, usual_name: str) -> None:
    if out.is_dir():
        raise BuildError(f"{out} is a folder. Name a file, such as {out / usual_name}.")
    try:
        if out.is_file() and out.stat().st_size and not is_sealed(out.read_bytes()):
            raise BuildError(
                f"{out} may hold someone's work: it was changed after it was built, or was not "
                "built by this version of the command. Delete it, or choose another name."
            )
        write_whole(out, sealed(data))
    except OSError as error:
        raise cannot_write(out, error) from error


def sealed(data: bytes) -> bytes:
    return data + SEAL.format(digest(data)).encode()


def is_sealed(data: bytes) -> bool:
    return data == sealed(data[: -len(sealed(b""))])


def write_whole(path: Path, data: bytes) -> None:
    """Write a file so that a failure leaves it as it was."""
    if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
        path.write_bytes(data)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_record(out: Path, *builds: Mapping[str, str]) -> None:
    """Each path gets the hashes that it has in these builds, separated by spaces."""
    paths = sorted({path for build in builds for path in build})
    record = {path: " ".join(build[path] for build in builds if path in build) for path in paths}
    write_whole(out / RECORD, json.dumps(record, indent=0).encode())


def written_before(out: Path) -> dict[str, str]:
    """The files in `out` that are still as an earlier build left them, with their hashes."""
    try:
        record = dict(json.loads((out / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}
    inside = (path for path in record if (out / path).resolve().is_relative_to(out.resolve()))
    found = {path: hash_of(out / path) for path in inside}
    return {path: now for path, now in found.items() if now in str(record[path]).split()}


def hash_of(path: Path) -> str:
    """Empty if there is no such file."""
    return digest(path.read_bytes()) if path.is_file() else ""


def cannot_write(out: Path, error: OSError) -> BuildError:
    return BuildError(f"Cannot write to {out}: {error.strerror or error}.")
