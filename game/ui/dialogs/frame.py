"""What all dialogs share: opening, closing, and holding the focus."""

from pyscript import document

from game.ui.controller import Change, Controller
from game.ui.dom import Element, Event, by_id, fill, listen, make, open_dialog

_FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']"


def show_dialog(name: str) -> None:
    dialog = by_id(name)
    if not dialog.open:
        dialog.showModal()
        # Not the `autofocus` attribute, which is an error in a frame from another site.
        (dialog.querySelector("[data-autofocus]") or dialog.querySelector("h2")).focus()
        dialog.querySelector(".dialog-body").scrollTop = 0


def close_dialogs() -> None:
    while dialog := open_dialog():
        dialog.close()


def bind_dialogs(controller: Controller) -> None:
    for dialog in document.querySelectorAll("dialog"):
        listen(dialog, "close", lambda _: controller.focus.rescue())
        listen(dialog, "keydown", _keep_tab_inside)
    listen(document, "click", _run_command)
    listen(by_id("menu"), "click", _give_way_to_choice)
    controller.on_change(lambda change: close_dialogs() if change is Change.OPENED else None)


def fill_figures(name: str, figures: dict[str, str]) -> None:
    fill(name, [make("div", make("dt", key), make("dd", text)) for key, text in figures.items()])


def game_row(title: str, detail: str, label: str, action: str, value: str) -> Element:
    """One game in a list, with its button."""
    button = make(
        "button",
        label,
        type="button",
        data_action=action,
        data_value=value,
        aria_label=f"{label}: {title}",
    )
    return make("li", make("div", make("b", title), make("small", detail)), button)


def _give_way_to_choice(event: Event) -> None:
    if event.target.closest("[data-action]"):
        close_dialogs()


def _run_command(event: Event) -> None:
    """`commandfor` opens Help with no Python at all. This does the same in older browsers."""
    if button := event.target.closest("[commandfor]"):
        event.preventDefault()
        name = button.getAttribute("commandfor")
        if button.getAttribute("command") == "close":
            by_id(name).close()
        else:
            show_dialog(name)


def _keep_tab_inside(event: Event) -> None:
    """Left alone, Tab goes on from a dialog's last control to the browser's own."""
    if getattr(event, "key", "") != "Tab":
        return
    found = event.currentTarget.querySelectorAll(_FOCUSABLE)
    stops = [stop for stop in found if stop.getClientRects().length]
    active = document.activeElement
    at_start = active == stops[0] or active.tagName == "H2"
    if at_start if event.shiftKey else active == stops[-1]:
        event.preventDefault()
        stops[-1 if event.shiftKey else 0].focus()
