"""Every claim of a review is checked by plain search, on positions small enough for it."""

import random
from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from game.rules import (
    ALL_SETTINGS,
    CLASSIC,
    STRICT,
    TUT,
    Card,
    Pair,
    Position,
    Redeal,
    Turn,
    parse_line,
    parse_move,
)
from game.solver import fair_hint, solve
from game.solver.coach import mistakes
from game.solver.coach.questions import (
    MistakeOrLuck,
    MovesToSave,
    PointsToSave,
    WhichMoveAndWhy,
    WhyLost,
)
from game.solver.coach.sentences import Blame, Loss
from game.solver.memory import Memory
from game.solver.reasons import Lost
from game.solver.tasks import finish
from game.solver.wire import pack, unpack
from tests.positions import careless_line
from tests.solver.plain_search import fewest_moves, laid_out, late_position
from tests.solver.test_verdicts import HARD_LOSS


def ask(question, deadline=float("inf")):
    """As the page does: both the question and its answer travel."""
    return unpack(pack(finish(unpack(pack(question)).answer(Memory(), deadline))))


def reachable(position, allowed=lambda move: True):
    waiting, seen = [position], set()
    while waiting:
        now = waiting.pop()
        key = now if now.settings.pass_limit else replace(now, pass_number=1)
        if key not in seen:
            yield now
            seen.add(key)
            waiting += [now.after(move) for move in now.legal_moves()[::-1] if allowed(move)]


def wins(position, allowed=lambda move: True):
    return any(now.is_won for now in reachable(position, allowed))


def random_game(chance, settings):
    start = now = late_position(chance, settings, most_pairs=6)
    moves = []
    while not (now.is_won or now.is_stuck) and len(moves) < 40:
        legal = now.legal_moves()
        moves.append(legal[0] if chance.random() < 0.6 else chance.choice(legal))
        now = now.after(moves[-1])
    return start, tuple(moves)


@cache
def reviewed_games():
    chance = random.Random(12)
    games = [random_game(chance, settings) for settings in ALL_SETTINGS * 14 + (STRICT,) * 500]
    return [(start, moves, ask(WhyLost(start, tuple(moves)))) for start, moves in games]


def losing_moves():
    for start, moves, found in reviewed_games():
        if found.better:
            yield start.after_line(moves[: found.last_winnable]), moves[found.last_winnable], found


def with_unseen_in_every_order(position):
    shown = position.stock[: position.settings.stock_face_up]
    for order in permutations(position.stock[len(shown) :]):
        yield replace(position, stock=shown + order)


def test_the_game_could_be_won_up_to_the_move_named_and_not_after_it():
    for start, moves, found in reviewed_games():
        if found.last_winnable is None:
            assert not wins(start) and found.why and not found.better
        elif found.last_winnable == len(moves):
            assert wins(start.after_line(moves)) and not found.why and not found.better
        else:
            before = start.after_line(moves[: found.last_winnable])
            assert not wins(before.after(moves[found.last_winnable]))
            assert wins(before.after(found.better))
            assert found.cards and set(found.cards) <= set(before.cards_left)


def partners_ever(position, card):
    """Those that `card` could pair with if any card could be lifted off as soon as it is free."""
    return {
        other
        for other in position.cards_left
        if other.rank + card.rank == 13
        and Pair(card, other) in dug_out(position, {card, other}).removals()
    }


def dug_out(position, cards):
    pile = tuple(card for card in cards if card not in position.pyramid)
    now = replace(position, stock=(), waste=pile, just_turned=False)
    while spare := set(now.free_cards) - cards:
        now = replace(now, pyramid=tuple(None if c in spare else c for c in now.pyramid))
    return now


def wins_leaving(position, card, stock_move):
    """Whether some win leaves `card` alone until it next turns or redeals."""
    others = (position.after(move) for move in position.removals() if card not in move.cards)
    return (
        position.is_won
        or (position.stock_move == stock_move and wins(position.after(stock_move)))
        or any(wins_leaving(other, card, stock_move) for other in others)
    )


