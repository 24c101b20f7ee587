"""What can be wrong with a written card, deck, move, deal number, setting or position."""

from enum import StrEnum

from game.rules.reasons import N_, Refused


class Fault(StrEnum):
    NOT_A_CARD = N_('"{text}" is not a card.')
    NOT_A_MOVE = N_('"{text}" is not a move.')
    NOT_A_DEAL = N_('"{text}" is not a deal number. Deals run from 1 to {last}.')
    NOT_A_CHOICE = N_('"{text}" is not a choice for {setting}. Use {choices}.')
    FIXED_RULES = N_('The rules "{rules}" are fixed, so {setting} cannot be set.')
    DECK_SIZE = N_("A deck has 52 cards, not {count}.")
    CARD_LACKING = N_("The deck lacks the {card}.")

    FOUR_PARTS = N_("A position has four parts: PYRAMID / STOCK / WASTE / PASS.")
    PYRAMID_SIZE = N_("The pyramid has 28 places, not {count}. Write ** for a card that has gone.")
    PILES_SIZE = N_("The stock and the waste hold 24 cards at most, not {count}.")
    PILE_COUNT = N_("The number of piles must be {limit}, not {count}. Write | between piles.")
    NO_STOCK = N_("This game has no stock. Leave the second part of the position empty.")
    PILE_TOO_BIG = N_("Pile {pile} has too many cards: {count}, where play can leave {limit}.")
    STOCK_OUT_OF_STEP = N_(
        "Cards are turned {step} at a time, so the first pass never leaves {count} in the stock."
    )
    NOT_A_PASS = N_('"{text}" is not the number of a pass. The first pass is 1.')
    PASS_BEYOND_LIMIT = N_("These rules have no pass {number}: the last is pass {limit}.")
    CARD_TWICE = N_("The {card} appears twice: at {first}, and at {second}.")
    GONE_FROM_UNDER = N_("The card at {place} cannot have gone: the {card} still lies on it.")
    GONE_ALONE = N_(
        "Cards leave in pairs, so as many {ranks} must have gone as {partners}. "
        "Here those numbers are {count} and {partner_count}."
    )
    NO_PARTNER_GONE = N_("The {card} is missing, but no {partner} has gone with it.")


class Spot(StrEnum):
    """Where a fault is."""

    PYRAMID = N_("row {row}, card {number}")
    STOCK = N_("stock card {number}")
    WASTE = N_("waste card {number}")
    PILE = N_("pile {pile}, card {number}")


class BadNotation(Refused):
    """Text that names no card, move, deck or position."""
