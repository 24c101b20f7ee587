"""Runs the handler that a control names in data-action, data-change, data-input or data-enter."""

from collections.abc import Callable
from functools import partial

from pyscript import document

from game.browser.dom import Element, Event, listen, make

Handler = Callable[[Element], object]
_IME_KEY_CODE = 229  # Safari ends a composition before the key that ends it, and gives only this.


def is_enter(event: Event) -> bool:
    """An Enter that ends an input method's word is not one."""
    if getattr(event, "key", "") != "Enter":
        return False
    return not event.isComposing and event.keyCode != _IME_KEY_CODE


class Actions:
    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}
        listen(document, "click", self._clicked)
        listen(document, "change", lambda event: self._run_named(event.target, "data-change"))
        listen(document, "input", lambda event: self._run_named(event.target, "data-input"))
        # A <form> would hear Enter by itself, but a sandboxed frame may not submit one.
        listen(document, "keydown", self._key_pressed)

    def on(self, name: str, handler: Callable[[], object]) -> None:
        self._handlers[name] = lambda _: handler()

    def on_value(self, name: str, handler: Callable[[str], object]) -> None:
        """For a handler that takes the control's data-value."""
        self._handlers[name] = lambda control: handler(control.getAttribute("data-value") or "")

    def on_element(self, name: str, handler: Handler) -> None:
        """For a handler that needs the control itself."""
        self._handlers[name] = handler

    def on_first_use(self, set_up: Callable[[], object], *names: str) -> None:
        """Calls `set_up` when one of `names` is first used. It must give each a real handler."""

        def first_use(name: str, control: Element) -> None:
            set_up()
            self.run(name, control)

        for name in names:
            self._handlers[name] = partial(first_use, name)

    def run_with(self, name: str, value: str) -> None:
        """Runs a handler that takes a value, with no control to give it."""
        self.run(name, make("button", data_value=value))

    def run(self, name: str, control: Element = None) -> None:
        self._handlers[name](control)

    def _clicked(self, event: Event) -> None:
        control = event.target.closest("[data-action]")
        if control and control.getAttribute("aria-disabled") != "true":
            self._run_named(control, "data-action")

    def _key_pressed(self, event: Event) -> None:
        if is_enter(event) and self._run_named(event.target, "data-enter"):
            event.preventDefault()

    def _run_named(self, control: Element, attribute: str) -> bool:
        name = control.getAttribute(attribute) if hasattr(control, "getAttribute") else None
        if name:
            self.run(name, control)
        return bool(name)
