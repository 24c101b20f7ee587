"""Hint, "Show me" and watching a challenger: their buttons, notes and bar."""

from functools import cached_property
from typing import TYPE_CHECKING

from pyscript import document

from game.play.advice import Advice, Adviser
from game.play.changes import Mode
from game.play.playback import Cue, Playback
from game.play.session import Session
from game.play.waiting import Solver
from game.ui.dialogs.showing import close_dialogs, open_dialogs
from game.ui.dom import by_id, listen, set_text, show, watch_attribute
from game.ui.input.actions import Actions
from game.ui.messages import Notes
from game.ui.table import Table
from game.view import advice
from game.view.marks import Marks, pointing_at

if TYPE_CHECKING:
    from game.play.quests.advice import QuestAdviser


class Coach:
    def __init__(
        self, session: Session, solver: Solver, table: Table, notes: Notes, actions: Actions
    ) -> None:
        self._session = session
        self._solver = solver
        self._table = table
        self._notes = notes
        self._actions = actions
        self._win_adviser = Adviser(session, solver, self._tell)
        self._playback = playback = Playback(session, self._show_cue)
        actions.on("hint", self._hint)
        actions.on("show-me", self._show_me)
        actions.on("watch", self._watch_challenger)
        actions.on_value("back-to-winnable", lambda kept: self._adviser.go_back(int(kept)))
        actions.on("pause", playback.toggle)
        actions.on("step", playback.step)
        actions.on("step-back", playback.step_back)
        actions.on("stop-playback", self._stop)
        watch_attribute("open", self._pause_if_unseen)
        listen(document, "visibilitychange", lambda _: self._pause_if_unseen())

    @property
    def _adviser(self) -> "Adviser | QuestAdviser":
        progress = self._session.moment.progress
        return self._quest_adviser if progress and not progress.is_met else self._win_adviser

    @property
    def _wants_fair(self) -> bool:
        return self._session.preferences.is_on("fair-hints")

    @cached_property
    def _quest_adviser(self) -> "QuestAdviser":
        from game.play.quests.advice import QuestAdvice, QuestAdviser
        from game.view.quests import quest_advice_note

        def tell(told: QuestAdvice) -> None:
            self._notes.show(quest_advice_note(told, self._wants_fair))

        return QuestAdviser(self._session, self._solver, tell)

    def _tell(self, told: Advice) -> None:
        self._notes.show(
            advice.advice_note(told, self._session.game.deal.settings, self._wants_fair)
        )

    def _hint(self) -> None:
        # During a playback the next move is on its bar already, and a second opinion would clash.
        if self._playback.is_on:
            self._playback.pause()
        elif self._session.mode is not Mode.PLAYING:
            return
        elif self._session.moment.state == "won":
            self._actions.run(
                "show-quest-ending" if self._session.moment.progress else "show-ending"
            )
        else:
            self._adviser.hint()

    def _stop(self) -> None:
        self._playback.stop()
        self._session.stop_watching()

    def _pause_if_unseen(self) -> None:
        if document.hidden or open_dialogs():
            self._playback.pause()

    def _show_me(self) -> None:
        self._stop()
        self._adviser.find_win(self._playback.play_out)

    def _watch_challenger(self) -> None:
        if challenge := self._session.game.challenge:
            close_dialogs()
            self._playback.watch(challenge.line)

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
            self._pause_if_unseen()
