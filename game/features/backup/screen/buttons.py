"""The buttons Export, Import and Reset."""

from game.browser.dialogs import confirm
from game.browser.dom import Element, by_id, set_text
from game.browser.files import offer_download, take_picked, text_of
from game.features.backup import transfer
from game.play.waiting import Latest
from game.rules import Reason, Refused
from game.table.screen.page import Page
from game.words.formats import sentences
from game.words.language import _, ngettext
from game.words.names import worded

_MOST_REMARKS = 5


class DataButtons:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._reading = Latest()
        page.actions.on("export", self._export)
        page.actions.on_element("import", self._pick)
        page.actions.on("reset", self._ask_to_reset)

    def _export(self) -> None:
        name = f"pyramid-solitaire-{self._session.today().isoformat()}.json"
        offer_download(name, transfer.export_data(self._session))
        _report(_("Exported as {name}.").format(name=name))

    def _pick(self, picker: Element) -> None:
        if (file := take_picked(picker)) is not None:  # An empty file is falsy.
            self._reading.run(self._ask_to_import(file))

    async def _ask_to_import(self, file: Element) -> None:
        try:
            text = await text_of(file, transfer.MAX_FILE)
            backup = transfer.read_backup(text, self._session.shelf.purposes)
        except Refused as error:
            _refuse(error)
            return
        about = _(
            "The file’s results and unfinished games are joined with yours. "
            "Where both have chosen an option, the later choice holds."
        )
        has_game = transfer.game_for_the_table(self._session, backup)
        table = _("The file’s game comes to the table.") if has_game else None
        question = sentences(about, table, _remarks(backup.left_out))
        confirm(_("Import this file?"), question, _("Import"), lambda: self._import(backup))

    def _import(self, backup: transfer.Backup) -> None:
        try:
            remarks = transfer.import_data(self._session, backup)
        except Refused as error:
            _refuse(error)
        else:
            _report(_("Imported."), _remarks([*remarks, *backup.left_out]))

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            transfer.reset_statistics(self._session)
            _report(_("Your statistics were reset."))

        about = _(
            "This erases your statistics and daily wins under all rules, and your completed quests "
            "and awards. It cannot be undone."
        )
        confirm(_("Reset statistics?"), about, _("Reset"), reset)


def _report(*parts: str) -> None:
    set_text("data-message", sentences(*parts))
    by_id("data-message").scrollIntoView(False)


def _refuse(error: Refused) -> None:
    _report(worded(error.reason), _("Nothing was changed."))


def _remarks(reasons: list[Reason]) -> str:
    more = max(len(reasons) - _MOST_REMARKS, 0)
    rest = ngettext("There is {count} more like this.", "There are {count} more like this.", more)
    return sentences(*map(worded, reasons[:_MOST_REMARKS]), rest.format(count=more) if more else "")
