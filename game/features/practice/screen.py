"""The Practice dialog, and the buttons that pose a puzzle."""

from collections import Counter

from pyscript import document

from game.browser.dialogs import close_dialogs, show_dialog
from game.browser.dom import Element, by_id, fill, make, set_text, show
from game.features.practice import records, rounds, words
from game.features.practice.book import book
from game.play.changes import Change
from game.puzzles.puzzle import Idea
from game.puzzles.words import idea_name
from game.table.screen.page import Page
from game.words import formats


class Practice:
    def __init__(self, page: Page) -> None:
        self._session = session = page.session
        page.actions.on("open-practice", self._open)
        page.actions.on_value("practise", self._start)
        page.actions.on("next-puzzle", self._go_on)
        session.subscribe(self._follow)

    def _follow(self, change: Change) -> None:
        if by_id("practice").open:
            self._draw()
        if rounds.Exercise.is_answered_by(change) and document.querySelector(":focus-visible"):
            by_id("note-action").focus()

    def _open(self) -> None:
        self._draw()
        show_dialog("practice")

    def _start(self, topic: str) -> None:
        grade = document.querySelector("#practice-grade :checked").value
        close_dialogs()
        rounds.start_round(self._session, topic, int(grade))

    def _go_on(self) -> None:
        close_dialogs()
        rounds.go_on(self._session)

    def _draw(self) -> None:
        store = self._session.store
        waiting = len(records.open_mistakes(store))
        show("practice-mistakes", waiting > 0)
        show("practice-no-mistakes", not waiting)
        set_text("practice-waiting", formats.style.number(waiting))
        solved = records.solved_by_idea(store)
        totals = Counter(entry.idea for entry in book().values())
        fill("practice-ideas", (_idea_row(idea, solved[idea], totals[idea]) for idea in Idea))


def _idea_row(idea: Idea, solved: int, total: int) -> Element:
    about = make("span", make("b", idea_name(idea)), " ", make("small", words.idea_advice(idea)))
    bar = make("progress", class_="meter", max=str(total), value=str(solved), aria_hidden="true")
    tally = make("span", words.count_of(solved, total), bar, class_="practice-tally")
    action = {"data_action": "practise", "data_value": idea.value}
    return make("li", make("button", about, " ", tally, type="button", **action))
