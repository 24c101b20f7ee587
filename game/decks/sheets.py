"""A reading as the solver screen's sheet, with its gaps and bad words where they stood."""

from game.decks.mistakes import Mistake
from game.decks.reading import BadDeck, Entry, Reading
from game.play.puzzle.doubts import Doubt
from game.play.puzzle.sheet import GAP, GONE, MOST_PLACES, PLACES, Cell, Sheet
from game.rules import Place
from game.rules.layout import PYRAMID_SIZE
from game.rules.reasons import quoted


def sheet_of(reading: Reading) -> Sheet:
    """Raises BadDeck if it has no cards, more than can be drawn, or another game's layout."""
    for reason, _ in reading.mistakes:
        if reason.why == Mistake.NO_PYRAMID:
            raise BadDeck(reason)
    cells = [_cell(entry) for entry in reading.entries]
    end = len(cells) - reading.waste_size
    laid, waste = cells[:end], cells[end:]
    laid += [GAP] * (PYRAMID_SIZE - len(laid))
    laid[PYRAMID_SIZE:PYRAMID_SIZE] = waste[::-1]
    if not cells or len(laid) > MOST_PLACES:
        raise BadDeck(reading.mistakes[0].reason)
    laid += [GONE if reading.in_progress else GAP] * (PLACES - len(laid))
    return Sheet(tuple(laid), len(waste), reading.pass_number, is_unchecked=bool(reading.mistakes))


def _cell(entry: Entry) -> Cell:
    if entry.card:
        return entry.card.rank
    return GONE if entry.is_gone else quoted(entry.text)


def first_doubt(reading: Reading) -> Doubt | None:
    """The reader's first complaint, with its places as the sheet numbers them."""
    if not reading.mistakes:
        return None
    reason, indexes = reading.mistakes[0]
    in_waste = reading.waste_size

    def place(index: int) -> int:
        pile, depth = reading.place_of(index)
        if pile is Place.PYRAMID:
            return depth
        return PYRAMID_SIZE + in_waste + (depth if pile is Place.STOCK else -1 - depth)

    return Doubt(reason, tuple(map(place, indexes)))
