"""The usual notice of a won game and of a stuck one, and what the solver adds to it."""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

from game.play.game import Game, Moment
from game.play.ledger import Ledger
from game.play.losses import (
    Lost,
    fewest_moves,
    find_loss,
    known_hopeless,
    known_verdict,
    scored_in,
)
from game.play.notes import Notice, Offer
from game.play.session import Session
from game.play.waiting import Solver, SolverFailed
from game.solver.levels import Level
from game.solver.questions import offers_best_play
from game.words import formats, move_words
from game.words.formats import clock_time, sentences
from game.words.language import _, ngettext
from game.words.names import deal_name, level_name
from game.words.solver_words import (
    News,
    fewest_text,
    hopeless_text,
    news_text,
    scored_text,
    way_back,
)

_RUN_OF_WINS = 3
_NEARLY_CLEARED = 5  # Cards left in the pyramid.


def notice_of(session: Session) -> Notice:
    """For the ending that is on the table."""
    now = session.moment
    if now.state == "won":
        usual = _shown_win() if now.game.shown else _win(session)
    elif now.state == "stuck":
        usual = _loss(now)
    else:
        usual = Notice(_("Well done!"), "", new_game())
    return now.game.purpose.notice(now, session.store, session.today(), usual)


def stars_text(stars: int, most: int) -> str:
    return _("Stars: {count} of {most}").format(count=stars, most=most)


def new_game() -> Offer:
    return Offer(_("New game"), "new-game")


def _replay() -> Offer:
    return Offer(_("Replay"), "replay")


def _review() -> Offer:
    return Offer(_("Review"), "review")


def _shown_win() -> Notice:
    text = _("“Show me” played in this game, so it does not count as your win.")
    return Notice(_("That is how it is won"), text, _replay(), new_game(), (_review(),))


def _win(session: Session) -> Notice:
    game = session.game
    text = {
        (False, False): _("{deal}, with no hints or undo."),
        (True, False): _("{deal}, with hints."),
        (False, True): _("{deal}, with undo."),
        (True, True): _("{deal}, with hints and undo."),
    }[game.hints > 0, game.undos > 0]
    return Notice(
        _("You won!"),
        text.format(deal=deal_name(game.deal)),
        new_game(),
        _next_level(game, session.level, session.ledger),
        (Offer(_("Challenge a friend"), "challenge"), _review()),
        _figures(game, session.preferences.is_on),
        asks_solver=True,
    )


def _figures(game: Game, is_on: Callable[[str], bool]) -> tuple[tuple[str, str], ...]:
    """Leaves out whatever the player has hidden from the table."""
    figures = {
        "show-moves": (_("Moves"), formats.style.number(game.cursor)),
        "show-clock": (_("Time"), clock_time(game.clock.seconds)),
        "show-score": (_("Score"), formats.style.number(game.position.score)),
    }
    return tuple(figure for option, figure in figures.items() if is_on(option))


def _next_level(game: Game, chosen: str, ledger: Ledger) -> Offer | None:
    """After every third win in a row at the `chosen` level, the one above it."""
    level = game.deal.level
    if not (level and level == chosen and game.purpose.is_counted):
        return None
    streak = ledger.totals(game.deal.settings, level).streak
    above = list(Level)[list(Level).index(level) + 1 :]
    if not (above and streak and streak % _RUN_OF_WINS == 0):
        return None
    label = _("Next level: {level}").format(level=level_name(above[0]))
    return Offer(label, "deal-at-level", above[0].value)


def _loss(now: Moment) -> Notice:
    """Its buttons rest on what is known without a search, so they never have to change."""
    deal = now.game.deal
    gone = len(set(deal.start.cards_left) - set(now.position.cards_left))
    praise = ngettext("You removed {count} card.", "You removed {count} cards.", gone)
    text = sentences(praise.format(count=gone) if gone else None, news_text(News.NO_MOVES))
    could_be_won = known_verdict(deal)
    if could_be_won is False:
        return Notice(_("Bad luck!"), text, new_game(), links=(_review(),), asks_solver=True)
    is_close = sum(map(bool, now.position.pyramid)) <= _NEARLY_CLEARED < gone
    title = _("So close!") if is_close else _("Good try!")
    if could_be_won:
        links = _replay(), _review()
        return Notice(title, text, way_back(), new_game(), links, asks_solver=True)
    return Notice(title, text, new_game(), _replay(), (_review(),), asks_solver=True)


class Afterword(NamedTuple):
    """What the solver adds to a notice."""

    loss: str = ""  # Whether the game could have been won, and which move lost it.
    way_back: Offer | None = None  # Only if the notice does not offer it already.
    remark: str = ""  # How the game compares with the best play.


async def afterwords(solver: Solver, now: Moment, notice: Notice) -> AsyncIterator[Afterword]:
    """Each takes the place of the one before, as the solver learns more."""
    game, rules = now.game, now.position.settings
    if now.state == "won":
        if offers_best_play(rules):
            yield Afterword(remark=fewest_text(game, None))
            yield Afterword(remark=fewest_text(game, await fewest_moves(solver, game)))
        return
    hopeless = known_hopeless(game.deal)
    yield (told := Afterword(hopeless_text(hopeless) if hopeless else ""))
    try:
        loss = await find_loss(solver, game)
        if isinstance(loss, Lost):
            offer = way_back(loss.kept)
            offers = filter(None, (notice.main, notice.other, *notice.links))
            is_offered = any(each.action == offer.action for each in offers)
            lost_by = move_words.lost_by(loss.move, loss.kept + 1, rules)
            text = sentences(_("This deal can be won."), lost_by)
            yield Afterword(text, None if is_offered else offer)
        elif loss:
            yield (told := Afterword(hopeless_text(loss)))
            # Where there was no win to be had, the score is what the player could play for.
            if offers_best_play(rules):
                yield told._replace(remark=scored_text(await scored_in(solver, game)))
    except SolverFailed:
        yield told._replace(remark=news_text(News.SOLVER_FAILED))
