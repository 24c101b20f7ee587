"""A game as a stored record. docs/saves.md describes the fields."""

import re
from typing import NamedTuple

from game.play.challenge import Challenge
from game.play.clock import Clock
from game.play.daily import parse_day
from game.play.deal import Deal
from game.play.game import Game
from game.play.records import BadRecord, Fields, Json
from game.rules import Settings, format_deck, format_line, parse_deck, parse_line


class Summary(NamedTuple):
    """What can be told about a saved game without replaying it."""

    id: str
    deal: Deal
    moves: int
    seconds: int
    started: bool
    won: bool
    saved_at: int  # Milliseconds since 1970.
    frame: str  # The query of the frame that it was played in.

    @property
    def is_unfinished(self) -> bool:
        """Worth going back to. So is an untouched typed deck: it took work to type."""
        return not self.won and (self.started or self.deal.number is None)


def deal_to_json(deal: Deal) -> Json:
    return {
        "deal": deal.number,
        "deck": None if deal.number else format_deck(deal.deck),
        "rules": deal.settings.code,
        "day": deal.day.isoformat() if deal.day else None,
    }


def deal_from_json(fields: Fields) -> Deal:
    settings = Settings.from_code(fields.text("rules"))
    day = parse_day(fields.text("day")) if fields.has("day") else None
    if fields.has("deal"):
        return Deal.numbered(fields.number("deal"), settings, day)
    return Deal(parse_deck(fields.text("deck")), settings, None, day)


def game_to_json(game: Game, saved_at: int, frame: str = "") -> Json:
    return {
        "id": game.id,
        **deal_to_json(game.deal),
        "moves": game.written(),
        "cursor": game.cursor,
        "milliseconds": int(game.clock.seconds * 1000),
        "won": game.position.is_won,
        "undos": game.undos,
        "hints": game.hints,
        "shown": game.shown,
        "counted": game.counted,
        "win_counted": game.win_counted,
        "challenge": _challenge_to_json(game.challenge) if game.challenge else None,
        "saved_at": saved_at,
        "frame": frame,
    }


def summary_from_json(fields: Fields) -> Summary:
    if not re.fullmatch("[0-9a-f]{12}", fields.text("id")):
        raise BadRecord('"id" is wrong')
    return Summary(
        id=fields.text("id"),
        deal=deal_from_json(fields),
        moves=fields.number("cursor"),
        seconds=fields.number("milliseconds") // 1000,
        started=bool(fields.text("moves")),
        won=fields.flag("won"),
        saved_at=fields.number("saved_at"),
        frame=fields.text("frame"),
    )


def game_from_json(fields: Fields) -> Game:
    """Replays every move, undone ones too, so a save can hold only what the rules allow."""
    summary = summary_from_json(fields)
    game = Game(summary.deal, line=parse_line(fields.text("moves")))
    if summary.moves > game.cursor:
        raise BadRecord('"cursor" is beyond the last move')
    game.id = summary.id
    game.cursor = summary.moves
    game.clock = Clock(fields.number("milliseconds") / 1000)
    game.undos = fields.number("undos")
    game.hints = fields.number("hints")
    game.shown = fields.flag("shown")
    game.counted = fields.flag("counted")
    game.win_counted = fields.flag("win_counted")
    if fields.has("challenge"):
        game.challenge = _challenge_from_json(fields.inner("challenge"), game.deal)
    return game


def _challenge_to_json(challenge: Challenge) -> Json:
    return {
        "moves": format_line(challenge.line),
        "seconds": challenge.seconds,
        "hints": challenge.used_hints,
        "undo": challenge.used_undo,
    }


def _challenge_from_json(fields: Fields, deal: Deal) -> Challenge:
    line = parse_line(fields.text("moves"))
    if not deal.start.after_line(line).is_won:
        raise BadRecord("its challenge is no win")
    return Challenge(line, fields.number("seconds"), fields.flag("hints"), fields.flag("undo"))
