import random
from pathlib import Path

import pytest

from game.rules import ALL_SETTINGS, CLASSIC, DECIDING_SETTINGS
from game.solver.make_table import decide, packed
from game.solver.table import TABLE_DEALS, TABLE_FILE, is_winnable, winnable_deals
from tests.solver.test_verdicts import REFERENCE


def stored(deal):
    return [is_winnable(deal, rules) for rules in DECIDING_SETTINGS]


@pytest.mark.parametrize(("passes", "total"), [(1, 442), (3, 3415), ("unlimited", 3425)])
def test_totals_match_the_known_counts(passes, total):
    assert len(winnable_deals(CLASSIC.changed(passes=passes))) == total


def test_table_matches_the_reference_under_every_setting():
    for rules in ALL_SETTINGS:
        column = rules.code.rpartition("/")[0]
        expected = [int(row["deal"]) for row in REFERENCE if row[column] == "1"]
        assert [deal for deal in winnable_deals(rules) if deal <= len(REFERENCE)] == expected


def test_a_sample_solves_to_the_same():
    for deal in [1, TABLE_DEALS, *random.Random(0).sample(range(201, TABLE_DEALS), 8)]:
        assert decide(deal) == stored(deal), deal


def test_reading_undoes_packing():
    assert (
        packed([stored(deal) for deal in range(1, TABLE_DEALS + 1)])
        == Path(TABLE_FILE).read_bytes()
    )


@pytest.mark.parametrize("deal", [-1, 0, TABLE_DEALS + 1])
def test_deal_beyond_the_table_is_not_known(deal):
    assert is_winnable(deal, CLASSIC) is None
