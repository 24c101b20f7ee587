"""The browser's localStorage, which can throw on mere access."""

import json
from functools import cached_property
from typing import Any

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import create_proxy

from game.play.storage.store import StorageError


class LocalStorage:
    @cached_property
    def _items(self) -> Any:
        """Each look-up through JavaScript would add to a tap."""
        return window.localStorage

    def get(self, key: str) -> str | None:
        try:
            text = self._items.getItem(key)
        except (JsException, AttributeError) as error:
            raise StorageError("blocked") from error
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        try:
            if text is None:
                self._items.removeItem(key)
            else:
                self._items.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError("full" if "quota" in str(error).lower() else "blocked") from error

    def keys(self) -> list[str]:
        try:
            return list(window.Object.keys(self._items))
        except (JsException, AttributeError) as error:
            raise StorageError("blocked") from error


_MARK = "pyramid-solitaire-records:"


class FrameStorage(LocalStorage):
    """The records cross the reload in the window's name, which even a sandbox keeps."""

    def __init__(self) -> None:
        self._carried: dict[str, str] = {}
        if window.name.startswith(_MARK):
            self._carried, window.name = json.loads(window.name.removeprefix(_MARK)), ""
        self._refused = dict(self._carried)
        window.pyramidPage.carryRecords = create_proxy(self._carry)

    def _carry(self) -> None:
        if self._refused:
            window.name = _MARK + json.dumps(self._refused)

    def get(self, key: str) -> str | None:
        try:
            return super().get(key)
        except StorageError:
            return self._carried.get(key)

    def keys(self) -> list[str]:
        try:
            return super().keys()
        except StorageError:
            if self._carried:
                return list(self._carried)
            raise

    def put(self, key: str, text: str | None) -> None:
        try:
            super().put(key, text)
        except StorageError as error:
            if text is None:
                self._refused.pop(key, None)
            elif not error.is_full:
                self._refused[key] = text
            raise
