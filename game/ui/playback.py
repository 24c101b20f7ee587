"""Plays out a line on the table: "Show me", and a challenger's game."""

from game.rules import Move, describe_move, parse_line
from game.ui.actions import Actions
from game.ui.advice import Advice, marks_for
from game.ui.controller import Change, Controller
from game.ui.dom import Timer, by_id, set_text, show
from game.ui.solver_link import Answer

_SECONDS_A_REMOVAL = 1.1
_SECONDS_A_TURN = 0.55


class Playback:
    def __init__(self, controller: Controller, advice: Advice, actions: Actions) -> None:
        self._controller = controller
        self._advice = advice
        self._line: tuple[Move, ...] = ()
        self._first = 0  # The game's cursor where the line begins.
        self._is_paused = False
        self._is_stepping = False
        self._timer = Timer(self._advance)
        controller.on_change(self._changed)
        actions.on("show-me", self._show_me)
        actions.on("watch", self._watch_challenger)
        actions.on("pause", lambda: self._set_paused(not self._is_paused))
        actions.on("step", self._step)
        actions.on("step-back", self._step_back)
        actions.on("stop-playback", self.stop)

    def start(self, line: tuple[Move, ...]) -> None:
        self._line, self._first = line, self._controller.game.cursor
        self._controller.messages.clear_note()
        show("playback")
        by_id("playback-toggle").focus()
        self._set_paused(False)

    def pause(self) -> None:
        if self._line:
            self._set_paused(True)

    def stop(self) -> None:
        if not self._line:
            return
        self._end()
        controller = self._controller
        if controller.session.is_watching:
            controller.session.stop_watching()
            controller.changed(Change.OPENED)
        else:
            controller.mark(controller.marks._replace(hinted=(), stock_hinted=False))
        controller.focus.rescue()

    def _show_me(self) -> None:
        self.stop()
        controller = self._controller
        if controller.position.is_won:
            controller.replay()
        controller.session.count_hint()
        controller.messages.note("Looking for a way to win…")
        self._advice.ask("line", "verdict", self._line_heard)

    def _line_heard(self, answer: Answer) -> None:
        if answer["winnable"]:
            self.start(parse_line(answer["line"]))
        elif answer["winnable"] is None:
            self._controller.messages.note("It is not known yet whether this game can be won.")
        else:
            self._advice.explain_loss()

    def _watch_challenger(self) -> None:
        if challenge := self._controller.game.challenge:
            self._controller.session.watch()
            self._controller.changed(Change.OPENED)
            self.start(challenge.line)

    @property
    def _played(self) -> int:
        return self._controller.game.cursor - self._first

    def _set_paused(self, paused: bool) -> None:
        self._is_paused = paused
        set_text("playback-toggle", "Play" if paused else "Pause")
        self._cue()

    def _cue(self) -> None:
        """Points out the next move, and makes it in a moment unless paused."""
        self._timer.cancel()
        if self._played == len(self._line):
            set_text("playback-text", f"Won in {len(self._line)} moves.")
            return
        move = self._line[self._played]
        marks = marks_for(move)
        self._controller.mark(marks)
        set_text("playback-text", f"{self._played + 1} of {len(self._line)}: {describe_move(move)}")
        if not self._is_paused:
            self._timer.start(_SECONDS_A_TURN if marks.stock_hinted else _SECONDS_A_REMOVAL)

    def _advance(self) -> None:
        if self._played < len(self._line):
            self._is_stepping = True
            try:
                self._controller.play(self._line[self._played], shown=True)
            finally:
                self._is_stepping = False

    def _step(self) -> None:
        self._set_paused(True)
        self._advance()

    def _step_back(self) -> None:
        self._set_paused(True)
        if self._played:
            self._controller.undo()

    def _changed(self, change: Change) -> None:
        if not self._line:
            return
        controller = self._controller
        is_on_line = (
            change not in (Change.OPENED, Change.SYNCED)
            and self._played >= 0
            and tuple(controller.game.line[self._first :]) == self._line[: self._played]
        )
        if not is_on_line or (controller.position.is_won and not controller.session.is_watching):
            self._end()
        elif self._is_stepping:
            self._cue()
        else:
            self._set_paused(True)

    def _end(self) -> None:
        self._line = ()
        self._timer.cancel()
        show("playback", False)
