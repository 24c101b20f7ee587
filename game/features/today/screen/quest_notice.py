"""A quest's controls, and its notice: that a board has ended, or the quest is met or failed."""

from contextlib import suppress

from game.awards import Month
from game.browser.dialogs import close_dialogs, show_dialog, show_honour
from game.browser.dom import by_id, set_text, show
from game.features.today import legs, quest_words
from game.features.today.legs import Leg, progress_of
from game.features.today.progress import Progress
from game.features.today.quest_hints import QuestGuide
from game.features.today.tasks import Task
from game.features.today.words import to_go_text
from game.play.game import Moment
from game.play.notes import Note
from game.play.waiting import Latest, SolverFailed
from game.table.screen.page import Page


class QuestDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._solver = page.solver
        self._notes = page.notes
        self._work = Latest()
        self._about: Moment | None = None
        page.session.subscribe(lambda _: self._close_if_past())
        page.actions.on("show-quest-ending", self._show)
        page.actions.on_value("next-deal", self._next_deal)
        page.actions.on("retry-quest", self._retry)
        page.actions.on("next-quest", self._next_quest)

    def _next_deal(self, anyway: str) -> None:
        """A board that is left is gone, so a double tap must not skip one, or lose the quest."""
        now = self._session.moment
        progress = progress_of(now)
        if progress and not (anyway or (now.game.has_started and progress.can_spare_board)):
            self._notes.show(quest_words.moving_on_note(progress))
        else:
            close_dialogs()
            legs.next_deal(self._session)

    def _retry(self) -> None:
        if isinstance(leg := self._session.game.purpose, Leg):
            close_dialogs()
            legs.start_quest(self._session, leg)

    def _next_quest(self) -> None:
        if task := self._quest_after():
            close_dialogs()
            legs.open_task(self._session, task)

    def _quest_after(self) -> Task | None:
        leg = self._session.game.purpose
        return legs.quest_after(self._session, leg.day) if isinstance(leg, Leg) else None

    def _close_if_past(self) -> None:
        if self._about and self._about != self._session.moment:
            self._about = None
            self._work.cancel()
            by_id("quest").close()

    def _show(self) -> None:
        self._close_if_past()
        now = self._about = self._session.moment
        if not (progress := progress_of(now)):
            return
        notice = quest_words.quest_notice(now, progress)
        month = Month.of(progress.quest.day, self._session.store)
        set_text("quest-title", notice.title)
        set_text("quest-result-target", quest_words.target_text(progress.quest))
        set_text("quest-result-total", quest_words.total_text(progress))
        meter = by_id("quest-result-meter")
        meter.max, meter.value = progress.quest.amount, progress.total
        set_text("quest-text", notice.text)
        has_new_award = now.game.honour is not None
        show_honour("quest", now.game.honour)
        set_text("quest-to-go", to_go_text(month) if progress.is_met and not has_new_award else "")
        self._offer([name for name in notice.buttons if name != "onward" or self._quest_after()])
        show_dialog("quest")
        if not (progress.can_spare_board or progress.shown):
            self._work.run(self._offer_way_back(progress))

    def _offer(self, names: list[str]) -> None:
        for button in by_id("quest-buttons").children:
            name = button.id.removeprefix("quest-")
            button.hidden = name not in names
            button.classList.toggle("primary", name == names[0])
        show("quest-back", False)

    async def _offer_way_back(self, progress: Progress) -> None:
        with suppress(SolverFailed):
            found = await QuestGuide(self._solver, self._session.game, progress).line()
            if isinstance(found, Note) and found.offer and found.offer.action == "back-to-winnable":
                by_id("quest-back").setAttribute("data-value", found.offer.value)
                show("quest-back")
