"""The bar for stepping through a finished game."""

from pyscript import document

from game.browser.dialogs import close_dialogs
from game.browser.dom import by_id, fill, make, set_attribute, set_text, show
from game.features.review import words
from game.features.review.ideas import idea_of
from game.features.review.reviewer import Reviewer, Study
from game.table import remarks
from game.table.screen.page import Page


class ReviewBar:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._table = page.table
        self._notes = page.notes
        self._voice = page.voice
        self._said = ""
        self._reviewer = reviewer = Reviewer(page.session, page.solver, self._draw)

        def go_back(kept: int) -> None:
            page.actions.run_with("back-to-winnable", str(kept))

        page.actions.on_value("review", self._begin)
        page.actions.on_element(
            "review-slid", lambda slider: page.session.watch_at(int(slider.value))
        )
        page.actions.on("review-jump", reviewer.jump)
        page.actions.on("review-reveal", reviewer.reveal)
        page.actions.on("review-retry", lambda: reviewer.retry(go_back))

    def _begin(self, handle: str) -> None:
        """With no handle, it is the game on the table."""
        close_dialogs()
        session = self._session
        is_on_table = handle in ("", session.handle)
        game = session.game if is_on_table else session.shelf.load(session.shelf.find(handle))
        if game is None:
            self._notes.show(remarks.game_not_saved())
            return
        self._reviewer.begin(game, handle or session.handle)
        by_id("review-slider").focus()

    def _draw(self, study: Study | None) -> None:
        show("review", study is not None)
        document.body.toggleAttribute("data-reviewing", study is not None)
        if study is None:
            return
        set_text("review-title", words.title(study))
        set_text("review-text", words.review_text(study))
        self._table.mark(words.review_marks(study))
        said, self._said = self._said, words.remark(study, is_spoken=True)
        if self._said != said:
            self._voice.say(self._said.removeprefix(said))
        _draw_track(study)
        _draw_buttons(study)


def _draw_buttons(study: Study) -> None:
    is_at_loss = study.count == study.losing_index
    is_elsewhere = bool(set(study.key_moments) - {study.count})
    set_text("review-jump", words.jump_label(study))
    _offer("review-jump", is_elsewhere)
    _offer("review-retry", is_at_loss)
    set_text("review-reveal", words.reveal_label(study))
    _offer("review-reveal", study.better_move is not None and not study.is_revealed)
    idea = idea_of(study) if is_at_loss else None
    set_attribute(by_id("review-chapter"), "data-value", idea)
    _offer("review-chapter", idea is not None)


def _offer(name: str, is_offered: bool) -> None:
    """A button that goes leaves the focus in the bar, where the arrow keys step."""
    if not is_offered and by_id(name).matches(":focus"):
        by_id("review-slider").focus()
    show(name, is_offered)


def _draw_track(study: Study) -> None:
    total, found = len(study.line_shown), study.turning_point
    slider = by_id("review-slider")
    slider.max, slider.value = total, study.count
    slider.setAttribute("aria-valuetext", words.place_text(study))
    for name, is_at_end in (("back", study.count == 0), ("on", study.count == total)):
        set_attribute(by_id(f"review-{name}"), "aria-disabled", "true" if is_at_end else None)
    track = by_id("review-track")
    track.toggleAttribute("data-known", found is not None)
    winnable = total if study.is_on_win else (found and found.last_winnable) or 0
    track.style.setProperty("--winnable", winnable / max(total, 1))
    marks = [make("i") for _ in study.key_moments]
    for mark, count in zip(marks, study.key_moments, strict=True):
        mark.style["--at"] = count / total
    fill("review-marks", marks)
