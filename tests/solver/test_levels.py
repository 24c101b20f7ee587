from hashlib import sha256
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from game.rules import CLASSIC, GIZA, MAX_DEAL, OPEN, PRESETS, STRICT
from game.solver import make_levels
from game.solver.careless import CarelessGames
from game.solver.levels import Level, deals_at, has_levels, level_of, rows
from game.solver.table import TABLE_DEALS, winnable_deals
from tests.solver.careless import CARELESS_PLAYERS, careless_share, share_won

RELEASED_LEVELS = {
    "classic": "ed62fc9f1e5d00f38f27d58146701e89db502ccd19769077e1cb4ed40ae13953",
    "endless": "f918a12ccab8d92827116c2ff20e47ee16362bc1a9b6467cb62c9439d311896f",
    "open": "b529767aafec279734549018909a239de92286024da1828f95ce7026cd166272",
}
OTHER_GAMES = {name: PRESETS[name] for name in PRESETS if name not in RELEASED_LEVELS}
every_other_game = pytest.mark.parametrize("settings", OTHER_GAMES.values(), ids=OTHER_GAMES)


def some_deals(level, settings, count):
    return Random(0).sample(deals_at(level, settings), count)


@pytest.mark.parametrize("name", RELEASED_LEVELS)
def test_the_levels_of_classic_endless_and_open_never_change(name):
    digits = {
        deal: str(digit)
        for digit, level in enumerate(Level, 1)
        for deal in deals_at(level, PRESETS[name])
    }
    marks = "".join(digits.get(deal, ".") for deal in range(1, max(5000, *digits) + 1))
    assert sha256(marks.encode()).hexdigest() == RELEASED_LEVELS[name]


@pytest.mark.parametrize("settings", PRESETS.values(), ids=PRESETS)
def test_each_winnable_deal_of_the_table_has_one_level_and_no_level_is_short(settings):
    by_level = {level: deals_at(level, settings) for level in Level}
    graded = sorted(deal for deals in by_level.values() for deal in deals)
    assert has_levels(settings)
    assert [deal for deal in graded if deal <= TABLE_DEALS] == list(winnable_deals(settings))
    for level, deals in by_level.items():
        assert len(deals) >= (300 if level in (Level.EASY, Level.MEDIUM) else 80)
        assert list(deals) == sorted(set(deals))
        assert {level_of(deal, settings) for deal in deals} == {level}


def test_a_later_deal_has_a_level_only_if_its_whole_number_is_listed_for_those_rules():
    last = deals_at(Level.EASY, GIZA)[-1]
    graded = {deal for level in Level for deal in deals_at(level, GIZA)}
    others = {last // 10, last % 100_000, last * 10, last + 1, -last, 0, MAX_DEAL} - graded
    assert last > 100_000
    assert {level_of(deal, GIZA) for deal in others} == {None}
    assert level_of(last, CLASSIC) is None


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


@every_other_game
def test_a_careless_player_wins_six_games_in_ten_on_each_easy_deal(settings):
    """`python -m benchmarks.levels` plays every one."""
    deals = some_deals(Level.EASY, settings, 6)
    assert min(careless_share(deal, settings, games=100) for deal in deals) >= 0.6


@every_other_game
def test_careless_wins_fall_gently_from_easy_to_medium_and_then_further(settings):
    easy, medium, hard = (
        mean(careless_share(deal, settings, games=3) for deal in some_deals(level, settings, 25))
        for level in (Level.EASY, Level.MEDIUM, Level.HARD)
    )
    assert easy > medium > easy / 2 > hard


@every_other_game
def test_the_quick_player_wins_as_often_as_one_that_plays_by_the_rules(settings):
    for deal in some_deals(Level.MEDIUM, settings, 2) + some_deals(Level.HARD, settings, 1):
        games = CarelessGames(deal, settings)
        quick = mean(games.wins() for _ in range(400))
        assert quick == pytest.approx(careless_share(deal, settings, games=200), abs=0.12)


def test_the_quick_player_refuses_rules_that_it_would_play_wrongly():
    with pytest.raises(ValueError, match="up/3/pyramid"):
        CarelessGames(1, OPEN)


@pytest.mark.parametrize("name", PRESETS)
def test_the_table_is_in_the_order_that_the_players_give(name):
    settings = PRESETS[name]
    levels = Level if name in RELEASED_LEVELS else (Level.HARD, Level.EXPERT)
    found = [
        [make_levels.difficulty(deals_at(level, settings)[at], settings) for at in (0, -1)]
        for level in levels
    ]
    assert all(max(easier) <= min(harder) for easier, harder in pairwise(found))


def test_regrading_one_preset_gives_the_same_levels_and_keeps_the_others(monkeypatch, tmp_path):
    later = min(deal for level in Level for deal in deals_at(level, STRICT) if deal > TABLE_DEALS)
    level = level_of(later, STRICT)
    # Every level but that of the first later deal has a deal of the table.
    deals = {deals_at(other, STRICT)[0]: other for other in Level if other is not level}
    deals[deals_at(Level.HARD, STRICT)[1]] = Level.HARD
    table = tmp_path / "levels.txt"
    monkeypatch.setattr(make_levels, "LEVELS_FILE", table)
    monkeypatch.setattr(make_levels, "LEAST_DEALS", 1)
    monkeypatch.setattr(make_levels, "winnable_deals", lambda settings: deals)
    monkeypatch.setattr("sys.argv", ["make_levels", "strict"])
    make_levels.main()
    written = dict(line.split(" ", 1) for line in table.read_text().splitlines())
    marks = written.pop("strict")
    assert [marks[deal - 1] for deal in deals] == [rows()["strict"][deal - 1] for deal in deals]
    assert written.pop(f"strict/{level}") == str(later)
    assert written == {key: row for key, row in rows().items() if not key.startswith("strict")}
