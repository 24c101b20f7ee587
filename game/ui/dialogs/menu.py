"""The menu, and the list of unfinished games."""

from game.play.session import Session
from game.ui.dialogs.pieces import game_row
from game.ui.dialogs.showing import show_dialog
from game.ui.dom import fill, set_text, show
from game.ui.input.actions import Actions
from game.view import records


def bind_menu(session: Session, actions: Actions) -> None:
    def open_menu() -> None:
        show("menu-watch", session.game.challenge is not None)
        show_dialog("menu")

    def open_unfinished() -> None:
        games = session.unfinished_games()
        set_text("unfinished-text", records.unfinished_text(len(games)))
        rows = map(records.unfinished_row, games)
        fill(
            "unfinished-games", [game_row(row, {"resume": records.resume_label()}) for row in rows]
        )
        show_dialog("unfinished")

    actions.on("open-menu", open_menu)
    actions.on("open-unfinished", open_unfinished)
