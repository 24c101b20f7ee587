"""Sentences about one move. Each has a whole wording for each of the four kinds of move."""

from game.rules import King, Move, Pair, Redeal, Turn
from game.view.language import _
from game.view.names import card_name


def instruction(move: Move) -> str:
    return _about(
        move,
        pair=_("Pair the {card} with the {other}."),
        king=_("Remove the {card}."),
        turn=_("Turn a card."),
        redeal=_("Redeal the waste."),
    )


def undone(move: Move) -> str:
    return _about(
        move,
        pair=_("Undid pairing the {card} with the {other}."),
        king=_("Undid removing the {card}."),
        turn=_("Undid turning a card."),
        redeal=_("Undid redealing."),
    )


def lost_by(move: Move, number: int) -> str:
    return _about(
        move,
        pair=_("It was lost at move {number}, by pairing the {card} with the {other}."),
        king=_("It was lost at move {number}, by removing the {card}."),
        turn=_("It was lost at move {number}, by turning a card."),
        redeal=_("It was lost at move {number}, by redealing."),
        number=number,
    )


def winnable_but_not_by(move: Move) -> str:
    return _about(
        move,
        pair=_("You can win from here, but not by pairing the {card} with the {other}."),
        king=_("You can win from here, but not by removing the {card}."),
        turn=_("You can win from here, but not by turning a card."),
        redeal=_("You can win from here, but not by redealing."),
    )


def _about(move: Move, *, pair: str, king: str, turn: str, redeal: str, **facts: int) -> str:
    match move:
        case Pair(first, second):
            return pair.format(card=card_name(first), other=card_name(second), **facts)
        case King(card):
            return king.format(card=card_name(card), **facts)
        case Turn():
            return turn.format(**facts)
        case Redeal():
            return redeal.format(**facts)
