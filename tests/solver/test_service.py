import json
import random

import pytest

from game.rules import (
    ALL_SETTINGS,
    CLASSIC,
    ENDLESS,
    STRICT,
    Position,
    Turn,
    format_deck,
    format_line,
    parse_line,
    parse_move,
)
from game.solver import memory, questions, service, slices, solve, worker
from game.solver.hints import plain_hint, ranked_removals
from game.solver.slices import Sliced
from game.solver.table import winnable_deals
from game.solver.wire import pack, unpack
from tests.solver.plain_search import laid_out
from tests.solver.test_verdicts import HARD_LOSS

DEAL = Position.deal(617)


def new_service():
    return Sliced(service.respond)


def request(question, opening=DEAL, line=(), **changes):
    game = {"deck": format_deck(opening.deck), "rules": opening.settings.code}
    asked = {"id": 7, "ask": question, "line": format_line(line), "seconds": 600}
    return json.dumps(game | asked | changes)


def answer_to(text, server=service):
    server.begin(text)
    while (answer := server.work()) is None:
        pass
    return json.loads(answer)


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


@pytest.mark.parametrize("rules", ALL_SETTINGS, ids=lambda s: s.code)
@pytest.mark.sweep
def test_following_only_hints_wins_even_if_the_worker_restarts(rules):
    for deal in random.Random(rules.code).sample(winnable_deals(rules), 2):
        opening = position = Position.deal(deal, rules)
        line, seen, server = [], set(), new_service()
        while not position.is_won:
            if len(line) % 30 == 29:
                server = new_service()
            line.append(parse_move(answer_to(request("hint", opening, line), server)["move"]))
            position = position.after(line[-1])
            cards = position.pyramid, position.stock, position.waste
            cards += (position.pass_number,) if rules.pass_limit else ()
            assert cards not in seen
            seen.add(cards)
        assert answer_to(request("hint", opening, line), server)["move"] is None


def test_hint_is_the_first_removal_that_keeps_the_win():
    refused = 0
    for deal in winnable_deals(CLASSIC)[:8]:
        positions, line = random_game(Position.deal(deal), deal)
        for count, position in enumerate(positions[:50]):
            moves = [*ranked_removals(position), position.stock_move]
            safe = (str(m) for m in moves if m and solve(position.after(m)).winnable)
            best = next(safe, None)
            assert answer_to(request("hint", positions[0], line[:count]))["move"] == best
            refused += best not in (None, str(moves[0]))
    assert refused


@pytest.mark.parametrize("rules", [CLASSIC, STRICT, ENDLESS.changed(goal="all")], ids=str)
def test_last_winnable_is_just_before_the_losing_move(rules):
    losses = 0
    for deal in winnable_deals(rules)[:5]:
        positions, line = random_game(Position.deal(deal, rules), deal)
        answer = answer_to(request("last_winnable", positions[0], line))
        index = answer["index"]
        assert solve(positions[index]).winnable
        assert answer["winnable"] is (index == len(line))
        if index < len(line):
            assert solve(positions[index + 1]).winnable is False
            losses += 1
    assert losses


def test_deal_that_never_could_be_won_has_no_last_winnable():
    answer = answer_to(request("last_winnable", Position.deal(4, STRICT), [Turn()]))
    assert answer == {"id": 7, "winnable": False, "index": None}


def test_verdict_line_starts_after_the_moves_so_far_and_is_tidied():
    line = parse_line("turn 8d+5h")
    position = DEAL.after_line(line)
    rest = parse_line(answer_to(request("verdict", DEAL, line))["line"])
    assert position.after_line(rest).is_won
    assert len(rest) < len(solve(position).line)


def test_shortest_says_whether_it_was_cut_short():
    opening = Position.deal(5)
    whole = answer_to(request("shortest", opening))
    cut = answer_to(request("shortest", opening, seconds=0))
    assert (whole["shortest"], len(whole["line"].split())) == (True, 52)
    assert (cut["shortest"], cut["winnable"]) == (False, True)
    assert opening.after_line(parse_line(cut["line"])).is_won


@pytest.mark.parametrize("opening", [HARD_LOSS, Position.deal(4, STRICT)], ids=["three", "one"])
def test_the_shortest_slices_still_finish(opening, monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    server = new_service()
    server.begin(request("verdict", opening))
    count = 1
    while (answer := server.work()) is None:
        count += 1
    assert count > 3
    assert json.loads(answer)["winnable"] is False
    assert server.work() is None


def test_a_new_request_replaces_the_job_in_hand(monkeypatch):
    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    server = new_service()
    server.begin(request("verdict", HARD_LOSS))
    assert server.work() is None
    assert answer_to('{"id": 8, "ask": "cancel"}', server) == {"id": 8}
    assert server.work() is None
    assert answer_to(request("verdict", HARD_LOSS), server)["winnable"] is False


def test_out_of_time_is_not_known():
    answer = answer_to(request("hint", HARD_LOSS, seconds=0), new_service())
    assert answer == {"id": 7, "winnable": None, "move": None}


def test_a_search_with_little_room_still_decides(monkeypatch):
    monkeypatch.setattr(memory, "ROOM", 5000)
    answer = answer_to(request("verdict", HARD_LOSS), new_service())
    assert answer["winnable"] is False


def test_the_worker_answers_with_the_same_values_that_the_library_gives():
    dead = Position.deal(12)
    worker.begin(pack((3, questions.CanBeWon(dead), 60)))
    assert unpack(worker.work()) == (3, solve(dead))
    worker.begin(pack((4, None, 0)))
    assert unpack(worker.work()) == (4, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "Expecting"),
        ('{"id": 7}', "no 'ask'"),
        (request("best"), '"best" is not a question'),
        (request("hint", deck="7d"), "52 cards"),
        (request("hint", rules="easy"), '"easy"'),
        (request("hint", line=["redeal"]), "still has cards"),
        (request("hint", line=["turn"] * 100_001), "100,000 moves"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_request_is_answered_with_its_cause(text, cause):
    answer = answer_to(text)
    assert answer["winnable"] is None
    assert cause in answer["error"]
    assert answer_to(request("hint"))["winnable"]
