"""Everything that the coach says."""

from enum import StrEnum

from game.rules.reasons import N_


class Tip(StrEnum):
    """Why a move is suggested."""

    WINS = N_("Wins the game.")
    KEEP_FOR_CARD = N_("Keep the {kept} for the {card}.")
    KEEP_FOR_EITHER = N_("Keep the {kept} for the {card} or the {other}.")
    KEEP_FOR_PYRAMID = N_("Keep the {kept} to pair inside the pyramid.")
    KEEP_BOTH = N_("Keep the {kept} and the {other} for the pyramid.")
    KEEP_APART = N_("Keep the {kept} and the {other} for other partners.")
    FREES_ONE = N_("Frees the {card}.")
    FREES_TWO = N_("Frees two cards.")
    FREES_THREE = N_("Frees three cards.")
    FREES_FOUR = N_("Frees four cards.")
    KING = N_("A king needs no partner.")
    HELPS_TO_FREE = N_("Helps to free the {card}.")
    CLEARS_THE_WAY = N_("Takes two cards out of the way.")
    NOTHING_PAIRS = N_("Nothing can be removed yet.")
    WAIT = N_("Waiting looks better than removing cards now.")


ANY_ORDER = N_("The order of the cards that you have not seen makes no difference.")


class Loss(StrEnum):
    """Why a move lost the game."""

    LAST_PARTNER = N_("This used the last {rank} that the {card} could reach.")
    ONE_PARTNER_FOR_TWO = N_("This left the {card} and the {other} only one {rank} between them.")
    NEEDED_INSIDE = N_("The {card} had to pair with one of the {ranks} in the pyramid.")
    NEEDED_BY_PYRAMID = N_("The pyramid needed the {card} and the {other} as partners.")
    NEEDED_APART = N_("The {card} or the {other} was needed by another card of the pyramid.")
    MISSED_PAIR = N_("The {card} and the {other} had to be paired straight after the turn.")
    BURIED = N_("This buried the {card}, which had to be played first.")
    BURIED_ON_LAST_PASS = N_("This buried the {card} on the last pass. It had to be played first.")
    REDEALT = N_("The {card} had to be played before this redeal.")
    PUT_OUT_OF_REACH = N_("One of the cards that this put out of reach had to be played first.")


class Blame(StrEnum):
    """Whether the move that lost was a mistake or bad luck."""

    MISTAKE_ALL_SEEN = N_("This was a mistake: every card was known, and another move could win.")
    MISTAKE = N_("This was a mistake: it loses whatever the order of the cards you had not seen.")
    NEVER_WON = N_(
        "This was probably a mistake: it lost in every order of the unseen cards that was tried."
    )
    LIKELIER = N_("On what you had seen, another move was clearly likelier to win.")
    CLOSE = N_("On what you had seen, no other move was clearly better.")
    AS_GOOD = N_("On what you had seen, this was as good as any.")
    UNDECIDED = N_("It is too hard to tell whether this was a mistake or bad luck.")
