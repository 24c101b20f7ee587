"""The reader's sentences. Those that it shares with the rules are in `game.rules.faults`."""

from enum import StrEnum

from game.rules.reasons import N_


class Mistake(StrEnum):
    NOT_TEXT = N_("This is not a text file. Pictures, PDFs and workbooks cannot be read.")
    FILE_TOO_LARGE = N_("This file is too large: the limit is {limit} MB.")
    TEXT_TOO_LONG = N_("That is too much text: the limit is {limit} characters.")
    LINE_TOO_LONG = N_("Line {line} is too long: the limit is {limit} characters.")
    TOO_DEEP = N_("Brackets are nested too deeply: the limit is {limit} levels.")
    NO_CARDS = N_('No cards were found. Write them like "7d Ad 10c", with 52 to a deck.')
    BAD_LINK = N_("No deck was found in this link. {cause}")

    NOT_A_CARD = N_('"{text}" at {place} is not a card.')
    NO_SUIT = N_('"{text}" at {place} has no suit.')
    EMPTY_PLACE = N_("There is no card at {place}.")
    MISSING = N_("The {card} is missing.")
    RANK_COUNT = N_("The number of {ranks} is {count}, not 4.")
    MORE_TEXT = N_("There is more text after a whole deck. Remove all that follows the deck.")
    IN_PROGRESS = N_("This is a game in progress, and a whole deck is needed here.")

    ROW_SIZE = N_("Row {row} has the wrong number of cards: {count}, not {row}.")
    NO_PYRAMID = N_("Rows of {sizes} cards are no pyramid. Its rows have 1 to 7, from the top.")
    BACKWARDS = N_("A label says that cards run backwards. Give them top first, left to right.")
    MISNUMBERED = N_("The cards are out of order, and their numbers do not run from 1 to 52.")
    SIDE_BY_SIDE = N_("The pyramid and the stock seem to stand side by side. Put the stock below.")
    STOCK_FIRST = N_('The stock seems to come first. If so, label them "Stock:" and "Pyramid:".')
    WHICH_PILE = N_('It is not clear which pile is which. Label them "Stock:" and "Waste:".')
    UNKNOWN_LABEL = N_('"{text}" is not a label. Use "Pyramid", "Stock", "Waste" or "Pass".')
    UNKNOWN_REMARK = N_(
        '"{text}" was not understood, and could change where the cards lie. '
        'Remove it, or write only "Stock:" or "Waste:" before a pile, top card first.'
    )
    WASTE_SIZE = N_("The number of cards listed for the waste is {count}, not {number}.")
    NO_STOCK = N_('No stock was given. Write "Stock:" and its cards, or "Stock: empty".')
    MARK_GONE = N_("Write ** where a card has gone.")
    WHICH_END = N_(
        "It is not clear which end of a column is free. "
        'Write "Column 1, top first:" and so on, each with its free card first.'
    )
    OTHER_GAME = N_(
        "These cards lie in several piles, as in Apophis or Giza. They do not fit here."
    )
    NO_END = N_("It is not clear where this deck ends. Leave a blank line after it.")

    TWO_SENTENCES = N_("{first} {second}")
    MORE_PROBLEMS = N_("There are more problems.")
