"""The verdict and the steps in words. A card is named by its rank and its place."""

from functools import partial
from typing import NamedTuple

from game.play.puzzle.answer import Answer
from game.play.puzzle.goal import BOARD, Goal
from game.play.puzzle.record import Puzzle
from game.play.puzzle.steps import Step, steps_of
from game.rules import Card, King, Pair, Position, Redeal
from game.rules.notation import pyramid_spot
from game.view import formats
from game.view.formats import sentences
from game.view.language import _, ngettext
from game.view.names import rank_name, rank_within, rules_name, worded


class Wording(NamedTuple):
    headline: str
    detail: str = ""

    @property
    def text(self) -> str:
        return sentences(self.headline, self.detail)


def verdict(puzzle: Puzzle, answer: Answer) -> Wording:
    start, goal = puzzle.sheet.position(puzzle.rules), puzzle.goal
    if start.is_won:
        return Wording(_("The board is cleared."))
    if goal.kind == BOARD:
        return _board_verdict(start, answer)
    end = steps_of(start, answer.line)[1]
    total, wanted = goal.total(start, end), goal.total_wanted
    if wanted is not None and total >= wanted:
        if not answer.line:
            return Wording(_("You have enough already."))
        return Wording(_("You can reach your goal."), _outcome(goal, start, end))
    if not answer.proven:
        headline = _("Time ran out. This is the best found so far.")
    elif wanted is None:
        headline = _("This is the best possible.")
    else:
        headline = _("This board cannot give you all {wanted}. This is its best.").format(
            wanted=formats.style.number(wanted)
        )
    if not answer.clearing:
        return Wording(headline, _outcome(goal, start, end))
    fewer = goal.total(start, steps_of(start, answer.clearing)[1])
    if puzzle.clears and answer.proven:
        headline = _("These moves clear the board.")
    both = _(
        "Your total of {ranks} can reach {most}, but only {fewer} if you clear the board."
    ).format(ranks=rank_name(goal.rank, plural=True), most=total, fewer=fewer)
    return Wording(headline, both)


def _board_verdict(start: Position, answer: Answer) -> Wording:
    if count := len(steps_of(start, answer.line)[0]):
        length = ngettext("It takes {count} step.", "It takes {count} steps.", count)
        return Wording(_("The board can be cleared."), length.format(count=count))
    if not answer.proven:
        return Wording(_("Time ran out before a way to clear the board was found."))
    why = worded(answer.why_lost, partial(_by_place, start)) if answer.why_lost else ""
    return Wording(_("The board cannot be cleared."), why)


def _by_place(position: Position, card: Card) -> str:
    """With no suits, only its place tells a card from the others of its rank."""
    if card not in position.pyramid:
        return rank_name(card.rank)
    place = worded(pyramid_spot(position.pyramid.index(card)))
    return rank_within(card.rank, _("{card} ({place})").format(card="{rank}", place=place))


def _outcome(goal: Goal, start: Position, end: Position) -> str:
    total = goal.total(start, end)
    if goal.kind == "rank":
        text = _("Your total of {ranks} goes from {before} to {total}.")
    else:
        text = _("Your score goes from {before} to {total}.")
    figures = text.format(
        ranks=rank_name(goal.rank, plural=True),
        before=formats.style.number(goal.total(start, start)),
        total=formats.style.number(total),
    )
    return sentences(figures, _("These moves clear the board.") if end.is_won else None)


def ending(goal: Goal, start: Position, end: Position) -> Wording:
    detail = _("The board is cleared.") if goal.kind == BOARD else _outcome(goal, start, end)
    return Wording(_("That was the last move."), detail)


def step_wording(step: Step) -> Wording:
    match step.move:
        case Pair(cards=cards):
            # The card that is lower on the screen comes last.
            card, other = sorted(cards, key=step.before.cards_left.index)
            headline = _("Pair the {card} with the {other}.").format(
                card=rank_name(card.rank), other=rank_name(other.rank)
            )
            return Wording(headline, sentences(*(_where(step.before, c) for c in (card, other))))
        case King(card):
            headline = _("Remove the {card}.").format(card=rank_name(card.rank))
            return Wording(headline, _where(step.before, card))
        case Redeal():
            detail = _("That starts pass {number}.").format(number=step.before.pass_number + 1)
            return Wording(_("Redeal the waste."), detail)
    return _turns(step)


def _turns(step: Step) -> Wording:
    if step.until is None:
        headline = ngettext("Turn once.", "Turn {count} times.", step.times)
        is_last = step.times == len(step.before.stock)
        detail = _("That empties the stock.") if is_last else ""
        return Wording(headline.format(count=step.times), detail)
    headline = ngettext(
        "Turn once, so that the {rank} shows.",
        "Turn {count} times, until the {rank} shows.",
        step.times,
    )
    pile = _("It will be on top of the stock.") if step.on_stock else _("It will be on the waste.")
    warning = ngettext(
        "Another {rank} shows there first: go past it.",
        "{count} other {ranks} show there first: go past them.",
        step.look_alikes,
    )
    names = {"rank": rank_name(step.until.rank), "ranks": rank_name(step.until.rank, plural=True)}
    passing = warning.format(count=step.look_alikes, **names) if step.look_alikes else None
    return Wording(headline.format(count=step.times, **names), sentences(pile, passing))


def _where(position: Position, card: Card) -> str:
    rank = rank_name(card.rank)
    if card in position.pyramid:
        place = worded(pyramid_spot(position.pyramid.index(card)))
        return _("The {rank} is at {place}.").format(rank=rank, place=place)
    if card in position.stock:
        return _("The {rank} is on the stock.").format(rank=rank)
    if card == position.waste[-1]:
        return _("The {rank} is on the waste.").format(rank=rank)
    return _("The {rank} is just under the top of the waste.").format(rank=rank)


def whole_list(puzzle: Puzzle, answer: Answer) -> str:
    """The answer as plain text, to be copied."""
    steps, _end = steps_of(puzzle.sheet.position(puzzle.rules), puzzle.line)
    lines = (f"{number}. {step_wording(step).text}" for number, step in enumerate(steps, 1))
    return "\n".join([rules_name(puzzle.rules), verdict(puzzle, answer).text, "", *lines])


def deck_choice(number: int, line: int) -> str:
    return _("Deck {number}, at line {line}").format(number=number, line=line)
