"""What all dialogs share: opening, closing, holding the focus, and the pieces of their lists."""

from collections.abc import Callable, Iterable, Sequence

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from game.browser.dom import Element, Event, by_id, fill, listen, make, set_text
from game.play.notes import Offer
from game.words.language import _

# What is folded away still has a box, so it has to be left out by name.
_FOLDED = "details:not([open]) > :not(summary)"
_FOCUSABLE = (
    ":is(a[href], button, input, select, textarea, summary, [tabindex='0'])"
    f":not([tabindex='-1'], :disabled, {_FOLDED}, {_FOLDED} *)"
)
_if_confirmed: list[Callable[[], None]] = []


def stamp_dialogs(feature: str) -> None:
    """Puts a feature's dialogs into the page. Until then their markup waits as text."""
    for waiting in document.querySelectorAll(f"script[data-feature={feature}]"):
        waiting.outerHTML = waiting.textContent
    window.pyramidLanguage.passOn()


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
        body = dialog.querySelector(".dialog-body")
        body.scrollTop = 0
        _bodies.observe(body)


def _keep_focus_in_view(*_: object) -> None:
    """A foot that grows, or larger text, could otherwise leave the focused control out of sight."""
    if control := document.querySelector(".dialog-body :focus"):
        (control.closest("label") or control).scrollIntoView(to_js({"block": "nearest"}))


_bodies = window.ResizeObserver.new(create_proxy(_keep_focus_in_view))


def close_dialogs() -> None:
    for dialog in open_dialogs():
        dialog.close()


def bind_dialogs() -> None:
    listen(document, "keydown", _keep_tab_inside)
    listen(document, "click", _run_command)
    listen(window, "change", _keep_focus_in_view)
    listen(by_id("menu"), "click", _give_way_to_choice)
    listen(by_id("confirm-yes"), "click", _confirmed)


def _give_way_to_choice(event: Event) -> None:
    if event.target.closest("[data-action], [commandfor]"):
        close_dialogs()


def _run_command(event: Event) -> None:
    """`commandfor` opens Menu and Help before Python. This does the same in older browsers."""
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


def fill_figures(name: str, figures: dict[str, str]) -> None:
    fill(name, [make("div", make("dt", key), make("dd", text)) for key, text in figures.items()])


def table_row(cells: Sequence[str]) -> Element:
    """The first cell is the row's heading."""
    return make("tr", make("th", cells[0], scope="row"), *(make("td", cell) for cell in cells[1:]))


def offer_button(offer: Offer, **attributes: str) -> Element:
    action = {"data_action": offer.action, "data_value": offer.value}
    return make("button", offer.label, type="button", **action, **attributes)


def game_row(title: str, detail: str, offers: Iterable[Offer]) -> Element:
    """One game in a list, with its buttons."""
    spoken = _("{button}: {game}")
    buttons = (
        offer_button(o, aria_label=spoken.format(button=o.label, game=title)) for o in offers
    )
    return make("li", make("div", make("b", title), make("small", detail)), *buttons)


def confirm(title: str, text: str, yes: str, action: Callable[[], None]) -> None:
    """Calls `action` if the player says yes."""
    _if_confirmed[:] = [action]
    for part, words in {"title": title, "text": text, "yes": yes}.items():
        set_text(f"confirm-{part}", words)
    show_dialog("confirm")


def _confirmed(_: Event) -> None:
    by_id("confirm").close()
    if _if_confirmed:
        _if_confirmed.pop()()
