"""Pieces that several dialogs are built from."""

from game.ui.dom import Element, fill, make
from game.view.records import GameRow


def fill_figures(name: str, figures: dict[str, str]) -> None:
    fill(name, [make("div", make("dt", key), make("dd", text)) for key, text in figures.items()])


def game_row(row: GameRow, action: str) -> Element:
    """One game in a list, with its button."""
    button = make(
        "button",
        row.label,
        type="button",
        data_action=action,
        data_value=row.id,
        aria_label=row.spoken_label,
    )
    return make("li", make("div", make("b", row.title), make("small", row.detail)), button)
