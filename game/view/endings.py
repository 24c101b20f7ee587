"""The words of the notices for a won game and a stuck one."""

from collections.abc import Callable
from datetime import date

from game.play.challenge import Challenge
from game.play.endings import Fewest
from game.play.game import Game
from game.play.losses import Hopeless, Lost, Outcome
from game.rules import Settings
from game.view import formats, move_words
from game.view.formats import clock_time, sentences
from game.view.language import _, ngettext, pgettext
from game.view.names import deal_name, rules_name
from game.view.notes import hopeless_text, wins_have_one_length


def win_title(game: Game) -> str:
    return _("That is how it is won") if game.shown else _("You won!")


def win_summary(game: Game, today: date) -> str:
    if game.shown:
        return _("“Show me” played in this game, so it does not count as your win.")
    if game.challenge:
        played = _("{deal}, {rules}.").format(
            deal=deal_name(game.deal), rules=rules_name(game.deal.settings)
        )
        return sentences(_contest(game, game.challenge), played)
    if day := game.deal.day:
        return sentences(
            _("That was the daily deal for {day}.").format(day=formats.style.day(day)),
            _("That day has not come yet, so it is not marked as won.") if day > today else None,
        )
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


def comparison(game: Game, challenge: Challenge) -> list[tuple[str, str, str]]:
    """Rows of a heading, the player's figure and the challenger's."""

    def used(count: int) -> str:
        return pgettext("hints or undo", "Used") if count else pgettext("hints or undo", "None")

    moves = (_("Moves"), str(game.cursor), str(len(challenge.line)))
    return [
        *([] if wins_have_one_length(game.deal.start) else [moves]),
        (_("Time"), clock_time(game.clock.seconds), clock_time(challenge.seconds)),
        (_("Hints"), used(game.hints), used(challenge.used_hints)),
        (pgettext("whether it was used", "Undo"), used(game.undos), used(challenge.used_undo)),
    ]


def challenge_label(game: Game) -> str:
    return _("Challenge back") if game.challenge else _("Challenge a friend")


def fewest_text(game: Game, fewest: Fewest | None) -> str:
    """`fewest` is None while the solver is looking."""
    if wins_have_one_length(game.deal.start):
        return _("Every way to win takes the same number of moves.")
    if fewest is None:
        return _("Looking for the fewest moves…")
    moves = game.cursor
    if game.shown:
        took = ngettext("It took {count} move.", "It took {count} moves.", moves)
    else:
        took = ngettext("You took {count} move.", "You took {count} moves.", moves)
    best = {
        (True, True): _("That is the fewest possible."),
        (True, False): _("That is the fewest found."),
        (False, True): _("The fewest possible is {count}."),
        (False, False): _("The fewest found is {count}."),
    }[fewest.moves == moves, fewest.is_proven]
    return sentences(
        took.format(count=formats.style.number(moves)), best.format(count=fewest.moves)
    )


def loss_text(loss: Hopeless | Lost, rules: Settings) -> str:
    if isinstance(loss, Lost):
        return move_words.lost_by(loss.move, loss.kept + 1, rules)
    return hopeless_text(loss)


def outcome_text(outcome: Outcome) -> str:
    text = {
        (False, True): _("You scored {score}; {best} was possible."),
        (False, False): _("You scored {score}; at least {best} was possible."),
        (True, True): _("You scored {score}, the most that was possible."),
        (True, False): _("You scored {score}, and no better score was found."),
    }[outcome.score == outcome.best, outcome.is_proven]
    number = formats.style.number
    return text.format(score=number(outcome.score), best=number(outcome.best))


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
