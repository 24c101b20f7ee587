"""The map, and the buttons that open a stage."""

from pyscript import document

from game.browser.dialogs import close_dialogs, show_dialog
from game.browser.dom import Element, Event, by_id, listen, set_text
from game.features.journey.purposes import PuzzleGame, StageGame, stage_game, stage_name
from game.features.journey.stages import (
    CHAPTERS,
    MOST_STARS,
    Chapter,
    Kind,
    Stage,
    Stars,
    all_stages,
)
from game.play.changes import Cause, Change
from game.table.screen.page import Page
from game.words.formats import sentences
from game.words.language import _

_STAGE_KEYS = {"ArrowLeft": -1, "ArrowRight": 1}
_CHAPTER_KEYS = {"ArrowUp": -1, "ArrowDown": 1}


class Journey:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._dialog, self._map = by_id("journey"), by_id("journey-map")
        page.actions.on("open-journey", lambda: self._open_map(self._next_stage()))
        page.actions.on_value("open-chapter", self._open_chapter)
        page.actions.on_element("next-stage", self._play)
        page.actions.on("skip-stage", self._skip)
        page.session.subscribe(self._follow)
        listen(self._map, "keydown", self._move_focus)
        listen(self._dialog, "close", self._put_away)

    @property
    def _stars(self) -> Stars:
        return Stars(self._session.store)

    def _next_stage(self) -> Stage:
        """Once all are finished, the first that has a star left to win."""
        stars, stages = self._stars, all_stages()
        return stars.next_stage() or min(stages, key=lambda s: stars.of(s) == MOST_STARS)

    def _play(self, control: Element) -> None:
        number = control and control.getAttribute("data-value")
        self._start(number or str(self._next_stage().number))

    def _skip(self) -> None:
        if isinstance(purpose := self._session.game.purpose, StageGame):
            self._start(str(purpose.stage.number % len(all_stages()) + 1))

    def _start(self, number: str) -> None:
        purpose = stage_game(number)
        close_dialogs()
        self._session.open(purpose.deal, purpose)
        # A finished game leaves the focus on New game, where Enter would end the Journey.
        document.querySelector("#board [data-card][tabindex='0']").focus()

    def _open_chapter(self, name: str) -> None:
        chapter = next((chapter for chapter in CHAPTERS if chapter.name == name), None)
        self._open_map(self._way_into(chapter) if chapter else self._next_stage())

    def _way_into(self, chapter: Chapter) -> Stage:
        stars = self._stars
        return min(chapter.stages, key=lambda stage: bool(stars.of(stage)))

    def _open_map(self, stage: Stage) -> None:
        self._draw()
        show_dialog("journey")
        self._go_to(stage)

    def _go_to(self, stage: Stage) -> None:
        button = self._map.querySelector(f"[data-value='{stage.number}']")
        button.closest("section").scrollIntoView()
        button.focus()

    def _move_focus(self, event: Event) -> None:
        number, stages = event.target.getAttribute("data-value"), all_stages()
        if not number or event.altKey or event.metaKey:
            return
        at = int(number) - 1
        if step := _STAGE_KEYS.get(event.key):
            self._go_to(stages[(at + step) % len(stages)])
        elif step := _CHAPTER_KEYS.get(event.key):
            index = CHAPTERS.index(stages[at].chapter) + step
            self._go_to(self._way_into(CHAPTERS[index % len(CHAPTERS)]))
        if step:
            event.preventDefault()

    def _follow(self, change: Change) -> None:
        if change.cause is Cause.RECORDED and self._dialog.open:
            self._show_stars()
        if PuzzleGame.is_answered_by(change) and document.querySelector(":focus-visible"):
            by_id("note-action").focus()

    def _put_away(self, _event: Event) -> None:
        if not self._dialog.open:
            self._map.replaceChildren()

    def _draw(self) -> None:
        self._map.replaceChildren(*map(_chapter_part, CHAPTERS))
        self._show_stars()

    def _show_stars(self) -> None:
        stars, stages, following = self._stars, all_stages(), self._next_stage()
        kinds = {Kind.LESSON: _("Lesson"), Kind.PUZZLE: _("Puzzle"), Kind.DEAL: _("Whole deal")}
        for stage, button in zip(stages, self._map.querySelectorAll("button"), strict=True):
            name = _("{stage}: {kind}.").format(stage=stage_name(stage), kind=kinds[stage.kind])
            button.setAttribute("aria-label", sentences(name, _stars_text(stars, stage)))
            button.setAttribute("data-stars", stars.of(stage))
            button.setAttribute("aria-current", "step" if stage is following else "false")
        for chapter, part in zip(CHAPTERS, self._map.children, strict=True):
            part.toggleAttribute("data-finished", stars.has_finished(chapter))
            part.querySelector(".journey-stars").textContent = _stars_text(stars, *chapter.stages)
        set_text("journey-total", _stars_text(stars, *stages))
        set_text("journey-next", _("Play stage {number}").format(number=following.number))


def _stars_text(stars: Stars, *stages: Stage) -> str:
    most = MOST_STARS * len(stages)
    return _("Stars: {count} of {most}").format(count=stars.of(*stages), most=most)


def _chapter_part(chapter: Chapter) -> Element:
    parts = by_id("journey-parts").content
    part = document.importNode(parts.querySelector("section"), True)
    landmark = parts.querySelector(f"[data-landmark='{chapter.name}']")
    part.querySelector(".landmark").append(landmark.cloneNode(True))
    words = {".place": chapter.place, "h3": chapter.title, ".advice": chapter.advice}
    for selector, text in words.items():
        part.querySelector(selector).textContent = _(text)
    stages, blank = part.querySelector("ol"), parts.querySelector("li")
    for stage in chapter.stages:
        button = stages.appendChild(blank.cloneNode(True)).firstElementChild
        button.textContent = stage.number
        button.setAttribute("data-value", stage.number)
        button.setAttribute("data-kind", stage.kind.value)
    stages.start = chapter.stages[0].number
    return part
