"""The statistics, in words."""

from typing import NamedTuple

from game.play.deal import Deal
from game.play.notes import Offer
from game.play.results import HOPELESS, NO_WIN, RULES, Result, Totals
from game.play.session import Session
from game.rules import MAX_DEAL, Settings
from game.solver.levels import Level
from game.words import formats
from game.words.formats import clock_time
from game.words.language import _, ngettext, pgettext
from game.words.names import deal_name, level_name, moves_and_time

RECENT_GAMES = 30
_NONE = "–"


class GameRow(NamedTuple):
    title: str
    detail: str
    offers: list[Offer]
    deal: Deal | None


def rules_to_show(session: Session) -> Settings:
    """Those on the table, unless nothing has been counted under them, as in a quest."""
    played, game = session.ledger.rules_played(), session.game
    is_of_interest = game.purpose.is_counted and game.deal.settings in played
    return game.deal.settings if is_of_interest else played[-1] if played else session.rules


def figures(totals: Totals) -> dict[str, str]:
    number = formats.style.number
    seconds, fewest = totals.best_seconds, totals.fewest_moves
    return {
        _("Played"): number(totals.played),
        pgettext("games", "Won"): number(totals.won),
        _("Win rate"): _rate(totals),
        _("Won without help"): number(totals.won_unaided),
        _("Streak"): number(totals.streak),
        _("Best streak"): number(totals.best_streak),
        _("Best time"): _NONE if seconds == NO_WIN else clock_time(seconds),
        _("Fewest moves"): _NONE if fewest == NO_WIN else number(fewest),
        _("Best score"): number(totals.best_score) if totals.best_score else _NONE,
    }


def level_row(level: Level, totals: Totals) -> tuple[str, ...]:
    number = formats.style.number
    return level_name(level), number(totals.played), number(totals.won), _rate(totals)


def _rate(totals: Totals) -> str:
    return formats.style.percent(totals.won / totals.played) if totals.played else _NONE


def recent_results(session: Session, rules: Settings) -> list[Result]:
    """Oldest first. Of format 1's older games nothing is known but the outcome."""
    return [result for result in session.ledger.results(rules) if result.begun][-RECENT_GAMES:]


def chart_label(recent: list[Result]) -> str:
    text = ngettext(
        "{won} won of the last {count} game", "{won} won of the last {count} games", len(recent)
    )
    return text.format(won=sum(result.is_win for result in recent), count=len(recent))


def result_row(result: Result, session: Session) -> GameRow:
    game_id = result.id.hex()
    is_on_table = game_id == session.game.id
    save = session.shelf.find(session.handle if is_on_table else game_id)
    game = session.shelf.outline(save) if save else None
    deal = game.deal if game else None
    if not deal and 0 < result.deal <= MAX_DEAL:
        deal = Deal.numbered(result.deal, RULES[result.rules])
    if result.is_win:
        detail = _("Won: {effort}").format(effort=moves_and_time(result.moves, result.seconds))
    elif is_on_table:
        detail = _("On the table now")
    elif result.remarks & HOPELESS:
        detail = _("Could not be won")
    else:
        detail = _("Unfinished") if save and save.is_live else _("Not won")
    offers = [Offer(_("Replay"), "replay-recent", game_id)] if deal else []
    # The review of the game that is being played would be a hint.
    if save and save.cursor and not (is_on_table and save.is_live):
        offers.insert(0, Offer(_("Review"), "review", save.handle))
    return GameRow(deal_name(deal) if deal else _("Typed deck"), detail, offers, deal)
