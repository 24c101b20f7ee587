"""What all dialogs share: opening, closing, and holding the focus."""

from pyscript import document

from game.ui.dom import Element, Event, by_id, listen

_FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']"


def open_dialogs() -> list[Element]:
    return list(document.querySelectorAll("dialog[open]"))


def only_an_ending_is_open() -> bool:
    return all(dialog.classList.contains("ending") for dialog in open_dialogs())


def show_dialog(name: str) -> None:
    dialog = by_id(name)
    if not dialog.open:
        dialog.showModal()
        # The `autofocus` attribute would do this, but it is an error in a frame from another site.
        (dialog.querySelector("[data-autofocus]") or dialog.querySelector("h2")).focus()
        dialog.querySelector(".dialog-body").scrollTop = 0


def close_dialogs() -> None:
    for dialog in open_dialogs():
        dialog.close()


def bind_dialogs() -> None:
    listen(document, "keydown", _keep_tab_inside)
    listen(document, "click", _run_command)
    listen(by_id("menu"), "click", _give_way_to_choice)


def _give_way_to_choice(event: Event) -> None:
    if event.target.closest("[data-action], [commandfor]"):
        close_dialogs()


def _run_command(event: Event) -> None:
    """`commandfor` opens More and Help before Python. This does the same in older browsers."""
    if button := event.target.closest("[commandfor]"):
        event.preventDefault()
        name = button.getAttribute("commandfor")
        if button.getAttribute("command") == "close":
            by_id(name).close()
        else:
            show_dialog(name)


def _keep_tab_inside(event: Event) -> None:
    """Left alone, Tab goes on from a dialog's last control to the browser's own."""
    if getattr(event, "key", "") != "Tab" or not (dialog := event.target.closest("dialog")):
        return
    stops = [stop for stop in dialog.querySelectorAll(_FOCUSABLE) if stop.getClientRects().length]
    active = document.activeElement
    at_start = active == stops[0] or active.tagName == "H2"
    if at_start if event.shiftKey else active == stops[-1]:
        event.preventDefault()
        stops[-1 if event.shiftKey else 0].focus()
