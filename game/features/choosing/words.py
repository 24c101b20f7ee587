"""The words of the Deal checker and of custom rules."""

from game.play.deal import Deal
from game.play.losses import known_verdict
from game.rules import Settings
from game.solver.verdicts import Verdict
from game.words.formats import sentences
from game.words.language import _
from game.words.names import rules_name, worded


def prompt() -> str:
    return _("Type a deal number.")


def solving(number: int) -> str:
    return _("Solving deal {number}…").format(number=number)


def verdict_text(deal: Deal, verdict: Verdict) -> str:
    text = {
        True: _("Deal {number} can be won under {rules}."),
        False: _("Deal {number} cannot be won under {rules}."),
        None: _("It is not known yet whether deal {number} can be won under {rules}."),
    }[verdict.winnable].format(number=deal.number, rules=rules_name(deal.settings))
    return sentences(text, worded(verdict.why) if verdict.why else None)


def cell_text(mark: str) -> str:
    return {"": "", "checking": "…", "yes": _("Yes"), "no": _("No"), "unknown": _("Not known")}[
        mark
    ]


def same_cards_text(deal: Deal, rules: Settings) -> str:
    """A warning for someone who may restart `deal` under `rules`."""
    is_dead = deal.suits(rules) and known_verdict(deal.under(rules)) is False
    return _("This deal cannot be won under these rules.") if is_dead else ""
