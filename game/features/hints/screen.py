"""Hint, "Show me", watching a challenger and the standing outlook: their buttons and bar."""

import asyncio

from pyscript import document, window

from game.browser.dialogs import close_dialogs, open_dialogs
from game.browser.dom import by_id, listen, set_text, show, watch_attribute
from game.features.hints import words
from game.features.hints.adviser import Advice, Adviser
from game.features.hints.playback import Cue, Playback
from game.features.hints.words import outlook_text
from game.play.game import Mode
from game.play.notes import Marks, pointing_at
from game.play.waiting import Latest, SolverFailed, meanwhile
from game.solver.questions import CanBeWon
from game.table.screen.messages import write_message
from game.table.screen.page import Page


class Coach:
    def __init__(self, page: Page) -> None:
        self._session, self._actions = session, actions = page.session, page.actions
        self._table, self._notes = page.table, page.notes
        self._adviser = Adviser(session, page.solver, self._tell)
        self._playback = playback = Playback(session, self._show_cue)
        actions.on("hint", self._hint)
        actions.on("show-me", self._show_me)
        actions.on("watch", self._watch_challenger)
        actions.on_value("back-to-winnable", self._go_back)
        actions.on("pause", playback.toggle)
        actions.on("step", playback.step)
        actions.on("step-back", playback.step_back)
        actions.on("stop-playback", self._stop)
        watch_attribute("open", self._pause_if_unseen)
        listen(document, "visibilitychange", lambda _: self._pause_if_unseen())

    @property
    def _wants_fair(self) -> bool:
        return self._session.preferences.is_on("fair-hints")

    def _tell(self, told: Advice) -> None:
        self._notes.show(
            words.advice_note(told, self._session.game.deal.settings, self._wants_fair)
        )

    def _hint(self) -> None:
        # During a playback the next move is on its bar already, and a second opinion would clash.
        if self._playback.is_on:
            self._playback.pause()
        elif self._session.mode is not Mode.PLAYING:
            return
        elif self._session.moment.state == "won":
            self._actions.run("show-ending")
        else:
            self._adviser.hint()

    def _go_back(self, kept: str) -> None:
        close_dialogs()
        if kept:
            self._adviser.go_back(int(kept))
        else:
            self._adviser.find_way_back()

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
        if line := self._session.game.purpose.known_win:
            close_dialogs()
            self._playback.watch(line)

    def _show_cue(self, cue: Cue | None) -> None:
        was_hidden = by_id("playback").hidden
        show("playback", cue is not None)
        self._table.mark(pointing_at(cue.move) if cue and cue.move else Marks())
        if cue is None:
            return
        write_message("playback", words.cue_text(cue, self._session.moment.position.settings))
        set_text("playback-toggle", words.toggle_label(cue))
        if was_hidden:
            self._notes.clear()
            by_id("playback-toggle").focus()
            # The line may arrive after a dialog has opened, and must not play on behind it.
            self._pause_if_unseen()


_SLOW = 0.15  # Seconds. Most answers come sooner, and the words should not flicker for those.


class Outlook:
    def __init__(self, page: Page) -> None:
        self._session, self._solver, self._voice = page.session, page.solver, page.voice
        self._last_said = "yes"
        self._work = Latest()
        page.session.subscribe(lambda _: self._refresh())
        listen(window, "online", lambda _: self._refresh())
        self._refresh()

    def _refresh(self) -> None:
        self._work.cancel()
        # With a target to meet, clearing the board may not matter.
        now = self._session.moment
        has_target = now.game.purpose.meter(now) is not None
        show("outlook", not has_target)
        is_left_out = document.documentElement.matches('[data-hide~="hint"]')
        if self._session.preferences.is_on("outlook") and not (has_target or is_left_out):
            self._work.run(self._look())

    async def _look(self) -> None:
        position = self._session.moment.position
        if position.is_won:
            _show("won")
            return
        with meanwhile(_SLOW, lambda: _show("checking")):
            try:
                answer = await self._solver.ask(CanBeWon(position))
                verdict = {True: "yes", False: "no", None: "unknown"}[answer.winnable]
            except SolverFailed:
                verdict = "failed"
        _show(verdict)
        if verdict != self._last_said:
            self._last_said = verdict
            self._voice.say(outlook_text(verdict))
        if verdict == "failed":
            # A hint, or any other question, may start the solver again.
            while not self._solver.is_ready:
                await asyncio.sleep(1)
            self._refresh()


def _show(verdict: str) -> None:
    element = by_id("outlook")
    element.setAttribute("data-verdict", verdict)
    element.textContent = outlook_text(verdict)
