"""The words of the notices for a won game and a stuck one."""

from collections.abc import Callable
from datetime import date

from game.play.game import Game
from game.play.ledger import Ledger
from game.play.losses import Hopeless, Lost
from game.play.notes import Offer, WinWords
from game.rules import Settings
from game.solver.levels import Level
from game.words import formats, move_words
from game.words.formats import clock_time
from game.words.language import _
from game.words.names import deal_name, level_name
from game.words.solver_words import hopeless_text

_RUN_OF_WINS = 3


def win_title(game: Game) -> str:
    return _("That is how it is won") if game.shown else _("You won!")


def win_words(game: Game, today: date) -> WinWords:
    if game.shown:
        text = _("“Show me” played in this game, so it does not count as your win.")
        return WinWords(text, (Offer(_("Replay"), "replay"),))
    usual = WinWords(_win_summary(game), (Offer(_("Challenge a friend"), "challenge"),))
    return game.purpose.win_words(game, today, usual)


def _win_summary(game: Game) -> str:
    text = {
        (False, False): _("{deal}, with no hints or undo."),
        (True, False): _("{deal}, with hints."),
        (False, True): _("{deal}, with undo."),
        (True, True): _("{deal}, with hints and undo."),
    }[game.hints > 0, game.undos > 0]
    return text.format(deal=deal_name(game.deal))


def win_figures(game: Game, is_on: Callable[[str], bool]) -> dict[str, str]:
    """Leaves out whatever the player has hidden from the table."""
    figures = {
        "show-moves": (_("Moves"), formats.style.number(game.cursor)),
        "show-clock": (_("Time"), clock_time(game.clock.seconds)),
        "show-score": (_("Score"), formats.style.number(game.position.score)),
    }
    return dict(figure for option, figure in figures.items() if is_on(option))


def loss_text(loss: Hopeless | Lost, rules: Settings) -> str:
    if isinstance(loss, Lost):
        return move_words.lost_by(loss.move, loss.kept + 1, rules)
    return hopeless_text(loss)


def next_level(game: Game, chosen: str, ledger: Ledger) -> Offer | None:
    """After every third win in a row at the `chosen` level, the one above it."""
    level = game.deal.level
    if not (level and level == chosen and game.is_own_win and game.purpose.is_counted):
        return None
    streak = ledger.totals(game.deal.settings, level).streak
    above = list(Level)[list(Level).index(level) + 1 :]
    if not (above and streak and streak % _RUN_OF_WINS == 0):
        return None
    label = _("Next level: {level}").format(level=level_name(above[0]))
    return Offer(label, "deal-at-level", above[0].value)
