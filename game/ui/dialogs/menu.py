"""The menu, and the list of unfinished games."""

from game.play.shelf import KEPT
from game.ui.actions import Actions
from game.ui.controller import Controller
from game.ui.dialogs.frame import game_row, show_dialog
from game.ui.dom import fill, set_text, show
from game.view import wording


class Menu:
    def __init__(self, controller: Controller, actions: Actions) -> None:
        self._controller = controller
        actions.on("open-menu", self._open)
        actions.on("open-unfinished", self._open_unfinished)
        actions.on_element("resume", lambda button: controller.resume(button.dataset.value))

    def _open(self) -> None:
        show("menu-watch", self._controller.game.challenge is not None)
        show_dialog("menu")

    def _open_unfinished(self) -> None:
        games = self._controller.session.unfinished_games()
        kept = f"The last {KEPT} that you left are kept."
        set_text("unfinished-text", kept if games else "You have left no game unfinished.")
        rows = [
            game_row(
                wording.deal_name(game.deal),
                f"{wording.rules_name(game.deal.settings)}, "
                f"{wording.moves_and_time(game.moves, game.seconds)}",
                "Go back",
                "resume",
                game.id,
            )
            for game in games
        ]
        fill("unfinished-games", rows)
        show_dialog("unfinished")
