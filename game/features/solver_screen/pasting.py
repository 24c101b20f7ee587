"""A reading as the solver screen's sheet, with its gaps and bad words where they stood."""

from game.decks.mistakes import Mistake
from game.decks.reading import BadDeck, Reading
from game.features.solver_screen.doubts import Doubt
from game.features.solver_screen.sheet import GAP, GONE, MOST_PLACES, PLACES, Cell, Sheet
from game.rules import Place, Reason
from game.rules.faults import Fault
from game.rules.layout import PYRAMID_SIZE
from game.rules.reasons import quoted
from game.words.language import _

_FOR_WANT_OF_STOCK = (Fault.DECK_SIZE, Fault.GONE_ALONE, Fault.NO_PARTNER_GONE, Mistake.NO_STOCK)


def _hides_stock(reading: Reading) -> bool:
    """Whether all that is wrong with the text is that it leaves out the stock."""
    whys = [mistake.reason.why for mistake in reading.mistakes]
    has_none = len(reading.entries) - reading.waste_size == PYRAMID_SIZE
    return has_none and bool(whys) and all(why in _FOR_WANT_OF_STOCK for why in whys)


def sheet_of(reading: Reading) -> Sheet:
    """Raises BadDeck if it has no cards, more than can be drawn, or another game's layout."""
    if reading.pile_sizes:
        raise BadDeck(Reason(Mistake.OTHER_GAME))
    for reason, _places in reading.mistakes:
        if reason.why == Mistake.NO_PYRAMID:
            raise BadDeck(reason)
    cells: list[Cell] = [
        typed.card.rank if typed.card else GONE if typed.is_gone else quoted(typed.text)
        for typed in reading.entries
    ]
    end = len(cells) - reading.waste_size
    laid, waste = cells[:end], cells[end:]
    laid += [GAP] * (PYRAMID_SIZE - len(laid))
    laid[PYRAMID_SIZE:PYRAMID_SIZE] = waste[::-1]
    if not cells or len(laid) > MOST_PLACES:
        raise BadDeck(reading.mistakes[0].reason)
    laid += [GONE if reading.in_progress and not _hides_stock(reading) else GAP] * (
        PLACES - len(laid)
    )
    is_unchecked = first_doubt(reading) is not None
    return Sheet(tuple(laid), len(waste), reading.pass_number, is_unchecked=is_unchecked)


def first_doubt(reading: Reading) -> Doubt | None:
    """The reader's first complaint, with its places as the sheet numbers them."""
    if not reading.mistakes or _hides_stock(reading):
        return None
    reason, indexes = reading.mistakes[0]
    in_waste = reading.waste_size

    def place(index: int) -> int:
        pile, depth = reading.place_of(index)
        if pile is Place.PYRAMID:
            return depth
        return PYRAMID_SIZE + in_waste + (depth if pile is Place.STOCK else -1 - depth)

    return Doubt(reason, tuple(map(place, indexes)))


def deck_choice(number: int, line: int) -> str:
    return _("Deck {number}, at line {line}").format(number=number, line=line)
