from itertools import pairwise

import pytest

from game.rules import CLASSIC, FIXED_GAMES, PRESETS
from game.solver import make_levels
from game.solver.levels import Level, deals_at, has_levels, level_of, rows
from game.solver.table import winnable_deals
from tests.solver.careless import CARELESS_PLAYERS, digger, share_won

every_preset = pytest.mark.parametrize("settings", PRESETS.values(), ids=PRESETS)


@every_preset
def test_each_level_has_its_share_of_the_winnable_deals_and_no_others(settings):
    winnable = winnable_deals(settings)
    by_level = {level: deals_at(level, settings) for level in Level}
    assert has_levels(settings)
    assert sorted(deal for deals in by_level.values() for deal in deals) == list(winnable)
    for level, deals in by_level.items():
        assert len(deals) >= len(winnable) * 15 // 100 > 50
        assert {level_of(deal, settings) for deal in deals} == {level}


def test_a_dead_deal_or_one_beyond_the_table_has_no_level():
    dead = min(set(range(1, 100)).difference(winnable_deals(CLASSIC)))
    assert [level_of(deal, CLASSIC) for deal in (dead, 0, -1, 5001)] == [None] * 4


def test_custom_rules_have_no_levels():
    custom = CLASSIC.changed(overlap="on")
    assert not has_levels(custom)
    assert level_of(492, custom) is None
    assert deals_at(Level.EASY, custom) == ()


def test_the_newcomers_first_deal_is_easy():
    assert level_of(492, CLASSIC) is Level.EASY


@pytest.mark.parametrize("player", CARELESS_PLAYERS)
def test_a_careless_player_wins_clearly_fewer_at_each_level(player):
    shares = [share_won(player, level, CLASSIC, games=120) for level in Level]
    assert shares[0] >= 2 / 3
    assert shares[-1] <= 0.04
    assert all(harder < 0.7 * easier for easier, harder in pairwise(shares))


@pytest.mark.parametrize("settings", FIXED_GAMES.values(), ids=FIXED_GAMES)
def test_in_the_three_games_a_careless_player_wins_far_more_easy_deals_than_expert_ones(settings):
    easy, expert = (share_won(digger, at, settings, games=60) for at in (Level.EASY, Level.EXPERT))
    assert easy > 3 * expert + 0.02


@every_preset
def test_the_table_is_in_the_order_that_the_players_give(settings):
    deals = [deals_at(level, settings)[at] for level in Level for at in (0, -1)]
    found = [make_levels.difficulty(deal, settings) for deal in deals]
    assert all(max(found[at : at + 2]) <= min(found[at + 2 :]) for at in (0, 2, 4))


def test_regrading_one_preset_keeps_the_others(monkeypatch, tmp_path):
    table = tmp_path / "levels.txt"
    deals = [deals_at(level, PRESETS["open"])[0] for level in Level]
    monkeypatch.setattr(make_levels, "LEVELS_FILE", table)
    monkeypatch.setattr(make_levels, "winnable_deals", lambda settings: deals)
    monkeypatch.setattr("sys.argv", ["make_levels", "open"])
    make_levels.main()
    written = dict(line.split() for line in table.read_text().splitlines())
    assert [written["open"][deal - 1] for deal in deals] == list("1234")
    assert written | {"open": rows()["open"]} == rows()