def is_true(before, move, found):
    facts, after = found.why.facts, before.after(move)
    card, other = facts.get("card"), facts.get("other")
    inside = set(before.pyramid_cards)

    def can_win_unless(forbidden):
        return wins(before, lambda m: not (isinstance(m, Pair) and forbidden(set(m.cards))))

    match found.why.why:
        case Loss.LAST_PARTNER:
            (last,) = partners_ever(before, card)
            return last in move.cards and last.rank == facts["rank"].value
        case Loss.ONE_PARTNER_FOR_TWO:
            (left,) = partners_ever(after, card) | partners_ever(after, other)
            return left.rank == facts["rank"].value
        case Loss.NEEDED_INSIDE:
            return not can_win_unless(lambda pair: card in pair and pair <= inside)
        case Loss.NEEDED_BY_PYRAMID:
            # Each win spends each of them on the pyramid.
            return not any(
                can_win_unless(lambda pair, c=c: c in pair and pair & inside) for c in (card, other)
            )
        case Loss.NEEDED_APART:
            return not can_win_unless(lambda p: p <= inside and len(p & {card, other}) == 1)
        case Loss.MISSED_PAIR:
            keep_win = [m for m in before.legal_moves() if wins(before.after(m))]
            return before.just_turned and keep_win == [Pair(card, other)]
        case Loss.BURIED | Loss.BURIED_ON_LAST_PASS | Loss.REDEALT:
            said = {Turn(): Loss.BURIED, Redeal(): Loss.REDEALT}[move]
            said = said if before.has_pass_left else Loss.BURIED_ON_LAST_PASS
            return (
                found.why.why == said
                and not after.is_free(card)
                and not wins_leaving(before, card, move)
            )
        case Lost.STUCK:
            return after.is_stuck
    return isinstance(found.why.why, Lost) and not wins(after)


def test_every_reason_for_a_loss_is_true():
    said = set()
    for before, move, found in losing_moves():
        assert is_true(before, move, found), (before, move, found)
        assert {fact for fact in found.why.facts.values() if isinstance(fact, Card)} <= {
            *found.cards
        }
        said.add(found.why.why)
    assert said >= {Loss.LAST_PARTNER, Loss.MISSED_PAIR, Loss.BURIED_ON_LAST_PASS}


def test_reasons_that_need_a_whole_pyramid_are_true_of_real_games():
    """Plain search cannot reach these, so the pairs made by the solver's own win are checked."""
    said = set()
    for deal in (*range(1, 100), 309):  # The last has the rarest reason.
        start = Position.deal(deal)
        moves = careless_line(start)
        found = ask(WhyLost(start, tuple(moves)))
        if not found.better or not found.why.why.name.startswith(("NEEDED", "ONE_")):
            continue
        before = start.after_line(moves[: found.last_winnable])
        card, other = found.why.facts["card"], found.why.facts.get("other")
        pairs = [move.cards for move in solve(before).line if isinstance(move, Pair)]
        partner = {a: b for pair in pairs for a, b in (pair, pair[::-1])}
        inside = before.pyramid_cards
        said.add(found.why.why)
        match found.why.why:
            case Loss.NEEDED_INSIDE:
                assert partner[card] in inside and partner[card] in found.cards
            case Loss.NEEDED_BY_PYRAMID:
                assert partner[card] in inside and partner[other] in inside
            case Loss.NEEDED_APART:
                assert partner[card] != other and {partner[card], partner[other]} & {*inside}
            case _:
                assert is_true(before, moves[found.last_winnable], found)
    assert len(said) == 4


def test_every_judgement_agrees_with_plain_search_over_every_order():
    said = set()
    for before, move, _ in losing_moves():
        unseen = 0 if before.stock_seen else len(before.stock) - before.settings.stock_face_up
        if unseen > 4:
            continue
        found = ask(MistakeOrLuck(before, move))
        said.add(found.blame)
        assert (found.blame == Blame.MISTAKE_ALL_SEEN) == (unseen < 2)
        if unseen < 2:
            continue
        orders = list(with_unseen_in_every_order(before))
        counts = {m: sum(wins(order.after(m)) for order in orders) for m in before.legal_moves()}
        played = counts.pop(move)
        assert (found.blame == Blame.MISTAKE) == (played == 0)
        assert (found.blame == Blame.AS_GOOD) == (played >= max(counts.values()))
        if found.rival:
            assert (found.orders, found.wins) == (len(orders), played)
            assert found.rival_wins == counts[found.rival] == max(counts.values())
    assert said >= {Blame.MISTAKE_ALL_SEEN, Blame.MISTAKE, Blame.AS_GOOD, Blame.LIKELIER}


@pytest.mark.parametrize(
    ("ahead", "behind", "both", "blame"),
    [
        (30, 2, 100, Blame.LIKELIER),
        (12, 8, 100, Blame.UNDECIDED),
        (8, 8, 100, Blame.UNDECIDED),
        (0, 0, 10, Blame.UNDECIDED),
        (6, 0, 194, Blame.CLOSE),
        (0, 0, 190, Blame.AS_GOOD),
        (2, 30, 100, Blame.AS_GOOD),
        (20, 0, 0, Blame.NEVER_WON),
        (2, 0, 0, Blame.UNDECIDED),
        (0, 0, 0, Blame.UNDECIDED),
    ],
)
def test_samples_never_prove_a_mistake_and_claim_only_what_they_support(ahead, behind, both, blame):
    trials = [(False, True)] * ahead + [(True, False)] * behind + [(True, True)] * both
    trials += [(False, False)] * (200 - len(trials))
    assert mistakes.blame_from(trials, exact=False) == blame


