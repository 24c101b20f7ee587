"""Fills in rules.html. Its pictures and numbers come from the game itself."""

import re

from game.art import sprite
from game.art.diagrams import diagram, pair_list
from game.art.examples import EXAMPLES
from game.art.icons import icon_svg
from game.rules import PRESETS, SETTING_VALUES, Settings
from game.rules.score import REMOVAL_POINTS, ROW_POINTS
from game.site import BuildError
from game.solver.table import TABLE_DEALS, winnable_deals
from game.view.wording import SETTING_TITLES, SETTING_WORDS

# Percent of deals that can be won, from solitairewinrates.com/Pyramid.html: 100 million deals each.
PUBLISHED_ODDS = {
    Settings(passes="1"): 9.02,
    Settings(passes="1", overlap="on"): 22.77,
    Settings(passes="1", goal="all"): 6.80,
    Settings(passes="1", goal="all", overlap="on"): 15.92,
    Settings(passes="unlimited"): 66.87,
    Settings(passes="unlimited", overlap="on"): 83.15,
}


def render_rules(source: str) -> str:
    """`source` with each `<!-- fill: NAME -->` replaced."""
    fills = {
        "art": sprite(),
        "icon": icon_svg(),
        "pairs": pair_list(),
        "presets": _presets(),
        "removal-points": str(REMOVAL_POINTS),
        "row-points": _row_points(),
        "table-deals": f"{TABLE_DEALS:,}",
        "odds": "".join(map(_odds_for_goal, SETTING_VALUES["goal"])),
    } | {f"picture {name}": diagram(example) for name, example in EXAMPLES.items()}

    def filled(mark: re.Match[str]) -> str:
        if mark[1] not in fills:
            raise BuildError(f'rules.html asks for "{mark[1]}", which is not one of its fills.')
        return fills[mark[1]]

    return re.sub(r"<!-- fill: (.*?) -->", filled, source)


def _label(setting: str, value: str) -> str:
    return SETTING_WORDS[setting, value][0]


def _presets() -> str:
    def facts(settings: Settings) -> str:
        return "".join(
            f"<div><dt>{SETTING_TITLES[name]}</dt><dd>{_label(name, value)}</dd></div>"
            for name, value in settings.as_dict().items()
        )

    return "".join(
        f"<li><h3>{name.capitalize()}</h3><dl>{facts(settings)}</dl>"
        f'<a href="./?rules={name}">Play {name.capitalize()}</a></li>'
        for name, settings in PRESETS.items()
    )


def _row_points() -> str:
    return "".join(f"<li>{points}</li>" for points in ROW_POINTS)


def _odds_for_goal(goal: str) -> str:
    rows = "".join(
        f'<tr><th scope="row">{_label("passes", passes)}</th>'
        + "".join(
            _odds_cell(Settings(passes=passes, goal=goal, overlap=overlap))
            for overlap in SETTING_VALUES["overlap"]
        )
        + "</tr>"
        for passes in SETTING_VALUES["passes"]
    )
    columns = "".join(
        f'<th scope="col">{SETTING_TITLES["overlap"]}: {_label("overlap", overlap)}</th>'
        for overlap in SETTING_VALUES["overlap"]
    )
    return (
        f'<table class="odds"><caption>{_label("goal", goal)}</caption>'
        f'<thead><tr><th scope="col">Passes</th>{columns}</tr></thead><tbody>{rows}</tbody></table>'
    )


def _odds_cell(settings: Settings) -> str:
    share = f"{len(winnable_deals(settings)) / TABLE_DEALS:.1%}"
    bar = f'<svg class="bar" aria-hidden="true"><rect width="{share}" height="100%"/></svg>'
    published = PUBLISHED_ODDS.get(settings)
    beside = f"<small>Published {published:.2f}%</small>" if published else ""
    return f'<td data-rules="{settings.code}"><b>{share}</b> {bar}{beside}</td>'
