"""A game as a stored record. docs/saves.md describes the fields."""

import re
from dataclasses import replace
from typing import NamedTuple

from game.play.challenge import Challenge
from game.play.clock import Clock
from game.play.daily import parse_day
from game.play.deal import QUESTS_A_DAY, Deal, Leg
from game.play.game import Game
from game.play.storage.records import BadRecord, Fields, Json, read_rules
from game.rules import (
    format_deck,
    format_line,
    format_position,
    parse_deck,
    parse_line,
    parse_position,
)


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
    is_challenge: bool = False
    is_settled: bool = False  # Its quest is met, or its quest's last board is cleared.

    @property
    def is_unfinished(self) -> bool:
        """Worth going back to. So are an untouched challenge, typed deck and position."""
        if leg := self.deal.leg:
            return not self.is_settled and (self.started or leg.board > 0)
        return not self.won and (self.started or self.is_challenge or self.deal.number is None)


class Save(NamedTuple):
    """A game's record. Only `game` replays the moves, so listing many saves is quick."""

    summary: Summary
    fields: Fields

    @staticmethod
    def of(game: Game, saved_at: int, frame: str) -> "Save":
        summary = Summary(
            game.id,
            game.deal,
            game.cursor,
            int(game.clock.seconds),
            game.has_started,
            game.position.is_won,
            saved_at,
            frame,
            game.challenge is not None,
            _is_settled(game),
        )
        return Save(summary, Fields(game_to_json(game, saved_at, frame)))

    @staticmethod
    def from_json(fields: Fields) -> "Save":
        save = Save(summary_from_json(fields), fields)
        save.is_later_than(save)  # Reads the fields that are compared, so that they are checked.
        return save

    def to_json(self) -> Json:
        return self.fields.values

    def game(self) -> Game:
        return game_from_json(self.fields)

    def in_frame(self, frame: str) -> "Save":
        return Save(self.summary._replace(frame=frame), Fields(self.to_json() | {"frame": frame}))

    def is_later_than(self, other: "Save") -> bool:
        """Whether this copy of a game was played after `other`. Merely opening it is not play."""
        has_times = bool(_played_at(self.fields) and _played_at(other.fields))
        return self._progress(has_times) > other._progress(has_times)

    def merged(self, other: "Save") -> "Save":
        return other if other.is_later_than(self) else self

    def leads_to(self, other: "Save") -> bool:
        """Whether `other` holds every move of this copy, or a later board of its quest."""
        leg, other_leg = self.summary.deal.leg, other.summary.deal.leg
        if leg and other_leg and leg != other_leg:
            return leg.board < other_leg.board
        return other.fields.text("moves").startswith(self.fields.text("moves"))

    def _progress(self, with_time: bool) -> tuple[bool, int, int, int, str]:
        # The first release stores no time of play. But every move or redo raises the cursor and
        # every undo raises the count of undos, so the two together also only grow.
        fields = self.fields
        time = _played_at(fields) if with_time else 0
        undos, moves = fields.number("undos"), fields.text("moves")
        return fields.flag("win_counted"), time, undos, self.summary.moves, moves


def deal_to_json(deal: Deal) -> Json:
    if start := deal.position:
        written = format_position(start)
        return {"position": written, "turned": start.just_turned, "rules": deal.settings.code}
    return {
        "deal": deal.number,
        "deck": None if deal.number else format_deck(deal.deck),
        "rules": deal.settings.code,
        "day": deal.day.isoformat() if deal.day else None,
    }


def deal_from_json(fields: Fields) -> Deal:
    settings = read_rules(fields.text("rules"))
    if fields.has("position"):
        start = parse_position(fields.text("position"), settings)
        return Deal.at(replace(start, just_turned=fields.flag("turned")))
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
        **_quest_to_json(game),
        "played_at": game.played_at,
        "saved_at": saved_at,
        "frame": frame,
    }


def summary_from_json(fields: Fields) -> Summary:
    if not re.fullmatch("[0-9a-f]{12}", fields.text("id")):
        raise BadRecord("id")
    deal, quest = deal_from_json(fields), fields.inner("quest") if fields.has("quest") else None
    return Summary(
        id=fields.text("id"),
        deal=replace(deal, leg=_leg_from_json(quest)) if quest else deal,
        moves=fields.number("cursor"),
        seconds=fields.number("milliseconds") // 1000,
        started=bool(fields.text("moves")),
        won=fields.flag("won"),
        saved_at=fields.number("saved_at"),
        frame=fields.text("frame"),
        is_challenge=fields.has("challenge"),
        is_settled=quest is not None and quest.flag("settled"),
    )


def game_from_json(fields: Fields) -> Game:
    """Replays every move, undone ones too, so a save can hold only what the rules allow."""
    summary = summary_from_json(fields)
    if leg := summary.deal.leg:
        from game.play.quests.progress import board_at  # Only a quest pays for loading this.

        if board_at(leg) != summary.deal:
            raise BadRecord("quest")
    game = Game(summary.deal, line=parse_line(fields.text("moves")))
    if summary.moves > game.cursor:
        raise BadRecord("cursor")
    game.id = summary.id
    game.cursor = summary.moves
    game.clock = Clock(fields.number("milliseconds") / 1000)
    game.undos = fields.number("undos")
    game.hints = fields.number("hints")
    game.shown = fields.flag("shown")
    game.counted = fields.flag("counted")
    game.win_counted = fields.flag("win_counted")
    game.played_at = _played_at(fields)
    if fields.has("challenge"):
        game.challenge = _challenge_from_json(fields.inner("challenge"), game.deal)
    return game


def _played_at(fields: Fields) -> int:
    return fields.number("played_at") if fields.has("played_at") else 0


def _is_settled(game: Game) -> bool:
    progress = game.progress_at(game.position)
    return progress is not None and progress.is_settled


def _quest_to_json(game: Game) -> Json:
    if not (leg := game.deal.leg):
        return {}
    return {"quest": leg._asdict() | {"day": leg.day.isoformat(), "settled": _is_settled(game)}}


def _leg_from_json(fields: Fields) -> Leg:
    if fields.number("tier") >= QUESTS_A_DAY:
        raise BadRecord("tier")
    return Leg(parse_day(fields.text("day")), *map(fields.number, ("tier", "board", "carried")))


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
        raise BadRecord("challenge")
    return Challenge(line, fields.number("seconds"), fields.flag("hints"), fields.flag("undo"))
