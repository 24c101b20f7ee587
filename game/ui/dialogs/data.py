"""Export, import and reset."""

from collections.abc import Callable

from game.play.session import Session
from game.play.storage.backup import MAX_FILE, Backup, read_backup
from game.play.waiting import Latest
from game.rules import Refused
from game.ui.dialogs.showing import show_dialog
from game.ui.dom import Element, by_id, set_text
from game.ui.host.files import offer_download, take_picked, text_of
from game.ui.input.actions import Actions
from game.view import records
from game.view.records import Confirmation


class DataButtons:
    def __init__(self, session: Session, actions: Actions) -> None:
        self._session = session
        self._reading = Latest()
        self._if_confirmed: Callable[[], None] = lambda: None
        actions.on("export", self._export)
        actions.on_element("import", self._pick)
        actions.on("reset", lambda: self._confirm(records.reset_question(), self._reset))
        actions.on("confirm", self._confirmed)

    def _export(self) -> None:
        name = f"pyramid-solitaire-{self._session.today().isoformat()}.json"
        offer_download(name, self._session.export_data())
        _report(records.exported(name))

    def _pick(self, picker: Element) -> None:
        if file := take_picked(picker):
            self._reading.run(self._ask_to_import(file))

    async def _ask_to_import(self, file: Element) -> None:
        try:
            backup = read_backup(await text_of(file, MAX_FILE))
        except Refused as error:
            _report(records.not_imported(error.reason))
        else:
            self._confirm(records.import_question(backup.damaged), lambda: self._import(backup))

    def _import(self, backup: Backup) -> None:
        try:
            remarks = self._session.import_data(backup)
        except Refused as error:
            _report(records.not_imported(error.reason))
        else:
            _report(records.imported([*backup.damaged, *remarks]))

    def _reset(self) -> None:
        self._session.reset_statistics()
        _report(records.was_reset())

    def _confirm(self, question: Confirmation, action: Callable[[], None]) -> None:
        self._if_confirmed = action
        set_text("confirm-title", question.title)
        set_text("confirm-text", question.text)
        set_text("confirm-yes", question.yes)
        show_dialog("confirm")

    def _confirmed(self) -> None:
        by_id("confirm").close()
        self._if_confirmed()


def _report(text: str) -> None:
    set_text("data-message", text)
