"""The answer in words. A card is named by its rank and its place."""

from functools import partial

from game.features.solver_screen.goal import BOARD, Answer, Goal, Guess
from game.features.solver_screen.instructions import (
    Instruction,
    Wording,
    instruction_wording,
    instructions_of,
)
from game.features.solver_screen.record import Record
from game.rules import Card, Position, Turn
from game.rules.notation import pyramid_spot
from game.words import formats
from game.words.formats import sentences
from game.words.language import _, ngettext
from game.words.names import rank_name, rank_within, rules_name, worded


def verdict(record: Record, answer: Answer) -> Wording:
    start, goal = record.now.position, record.goal
    if start.is_won:
        return Wording(_("The board is cleared."))
    if goal.kind == BOARD:
        return _board_verdict(start, answer)
    end = instructions_of(start, answer.line)[1]
    total, wanted = goal.total(start, end), goal.total_wanted
    if wanted is not None and total >= wanted:
        if not answer.line:
            return Wording(_("You have enough already."))
        return Wording(_("You can reach your goal."), _totals(goal, start, end))
    if not answer.proven:
        headline = _("Time ran out. This is the best found so far.")
    elif wanted is None:
        headline = _("This is the best possible.")
    else:
        headline = _("This board cannot give you all {wanted}. This is its best.").format(
            wanted=formats.style.number(wanted)
        )
    if not answer.clearing:
        return Wording(headline, _totals(goal, start, end))
    fewer = goal.total(start, instructions_of(start, answer.clearing)[1])
    if record.clears and answer.proven:
        headline = _("These moves clear the board.")
    both = _(
        "Your total of {ranks} can reach {most}, but only {fewer} if you clear the board."
    ).format(ranks=rank_name(goal.rank, plural=True), most=total, fewer=fewer)
    return Wording(headline, both)


def _board_verdict(start: Position, answer: Answer) -> Wording:
    if count := len(instructions_of(start, answer.line)[0]):
        length = ngettext("It takes {count} step.", "It takes {count} steps.", count)
        return Wording(_("The board can be cleared."), length.format(count=count))
    if not answer.proven:
        return Wording(_("Time ran out before a way to clear the board was found."))
    why = worded(answer.why_lost, partial(_by_place, start)) if answer.why_lost else ""
    return Wording(_("The board cannot be cleared."), why)


def guess_wording(position: Position, guess: Guess) -> Wording:
    if not guess.why:
        return Wording(_("The board is cleared."))
    why = worded(guess.why, partial(_by_place, position))
    if not guess.move:
        return Wording(_("The board cannot be cleared, whatever the unseen cards are."), why)
    headline, where = instruction_wording(Instruction(position, guess.move))
    # What a turn does to the stock rests on its size, which may be made up.
    return Wording(headline, why if guess.move == Turn() else sentences(why, where))


def _by_place(position: Position, card: Card) -> str:
    """With no suits, only its place tells a card from the others of its rank."""
    if card not in position.pyramid:
        return rank_name(card.rank)
    place = worded(pyramid_spot(position.pyramid.index(card)))
    return rank_within(card.rank, _("{card} ({place})").format(card="{rank}", place=place))


def _totals(goal: Goal, start: Position, end: Position) -> str:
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
    detail = _("The board is cleared.") if goal.kind == BOARD else _totals(goal, start, end)
    return Wording(_("That was the last move."), detail)


def whole_list(record: Record, answer: Answer) -> str:
    """The answer as plain text, to be copied."""
    instructions, _end = instructions_of(record.now.position, record.line)
    lines = (
        f"{number}. {instruction_wording(instruction).text}"
        for number, instruction in enumerate(instructions, 1)
    )
    return "\n".join([rules_name(record.rules), verdict(record, answer).text, "", *lines])
