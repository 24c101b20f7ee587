"""Keeps the screen on, where the browser and a frame's host allow it."""

import asyncio
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from game.browser.clipboard import is_allowed
from game.browser.dom import Element, listen


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._lock: Element = None
        self._task: asyncio.Future[None] | None = None
        # The browser lets go of the lock whenever the page is hidden.
        listen(document, "visibilitychange", lambda _: self._follow())
        # Safari gives it only just after a tap or a key, and there has been none after a reload.
        for kind in ("click", "keydown"):
            listen(document, kind, lambda _: self._ask_again())

    def want(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._follow()

    def _ask_again(self) -> None:
        if self._is_wanted and (not self._lock or self._lock.released):
            self._follow()

    def _follow(self) -> None:
        if hasattr(window.navigator, "wakeLock") and is_allowed("screen-wake-lock"):
            self._task = asyncio.ensure_future(self._renew(self._task))

    async def _renew(self, earlier: asyncio.Future[None] | None) -> None:
        if earlier:
            await earlier  # A request cannot be withdrawn, so its lock must be waited for.
        lock, self._lock = self._lock, None
        with suppress(JsException):  # A device that is saving its battery refuses.
            if lock:
                await lock.release()
            if self._is_wanted and not document.hidden:
                self._lock = await window.navigator.wakeLock.request("screen")
