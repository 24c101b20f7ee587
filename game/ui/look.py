"""Applies the player's options to the page. The style sheets do the rest."""

from pyscript import document, window

from game.play.preferences import CHOICES
from game.play.session import Session


class Look:
    def __init__(self, session: Session, link_theme: str | None) -> None:
        self._session = session
        self.link_theme = link_theme  # It holds, unsaved, until the player chooses a theme.

    def __getitem__(self, name: str) -> str:
        return (name == "theme" and self.link_theme) or self._session.preferences[name]

    def choose(self, name: str, value: str) -> None:
        if name == "theme":
            self.link_theme = None
        self._session.choose(name, value)

    def apply(self) -> None:
        for name in CHOICES.keys() - {"theme"}:
            document.documentElement.setAttribute(f"data-{name}", self[name])
        window.pyramidPage.setTheme(self["theme"])
