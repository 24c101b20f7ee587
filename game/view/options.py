"""What Options says when the rules that are ticked are not those of the game on the table."""

from game.play.game import Game
from game.play.losses import known_verdict
from game.rules import Settings
from game.view.formats import sentences
from game.view.language import _
from game.view.names import rules_name


def other_rules_text(game: Game, rules: Settings) -> str:
    is_dead = known_verdict(game.deal.under(rules)) is False
    is_unfinished = game.has_started and not game.position.is_won
    return sentences(
        _("New games will be under {rules}.").format(rules=rules_name(rules)),
        _("This deal cannot be won under them.") if is_dead else None,
        _("Your game so far is kept.") if is_unfinished else None,
    )
