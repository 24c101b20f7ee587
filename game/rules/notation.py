"""Any position, written down and read back: PYRAMID / STOCK / WASTE / PASS.

The pyramid has 28 places, with ** for a card that has gone. Every pile is written top first.
A game with several wastes or columns has them all in WASTE, from left to right, with | between.
"""

from collections.abc import Sequence
from itertools import chain, zip_longest

from game.rules.cards import ALL_CARDS, PAIR_TOTAL, Card, Rank
from game.rules.faults import BadNotation, Fault, Spot
from game.rules.holdings import Holding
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
        _written(position.pyramid),
        _written(position.stock),
        " | ".join(_written(cards[::-1]) for cards in position.pile_cards),
        str(position.pass_number),
    )
    return " / ".join(parts)


def _written(cards: Sequence[Card | None]) -> str:
    return " ".join(str(card or GONE) for card in cards)


def parse_position(text: str, settings: Settings = CLASSIC) -> Position:
    """Raises BadNotation, with the cause and the place, for a position that cannot be.

    >>> position = parse_position("7d" + " **" * 27 + " / 6c / / 2")
    >>> position.score, position.pass_number
    (785, 2)
    """
    parts = text.split("/", 4)
    if len(parts) != 4:
        raise BadNotation(Reason(Fault.FOUR_PARTS))
    number = parts[3].strip()
    if not (number.isdecimal() and len(number) <= _LONGEST_PASS):
        raise BadNotation(Reason(Fault.NOT_A_PASS, text=quoted(number)))
    return checked_position(
        [None if code == GONE else Card.parse(code) for code in parts[0].split()],
        [Card.parse(code) for code in parts[1].split()],
        [[Card.parse(code) for code in pile.split()] for pile in parts[2].split("|")],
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
    return checked_position(pyramid, stock, [waste], pass_number, settings)


def checked_position(
    pyramid: Sequence[Card | None],
    stock: Sequence[Card],
    piles: Sequence[Sequence[Card]],
    pass_number: int,
    settings: Settings,
) -> Position:
    """Like `make_position`, for any number of wastes or columns."""
    fault = (
        _size_fault(len(pyramid), len(stock), [*map(len, piles)], settings.holding)
        or _pass_fault(pass_number, len(stock), settings)
        or _place_fault(pyramid, stock, piles)
    )
    gone = sorted(set(ALL_CARDS).difference(pyramid, stock, *piles))
    if fault := fault or _pairing_fault(gone):
        raise BadNotation(fault)
    top_last = tuple(tuple(reversed(pile)) for pile in piles)
    as_dealt = filter(None, chain.from_iterable(zip_longest(*top_last)))
    # Where the gone cards lay is not known, and no longer matters. They fill the deck's gaps.
    laid_out = [card or gone.pop() for card in pyramid]
    deck = (*laid_out, *gone, *as_dealt, *stock)
    return Position.laid_out(
        deck, settings, tuple(pyramid), tuple(stock), top_last, pass_number
    ).settled()


def pyramid_spot(slot: int) -> Reason:
    return Reason(Spot.PYRAMID, row=ROW_OF[slot] + 1, number=COLUMN_OF[slot] + 1)


def _size_fault(places: int, stock: int, piles: list[int], holding: Holding) -> Reason | None:
    if places != PYRAMID_SIZE:
        return Reason(Fault.PYRAMID_SIZE, count=places)
    if stock and not holding.has_stock:
        return Reason(Fault.NO_STOCK)
    if len(piles) != holding.pile_count:
        return Reason(Fault.PILE_COUNT, count=len(piles), limit=holding.pile_count)
    if holding.has_stock and stock + sum(piles) > _PILE_SIZE:
        return Reason(Fault.PILES_SIZE, count=stock + sum(piles))
    # Each pile has had an equal share of the cards that are not in the stock.
    most, share = max(piles), (_PILE_SIZE - stock) // len(piles)
    if most > share:
        return Reason(Fault.PILE_TOO_BIG, pile=piles.index(most) + 1, count=most, limit=share)
    return None


def _pass_fault(number: int, stock: int, settings: Settings) -> Reason | None:
    if number < 1:
        return Reason(Fault.NOT_A_PASS, text=str(number))
    if settings.pass_limit and number > settings.pass_limit:
        return Reason(Fault.PASS_BEYOND_LIMIT, number=number, limit=settings.pass_limit)
    step = settings.holding.cards_per_turn
    if number == 1 and stock and (_PILE_SIZE - stock) % step:
        return Reason(Fault.STOCK_OUT_OF_STEP, step=step, count=stock)
    return None


def _place_fault(
    pyramid: Sequence[Card | None], stock: Sequence[Card], piles: Sequence[Sequence[Card]]
) -> Reason | None:
    placed = [(card, pyramid_spot(slot)) for slot, card in enumerate(pyramid) if card]
    placed += [(card, Reason(Spot.STOCK, number=number)) for number, card in enumerate(stock, 1)]
    for pile, cards in enumerate(piles, 1):
        spot, facts = (Spot.PILE, {"pile": pile}) if len(piles) > 1 else (Spot.WASTE, {})
        placed += [(card, Reason(spot, number=at, **facts)) for at, card in enumerate(cards, 1)]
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
