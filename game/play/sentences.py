"""Everything that links, storage and imports may have to tell the player."""

from enum import StrEnum

from game.rules.reasons import N_


class LinkProblem(StrEnum):
    """A `cause` is a whole sentence of its own."""

    TOO_LONG = N_("This link is too long: the limit is {limit} characters.")
    NOT_OPENED = N_("This link could not be opened. {cause}")
    PART_NOT_USED = N_("A part of this link could not be used. {cause}")
    BAD_CHALLENGE = N_("The challenge in this link could not be read. {cause}")
    CUT_IN_RULES = N_('This link seems cut short at "{text}", so its rules may differ.')
    CUT_AND_MENDED = N_('This link seems cut short: "{text}" was read as "{value}".')
    NOT_A_DATE = N_('"{text}" is not a date such as 2026-03-31.')
    NOT_A_POSITION = N_("Its position was cut short or altered.")
    ALREADY_WON = N_("Its position is already won.")


class ChallengeProblem(StrEnum):
    TOO_LONG = N_("A challenge can hold at most {limit} moves.")
    ALTERED = N_("It was cut short or altered.")
    NO_WIN = N_("Its moves do not win this deal.")
    NO_DEAL = N_("It names no deal.")


class StorageProblem(StrEnum):
    BLOCKED = N_(
        "This game cannot be saved: the browser's storage is blocked. "
        "You can play on, but it will be lost when you leave."
    )
    FULL = N_(
        "This game cannot be saved: the browser's storage is full. "
        "You can play on, and it will be saved if there is room before you leave."
    )
    DAMAGED = N_("One record is damaged, and has been set aside unchanged: {record}.")
    NEWER = N_(
        "One record comes from a newer version of the game, and is left as it is: {record}. "
        "Reload the page to get that version."
    )


class ImportProblem(StrEnum):
    TOO_LARGE = N_("This file is too large: the limit is {megabytes} MB.")
    NOT_AN_EXPORT = N_("This is not a whole Pyramid Solitaire export.")
    OTHER_PROGRAM = N_("This file belongs to another program.")
    NEWER_FILE = N_("This file comes from a newer version of the game.")
    BLOCKED = N_("The browser's storage is blocked.")
    FULL = N_("The browser's storage is full.")

    DAMAGED = N_('One record in this file is damaged, and is left out: {record} ("{key}").')
    NEWER = N_('The record "{key}" needs a newer version of the game, and is left out.')
    MORE_LEFT_OUT = N_("Further records that are left out: {count}.")
    NO_ROOM = N_(
        "The game keeps {limit} unfinished games. "
        "Older games in the file that found no room beside yours: {count}."
    )
    MADE_ROOM = N_(
        "The game keeps {limit} unfinished games, "
        "so your oldest one has made room for the game that was being played in the file."
    )
    PLAYED_ON_HERE = N_(
        "Games that were played more recently here than in the file, "
        "and stay as they are here: {count}."
    )
    PLAYED_ON_THERE = N_(
        "Games that went another way in the file, more recently, "
        "and now stand as they do there: {count}."
    )


class RecordName(StrEnum):
    """What a record holds."""

    GAME = N_("a saved game")
    PAST_GAME = N_("the moves of an earlier game")
    PUZZLE = N_("the cards in the solver")
    OPTIONS = N_("your options")
    STATISTICS = N_("your statistics")
    BEST_SCORE = N_("your best score")
    LEVEL_STATISTICS = N_("your statistics at one level")
    DAILY_WINS = N_("your daily wins")
    QUESTS_MET = N_("your completed quests")
    RECENT_DEALS = N_("the list of recent deals")
    SOLUTIONS_SEEN = N_("the list of solutions that you have seen")
