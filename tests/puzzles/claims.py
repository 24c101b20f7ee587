"""Checks what a puzzle says of a wrong move against the cards, by other means than it used."""

from game.puzzles.proofs import Flaw, ways_to_win, why_wrong
from game.rules import Pair, Turn
from game.solver.coach.sentences import Loss
from game.solver.reasons import ABOVE, BOTH_SIDES, NO_PARTNER, ONE_PARTNER_FOR_TWO, UNDER

# Each sentence about a shortage: where it says the partners lie, and how many it says are left.
_SHORTAGES = {why: (side, count) for (side, count), why in NO_PARTNER.items()}
_SHORTAGES |= {why: (side, None) for side, why in ONE_PARTNER_FOR_TWO.items()}


def _under(position, card):
    covers = position.cards_covering(card)
    return set(covers).union(*(_under(position, cover) for cover in covers))


def _side(position, card, other):
    if other in _under(position, card):
        return UNDER
    return ABOVE if card in _under(position, other) else None


def _is_short(position, why, cards):
    side, count = _SHORTAGES[why.why]
    needy = {why.facts["card"], why.facts.get("other", why.facts["card"])}
    partners = [card for card in position.cards_left if card.rank == why.facts["rank"].value]
    blocked = [p for p in partners if all(_side(position, card, p) for card in needy)]
    sides = {_side(position, card, p) for card in needy for p in blocked}
    return (
        all(card.rank + p.rank == 13 for card in needy for p in partners)
        and sides == ({UNDER, ABOVE} if side == BOTH_SIDES else {side})
        and len(partners) - len(blocked) == len(needy) - 1
        and count in (None, len(partners))
        and set(cards) == needy.union(blocked)
    )


def _wins_without(position, is_forbidden):
    """Whether any win makes no forbidden move."""
    wins, reached = ways_to_win(position), {position}
    while reached and not any(each.is_won for each in reached):
        steps = ((at, move, after) for at in reached for move, after in wins[at].items())
        reached = {after for at, move, after in steps if not is_forbidden(at, move)}
    return bool(reached)


def reason_is_true(before, move):
    why, cards = why_wrong(before, move)
    if why.why in _SHORTAGES:
        return _is_short(before.after(move), why, cards)
    card, other = why.facts["card"], why.facts.get("other")

    def serves_the_pyramid(*used):
        pairs = {Pair(each, needy) for each in used for needy in before.pyramid_cards} - {move}
        return lambda at, made: made in pairs

    # Each sentence says that every win makes a move of some kind.
    musts = {
        Flaw.KEPT_FOR: [lambda at, made: made == Pair(card, other) != move],
        Flaw.KEPT_FOR_STOCK: [lambda at, made: made == Pair(card, other) and other in before.stock],
        Loss.NEEDED_INSIDE: [serves_the_pyramid(card)],
        Loss.NEEDED_BY_PYRAMID: [serves_the_pyramid(card), serves_the_pyramid(other)],
        Loss.NEEDED_APART: [serves_the_pyramid(card, other)],
        Loss.BURIED: [
            lambda at, made: made != Turn() and card in made.cards and at.waste == before.waste
        ],
    }[why.why]
    return not any(_wins_without(before, must) for must in musts)
