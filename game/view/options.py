"""What Options says about the rules that are ticked."""

from game.play.game import Game
from game.play.losses import known_verdict
from game.rules import Settings
from game.solver.questions import offers_best_play
from game.view.formats import sentences
from game.view.language import _
from game.view.names import rules_name


def other_rules_text(game: Game, rules: Settings) -> str:
    is_dead = game.deal.suits(rules) and known_verdict(game.deal.under(rules)) is False
    is_unfinished = game.has_started and not game.position.is_won
    return sentences(
        _("New games will be under {rules}.").format(rules=rules_name(rules)),
        _("This deal cannot be won under them.") if is_dead else None,
        _("Your game so far is kept.") if is_unfinished else None,
    )


def fair_hints_text(rules: Settings, is_on: bool) -> str:
    if not is_on or offers_best_play(rules):
        return ""
    return _("Hints that do not peek are not offered under {rules}.").format(
        rules=rules_name(rules)
    )
