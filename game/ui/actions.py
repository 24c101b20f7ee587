"""Runs the handler that a control names in data-action, data-change, data-input or data-enter."""

from collections.abc import Callable

from pyscript import document

from game.ui.dom import Element, Event, listen

Handler = Callable[[Element], object]


class Actions:
    def __init__(self, after_click: Callable[[], None]) -> None:
        self._handlers: dict[str, Handler] = {}
        self._after_click = after_click
        listen(document, "click", self._clicked)
        listen(document, "change", lambda event: self._run(event.target, "data-change"))
        listen(document, "input", lambda event: self._run(event.target, "data-input"))
        # Not a <form>: a sandboxed frame may not submit one.
        listen(document, "keydown", self._key_pressed)

    def on(self, name: str, handler: Callable[[], object]) -> None:
        self._handlers[name] = lambda _: handler()

    def on_element(self, name: str, handler: Handler) -> None:
        """For a handler that needs the control, to read its value."""
        self._handlers[name] = handler

    def _clicked(self, event: Event) -> None:
        control = event.target.closest("[data-action]")
        if control and control.getAttribute("aria-disabled") != "true":
            self._run(control, "data-action")
            self._after_click()

    def _key_pressed(self, event: Event) -> None:
        if getattr(event, "key", "") == "Enter" and self._run(event.target, "data-enter"):
            event.preventDefault()

    def _run(self, control: Element, attribute: str) -> bool:
        name = control.getAttribute(attribute) if hasattr(control, "getAttribute") else None
        if name:
            self._handlers[name](control)
        return bool(name)
