"""The whole screen: which page shows, and what is on it."""

from game.play.puzzle.desk import Desk
from game.play.puzzle.record import Page
from game.view.language import _
from game.view.names import rules_name
from game.view.nodes import TEXT, Scene, flag
from game.view.solver_screen.cards import cards_scene
from game.view.solver_screen.moves import moves_scene

_TAB_OF = {Page.TEXT: Page.CARDS, Page.LIST: Page.MOVES}


def screen_scene(desk: Desk) -> Scene:
    page = desk.puzzle.page
    scene: Scene = {f"solver-{each}": {"hidden": flag(each is not page)} for each in Page}
    for tab in (Page.GOAL, Page.CARDS, Page.MOVES):
        is_current = tab is _TAB_OF.get(page, page)
        scene[f"solver-tab-{tab}"] = {"aria-current": "step" if is_current else None}
    scene["solver-offer"] = {"hidden": flag(not desk.offers_table)}
    scene["solver-use-table"] = {"hidden": flag(not desk.may_use_table)}
    if page is Page.GOAL:
        scene |= _goal_scene(desk)
    elif page is Page.CARDS:
        scene |= cards_scene(desk)
    elif page is Page.MOVES:
        scene |= moves_scene(desk)
    return scene


def _goal_scene(desk: Desk) -> Scene:
    goal = desk.puzzle.goal
    fault = _("Write a whole number, or leave the box empty.") if goal.unreadable else ""
    return {
        "solver-rules-name": {TEXT: rules_name(desk.puzzle.rules)},
        "solver-amounts": {"hidden": flag(goal.kind == "board")},
        "solver-ranks": {"hidden": flag(goal.kind != "rank")},
        "solver-new-goal": {"hidden": flag(not goal.so_far)},
        "solver-amount-fault": {TEXT: fault},
        **{
            f"solver-{name}": {"aria-invalid": "true" if name in goal.unreadable else None}
            for name in ("wanted", "so_far")
        },
    }
