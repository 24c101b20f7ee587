"""The buttons that choose a language, at the top of Options."""

from pyscript import window
from pyscript.ffi import to_js

from game.browser.dialogs import show_dialog
from game.browser.dom import Element, Event, by_id, listen, set_text
from game.browser.tab import return_to_table
from game.play.waiting import Latest


class LanguagePicker:
    """Holds back a press on a language until the page is known to open in it.

    Options then stores the choice, as it does any other, and the page is opened again.
    """

    def __init__(self, picker: Element) -> None:
        self._choosing = Latest()
        self._is_passing_on = False
        listen(picker, "click", self._clicked)

    def _clicked(self, event: Event) -> None:
        if not self._is_passing_on and (button := event.target.closest("button")):
            event.stopPropagation()
            self._choosing.run(self._choose(button))

    async def _choose(self, button: Element) -> None:
        set_text("language-refused", "")
        if not await window.pyramidLanguage.canChangeTo(button.value):
            self._refuse("data-offline")
            return
        self._is_passing_on = True
        button.click()
        self._is_passing_on = False
        # The new page must take the table's entry, or Back would only load the game again.
        await return_to_table()
        # Where nothing can be stored, opening the page again would lose the game.
        if not window.pyramidLanguage.changeTo(button.value):
            show_dialog("options")
            self._refuse("data-unstored")

    def _refuse(self, reason: str) -> None:
        set_text("language-refused", by_id("language-refused").getAttribute(reason))
        by_id("language-refused").scrollIntoView(to_js({"block": "nearest"}))
