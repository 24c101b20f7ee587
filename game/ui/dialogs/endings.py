"""The news that a game is won, or stuck."""

from game.play.challenge import Challenge
from game.play.game import Game
from game.rules import parse_line
from game.ui.actions import Actions
from game.ui.advice import Advice, Loss
from game.ui.controller import Change, Controller
from game.ui.dialogs.frame import close_dialogs, fill_figures, show_dialog
from game.ui.dom import by_id, fill, make, set_text, show
from game.ui.messages import Offer
from game.ui.solver_link import Answer, SolverLink
from game.view import wording

_SECONDS_FOR_FEWEST = 8


class Endings:
    def __init__(
        self,
        controller: Controller,
        advice: Advice,
        solver: SolverLink,
        actions: Actions,
        is_framed: bool,
    ) -> None:
        self._controller = controller
        self._advice = advice
        self._solver = solver
        self._is_framed = is_framed
        self._state = "playing"
        self._last_winnable = 0
        controller.on_change(self._changed)
        actions.on("back-to-winnable", lambda: advice.go_back(self._last_winnable))

    def _changed(self, change: Change) -> None:
        controller = self._controller
        before, state = self._state, controller.state
        self._state = state
        if before != "playing":
            by_id(before).close()
        if state == "playing" or controller.session.is_watching:
            return
        if state == "won":
            show_news = self._show_win
            note, label = "This game is won.", "See the result"
        else:
            show_news = self._show_stuck
            note, label = "There are no more moves.", "What now?"
        # A dialog takes the focus, which only the player's own act may do to a frame's host.
        is_unasked = change is Change.SYNCED or (change is Change.LOADED and self._is_framed)
        is_news = state != before or change is Change.OPENED
        if change not in (Change.LOADED, Change.OPENED) or not controller.session.way_back:
            controller.messages.note(note, Offer(label, show_news, lasts=True), spoken="")
        if is_news and not is_unasked:
            close_dialogs()
            show_news()

    def _show_stuck(self) -> None:
        set_text("stuck-loss", "")
        show("stuck-back", False)
        show_dialog("stuck")
        self._advice.find_loss(self._loss_heard)

    def _loss_heard(self, loss: Loss) -> None:
        set_text("stuck-loss", loss.text)
        if loss.last_winnable is not None:
            self._last_winnable = loss.last_winnable
            show("stuck-back")

    def _show_win(self) -> None:
        game, preferences = self._controller.game, self._controller.session.preferences
        challenge = None if game.shown else game.challenge
        set_text("won-title", "That is how it is won" if game.shown else "You won!")
        set_text("won-text", self._summary(game))
        figures = {
            "Moves": (str(game.cursor), preferences.is_on("show-moves")),
            "Time": (wording.clock_time(game.clock.seconds), preferences.is_on("show-clock")),
            "Score": (str(game.position.score), preferences.is_on("show-score")),
        }
        fill_figures("won-figures", {key: text for key, (text, on) in figures.items() if on})
        show("won-figures", not challenge and not game.shown)
        show("won-versus", challenge is not None)
        if challenge:
            _fill_versus(game, challenge)
        show("won-watch", challenge is not None)
        show("won-challenge", not game.shown)
        show("won-replay", game.shown)
        set_text("won-challenge", "Challenge back" if challenge else "Challenge a friend")
        set_text("won-fewest", "Looking for the fewest moves…")
        show_dialog("won")
        self._solver.ask(
            "position fewest", "shortest", game.deal, "", self._fewest_heard, _SECONDS_FOR_FEWEST
        )

    def _summary(self, game: Game) -> str:
        if game.shown:
            return "“Show me” played in this game, so it does not count as your win."
        if game.challenge:
            return wording.challenge_result(game.challenge, game.cursor, int(game.clock.seconds))
        if game.deal.day:
            return f"That was the daily deal for {wording.day_name(game.deal.day)}."
        used = wording.help_used(game.hints > 0, game.undos > 0)
        return f"{wording.deal_name(game.deal)}, with {used}."

    def _fewest_heard(self, answer: Answer) -> None:
        game = self._controller.game
        known = [game.cursor, *([len(game.challenge.line)] if game.challenge else [])]
        if answer["winnable"]:
            known.append(len(parse_line(answer["line"])))
        kind = "possible" if answer.get("shortest") else "found"
        took = f"{'It' if game.shown else 'You'} took {wording.counted(game.cursor, 'move')}"
        if min(known) == game.cursor:
            set_text("won-fewest", f"{took}: the fewest {kind}.")
        else:
            set_text("won-fewest", f"{took}. The fewest {kind} is {min(known)}.")


def _fill_versus(game: Game, challenge: Challenge) -> None:
    def used(flag: object) -> str:
        return "Used" if flag else "None"

    rows = {
        "Moves": (str(game.cursor), str(len(challenge.line))),
        "Time": (wording.clock_time(game.clock.seconds), wording.clock_time(challenge.seconds)),
        "Hints": (used(game.hints), used(challenge.used_hints)),
        "Undo": (used(game.undos), used(challenge.used_undo)),
    }
    fill(
        "won-versus-rows",
        [
            make("tr", make("th", name, scope="row"), make("td", own), make("td", theirs))
            for name, (own, theirs) in rows.items()
        ],
    )
