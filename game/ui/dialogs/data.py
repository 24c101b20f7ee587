"""Export, import and reset."""

from collections.abc import Callable
from datetime import date

from game.play.backup import MAX_FILE, BadBackup, export_data, import_data, read_backup
from game.ui.actions import Actions
from game.ui.controller import Controller
from game.ui.dialogs.frame import show_dialog
from game.ui.dialogs.statistics import StatisticsDialog
from game.ui.dom import Element, by_id, set_text
from game.ui.files import offer_download, read_picked


class DataButtons:
    def __init__(
        self,
        controller: Controller,
        statistics: StatisticsDialog,
        actions: Actions,
        options_changed: Callable[[], None],
    ) -> None:
        self._session = controller.session
        self._statistics = statistics
        self._options_changed = options_changed
        self._if_confirmed: Callable[[], None] = lambda: None
        actions.on("export", self._export)
        actions.on_element("import", self._pick)
        actions.on("reset", self._ask_to_reset)
        actions.on("confirm", self._confirmed)

    def _export(self) -> None:
        self._session.save()
        name = f"pyramid-solitaire-{date.today().isoformat()}.json"
        offer_download(name, export_data(self._session.store))
        _report(f"Exported as {name}.")

    def _pick(self, picker: Element) -> None:
        read_picked(picker, MAX_FILE, self._ask_to_import, _refuse)

    def _ask_to_import(self, text: str) -> None:
        try:
            records = read_backup(text)
        except BadBackup as error:
            _refuse(str(error))
            return
        self._confirm(
            "Import this file?",
            "Its statistics, daily wins and options replace those here. "
            "Its unfinished games are added to yours.",
            "Import",
            lambda: self._import(records),
        )

    def _import(self, records: dict[str, str]) -> None:
        try:
            import_data(self._session.store, records)
        except BadBackup as error:
            _refuse(str(error))
            return
        self._session.reload_preferences()
        self._session.rules = self._session.preferences.rules
        self._session.save()
        self._options_changed()
        _report("Imported.")

    def _ask_to_reset(self) -> None:
        text = "This erases your statistics and daily wins under all rules. It cannot be undone."
        self._confirm("Reset statistics?", text, "Reset", self._reset)

    def _reset(self) -> None:
        self._session.ledger.reset()
        _report("Your statistics were reset.")

    def _confirm(self, title: str, text: str, label: str, action: Callable[[], None]) -> None:
        self._if_confirmed = action
        set_text("confirm-title", title)
        set_text("confirm-text", text)
        set_text("confirm-yes", label)
        show_dialog("confirm")

    def _confirmed(self) -> None:
        by_id("confirm").close()
        self._if_confirmed()
        self._statistics.refresh()


def _report(text: str) -> None:
    set_text("data-message", text)


def _refuse(reason: str) -> None:
    _report(f"{reason} Nothing was changed.")
