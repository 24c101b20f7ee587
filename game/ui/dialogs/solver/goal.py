"""The first page: what you are playing, and what you need."""

from game.play.puzzle.desk import Desk
from game.play.puzzle.goal import LONGEST_AMOUNT, Goal
from game.rules import Settings
from game.ui.dom import Element, by_id
from game.ui.input.actions import Actions

_PREFIX = "solver-"


class GoalPage:
    def __init__(self, desk: Desk, actions: Actions) -> None:
        self._desk = desk
        actions.on_element("solver-choice", self._chosen)
        actions.on("solver-amount", self._typed)
        actions.on("solver-new-goal", lambda: desk.set_goal(desk.puzzle.goal.afresh))

    def draw(self) -> None:
        rules, goal = self._desk.puzzle.rules, self._desk.puzzle.goal
        chosen = {"preset": rules.preset_name, "kind": goal.kind, "rank": str(goal.rank)}
        chosen |= rules.as_dict()
        for radio in by_id("solver-goal").querySelectorAll("[type=radio]"):
            radio.checked = chosen[radio.name.removeprefix(_PREFIX)] == radio.value
        for name, text in (("wanted", goal.wanted), ("so_far", goal.so_far)):
            if by_id(_PREFIX + name).value != text:  # Setting it would end an input method's word.
                by_id(_PREFIX + name).value = text

    def _chosen(self, radio: Element) -> None:
        desk, name = self._desk, radio.name.removeprefix(_PREFIX)
        if name == "preset":
            desk.set_rules(Settings.preset(radio.value))
        elif name == "kind":
            desk.set_goal(Goal(radio.value, desk.puzzle.goal.rank))
        elif name == "rank":
            desk.set_goal(Goal(desk.puzzle.goal.kind, int(radio.value)))
        else:
            desk.set_rules(desk.puzzle.rules.changed(**{name: radio.value}))

    def _typed(self) -> None:
        wanted, so_far = (by_id(_PREFIX + n).value[:LONGEST_AMOUNT] for n in ("wanted", "so_far"))
        self._desk.set_goal(self._desk.puzzle.goal._replace(wanted=wanted, so_far=so_far))
