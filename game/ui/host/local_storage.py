"""The browser's localStorage, which can throw on mere access."""

from pyodide.ffi import JsException
from pyscript import window

from game.play.storage.store import StorageError


class LocalStorage:
    def get(self, key: str) -> str | None:
        try:
            text = window.localStorage.getItem(key)
        except (JsException, AttributeError) as error:
            raise StorageError("blocked") from error
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        try:
            if text is None:
                window.localStorage.removeItem(key)
            else:
                window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError("full" if "quota" in str(error).lower() else "blocked") from error

    def keys(self) -> list[str]:
        try:
            return list(window.Object.keys(window.localStorage))
        except (JsException, AttributeError) as error:
            raise StorageError("blocked") from error
