"""Any position, written down and read back: PYRAMID / STOCK / WASTE / PASS.

The pyramid has 28 places, with ** for a card that has gone. Both piles are written top first.
"""

from collections.abc import Sequence

from game.rules.cards import ALL_CARDS, PAIR_TOTAL, Card, Rank
from game.rules.faults import BadNotation, Fault, Spot
from game.rules.layout import COLUMN_OF, COVERING_SLOTS, PYRAMID_SIZE, ROW_OF
from game.rules.position import Position
from game.rules.reasons import Reason, quoted
from game.rules.settings import CLASSIC, Settings

GONE = "**"
_PILE_SIZE = len(ALL_CARDS) - PYRAMID_SIZE
_LONGEST_PASS = 6  # Digits.


def format_position(position: Position) -> str:
    """The notation does not record that a card has just been turned."""
    parts = (
        [card or GONE for card in position.pyramid],
        position.stock,
        position.waste[::-1],
        [position.pass_number],
    )
    return " / ".join(" ".join(map(str, part)) for part in parts)


def parse_position(text: str, settings: Settings = CLASSIC) -> Position:
    """Raises BadNotation, with the cause and the place, for a position that cannot be.

    >>> position = parse_position("7d" + " **" * 27 + " / 6c / / 2")
    >>> position.score, position.pass_number
    (785, 2)
    """
    parts = text.split("/", 4)
    if len(parts) != 4:
        raise BadNotation(Reason(Fault.FOUR_PARTS))
    pyramid, stock, waste = (part.split() for part in parts[:3])
    number = parts[3].strip()
    if not (number.isdecimal() and len(number) <= _LONGEST_PASS):
        raise BadNotation(Reason(Fault.NOT_A_PASS, text=quoted(number)))
    return make_position(
        [None if code == GONE else Card.parse(code) for code in pyramid],
        [Card.parse(code) for code in stock],
        [Card.parse(code) for code in waste],
        int(number),
        settings,
    )


def make_position(
    pyramid: Sequence[Card | None],
    stock: Sequence[Card],
    waste: Sequence[Card],
    pass_number: int = 1,
    settings: Settings = CLASSIC,
) -> Position:
    """The position with these cards, both piles top first. Raises BadNotation if it cannot be."""
    fault = (
        _size_fault(len(pyramid), len(stock) + len(waste))
        or _pass_fault(pass_number, settings)
        or _place_fault(pyramid, stock, waste)
    )
    gone = sorted(set(ALL_CARDS).difference(pyramid, stock, waste))
    if fault := fault or _pairing_fault(gone):
        raise BadNotation(fault)
    # Where the gone cards lay is not known, and no longer matters. They fill the deck's gaps.
    laid_out = [card or gone.pop() for card in pyramid]
    deck = (*laid_out, *gone, *reversed(waste), *stock)
    piles = tuple(stock), tuple(reversed(waste))
    return Position(deck, settings, tuple(pyramid), *piles, pass_number).settled()


def pyramid_spot(slot: int) -> Reason:
    return Reason(Spot.PYRAMID, row=ROW_OF[slot] + 1, number=COLUMN_OF[slot] + 1)


def _size_fault(places: int, pile_cards: int) -> Reason | None:
    if places != PYRAMID_SIZE:
        return Reason(Fault.PYRAMID_SIZE, count=places)
    return Reason(Fault.PILES_SIZE, count=pile_cards) if pile_cards > _PILE_SIZE else None


def _pass_fault(number: int, settings: Settings) -> Reason | None:
    if number < 1:
        return Reason(Fault.NOT_A_PASS, text=str(number))
    if settings.pass_limit and number > settings.pass_limit:
        return Reason(Fault.PASS_BEYOND_LIMIT, number=number, limit=settings.pass_limit)
    return None


def _place_fault(
    pyramid: Sequence[Card | None], stock: Sequence[Card], waste: Sequence[Card]
) -> Reason | None:
    placed = [(card, pyramid_spot(slot)) for slot, card in enumerate(pyramid) if card]
    for spot, pile in ((Spot.STOCK, stock), (Spot.WASTE, waste)):
        placed += [(card, Reason(spot, number=number)) for number, card in enumerate(pile, 1)]
    seen: dict[Card, Reason] = {}
    for card, place in placed:
        if card in seen:
            return Reason(Fault.CARD_TWICE, card=card, first=seen[card], second=place)
        seen[card] = place
    for slot, covers in enumerate(COVERING_SLOTS):
        for cover in covers:
            if not pyramid[slot] and (over := pyramid[cover]):
                return Reason(Fault.GONE_FROM_UNDER, place=pyramid_spot(slot), card=over)
    return None


def _pairing_fault(gone: list[Card]) -> Reason | None:
    ranks = [card.rank for card in gone]
    for card in gone:
        partner = PAIR_TOTAL - card.rank
        count, partner_count = ranks.count(card.rank), ranks.count(partner)
        if card.is_king or count <= partner_count:
            continue
        if count == 1:
            return Reason(Fault.NO_PARTNER_GONE, card=card, partner=Rank(partner))
        return Reason(
            Fault.GONE_ALONE,
            ranks=Rank(card.rank, plural=True),
            partners=Rank(partner, plural=True),
            count=count,
            partner_count=partner_count,
        )
    return None
