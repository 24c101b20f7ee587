import re
from functools import cache

import pytest

from game.rules import CLASSIC, Card, Position, rank_name
from game.rules.layout import COVERING_SLOTS
from game.solver import dead_at_a_glance, solve
from tests.solver.plain_search import laid_out

OVERLAP = CLASSIC.changed(overlap="on")


@cache
def slots_under(slot):
    return {under for cover in COVERING_SLOTS[slot] for under in {cover, *slots_under(cover)}}


def can_pair(position, *cards):
    if not all(card in position.pyramid for card in cards):
        return True
    upper, lower = sorted(map(position.pyramid.index, cards))
    neighbours = position.settings.overlap_pairs and lower in COVERING_SLOTS[upper]
    return neighbours or lower not in slots_under(upper)


def each_has_a_partner(position, cards):
    needy = next((card for card in cards if card in position.pyramid), None)
    return needy is None or any(
        each_has_a_partner(position, cards - {needy, other})
        for other in cards
        if needy.rank + other.rank == 13 and can_pair(position, needy, other)
    )


@pytest.mark.parametrize(
    ("pyramid", "stock", "reason"),
    [
        (
            "7d 6c 6d 6h 6s Kc",
            "7c 7h 7s",
            "All four 6s lie under the 7 of diamonds.",
        ),
        ("7d 6c 6d 6h", "7c 7h", "All three 6s left lie under the 7 of diamonds."),
        ("Ad Qc Qd", "Ac", "Both queens left lie under the ace of diamonds."),
        ("7d 6c", "", "The only 7 left lies above the 6 of clubs."),
        ("7d 6c Kd 7h", "6d", "Both 7s left lie under or above the 6 of clubs."),
        (
            "7d 7c Kd 6c 6d Kc 6s",
            "6h 7h 7s",
            "The 7 of diamonds and the 7 of clubs have only one 6 between them:"
            " the other 6s lie under both.",
        ),
    ],
)
def test_reason_names_the_cards(pyramid, stock, reason):
    position = laid_out(pyramid, stock, CLASSIC)
    assert dead_at_a_glance(position).reason == solve(position).reason == reason


def test_proof_marks_the_card_and_its_partners():
    dead = dead_at_a_glance(laid_out("Ad Qc Qd", "Ac", CLASSIC))
    assert dead.cards == tuple(map(Card.parse, ["Ad", "Qc", "Qd"]))


def test_overlap_excepts_only_direct_neighbours():
    assert dead_at_a_glance(laid_out("7d 6c", "", OVERLAP)) is None
    assert dead_at_a_glance(laid_out("7d Kc Kd 6c", "", OVERLAP))


@pytest.mark.parametrize("rules", [CLASSIC, OVERLAP], ids=["off", "on"])
def test_proof_is_true_and_found_whenever_partners_cannot_be_matched(rules):
    sizes = set()
    for deal in range(1, 400):
        position = Position.deal(deal, rules)
        for _ in range(deal % 4 * 8):
            position = position.after_line(position.legal_moves()[:1])
        dead = dead_at_a_glance(position)
        left = position.cards_left
        kinds = ({card for card in left if card.rank in (low, 13 - low)} for low in range(1, 7))
        assert (dead is None) is all(each_has_a_partner(position, cards) for cards in kinds)
        if dead is None:
            continue
        needy = [card for card in dead.cards if card.rank == dead.cards[0].rank]
        lost = dead.cards[len(needy) :]
        usable = [card for card in left if card.rank == lost[0].rank and card not in lost]
        assert len(usable) == len(needy) - 1
        assert not any(can_pair(position, card, other) for card in needy for other in lost)
        slot = position.pyramid.index
        sides = {"under" if slot(b) > slot(a) else "above" for a in needy for b in lost}
        assert set(re.findall("under|above", dead.reason)) == sides
        assert rank_name(lost[0].rank) in dead.reason
        assert all(card.name in dead.reason for card in needy)
        sizes.add(len(needy))
    assert sizes == {1, 2}
