"""The solver of Tut's Tomb, Apophis and Giza."""

import csv
import random
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli.main import main
from game.rules import (
    APOPHIS,
    FIXED_GAMES,
    GIZA,
    STRICT,
    TUT,
    Position,
    parse_move,
    parse_position,
)
from game.solver import SCORE, best, dead_at_a_glance, fair_hint, solve
from game.solver.games import several_piles, sweep, tut
from game.solver.games.offers import NotOffered
from game.solver.games.solver import TIDY, GameSolver
from game.solver.hints import plain_hint, ranked_removals
from game.solver.make_table import decide_games
from game.solver.table import GAMES_ROWS, TABLE_DEALS, is_winnable, winnable_deals
from game.solver.tasks import finish
from tests.positions import careless_line
from tests.solver.plain_search import fewest_moves, late_position

TEXT = (Path(__file__).parents[1] / "data/games.tsv").read_text()
REFERENCE = list(csv.DictReader(TEXT.splitlines(), delimiter="\t"))
each_game = pytest.mark.parametrize("game", FIXED_GAMES.values(), ids=FIXED_GAMES)


def verdict_of(position, solver=None, deadline=None):
    return finish((solver or GameSolver(position)).verdict(position, TIDY, deadline))


def can_win(solver, position):
    return finish(solver.plan(position)) is not None


def late_in(game, rng):
    """A few cards of a few ranks, dealt as `game` holds them, some random moves on."""
    cards = late_position(rng, STRICT, most_pairs=8)
    stock, piles = game.holding.dealt(cards.waste + cards.stock)
    number = rng.randint(2, 3) if game.holding.has_stock else 1
    position = Position.laid_out(cards.deck, game, cards.pyramid, stock, piles, number)
    for _ in range(rng.randint(0, 4)):
        if moves := position.legal_moves():
            position = position.after(rng.choice([*moves, moves[-1], moves[-1]]))
    return position


@each_game
def test_verdicts_match_the_reference_and_lines_win(game):
    for row in REFERENCE[:16]:
        position = Position.deal(int(row["deal"]), game)
        verdict = solve(position)
        assert verdict.winnable == (row[game.code] == "1"), row
        assert position.after_line(verdict.line).is_won == verdict.winnable
        assert (verdict.reason is None) == verdict.winnable


@pytest.mark.parametrize(("game", "total"), [(TUT, 2838), (APOPHIS, 3425), (GIZA, 1827)])
def test_the_table_matches_the_reference_and_the_known_total(game, total):
    assert len(winnable_deals(game)) == total
    for row in REFERENCE:
        assert is_winnable(int(row["deal"]), game) == (row[game.code] == "1")


def test_a_sample_of_the_table_solves_to_the_same():
    for deal in [TABLE_DEALS, *random.Random(0).sample(range(201, TABLE_DEALS), 8)]:
        stored = [is_winnable(deal, game) for game in GAMES_ROWS]
        assert [won for won, _ in decide_games(deal)] == stored


@each_game
def test_mid_game_verdicts_match_plain_search(game):
    rng, outcomes = random.Random(0), set()
    for _ in range(25):
        position = late_in(game, rng)
        verdict, fewest = verdict_of(position), fewest_moves(position)
        assert verdict.winnable == (fewest is not None), position
        assert position.after_line(verdict.line).is_won == verdict.winnable
        assert len(verdict.line) <= 1.5 * (fewest or 0)
        assert not (verdict.winnable and (dead_at_a_glance(position) or position.is_stuck))
        has_ended = position.is_stuck or position.is_won
        assert plain_hint(position) in ([None] if has_ended else position.legal_moves())
        outcomes.add(verdict.winnable)
    assert outcomes == {True, False}


TUT_KING = "Ad" + " **" * 27 + " / Qd Jd 2d / Kh Kc / 3"
APOPHIS_KING = (
    "2d 8h 6d 9d Ad Jd 9s 2h Ac 5h Qc 7d 6s Jh 4s ** 5d ** ** Qs ** ** ** ** ** ** ** **"
    " / 4c 2s Th / Td 8c As Qd | 5s Ah 8s Js Qh | Kh 7s 3c 3d Kc / 2"
)


@pytest.mark.parametrize(("game", "text"), [(TUT, TUT_KING), (APOPHIS, APOPHIS_KING)])
def test_a_king_is_left_on_a_waste_when_taking_it_loses(game, text):
    position = parse_position(text, game)
    assert verdict_of(position.after(parse_move("Kh"))).winnable is False
    assert position.after_line(verdict_of(position).line).is_won


@each_game
def test_what_is_remembered_changes_no_verdict(game):
    rng = random.Random(1)
    for deal in winnable_deals(game)[:2]:
        position = Position.deal(deal, game)
        learning = GameSolver(position)
        for _ in range(30):
            expected = can_win(GameSolver(position), position)
            assert can_win(learning, position) == expected
            if not expected or position.is_won:
                break
            position = position.after(rng.choice(position.legal_moves()))


