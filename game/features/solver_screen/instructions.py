"""A line as the instructions that a person follows: a run of turns is one instruction."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from game.rules import Card, King, Move, Pair, Position, Redeal, Turn
from game.rules.notation import pyramid_spot
from game.words.formats import sentences
from game.words.language import _, ngettext
from game.words.names import rank_name, worded


class Instruction(NamedTuple):
    before: Position
    move: Move
    times: int = 1
    until: Card | None = None  # The card that the turns bring to the top of a pile.
    on_stock: bool = False  # Whether that pile is the stock.
    look_alikes: int = 0  # How many of its rank show on that pile on the way.


@lru_cache(maxsize=2)
def instructions_of(
    start: Position, line: tuple[Move, ...]
) -> tuple[tuple[Instruction, ...], Position]:
    """The instructions, and the position that they end in."""
    positions = list(accumulate(line, Position.after, initial=start))
    instructions: list[Instruction] = []
    for is_turn, run in groupby(range(len(line)), lambda at: line[at] == Turn()):
        moves = list(run)
        if is_turn:
            end = moves[-1] + 1
            instructions.append(_turns(positions[moves[0] : end + 1], line[end : end + 1]))
        else:
            instructions.extend(Instruction(positions[at], line[at]) for at in moves)
    return tuple(instructions), positions[-1]


def _turns(positions: Sequence[Position], following: tuple[Move, ...]) -> Instruction:
    first, *between, last = positions
    instruction = Instruction(first, Turn(), len(positions) - 1)
    if following == (Redeal(),):
        return instruction
    wanted = [card for move in following if isinstance(move, Pair | King) for card in move.cards]
    on_stock = any(card in last.stock for card in wanted)

    def top(position: Position) -> tuple[Card, ...]:
        return position.stock[:1] if on_stock else position.waste[-1:]

    if not top(last):  # The card was a king, and has left by itself.
        return instruction
    [card] = top(last)
    passed = {other for position in between for other in top(position)} - {card, *top(first)}
    alike = sum(other.rank == card.rank for other in passed)
    return instruction._replace(until=card, on_stock=on_stock, look_alikes=alike)


class Wording(NamedTuple):
    headline: str
    detail: str = ""

    @property
    def text(self) -> str:
        return sentences(self.headline, self.detail)


def instruction_wording(instruction: Instruction) -> Wording:
    match instruction.move:
        case Pair(cards=cards):
            # The card that is lower on the screen comes last.
            card, other = sorted(cards, key=instruction.before.cards_left.index)
            headline = _("Pair the {card} with the {other}.").format(
                card=rank_name(card.rank), other=rank_name(other.rank)
            )
            return Wording(
                headline, sentences(*(_where(instruction.before, c) for c in (card, other)))
            )
        case King(card):
            headline = _("Remove the {card}.").format(card=rank_name(card.rank))
            return Wording(headline, _where(instruction.before, card))
        case Redeal():
            detail = _("That starts pass {number}.").format(
                number=instruction.before.pass_number + 1
            )
            return Wording(_("Redeal the waste."), detail)
    return _turns_wording(instruction)


def _turns_wording(instruction: Instruction) -> Wording:
    if instruction.until is None:
        headline = ngettext("Turn once.", "Turn {count} times.", instruction.times)
        is_last = instruction.times == len(instruction.before.stock)
        detail = _("That empties the stock.") if is_last else ""
        return Wording(headline.format(count=instruction.times), detail)
    headline = ngettext(
        "Turn once, so that the {rank} shows.",
        "Turn {count} times, until the {rank} shows.",
        instruction.times,
    )
    pile = (
        _("It will be on top of the stock.")
        if instruction.on_stock
        else _("It will be on the waste.")
    )
    warning = ngettext(
        "Another {rank} shows there first: go past it.",
        "{count} other {ranks} show there first: go past them.",
        instruction.look_alikes,
    )
    names = {
        "rank": rank_name(instruction.until.rank),
        "ranks": rank_name(instruction.until.rank, plural=True),
    }
    passing = (
        warning.format(count=instruction.look_alikes, **names) if instruction.look_alikes else None
    )
    return Wording(headline.format(count=instruction.times, **names), sentences(pile, passing))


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
