"""The figures of Progress, and their words."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from game.awards import Award, Month, days_done
from game.play.deal import Deal
from game.play.notes import Offer
from game.play.results import HOPELESS, LEVELS, NO_WIN, RULES, Outcome, Result, Totals
from game.play.session import Session
from game.play.storage.kinds import MOST
from game.play.storage.store import Store
from game.rules import MAX_DEAL, Settings
from game.solver.levels import Level, has_levels
from game.words import formats
from game.words.formats import clock_time
from game.words.language import _, pgettext
from game.words.names import deal_name, level_name, moves_and_time, rules_name, short_rules_name

RECENT_GAMES = 30
_NONE = "–"
_FEWEST_IN_A_SPELL, _MOST_IN_A_SPELL = 5, 20  # Games. Two spells are compared.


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


def headlines(session: Session, rules: Settings) -> dict[str, int]:
    """By `data-stat`. The streak is that under `rules`."""
    ledger, store = session.ledger, session.store
    return {
        "won": sum(ledger.totals(each).won for each in ledger.rules_played()),
        "streak": ledger.totals(rules).streak,
        "stars": sum(min(stars, 3) for stars in (store.read(MOST.key("stars")) or {}).values()),
        "tasks": sum(map(len, days_done(store))),
        "puzzles": sum(map(bool, (store.read(MOST.key("puzzles")) or {}).values())),
    }


def streak_scope(session: Session, rules: Settings) -> str:
    """Names the rules of the streak, if the wins beside it are also those of other rules."""
    return short_rules_name(rules) if len(session.ledger.rules_played()) > 1 else ""


def awards_earned(store: Store) -> Counter[Award | None]:
    """How many months have each as their highest."""
    done = Counter(day.replace(day=1) for days in days_done(store) for day in days)
    return Counter(Month(first, count).award for first, count in done.items())


class Trend(NamedTuple):
    """How many games of a level were won without help in its last two spells."""

    level: Level
    before: int
    lately: int
    out_of: int

    def text(self, wins: int) -> str:
        return _("{total} of {target}").format(total=wins, target=self.out_of)


def trends(session: Session, rules: Settings) -> list[Trend]:
    """Every deal that has a level can be won. A game that is under way is left out."""
    results, found = session.ledger.results(rules), []
    for level in Level:
        number = LEVELS.index(level)
        ended = (r for r in reversed(results) if r.level == number and _has_ended(r))
        wins = [r.outcome == Outcome.WON_UNAIDED for r in islice(ended, 2 * _MOST_IN_A_SPELL)][::-1]
        spell = len(wins) // 2
        if spell >= _FEWEST_IN_A_SPELL:
            found.append(Trend(level, sum(wins[-2 * spell : -spell]), sum(wins[-spell:]), spell))
    return found


def _has_ended(result: Result) -> bool:
    """Of format 1's older games, not even the order is known."""
    return result.begun > 0 and result.outcome > Outcome.BEGUN


def about_trends(rules: Settings, has_any: bool) -> str:
    if has_any:
        text = _("Games won without a hint or undo, under {rules}.")
    elif has_levels(rules):
        text = _("It is too soon to tell. This takes {count} games at one level under {rules}.")
    else:
        text = _("There are no levels under {rules}, so there is nothing to compare.")
    return text.format(rules=rules_name(rules), count=2 * _FEWEST_IN_A_SPELL)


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
    if not totals.played:
        return _NONE
    share = totals.won / totals.played
    # Rounding must not claim that every game was won, or none.
    return formats.style.percent(min(max(share, 0.01), 0.99) if 0 < share < 1 else share)


def recent_results(session: Session, rules: Settings) -> list[Result]:
    """Oldest first. Of format 1's older games nothing is known but the outcome."""
    return [result for result in session.ledger.results(rules)[-RECENT_GAMES:] if result.begun]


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
