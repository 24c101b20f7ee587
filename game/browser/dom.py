"""The few ways in which Python touches the page.

A proxy that lets JavaScript call Python is never collected, so each one here is made once and
lasts as long as the page. Elements that are built later are served by delegation.
"""

from collections.abc import Callable, Iterable
from typing import Any

from pyscript import document, web, when, window
from pyscript.ffi import create_proxy, to_js

# JavaScript objects have no types that mypy could check. JavaScript's null is falsy, but not None.
Element = Any
Event = Any


def by_id(name: str) -> Element:
    return document.getElementById(name)


def listen(target: Element, kind: str, handler: Callable[[Event], object], **options: bool) -> None:
    def call(event: Event) -> None:
        handler(event)  # Whatever it returns would reach JavaScript as a proxy, and leak.

    when(kind, target, passive=False, **options)(call)


def watch_attribute(name: str, handler: Callable[[], None]) -> None:
    """Calls `handler` just after this attribute has changed anywhere in the page."""
    observer = window.MutationObserver.new(create_proxy(lambda *_: handler()))
    observer.observe(document.body, to_js({"subtree": True, "attributeFilter": [name]}))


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
    """A new `pyscript.web` element, for `fill`. `data_x` sets the attribute `data-x`."""
    element = web.Element(document.createElement(tag))
    for name, value in attributes.items():
        set_attribute(element, name.rstrip("_").replace("_", "-"), value)
    # `append` makes text of a string. The constructors of `pyscript.web` would read it as HTML.
    element.append(*children)
    return element


def fill(name: str, children: Iterable[Element]) -> None:
    element = web.page[name]
    element.replaceChildren()
    element.append(*children)


class Timer:
    """Calls `action` once, some time after the last `start`. It costs a tap less than a task."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._handle: int | None = None

        def fire() -> None:
            self._handle = None
            action()

        self._proxy = create_proxy(fire)

    @property
    def is_running(self) -> bool:
        return self._handle is not None

    def start(self, seconds: float) -> None:
        self.cancel()
        self._handle = window.setTimeout(self._proxy, seconds * 1000)

    def cancel(self) -> None:
        if self._handle is not None:
            window.clearTimeout(self._handle)
            self._handle = None


class AfterPaint:
    """Calls `action` once, when the frame that shows the present changes has been painted."""

    def __init__(self, action: Callable[[], object]) -> None:
        timer = Timer(action)
        self._proxy = create_proxy(lambda _: timer.start(0))

    def start(self) -> None:
        window.requestAnimationFrame(self._proxy)
