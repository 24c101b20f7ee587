"""What the game has to say or point out, as data. None of it is game state."""

from typing import NamedTuple

from game.rules import Card, Move, Removal


class Marks(NamedTuple):
    """What is pointed out on the table."""

    selected: Card | None = None
    hinted: tuple[Card, ...] = ()
    stock_hinted: bool = False
    flagged: tuple[Card, ...] = ()  # The cards that prove a deal dead, or that lost the game.

    def selecting(self, card: Card | None) -> "Marks":
        """A hint stays for as long as it is being followed."""
        return Marks(card, self.hinted if card in self.hinted else (), flagged=self.flagged)


def pointing_at(move: Move) -> Marks:
    return Marks(hinted=move.cards) if isinstance(move, Removal) else Marks(stock_hinted=True)


class Offer(NamedTuple):
    """A button. `action` and `value` become its data-action and data-value."""

    label: str
    action: str
    value: str | None = None


class Note(NamedTuple):
    """A short message that stands beside the table."""

    text: str
    offer: Offer | None = None
    marks: Marks | None = None  # None leaves the table's marks as they are.
    spoken: str | None = None  # What a screen reader is told, if not the text.
    stands: bool = False  # It comes back when a later note about the same position has gone.
    other: Offer | None = None  # A second, quieter button.


class Meter(NamedTuple):
    """A target that stands above the cards, and how near it is."""

    target: str
    reached: int
    needed: int
    reached_text: str
    detail: str
    offer: Offer | None = None


class Honour(NamedTuple):
    """Something that a game has just earned, beyond being won."""

    sign: str  # The name of its drawing in game/art/awards.py.
    text: str


class Notice(NamedTuple):
    """What is said at the end of a game. The kind thing comes first."""

    title: str
    text: str
    main: Offer
    other: Offer | None = None
    links: tuple[Offer, ...] = ()  # Anything more is a quiet link.
    figures: tuple[tuple[str, str], ...] = ()  # Each has a heading.
    # Rows of a heading, the player's figure and a rival's. They stand in place of the figures.
    comparison: tuple[tuple[str, str, str], ...] = ()
    meter: Meter | None = None
    stars: int | None = None  # Out of three.
    # Whether the solver is then asked how it could have gone better, and for the way back.
    asks_solver: bool = False


class Invitation(NamedTuple):
    """What a player sends to a friend."""

    title: str
    text: str
    url: str | None
    about: str | None = None  # What the page says of it, if the text is the thing to send.
