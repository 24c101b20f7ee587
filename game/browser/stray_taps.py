"""Swallows a tap that was meant for a control which has just gone, or has just been covered.

The second half of a double tap would otherwise land on whatever has taken its place.
"""

from typing import NamedTuple

from pyscript import document, window

from game.browser.dom import Element, Event, listen

_SOON = 500  # Milliseconds.
_NEAR = 32  # Pixels.
_CONTROLS = "button, a, label, summary, #board"


class _Tap(NamedTuple):
    control: Element  # None if there was none.
    x: float
    y: float
    at: float


class StrayTaps:
    def __init__(self) -> None:
        self._last: _Tap | None = None
        self._is_stray = False
        listen(window, "pointerdown", self._pressed, capture=True)
        listen(window, "pointerup", self._released, capture=True)
        listen(window, "click", self._clicked, capture=True)
        listen(window, "keydown", lambda _: self._forget(), capture=True)
        # A tap beside a dialog asks it to close.
        listen(window, "cancel", lambda e: self._is_stray and e.preventDefault(), capture=True)

    def _pressed(self, event: Event) -> None:
        last = self._last
        self._is_stray = bool(
            last
            and event.timeStamp - last.at < _SOON
            and abs(complex(event.clientX - last.x, event.clientY - last.y)) < _NEAR
            and last.control != _control_of(event.target)
            and last.control != _control_of(document.elementFromPoint(last.x, last.y))
        )
        if self._is_stray:
            _swallow(event)

    def _released(self, event: Event) -> None:
        if self._is_stray and self._last:
            # Someone who is running through the stock may tap several times more.
            self._last = self._last._replace(at=event.timeStamp)
        else:
            control = _control_of(event.target)
            self._last = _Tap(control, event.clientX, event.clientY, event.timeStamp)

    def _clicked(self, event: Event) -> None:
        # A click with no `detail` was made by a key or a screen reader.
        if self._is_stray and event.detail:
            self._is_stray = False
            _swallow(event)

    def _forget(self) -> None:
        self._last, self._is_stray = None, False


def _control_of(target: Element) -> Element:
    return (hasattr(target, "closest") and target.closest(_CONTROLS)) or None


def _swallow(event: Event) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
