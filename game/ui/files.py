"""Reads a file that the player picks, and gives them one to keep."""

import asyncio
from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.ui.dom import Element, make

_reading: set[asyncio.Future[None]] = set()  # The event loop itself keeps only a weak hold.


def read_picked(
    picker: Element, limit: int, accept: Callable[[str], None], refuse: Callable[[str], None]
) -> None:
    """Hands the file's text to `accept`, or a reason to `refuse`. `limit` is in bytes."""
    from game.decks import BadDeck, decode  # Too slow to import at start-up.

    async def read(file: Element) -> None:
        try:
            text = decode((await file.arrayBuffer()).to_bytes())
        except JsException:
            refuse("The browser could not read this file.")
        except BadDeck as error:
            refuse(str(error))
        else:
            accept(text)

    if not picker.files.length:
        return
    file = picker.files.item(0)
    picker.value = ""  # So that picking the same file again is heard.
    if file.size > limit:
        refuse(f"This file is too large: the limit is {limit:,} bytes.")
        return
    task = asyncio.ensure_future(read(file))
    _reading.add(task)
    task.add_done_callback(_reading.discard)


def offer_download(name: str, text: str) -> None:
    blob = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    make("a", href=window.URL.createObjectURL(blob), download=name).click()
