"""The list of unfinished games."""

from game.browser.dialogs import confirm, game_row, show_dialog
from game.browser.dom import by_id, fill, set_text, show
from game.features.choosing import unfinished
from game.play.changes import Cause, Change
from game.play.notes import Offer
from game.play.saves import Save
from game.table.screen.page import Page
from game.words.formats import sentences
from game.words.language import _

_AT_A_TIME = 30


class UnfinishedDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._shown = _AT_A_TIME
        self._drawn: list[unfinished.Row] | None = None
        page.session.subscribe(self._follow)
        page.actions.on("open-unfinished", self._open)
        page.actions.on("more-unfinished", self._show_more)
        page.actions.on_value("delete-game", self._delete_one)
        page.actions.on("delete-oldest", self._delete_oldest)
        if unfinished.oldest_beyond_room(saves := unfinished.unfinished_saves(page.session)):
            advice = _(
                "They are all kept, but they take room. "
                "You can delete the oldest in Play, under “See all”."
            )
            page.warnings.show(sentences(unfinished.count_text(len(saves)), advice))

    def _open(self) -> None:
        self._shown = _AT_A_TIME
        self._draw()
        show_dialog("unfinished")

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.RECORDED and by_id("unfinished").open:
            self._draw()

    def _show_more(self) -> None:
        first_new, self._shown = self._shown, self._shown + _AT_A_TIME
        self._draw()
        by_id("unfinished-games").children[first_new].querySelector("button").focus()

    def _draw(self) -> None:
        saves = unfinished.unfinished_saves(self._session)
        oldest = unfinished.oldest_beyond_room(saves)
        set_text("unfinished-text", unfinished.count_text(len(saves)))
        set_text("unfinished-oldest", unfinished.delete_oldest_label(len(oldest)))
        show("unfinished-oldest", bool(oldest))
        show("unfinished-more", len(saves) > self._shown)
        rows = unfinished.rows_of(saves[: self._shown], self._session)
        if rows != self._drawn:  # Drawing them again would lose the focus.
            self._drawn = rows
            fill(
                "unfinished-games",
                [game_row(row.title, row.detail, _offers(row.handle)) for row in rows],
            )

    def _delete_one(self, handle: str) -> None:
        saves = [s for s in unfinished.unfinished_saves(self._session) if s.handle == handle]
        for row in unfinished.rows_of(saves, self._session):
            self._ask(_("Delete this game?"), f"{row.title}: {row.detail}", saves)

    def _delete_oldest(self) -> None:
        saves = unfinished.oldest_beyond_room(unfinished.unfinished_saves(self._session))
        about = _("Your totals stay as they are.")
        self._ask(unfinished.delete_oldest_label(len(saves)), about, saves)

    def _ask(self, title: str, text: str, saves: list[Save]) -> None:
        def delete() -> None:
            self._session.delete(saves)
            by_id("unfinished").querySelector("h2").focus()

        confirm(title, text, _("Delete"), delete)


def _offers(handle: str) -> list[Offer]:
    return [Offer(_("Go back"), "resume", handle), Offer(_("Delete"), "delete-game", handle)]