def test_orders_that_were_too_hard_to_decide_do_not_count_for_the_move_played():
    assert mistakes.blame_from([(True, True)] * 160, exact=False, missed=40) == Blame.UNDECIDED


def test_a_lead_that_one_round_of_samples_leaves_open_is_sampled_further():
    """Of 2,000 orders, the pair wins 1,468 and turning 1,735."""
    before = Position.deal(3469, TUT).after_line(parse_line("6s+7c 8s+5h Kc 7h+6h turn Kd 2d+Jd"))
    found = ask(MistakeOrLuck(before, parse_move("Qh+Ac")))
    assert (found.blame, found.rival) == (Blame.LIKELIER, Turn())
    assert found.orders > mistakes.ROUNDS[0]


def test_a_wide_lead_is_settled_by_the_first_round():
    before = Position.deal(30106, STRICT).after(Turn())
    found = ask(MistakeOrLuck(before, parse_move("Jd+2d")))
    assert (found.blame, found.orders) == (Blame.LIKELIER, mistakes.ROUNDS[0])


def test_too_few_samples_give_no_judgement(monkeypatch):
    monkeypatch.setattr(mistakes, "WORK", 10)
    assert ask(MistakeOrLuck(Position.deal(617, STRICT), Turn())).blame == Blame.UNDECIDED


def test_a_review_names_the_last_partner_and_marks_the_cards():
    start = laid_out("4h 9h 4c", "9c 2c Jc", CLASSIC)
    found = ask(WhyLost(start, parse_line("turn 4c+9c turn")))
    assert found.last_winnable == 1
    assert str(found.why) == "This used the last 9 that the 4 of hearts could reach."
    assert " ".join(map(str, found.cards)) == "4h 4c 9c"
    assert str(found.better) == "9h+4c"


def won_games():
    games = [(start, moves) for start, moves, _ in reviewed_games()[:200]]
    return [(start, moves) for start, moves in games if start.after_line(moves).is_won]


def test_moves_are_saved_just_where_the_shortest_finish_got_longer():
    places = 0
    for start, moves in won_games()[:70]:
        found = ask(MovesToSave(start, moves))
        totals = [at + fewest_moves(start.after_line(moves[:at])) for at in range(len(moves) + 1)]
        costs = {at: totals[at + 1] - totals[at] for at in range(len(moves))}
        assert (found.played, found.best, found.proven) == (len(moves), totals[0], True)
        assert {p.index: p.amount for p in found.places} == {a: c for a, c in costs.items() if c}
        for place in found.places:
            line = moves[: place.index] + place.line
            assert place.proven and len(line) == totals[place.index]
            assert start.after_line(line).is_won
            places += 1
    assert places > 20


def best_score(position):
    return max(now.score for now in reachable(position))


def test_points_are_saved_just_where_the_best_score_fell():
    places = 0
    for start, moves in won_games()[:70]:
        found = ask(PointsToSave(start, moves))
        bests = [best_score(start.after_line(moves[:at])) for at in range(len(moves) + 1)]
        costs = {at: bests[at] - bests[at + 1] for at in range(len(moves))}
        assert (found.played, found.best, found.proven) == (bests[-1], bests[0], True)
        assert {p.index: p.amount for p in found.places} == {a: c for a, c in costs.items() if c}
        for place in found.places:
            assert place.proven
            assert start.after_line(moves[: place.index] + place.line).score == bests[place.index]
            places += 1
    assert places > 5


def test_one_deal_is_reviewed_as_lost_as_unfinished_and_as_won():
    start = laid_out("4h 9h 4c", "9c 2c Jc", CLASSIC)
    assert ask(MistakeOrLuck(start.after(Turn()), parse_move("4c+9c"))).blame == Blame.MISTAKE
    assert ask(WhyLost(start, parse_line("turn"))).last_winnable == 1
    won = parse_line("turn turn 9h+4c turn redeal turn 4h+9c")
    points = ask(PointsToSave(start, won))
    assert (ask(MovesToSave(start, won)).best, points.best - points.played) == (3, 5)


def test_with_no_time_no_saving_is_claimed():
    start = Position.deal(492)
    moves = careless_line(start)
    found = ask(MovesToSave(start, tuple(moves)), deadline=0)
    assert (found.best, found.proven, found.places) == (len(moves), False, ())


def test_with_no_time_nobody_is_blamed_but_the_fair_hint_stays_the_same():
    start = Position.deal(2, STRICT)
    assert ask(WhyLost(HARD_LOSS, (Turn(),)), deadline=0) is None
    assert ask(MistakeOrLuck(start, Turn()), deadline=0).blame == Blame.UNDECIDED
    assert ask(WhichMoveAndWhy(start, is_fair=True), deadline=0).move == fair_hint(start)
