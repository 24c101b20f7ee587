"""A won game packed into a few characters, for a friend to beat."""

import re
from binascii import crc32
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property

from game.play.deal import Deal
from game.play.game import Game, Moment, Purpose, Status
from game.play.losses import wins_have_one_length
from game.play.notes import Note, Notice, Offer
from game.play.storage.store import Store
from game.rules import (
    Move,
    Position,
    Reason,
    Refused,
    format_deck,
    format_line,
    format_position,
    parse_line,
)
from game.rules.reasons import N_
from game.words.formats import clock_time, sentences
from game.words.language import _, ngettext, pgettext
from game.words.names import deal_name, rules_name, short_rules_name

MAX_MOVES = 5000

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_CHECK_LENGTH = 4
_TOKEN = r"(1-([0-9]{1,4})-([0-9]{1,9})-([0-3])-([0-9a-z]{1,3500}))-([0-9a-z]{4})"


class ChallengeProblem(StrEnum):
    TOO_LONG = N_("A challenge can hold at most {limit} moves.")
    ALTERED = N_("It was cut short or altered.")
    NO_WIN = N_("Its moves do not win this deal.")
    NO_DEAL = N_("It names no deal.")
    NOT_READ = N_("The challenge in this link could not be read. {cause}")


class BadChallenge(Refused):
    """A challenge that cannot be written, or that does not hold a win."""


@dataclass(frozen=True)
class Challenge(Purpose):
    """To beat a friend's win."""

    line: tuple[Move, ...]
    seconds: int
    used_hints: bool
    used_undo: bool

    kind = "challenge"

    @cached_property
    def text(self) -> str:
        return f"{self.kind} {self.seconds} {self._helps} {format_line(self.line)}"

    @property
    def _helps(self) -> int:
        return self.used_hints + 2 * self.used_undo

    @property
    def known_win(self) -> tuple[Move, ...]:
        return self.line

    @classmethod
    def read(cls, words: list[str], deal: Deal) -> "Challenge":
        seconds, helps, *moves = words
        line = tuple(parse_line(" ".join(moves)))
        if not (deal.start.after_line(line).is_won and 0 <= int(seconds) < 2**53):
            raise BadChallenge(Reason(ChallengeProblem.NO_WIN))
        return cls(line, int(seconds), bool(int(helps) & 1), bool(int(helps) & 2))

    @classmethod
    def from_link(
        cls, values: dict[str, str], deal: Deal | None, today: date
    ) -> tuple[Deal, "Challenge"]:
        try:
            if not deal:
                raise BadChallenge(Reason(ChallengeProblem.NO_DEAL))
            return deal, cls.from_token(values["win"], deal)
        except BadChallenge as error:
            raise BadChallenge(Reason(ChallengeProblem.NOT_READ, cause=error.reason)) from error

    def status(self, now: Moment) -> Status:
        """Its link may be hard to find again, so it is kept even before the first move."""
        status = super().status(now)
        return Status.LIVE if status is Status.UNTOUCHED else status

    def heading(self, deal: Deal) -> str:
        if wins_have_one_length(deal.start):
            text = _("{rules}: beat a time of {time}")
        else:
            text = ngettext(
                "{rules}: beat {count} move in {time}",
                "{rules}: beat {count} moves in {time}",
                len(self.line),
            )
        rules = short_rules_name(deal.settings)
        return text.format(rules=rules, count=len(self.line), time=clock_time(self.seconds))

    def title(self, deal: Deal) -> str:
        return _("Challenge: {deal}").format(deal=deal_name(deal))

    def note(self, now: Moment, before: Moment | None, usual: Note | None) -> Note | None:
        return usual if before or now.game.has_started else Note(_dare(self, now.game.deal.start))

    def notice(self, now: Moment, store: Store, today: date, usual: Notice) -> Notice:
        game, watch = now.game, Offer(_("Watch their game"), "watch")
        review = Offer(_("Review"), "review")
        if not game.is_own_win:
            return usual._replace(links=(*usual.links, watch))
        return usual._replace(
            text=_contest(game, self),
            main=Offer(_("Challenge back"), "challenge"),
            other=usual.main,
            links=(watch, review),
            comparison=_comparison(game, self),
        )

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
        body = f"1-{len(self.line)}-{self.seconds}-{self._helps}-{_base36(packed)}"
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


def _dare(challenge: Challenge, start: Position) -> str:
    moves = len(challenge.line)
    if wins_have_one_length(start):
        dare = _("Beat a time of {time}, under {rules}!")
    else:
        dare = ngettext(
            "Beat {count} move in {time}, under {rules}!",
            "Beat {count} moves in {time}, under {rules}!",
            moves,
        )
    dare = dare.format(
        count=moves, time=clock_time(challenge.seconds), rules=rules_name(start.settings)
    )
    used = {
        (False, False): _("Your friend used no hints or undo."),
        (True, False): _("Your friend used hints."),
        (False, True): _("Your friend used undo."),
        (True, True): _("Your friend used hints and undo."),
    }
    return sentences(dare, used[challenge.used_hints, challenge.used_undo])


def _contest(game: Game, challenge: Challenge) -> str:
    """Fewer moves wins, since only those are proven. Time settles a tie."""
    ahead, seconds = len(challenge.line) - game.cursor, int(game.clock.seconds)
    if ahead > 0:
        return ngettext(
            "You beat the challenge by {count} move.",
            "You beat the challenge by {count} moves.",
            ahead,
        ).format(count=ahead)
    if ahead < 0:
        return ngettext(
            "The challenger stays ahead by {count} move.",
            "The challenger stays ahead by {count} moves.",
            -ahead,
        ).format(count=-ahead)
    if seconds == challenge.seconds:
        return _("A dead heat: the same moves and the same time.")
    if wins_have_one_length(game.deal.start):
        if seconds < challenge.seconds:
            text = _("You beat the challenge by {time}.")
        else:
            text = _("The challenger stays ahead by {time}.")
        return text.format(time=clock_time(abs(seconds - challenge.seconds)))
    if seconds < challenge.seconds:
        return _("The same number of moves, and you were faster.")
    return _("The same number of moves, and the challenger was faster.")


def _comparison(game: Game, challenge: Challenge) -> tuple[tuple[str, str, str], ...]:
    """Rows of a heading, the player's figure and the challenger's."""

    def used(count: int) -> str:
        return pgettext("hints or undo", "Used") if count else pgettext("hints or undo", "None")

    moves = (_("Moves"), str(game.cursor), str(len(challenge.line)))
    return (
        *([] if wins_have_one_length(game.deal.start) else [moves]),
        (_("Time"), clock_time(game.clock.seconds), clock_time(challenge.seconds)),
        (_("Hints"), used(game.hints), used(challenge.used_hints)),
        (pgettext("whether it was used", "Undo"), used(game.undos), used(challenge.used_undo)),
    )
