"""Hint, "Show me" and watching a challenger: their buttons, notes and bar."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.play.advice import Advice, Adviser
from game.play.changes import Mode
from game.play.playback import Cue, Playback
from game.play.session import Session
from game.play.waiting import Solver
from game.ui.dialogs.showing import close_dialogs, open_dialogs
from game.ui.dom import by_id, set_text, show
from game.ui.input.actions import Actions
from game.ui.messages import Notes, Voice
from game.ui.table import Table
from game.view import advice, speech
from game.view.marks import Marks, pointing_at

if TYPE_CHECKING:
    from game.play.quests.advice import QuestAdviser


class Coach:
    def __init__(
        self,
        session: Session,
        solver: Solver,
        table: Table,
        notes: Notes,
        voice: Voice,
        actions: Actions,
    ) -> None:
        self._session = session
        self._solver = solver
        self._table = table
        self._notes = notes
        self._voice = voice
        self._actions = actions
        self._win_adviser = Adviser(session, solver, self._tell)
        self.playback = playback = Playback(session, self._show_cue)
        actions.on("hint", self._hint)
        actions.on("show-me", self._show_me)
        actions.on("watch", self._watch_challenger)
        actions.on("undo", self._undo)
        actions.on("redo", self._redo)
        actions.on_value("back-to-winnable", lambda kept: self._adviser.go_back(int(kept)))
        actions.on("pause", playback.toggle)
        actions.on("step", playback.step)
        actions.on("step-back", playback.step_back)
        actions.on("stop-playback", playback.stop)

    @property
    def _adviser(self) -> "Adviser | QuestAdviser":
        progress = self._session.moment.progress
        return self._quest_adviser if progress and not progress.is_met else self._win_adviser

    @cached_property
    def _quest_adviser(self) -> "QuestAdviser":
        from game.play.quests.advice import QuestAdvice, QuestAdviser
        from game.view.quests import quest_advice_note

        def tell(told: QuestAdvice) -> None:
            self._notes.show(quest_advice_note(told, self._session.preferences.is_on("fair-hints")))

        return QuestAdviser(self._session, self._solver, tell)

    def _tell(self, told: Advice) -> None:
        self._notes.show(advice.advice_note(told, self._session.game.deal.settings))

    def _hint(self) -> None:
        # During a playback the next move is on its bar already, and a second opinion would clash.
        if self.playback.is_on:
            self.playback.pause()
        elif self._session.mode is not Mode.PLAYING:
            return
        elif self._session.moment.state == "won":
            self._actions.run(
                "show-quest-ending" if self._session.moment.progress else "show-ending"
            )
        else:
            self._adviser.hint()

    def _undo(self) -> None:
        if self._session.mode is not Mode.PLAYING:
            self._step_by(-1)
        elif not self._session.undo():
            self._voice.say(speech.nothing_to_undo())

    def _redo(self) -> None:
        if self._session.mode is not Mode.PLAYING:
            self._step_by(1)
        elif not self._session.redo():
            self._voice.say(speech.nothing_to_redo())

    def _step_by(self, moves: int) -> None:
        self.playback.pause()
        self._session.watch_at(self._session.moment.moves + moves)

    def _show_me(self) -> None:
        self.playback.stop()
        self._session.stop_watching()
        self._adviser.find_win(self.playback.play_out)

    def _watch_challenger(self) -> None:
        if challenge := self._session.game.challenge:
            close_dialogs()
            self.playback.watch(challenge.line)

    def _show_cue(self, cue: Cue | None) -> None:
        was_hidden = by_id("playback").hidden
        show("playback", cue is not None)
        self._table.mark(pointing_at(cue.move) if cue and cue.move else Marks())
        if cue is None:
            return
        set_text("playback-text", advice.cue_text(cue, self._session.moment.position.settings))
        set_text("playback-toggle", advice.toggle_label(cue))
        if was_hidden:
            self._notes.clear()
            by_id("playback-toggle").focus()
            # The line may arrive after a dialog has opened, and must not play on behind it.
            if open_dialogs():
                self.playback.pause()
