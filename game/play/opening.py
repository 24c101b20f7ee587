"""Chooses the saved game that a visit, or a deal asked for by name, goes on with."""

from collections.abc import Iterator

from game.play.deal import Deal
from game.play.game import Purpose, Status
from game.play.links import Link
from game.play.options import ANY
from game.play.saves import Save
from game.play.shelf import Shelf


def save_to_open(link: Link, remembered: str | None, shelf: Shelf) -> Save | None:
    """None if a game has to be dealt. `remembered` is the game that the tab had before a reload."""
    if reloaded := shelf.find(remembered):
        return reloaded
    last = shelf.last("opened")
    if link.deal is None:
        # Rules in a frame's query only say how it starts: its player may have chosen others.
        if last and (shelf.is_framed or _suits(last, link, shelf)):
            return None if shelf.is_framed and last.status == Status.WON else last
        return next((s for s in shelf.saves() if s.is_live and _suits(s, link, shelf)), None)
    tries = list(_tries(link.deal, link.purpose, shelf))
    if link.purpose.known_win:
        # Someone's win is there to be beaten from the start, and the player's answer to be seen.
        own = [save for save in tries if save.purpose == link.purpose.text]
        wanted = (s for s in own if s.status == Status.WON or not s.moves or shelf.is_framed)
        return next((save for save in wanted if save.status != Status.LOST), None)
    if last in tries and not (shelf.is_framed and last and last.status == Status.WON):
        return last
    return _live_one(tries)


def save_to_go_on_with(deal: Deal, purpose: Purpose, shelf: Shelf) -> Save | None:
    return _live_one(list(_tries(deal, purpose, shelf)))


def untouched_save(deal: Deal, purpose: Purpose, shelf: Shelf) -> Save | None:
    """A game that is already waiting is not saved a second time."""
    waiting = (save for save in _tries(deal, purpose, shelf) if save.is_live and not save.moves)
    return next((save for save in waiting if save.purpose == purpose.text), None)


def _live_one(tries: list[Save]) -> Save | None:
    """The last live try, unless a later one has been won."""
    last = next((save for save in tries if save.is_live or save.status == Status.WON), None)
    return last if last and last.is_live else None


def _tries(deal: Deal, purpose: Purpose, shelf: Shelf) -> Iterator[Save]:
    """The games of these cards and rules that could serve `purpose`, the last saved first."""
    rules, number = deal.settings.code, str(deal.number)
    for save in shelf.saves():
        # Two numbers are quicker to compare than their cards.
        is_other = deal.number and save.cards.isdecimal() and save.cards != number
        game = shelf.outline(save) if save.rules == rules and not is_other else None
        if game and game.deal.plays_like(deal):
            is_apart = purpose.is_apart or game.purpose.is_apart
            if not is_apart or game.purpose == purpose:
                yield save


def _suits(save: Save, link: Link, shelf: Shelf) -> bool:
    level = link.options.get("level", ANY)
    if link.rules and link.rules.code != save.rules:
        return False
    return level == ANY or bool((game := shelf.outline(save)) and game.deal.level == level)