@pytest.mark.parametrize(("game", "deal", "room"), [(TUT, 5, 800), (TUT, 1, 8), (APOPHIS, 1, 8)])
def test_a_search_that_overflows_its_room_is_still_exact(game, deal, room):
    position = Position.deal(deal, game)
    assert can_win(GameSolver(position, room), position) == is_winnable(deal, game)


@pytest.mark.parametrize(("has_time_for_removals", "pauses"), [(True, 40), (False, 40), (False, 1)])
def test_hints_never_go_round_in_circles_with_unlimited_passes(
    has_time_for_removals, pauses, monkeypatch
):
    monkeypatch.setattr(tut, "DEPTH_FIRST_PAUSES", pauses)
    for deal in winnable_deals(TUT)[:2]:
        position = Position.deal(deal, TUT)
        solver, seen = GameSolver(position), set()
        while not position.is_won:
            cards = replace(position, pass_number=1)
            assert cards not in seen
            seen.add(cards)
            removals = ranked_removals(position) if has_time_for_removals else []
            safe = (move for move in removals if can_win(solver, position.after(move)))
            first = solver.line(position, finish(solver.plan(position)))[0]
            position = position.after(next(safe, first))


@pytest.mark.parametrize(
    ("game", "deal", "words"),
    [
        (TUT, 5, "turned three at a time"),
        (TUT, 12, "only one queen between them"),
        (GIZA, 7, "never free with a partner"),
    ],
)
def test_a_lost_deal_gets_the_simplest_true_reason(game, deal, words):
    assert words in verdict_of(Position.deal(deal, game)).reason


def test_no_reason_in_giza_speaks_of_a_stock():
    rng = random.Random(2)
    positions = [late_in(GIZA, rng) for _ in range(60)]
    for deal in range(12, 30):
        start = Position.deal(deal, GIZA)
        positions += [start, start.after_line(careless_line(start))]
    reasons = {verdict_of(position).reason or "" for position in positions}
    assert "No card can be removed." in reasons
    assert not any("stock" in reason for reason in reasons)


def test_a_search_that_runs_out_of_time_says_not_known_and_can_be_taken_up_again():
    position = Position.deal(41, TUT)
    solver = GameSolver(position)
    assert verdict_of(position, solver, deadline=0).winnable is None
    assert verdict_of(position, solver).winnable is False


def test_a_position_that_no_play_reaches_is_refused():
    position = Position.deal(1, TUT)
    with pytest.raises(ValueError, match="gone"):
        verdict_of(replace(position, stock=position.stock[3:]))


@each_game
@pytest.mark.parametrize(
    "ask", [lambda start: solve(start, shortest=True), lambda start: best(start, SCORE), fair_hint]
)
def test_what_is_not_offered_is_refused_plainly(game, ask):
    with pytest.raises(NotOffered, match=f'not offered for the rules "{game.code}"'):
        ask(Position.deal(1, game))


@each_game
def test_the_command_solves_a_game_and_refuses_its_settings_and_shortest_lines(game, capsys):
    call = ["solve", "1", "--rules", game.code]
    assert main(call) == 0
    assert capsys.readouterr().out.startswith(f"Rules: {game.code}\n")
    for flags, words in ((["--shortest"], "not offered"), (["--kings", "tap"], "are fixed")):
        assert main(call + flags) == 2
        printed = capsys.readouterr()
        assert words in printed.err and not printed.out


def turned(deal, game, times):
    position = Position.deal(deal, game)
    for _ in range(times):
        position = position.after(position.stock_move)
    return position


def checked_verdict(position):
    verdict = finish(GameSolver(position).verdict(position, (), None))
    assert position.after_line(verdict.line).is_won == verdict.winnable
    return verdict.winnable


def test_a_sweep_alone_decides_tuts_tomb(monkeypatch):
    monkeypatch.setattr(tut, "DEPTH_FIRST_PAUSES", 0)
    monkeypatch.setattr(sweep, "WIDTHS", (1, None))
    monkeypatch.setattr(sweep, "LARGE", 20)
    monkeypatch.setattr(sweep, "SIDE_WIDTH", 4)
    for deal in range(1, 7):
        assert checked_verdict(Position.deal(deal, TUT)) == is_winnable(deal, TUT)
    rng = random.Random(3)
    for position in [late_in(TUT, rng) for _ in range(20)]:
        assert checked_verdict(position) == (fewest_moves(position) is not None), position


# The verdicts are those of an exhaustive search in C.
@pytest.mark.parametrize(
    ("deal", "turns", "winnable"),
    [(54825, 17, False), (41295, 18, True), (3065, 14, True), (40548, 13, False)],
)
def test_apophis_is_decided_after_a_pass_with_no_removal(deal, turns, winnable):
    assert checked_verdict(turned(deal, APOPHIS, turns)) == winnable


def test_a_rare_winning_ending_survives_being_sifted_among_many(monkeypatch):
    monkeypatch.setattr(several_piles, "TRIED_EARLY", 0)
    assert checked_verdict(turned(3065, APOPHIS, 14))
