"""The words of the deal checker."""

from game.play.deal import Deal
from game.rules import Settings
from game.solver.levels import has_levels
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


def about_levels(rules: Settings) -> str:
    if has_levels(rules):
        return _(
            "Tap a level to be dealt it from now on. "
            "Easy is the most forgiving, and Expert needs planning."
        )
    return _(
        "There are no levels under {rules}. The ready-made rules in Options have them."
    ).format(rules=rules_name(rules))
