"""Chooses the game that a visit, or a deal asked for by name, goes on with."""

from game.play.challenge import Challenge
from game.play.deal import Deal
from game.play.game import Game
from game.play.levels import ANY, level_of_deal
from game.play.links import Link
from game.play.storage.ledger import Ledger
from game.play.storage.saves import Summary
from game.play.storage.shelf import Shelf


def opening_game(link: Link, remembered: str | None, shelf: Shelf, ledger: Ledger) -> Game | None:
    """The game that the page opens on, or None if one has to be dealt. See docs/links.md."""
    reloaded = shelf.load(remembered) if remembered else None
    # A site that embeds one deal is promised that its frame always starts with it.
    if reloaded and not (shelf.is_framed and link.deal and not link.opens(reloaded.deal)):
        return reloaded
    games = shelf.games()
    if link.deal is None:
        # Rules in a frame's query only say how it starts: its player may have chosen others.
        if shelf.is_framed:
            return shelf.first_of(summary for summary in games[:1] if not summary.won)
        return shelf.first_of(
            summary
            for summary in games
            if link.rules in (None, summary.deal.settings)
            and link.options.get("level", ANY) in (ANY, level_of_deal(summary.deal))
            and (summary is games[0] or summary.is_unfinished)
        )
    if link.challenge and not shelf.is_framed:
        return fresh_game(link.deal, link.challenge, shelf)
    if games and games[0].won and games[0].deal.plays_like(link.deal) and not shelf.is_framed:
        return shelf.load(games[0].id)
    return game_of(link.deal, shelf, ledger, link.challenge)


def game_left_for(game: Game, remembered: str | None, shelf: Shelf) -> Summary | None:
    """The unfinished game to offer a way back to, when a visit opens on `game`."""
    games = shelf.games()
    if game.has_started:
        games = [] if game.id == remembered else games[:1]
    # Deals that were passed over with no move made do not count as the last game.
    played = (s for s in games if s.id != game.id and (s.started or s.is_unfinished))
    last = next(played, None)
    return last if last and last.is_unfinished else None


def game_of(deal: Deal, shelf: Shelf, ledger: Ledger, challenge: Challenge | None = None) -> Game:
    """The unfinished game of these cards, unless a later try has won them; else a fresh one."""
    game = shelf.first_of(
        summary
        for summary in shelf.games()
        if summary.deal.plays_like(deal) and not summary.won and not ledger.was_won_since(summary)
    )
    if game is None:
        return Game(deal, challenge)
    if deal.day:
        game.deal = deal
    return game


def fresh_game(deal: Deal, challenge: Challenge | None, shelf: Shelf) -> Game:
    """A game with no move made. One that is already waiting is not saved a second time."""
    for summary in shelf.games():
        if summary.is_unfinished and not summary.started and summary.deal.plays_like(deal):
            game = shelf.load(summary.id)
            if game and game.challenge == challenge:
                return game
    return Game(deal, challenge)
