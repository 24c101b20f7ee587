"""What each page of the screen shows."""

from game.features.solver_screen.cards_scene import cards_scene
from game.features.solver_screen.desk import Desk
from game.features.solver_screen.moves_scene import moves_scene
from game.features.solver_screen.record import Pane
from game.table.scene import TEXT, Scene, flag
from game.words.language import _
from game.words.names import rules_name

_TAB_OF = {Pane.TEXT: Pane.CARDS, Pane.LIST: Pane.MOVES, Pane.OTHER: Pane.MOVES}


def screen_scene(desk: Desk) -> Scene:
    page = desk.record.page
    scene: Scene = {f"solver-{each}": {"hidden": flag(each is not page)} for each in Pane}
    for tab in (Pane.GOAL, Pane.CARDS, Pane.MOVES):
        is_current = tab is _TAB_OF.get(page, page)
        scene[f"solver-tab-{tab}"] = {"aria-current": "step" if is_current else None}
    scene["solver-offer"] = {"hidden": flag(not desk.offers_table)}
    scene["solver-use-table"] = {"hidden": flag(not desk.may_use_table)}
    if page is Pane.GOAL:
        scene |= _goal_scene(desk)
    elif page is Pane.CARDS:
        scene |= cards_scene(desk)
    elif page is Pane.MOVES:
        scene |= moves_scene(desk)
    return scene


def _goal_scene(desk: Desk) -> Scene:
    goal = desk.record.goal
    fault = _("Write a whole number, or leave the box empty.") if goal.unreadable else ""
    return {
        "solver-rules-name": {TEXT: rules_name(desk.record.rules)},
        "solver-amounts": {"hidden": flag(goal.kind == "board")},
        "solver-ranks": {"hidden": flag(goal.kind != "rank")},
        "solver-new-goal": {"hidden": flag(not goal.so_far)},
        "solver-amount-fault": {TEXT: fault},
        **{
            f"solver-{name}": {"aria-invalid": "true" if name in goal.unreadable else None}
            for name in ("wanted", "so_far")
        },
    }
