"""The buttons that lead from one board or quest to the next."""

from game.browser.dialogs import close_dialogs
from game.features.today import legs, quest_words
from game.features.today.legs import Leg, progress_of
from game.features.today.tasks import Task
from game.table.screen.page import Page


def bind_quest_buttons(page: Page) -> None:
    session = page.session

    def next_deal(anyway: str) -> None:
        """A board that is left is gone, so a double tap must not skip one, or lose the quest."""
        now = session.moment
        progress = progress_of(now)
        close_dialogs()
        if progress and not (anyway or (now.game.has_started and progress.can_spare_board)):
            page.notes.show(quest_words.moving_on_note(progress))
        else:
            legs.next_deal(session)

    def retry() -> None:
        if isinstance(leg := session.game.purpose, Leg):
            close_dialogs()
            legs.start_quest(session, leg)

    def next_quest(tier: str) -> None:
        if isinstance(leg := session.game.purpose, Leg):
            close_dialogs()
            legs.open_task(session, Task(leg.day, int(tier) + 1))

    page.actions.on_value("next-deal", next_deal)
    page.actions.on("retry-quest", retry)
    page.actions.on_value("next-quest", next_quest)
