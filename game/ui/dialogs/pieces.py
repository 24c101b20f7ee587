"""Pieces that several dialogs are built from."""

from collections.abc import Sequence

from game.ui.dom import Element, fill, make
from game.view.records import GameRow


def fill_figures(name: str, figures: dict[str, str]) -> None:
    fill(name, [make("div", make("dt", key), make("dd", text)) for key, text in figures.items()])


def table_row(cells: Sequence[str]) -> Element:
    """The first cell is the row's heading."""
    return make("tr", make("th", cells[0], scope="row"), *(make("td", cell) for cell in cells[1:]))


def game_row(row: GameRow, labels: dict[str, str]) -> Element:
    """One game in a list, with a button for each action in `labels`."""
    buttons = [
        make(
            "button",
            label,
            type="button",
            data_action=action,
            data_value=row.id,
            aria_label=row.spoken(label),
        )
        for action, label in labels.items()
    ]
    return make("li", make("div", make("b", row.title), make("small", row.detail)), *buttons)
