"""Reads a file that the player picks, and gives them one to keep."""

from enum import StrEnum

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.browser.dom import Element, make
from game.decks import decode
from game.rules import Reason, Refused
from game.rules.reasons import N_


class FileFault(StrEnum):
    TOO_LARGE = N_("This file is too large: the limit is {limit} bytes.")
    UNREADABLE = N_("The browser could not read this file.")


def take_picked(picker: Element) -> Element | None:
    if not picker.files.length:
        return None
    file = picker.files.item(0)
    picker.value = ""  # So that picking the same file again is heard.
    return file


async def text_of(file: Element, limit: int) -> str:
    """Raises Refused if the file is no text, or is longer than `limit` bytes."""
    if file.size > limit:
        raise Refused(Reason(FileFault.TOO_LARGE, limit=limit))
    try:
        return decode((await file.arrayBuffer()).to_bytes())
    except JsException as error:
        raise Refused(Reason(FileFault.UNREADABLE)) from error


def offer_download(name: str, text: str) -> None:
    blob = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    make("a", href=window.URL.createObjectURL(blob), download=name).click()
