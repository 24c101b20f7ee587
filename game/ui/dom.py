"""The few ways in which Python touches the page.

A proxy that lets JavaScript call Python is never collected, so each one here is made once, at
start-up, and lasts as long as the page. Whatever is built later is served by delegation.
"""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

# JavaScript objects have no types that mypy could check. JavaScript's null is falsy, but not None.
Element = Any
Event = Any


def by_id(name: str) -> Element:
    return document.getElementById(name)


def listen(target: Element, kind: str, handler: Callable[[Event], object]) -> None:
    def call(event: Event) -> None:
        handler(event)

    target.addEventListener(kind, create_proxy(call), to_js({"passive": False}))


def set_text(name: str, text: str) -> None:
    by_id(name).textContent = text


def show(name: str, shown: bool = True) -> None:
    by_id(name).hidden = not shown


def set_attribute(element: Element, name: str, value: str | None) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


def make(tag: str, *children: Element | str, **attributes: str | None) -> Element:
    """A new element. Strings become text, never HTML; `data_x` sets `data-x`."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        set_attribute(element, name.replace("_", "-"), value)
    element.append(*children)
    return element


def fill(name: str, children: list[Element]) -> None:
    by_id(name).replaceChildren(*children)


def open_dialog() -> Element | None:
    """The topmost. Those that open over another come later in the page."""
    dialogs = list(document.querySelectorAll("dialog[open]"))
    return dialogs[-1] if dialogs else None


class Timer:
    """Calls `action` once, some time after the last `start`."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._handle: int | None = None

        def fire() -> None:
            self._handle = None
            action()

        self._proxy = create_proxy(fire)

    def start(self, seconds: float) -> None:
        self.cancel()
        self._handle = window.setTimeout(self._proxy, seconds * 1000)

    def cancel(self) -> None:
        if self._handle is not None:
            window.clearTimeout(self._handle)
            self._handle = None
