"""The page's questions, and the worker that answers them a slice at a time."""

import random
import subprocess
import sys
from math import inf

import pytest

from game.rules import (
    ALL_SETTINGS,
    CLASSIC,
    ENDLESS,
    FIXED_GAMES,
    STRICT,
    Position,
    Turn,
    parse_line,
)
from game.solver import SCORE, questions, solve, worker
from game.solver.hints import plain_hint, ranked_removals
from game.solver.memory import Memory
from game.solver.questions import (
    CanBeWon,
    CanReach,
    Hint,
    HowToWin,
    LastWinnable,
    WhereLost,
    WhichMove,
)
from game.solver.table import winnable_deals
from game.solver.tasks import finish
from game.solver.wire import pack, unpack
from tests.solver.plain_search import laid_out
from tests.solver.test_best import HARD
from tests.solver.test_verdicts import HARD_LOSS


def ask(question, kept=None, deadline=inf):
    return finish(question.answer(kept or Memory(), deadline))


def random_game(opening, seed):
    rng, positions, line = random.Random(seed), [opening], []
    while len(line) < 90 and (moves := positions[-1].legal_moves()):
        line.append(rng.choice(moves))
        positions.append(positions[-1].after(line[-1]))
    return positions, line


def test_plain_hint_prefers_the_removal_that_frees_the_most():
    position = laid_out("2c 3c 4c 6c 7c Kd", "Jd Td 9d", CLASSIC)
    assert [str(move) for move in ranked_removals(position)] == ["6c+7c", "Kd"]
    assert str(plain_hint(position)) == "6c+7c"


def test_plain_hint_turns_when_nothing_pairs_and_is_silent_at_an_end():
    assert plain_hint(laid_out("2c", "Jd", CLASSIC)) == Turn()
    assert plain_hint(laid_out("7d 6c", "2c 3c Jd Td", CLASSIC)) is None
    assert plain_hint(laid_out("", "2c Jd", CLASSIC)) is None


@pytest.mark.parametrize("rules", [*ALL_SETTINGS, *FIXED_GAMES.values()], ids=lambda s: s.code)
@pytest.mark.sweep
def test_following_only_hints_wins_even_if_the_worker_restarts(rules):
    position = Position.deal(random.Random(rules.code).choice(winnable_deals(rules)), rules)
    seen = set()
    while not position.is_won:
        if len(seen) % 30 == 0:
            kept = Memory()
        position = position.after(ask(WhichMove(position), kept).move)
        cards = position.pyramid, position.stock, position.pile_cards
        cards += (position.pass_number,) if rules.pass_limit or rules.is_fixed else ()
        assert cards not in seen
        seen.add(cards)
    assert ask(WhichMove(position), kept) == Hint(True, None)


def test_hint_is_the_first_removal_that_keeps_the_win():
    refused, kept = 0, Memory()
    for deal in winnable_deals(CLASSIC)[:8]:
        positions, _ = random_game(Position.deal(deal), deal)
        for position in positions[:50]:
            moves = [*ranked_removals(position), position.stock_move]
            best = next((m for m in moves if m and solve(position.after(m)).winnable), None)
            assert ask(WhichMove(position), kept).move == best
            refused += best not in (None, moves[0])
    assert refused


@pytest.mark.parametrize("rules", [CLASSIC, STRICT, ENDLESS.changed(goal="all")], ids=str)
def test_last_winnable_is_just_before_the_losing_move(rules):
    losses = 0
    for deal in winnable_deals(rules)[:5]:
        positions, line = random_game(Position.deal(deal, rules), deal)
        winnable, moves, _ = ask(WhereLost(positions[0], tuple(line)))
        assert solve(positions[moves]).winnable
        assert winnable is (moves == len(line))
        if moves < len(line):
            assert solve(positions[moves + 1]).winnable is False
            losses += 1
    assert losses


def test_deal_that_never_could_be_won_has_no_last_winnable():
    start = Position.deal(4, STRICT)
    assert ask(WhereLost(start, (Turn(),))) == LastWinnable(False, None, solve(start).why)


def test_whether_a_score_is_in_reach_is_not_guessed_when_time_runs_out():
    asked = [CanReach(HARD, SCORE, amount) for amount in (1275, 1276)]
    assert [ask(question) for question in asked] == [True, False]
    assert ask(asked[1], deadline=0) is None


def test_the_line_that_people_watch_is_tidied():
    position = Position.deal(617).after_line(parse_line("turn 8d+5h"))
    line = ask(HowToWin(position)).line
    assert position.after_line(line).is_won
    assert len(line) < len(solve(position).line)


def test_shortest_says_whether_it_was_cut_short():
    question = HowToWin(Position.deal(5), shortest=True)
    whole, cut = ask(question), ask(question, deadline=0)
    assert (whole.shortest, len(whole.line)) == (True, 52)
    assert (cut.shortest, cut.winnable) == (False, True)
    assert question.position.after_line(cut.line).is_won


@pytest.mark.parametrize("rules", [CLASSIC, *FIXED_GAMES.values()], ids=lambda s: s.code)
def test_hints_win_even_if_no_removal_is_proven_in_time(rules, monkeypatch):
    monkeypatch.setattr(questions, "WORK_FOR_ONE_REMOVAL", 0)
    position, kept = Position.deal(winnable_deals(rules)[0], rules), Memory()
    for _ in range(200):
        if move := ask(WhichMove(position), kept).move:
            position = position.after(move)
    assert position.is_won


def test_out_of_time_is_not_known():
    assert ask(WhichMove(HARD_LOSS), deadline=0) == Hint(None, None)


@pytest.mark.parametrize(
    "opening", [HARD_LOSS, Position.deal(238, CLASSIC.changed(passes=1))], ids=["three", "one"]
)
def test_a_new_request_replaces_the_job_in_hand_and_short_slices_finish(opening, monkeypatch):
    monkeypatch.setattr(worker, "SLICE_SECONDS", 0)
    server = worker.Worker()
    server.begin(pack((1, CanBeWon(opening), 600)))
    assert server.work() is None
    server.begin(pack((2, None, 0)))
    assert unpack(server.work()) == (2, None)
    assert server.work() is None

    server.begin(pack((3, CanBeWon(opening), 600)))
    slices = 1
    while (answer := server.work()) is None:
        slices += 1
    number, verdict = unpack(answer)
    assert (number, verdict.winnable, slices > 2) == (3, False, True)
    assert server.work() is None


def test_the_worker_answers_with_the_same_values_that_the_library_gives():
    dead = Position.deal(12)
    worker.begin(pack((3, CanBeWon(dead), 60)))
    assert unpack(worker.work()) == (3, solve(dead))


def test_questions_and_answers_load_no_search():
    code = "import sys, game.solver.questions, game.solver.answers; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "game.solver.questions" in loaded
    assert "game.solver.board" not in loaded  # Every search stands on this.
