"""What Options says about the rules that are ticked."""

from game.play.game import Game
from game.play.losses import known_verdict
from game.rules import Settings
from game.words.formats import sentences
from game.words.language import _
from game.words.names import rules_name


def other_rules_text(game: Game, rules: Settings) -> str:
    is_dead = game.deal.suits(rules) and known_verdict(game.deal.under(rules)) is False
    is_unfinished = game.has_started and not game.position.is_won
    return sentences(
        _("New games will be under {rules}.").format(rules=rules_name(rules)),
        _("This deal cannot be won under them.") if is_dead else None,
        _("Your game so far is kept.") if is_unfinished else None,
    )
