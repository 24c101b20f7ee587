"""The words of the deal checker."""

from game.play.deal import Deal
from game.solver.verdicts import Verdict
from game.view.formats import sentences
from game.view.language import _
from game.view.names import rules_name, worded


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
