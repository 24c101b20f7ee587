"""Which games are listed as unfinished, and what is said of each."""

from typing import NamedTuple

from game.play.losses import known_verdict
from game.play.saves import Save
from game.play.session import Session
from game.play.shelf import KEPT_LIVE
from game.words import formats
from game.words.language import _, ngettext
from game.words.names import deal_name, moves_and_time, rules_name, series, short_rules_name

_ROOM_TO_MAKE = 100


class Row(NamedTuple):
    handle: str
    title: str
    detail: str
    rules: str  # In short.


def unfinished_saves(session: Session) -> list[Save]:
    """The last played first, without the game on the table."""
    return [s for s in session.shelf.saves() if s.is_live and s.handle != session.handle]


def oldest_beyond_room(saves: list[Save]) -> list[Save]:
    """Those to offer to delete. They are enough that the offer does not soon come again."""
    return saves[KEPT_LIVE - _ROOM_TO_MAKE :] if len(saves) > KEPT_LIVE else []


def rows_of(saves: list[Save], session: Session) -> list[Row]:
    rows = []
    for save in saves:
        if game := session.shelf.outline(save):
            deal = game.deal
            is_hopeless = game.purpose.is_counted and known_verdict(deal) is False
            parts = [
                rules_name(deal.settings),
                moves_and_time(save.cursor, save.milliseconds / 1000),
            ]
            parts += [_("cannot be won")] if is_hopeless else []
            title = game.purpose.title(deal) or deal_name(deal)
            rows.append(Row(save.handle, title, series(parts), short_rules_name(deal.settings)))
    return rows


def count_text(count: int) -> str:
    if not count:
        return _("You have left no game unfinished.")
    text = ngettext(
        "You have left {count} game unfinished.", "You have left {count} games unfinished.", count
    )
    return text.format(count=formats.style.number(count))


def delete_oldest_label(count: int) -> str:
    text = ngettext("Delete the {count} oldest", "Delete the {count} oldest", count)
    return text.format(count=formats.style.number(count))
