"""Sentences about one move. Each has a whole wording for each of the four kinds of move."""

from game.rules import CLASSIC, King, Move, Pair, Redeal, Settings, Turn
from game.words.language import _
from game.words.names import card_name


def instruction(move: Move, rules: Settings = CLASSIC) -> str:
    return _about(
        move,
        pair=_("Pair the {card} with the {other}."),
        king=_("Remove the {card}."),
        turn=_("Turn a card.") if _turns_one(rules) else _("Turn the next cards."),
        redeal=_("Redeal the wastes.") if rules.holding.pile_count > 1 else _("Redeal the waste."),
    )


def undone(move: Move, rules: Settings = CLASSIC) -> str:
    return _about(
        move,
        pair=_("Undid pairing the {card} with the {other}."),
        king=_("Undid removing the {card}."),
        turn=_("Undid turning a card.") if _turns_one(rules) else _("Undid turning cards."),
        redeal=_("Undid redealing."),
    )


def lost_by(move: Move, number: int, rules: Settings = CLASSIC) -> str:
    return _about(
        move,
        pair=_("It was lost at move {number}, by pairing the {card} with the {other}."),
        king=_("It was lost at move {number}, by removing the {card}."),
        turn=_("It was lost at move {number}, by turning a card.")
        if _turns_one(rules)
        else _("It was lost at move {number}, by turning cards."),
        redeal=_("It was lost at move {number}, by redealing."),
        number=number,
    )


def winnable_but_not_by(move: Move, rules: Settings = CLASSIC) -> str:
    return _about(
        move,
        pair=_("You can win from here, but not by pairing the {card} with the {other}."),
        king=_("You can win from here, but not by removing the {card}."),
        turn=_("You can win from here, but not by turning a card.")
        if _turns_one(rules)
        else _("You can win from here, but not by turning cards."),
        redeal=_("You can win from here, but not by redealing."),
    )


def _turns_one(rules: Settings) -> bool:
    return rules.holding.cards_per_turn == 1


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
