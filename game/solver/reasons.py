"""Why a position cannot be won. "Under" is as the player sees it: in a lower row."""

from enum import StrEnum

from game.rules.reasons import N_


class Lost(StrEnum):
    STUCK = N_("No card can be removed, now or after turning the stock.")
    PYRAMID_BLOCKED = N_(
        "The stock has too few partners for the pyramid, and the pyramid cards that would"
        " have to pair with each other cannot all be freed."
    )
    PILE_STRANDED = N_(
        "The stock cards that the pyramid cannot use can never all meet their partners."
    )
    PYRAMID_OUTLASTS = N_(
        "No order of play clears the pyramid before the last pass through the stock ends."
    )
    CARDS_OUTLAST = N_(
        "No order of play clears every card before the last pass through the stock ends."
    )


UNDER, ABOVE, BOTH_SIDES = "under", "above", "both sides"

# One card whose partners are all out of its reach, by where they lie and how many they are.
NO_PARTNER = {
    (UNDER, 1): N_("The only {rank} left lies under the {card}."),
    (UNDER, 2): N_("Both {ranks} left lie under the {card}."),
    (UNDER, 3): N_("All three {ranks} left lie under the {card}."),
    (UNDER, 4): N_("All four {ranks} lie under the {card}."),
    (ABOVE, 1): N_("The only {rank} left lies above the {card}."),
    (ABOVE, 2): N_("Both {ranks} left lie above the {card}."),
    (ABOVE, 3): N_("All three {ranks} left lie above the {card}."),
    (ABOVE, 4): N_("All four {ranks} lie above the {card}."),
    (BOTH_SIDES, 2): N_("Both {ranks} left lie under or above the {card}."),
    (BOTH_SIDES, 3): N_("All three {ranks} left lie under or above the {card}."),
    (BOTH_SIDES, 4): N_("All four {ranks} lie under or above the {card}."),
}

# Two cards that can reach only one partner, by where the other partners lie.
ONE_PARTNER_FOR_TWO = {
    UNDER: N_(
        "The {card} and the {other} have only one {rank} between them:"
        " the other {ranks} lie under both."
    ),
    ABOVE: N_(
        "The {card} and the {other} have only one {rank} between them:"
        " the other {ranks} lie above both."
    ),
    BOTH_SIDES: N_(
        "The {card} and the {other} have only one {rank} between them:"
        " the other {ranks} lie under or above both."
    ),
}
