"""A quest's controls, and its notice: that a board has ended, or the quest is met or failed."""

from game.play.changes import Moment
from game.play.deal import Task
from game.play.quests import choosing
from game.play.quests.advice import OutOfReach, quest_advice
from game.play.quests.awards import Month
from game.play.quests.progress import Progress
from game.play.session import Session
from game.play.waiting import Latest, Solver
from game.ui.dialogs.awards import show_award
from game.ui.dialogs.showing import close_dialogs, show_dialog
from game.ui.dom import by_id, set_text, show
from game.ui.input.actions import Actions
from game.ui.messages import Notes
from game.view import quests
from game.view.today import to_go_text


class QuestDialog:
    def __init__(self, session: Session, solver: Solver, notes: Notes, actions: Actions) -> None:
        self._session = session
        self._solver = solver
        self._notes = notes
        self._work = Latest()
        self._about: Moment | None = None
        session.subscribe(lambda _: self._close_if_past())
        actions.on("show-quest-ending", self._show)
        actions.on_value("next-deal", self._next_deal)
        actions.on("retry-quest", self._retry)
        actions.on("next-quest", self._next_quest)

    def _next_deal(self, anyway: str) -> None:
        """A board that is left is gone, so a double tap must not skip one, or lose the quest."""
        now = self._session.moment
        if now.progress and not (anyway or (now.game.has_started and now.progress.can_spare_board)):
            self._notes.show(quests.moving_on_note(now.progress))
        else:
            close_dialogs()
            choosing.next_deal(self._session)

    def _retry(self) -> None:
        if task := self._session.game.deal.task:
            close_dialogs()
            choosing.start_quest(self._session, task)

    def _next_quest(self) -> None:
        if task := self._quest_after():
            close_dialogs()
            choosing.open_task(self._session, task)

    def _quest_after(self) -> Task | None:
        task = self._session.game.deal.task
        return task and choosing.quest_after(self._session, task)

    def _close_if_past(self) -> None:
        if self._about and self._about != self._session.moment:
            self._about = None
            self._work.cancel()
            by_id("quest").close()

    def _show(self) -> None:
        self._close_if_past()
        now = self._about = self._session.moment
        if not (progress := now.progress):
            return
        notice = quests.quest_notice(now, progress)
        month = Month.of(progress.quest.day, self._session.ledger)
        set_text("quest-title", notice.title)
        set_text("quest-result-target", quests.target_text(progress.quest))
        set_text("quest-result-total", quests.total_text(progress))
        meter = by_id("quest-result-meter")
        meter.max, meter.value = progress.quest.amount, progress.total
        set_text("quest-text", notice.text)
        has_new_award = show_award("quest", self._session)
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
        advice = await quest_advice(self._solver, self._session.game, progress)
        if isinstance(advice, OutOfReach) and advice.kept is not None:
            by_id("quest-back").setAttribute("data-value", advice.kept)
            show("quest-back")
