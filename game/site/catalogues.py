"""Reads and writes the catalogues: one file in locale/ for each language but English."""

import io
import marshal
from datetime import datetime
from gettext import c2py
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from game.site import BuildError
from game.site.node import ROOT

FOLDER = ROOT / "locale"


def catalogue_files() -> list[Path]:
    return sorted(FOLDER.glob("*.po"))


def read_catalogue(path: Path) -> Catalog:
    try:
        return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise BuildError(f"{path} cannot be read: {error}") from error


def read_catalogues() -> dict[str, Catalog]:
    return {path.stem: read_catalogue(path) for path in catalogue_files()}


def write_catalogue(catalogue: Catalog, path: Path) -> None:
    """With no dates, line numbers or wrapping, so that only a change of words changes the file."""
    file = io.BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False)
    needless = (b'"POT-Cr', b'"PO-Rev', b'"Last-Tr', b'"Language-T', b'"Report-', b'"Generated-')
    lines = [line for line in file.getvalue().splitlines() if not line.startswith(needless)]
    path.write_bytes(b"\n".join(lines).rstrip() + b"\n")


def compiled(catalogue: Catalog) -> bytes:
    """The .mo file. The date in its header is fixed, so that every build is the same."""
    kept = Catalog(catalogue.locale_identifier, fuzzy=False, creation_date=datetime(2000, 1, 1))
    kept.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for message in catalogue:
        if message.id:
            kept[message.id] = message
    file = io.BytesIO()
    write_mo(file, kept)
    return file.getvalue()


def packed_for_play(catalogue: Catalog) -> bytes:
    """What `game.words.language.Catalogue` reads. Like a .mo file, it has no unfinished entry."""
    entries = {}
    for message in filter(is_used_in_play, catalogue):
        english, forms = (
            list(text) if isinstance(text, list | tuple) else [text]
            for text in (message.id, message.string)
        )
        if all(forms) and not message.fuzzy:
            entries[message.context, english[0]] = forms
    return marshal.dumps((entries, bytes(map(c2py(catalogue.plural_expr), range(200)))), 2)


def is_used_in_play(message: Message) -> bool:
    """Whether Python words it in the browser. Any other is needed only to render the pages."""
    paths = [path for path, _line in message.locations]
    return any(path.startswith("game/") and not path.startswith("game/site/") for path in paths)
