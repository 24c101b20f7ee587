"""A won game packed into a few characters, for a friend to beat. docs/links.md has the format."""

import re
from binascii import crc32
from typing import NamedTuple

from game.play.deal import Deal
from game.play.sentences import ChallengeProblem
from game.rules import Move, Position, Reason, Refused, format_deck, format_position

MAX_MOVES = 5000

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHECK_LENGTH = 4
_TOKEN = r"(1-([0-9]{1,4})-([0-9]{1,9})-([0-3])-([0-9a-z]{1,3500}))-([0-9a-z]{4})"


class BadChallenge(Refused):
    """A challenge that cannot be written, or that does not hold a win."""


class Challenge(NamedTuple):
    line: tuple[Move, ...]
    seconds: int
    used_hints: bool
    used_undo: bool

    def token(self, deal: Deal) -> str:
        if len(self.line) > MAX_MOVES:
            raise BadChallenge(Reason(ChallengeProblem.TOO_LONG, limit=MAX_MOVES))
        # Each move is one digit of a number, in the base of how many moves were legal then.
        position, packed, scale = deal.start, 0, 1
        for move in self.line:
            choices = _choices(position)
            packed += scale * choices.index(move)
            scale *= len(choices)
            position = position.after(move)
        helps = self.used_hints + 2 * self.used_undo
        body = f"1-{len(self.line)}-{self.seconds}-{helps}-{_base36(packed)}"
        return f"{body}-{_check(body, deal)}"

    @staticmethod
    def from_token(token: str, deal: Deal) -> "Challenge":
        """Replays the line through the rules, so that its length is proven."""
        match = re.match(_TOKEN, token.strip().lower())
        if not match or match[6] != _check(match[1], deal) or int(match[2]) > MAX_MOVES:
            raise BadChallenge(Reason(ChallengeProblem.ALTERED))
        position, packed, line = deal.start, int(match[5], 36), list[Move]()
        while len(line) < int(match[2]) and (choices := _choices(position)):
            packed, index = divmod(packed, len(choices))
            line.append(choices[index])
            position = position.after(choices[index])
        if packed or len(line) != int(match[2]) or not position.is_won:
            raise BadChallenge(Reason(ChallengeProblem.NO_WIN))
        helps = int(match[4])
        return Challenge(tuple(line), int(match[3]), bool(helps & 1), bool(helps & 2))


def _choices(position: Position) -> list[Move]:
    """The legal moves, in an order that links can rely on whatever order the engine uses."""
    return sorted(position.legal_moves(), key=lambda move: sorted(str(move).split("+")))


def _base36(number: int) -> str:
    digits = ""
    while number:
        number, digit = divmod(number, 36)
        digits = _DIGITS[digit] + digits
    return digits or "0"


def _check(body: str, deal: Deal) -> str:
    """Catches accidents, not forgery: the time is the sender's word."""
    cards = format_position(deal.position) if deal.position else format_deck(deal.deck)
    whole = f"{body} {deal.settings.code} {cards}"
    return _base36(crc32(whole.encode()) % 36**_CHECK_LENGTH).zfill(_CHECK_LENGTH)
