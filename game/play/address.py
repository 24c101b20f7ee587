"""What is left of the link that opened the page, and so what the page's address should be."""

from game.play.deal import Deal
from game.play.links import Link, rules_parameters, write_query
from game.rules import Settings


class Address:
    """It never gains a deal or a date, so a bookmark pins one only if the link did."""

    def __init__(self, link: Link, own_rules: Settings) -> None:
        # The link's rules, theme and level hold for the visit, until the player chooses others.
        self.rules = link.rules if link.names_rules or link.rules != own_rules else None
        self.options = dict(link.options)
        self._link = link
        self._deal: Deal | None = None  # The first on the table.
        self._is_on_links_game = False

    def follow(self, deal: Deal) -> None:
        """`deal` is on the table now. A link whose game has been left does not come back."""
        if self._deal is None:
            self._deal, self._is_on_links_game = deal, self._link.opens(deal)
        elif not deal.plays_like(self._deal):
            self._is_on_links_game = False

    @property
    def query(self) -> str:
        if self._is_on_links_game:
            game = self._link.parameters
        else:
            game = rules_parameters(self.rules) if self.rules else {}
        return write_query(game | self.options | self._link.lasting)
