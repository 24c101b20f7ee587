"""The card art, as SVG markup for the build to put in a page. styles/faces.css lays it out."""

from game.art.cards import card_face, sprite, table_styles
from game.art.monument import monument

__all__ = ["card_face", "monument", "sprite", "table_styles"]
