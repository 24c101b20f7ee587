"""The bar for stepping through a finished game."""

from game.play.review import Reviewer, Stage
from game.play.session import Session
from game.play.waiting import Solver
from game.ui.dialogs.showing import close_dialogs
from game.ui.dom import by_id, fill, make, set_attribute, set_text, show
from game.ui.input.actions import Actions
from game.ui.messages import Notes, Voice
from game.ui.table import Table
from game.view import notes, review


class ReviewBar:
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
        self._table = table
        self._notes = notes
        self._voice = voice
        self._said = ""
        self._reviewer = reviewer = Reviewer(session, solver, self._draw)
        actions.on_value("review", self._begin)
        actions.on_element("review-slid", lambda slider: session.watch_at(int(slider.value)))
        actions.on("review-jump", reviewer.jump)
        actions.on("review-reveal", reviewer.reveal)
        actions.on("review-retry", reviewer.retry)

    def _begin(self, game_id: str) -> None:
        """With no id, it is the game on the table."""
        close_dialogs()
        session = self._session
        game = session.game if game_id in ("", session.game.id) else session.past_game(game_id)
        if game is None:
            self._notes.show(notes.game_not_saved())
            return
        self._reviewer.begin(game)
        by_id("review-slider").focus()

    def _draw(self, stage: Stage | None) -> None:
        show("review", stage is not None)
        by_id("game").toggleAttribute("data-reviewing", stage is not None)
        if stage is None:
            return
        set_text("review-text", review.review_text(stage))
        self._table.mark(review.review_marks(stage))
        said, self._said = self._said, review.remark(stage, is_spoken=True)
        if self._said != said:
            self._voice.say(self._said.removeprefix(said))
        _draw_track(stage)
        is_elsewhere = bool(set(stage.key_moments) - {stage.count})
        set_text("review-jump", review.jump_label(stage))
        _offer("review-jump", is_elsewhere)
        _offer("review-retry", stage.count == stage.losing_index)
        _offer("review-reveal", stage.better_move is not None and not stage.is_revealed)


def _offer(name: str, is_offered: bool) -> None:
    """A button that goes leaves the focus in the bar, where the arrow keys step."""
    if not is_offered and by_id(name).matches(":focus"):
        by_id("review-slider").focus()
    show(name, is_offered)


def _draw_track(stage: Stage) -> None:
    total, found = len(stage.line), stage.turning_point
    slider = by_id("review-slider")
    slider.max, slider.value = total, stage.count
    slider.setAttribute("aria-valuetext", review.place_text(stage))
    for name, is_at_end in (("back", stage.count == 0), ("on", stage.count == total)):
        set_attribute(by_id(f"review-{name}"), "aria-disabled", "true" if is_at_end else None)
    track = by_id("review-track")
    track.toggleAttribute("data-known", found is not None)
    winnable = (found.last_winnable or 0) if found else 0
    track.style.setProperty("--winnable", winnable / max(total, 1))
    marks = [make("i") for _ in stage.key_moments]
    for mark, count in zip(marks, stage.key_moments, strict=True):
        mark.style["--at"] = count / total
    fill("review-marks", marks)
