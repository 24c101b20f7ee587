from collections import Counter
from itertools import accumulate, combinations

from hypothesis import given

from game.rules import ALL_CARDS, FIXED_GAMES, King, Pair, Position, Redeal, Turn
from tests.positions import random_lines


def any_game(longest=150):
    return random_lines(longest) | random_lines(longest, [*FIXED_GAMES.values()])


def positions_of(game):
    _, start, line = game
    return list(accumulate(line, Position.after, initial=start))


@given(any_game())
def test_all_52_cards_are_always_accounted_for(game):
    _, now, line = game
    gone = [card for card in ALL_CARDS if card not in now.cards_left]
    assert all(card.is_king and now.settings.auto_kings for card in gone)
    for move in line:
        before, now = now, now.after(move)
        named = getattr(move, "cards", ())
        unnamed = [c for c in before.cards_left if c not in now.cards_left and c not in named]
        assert all(card.is_king and now.settings.auto_kings for card in unnamed)
        gone += [*named, *unnamed]
        assert Counter([*now.cards_left, *gone]) == Counter(ALL_CARDS)


@given(any_game())
def test_the_moves_listed_are_exactly_those_not_refused(game):
    now = positions_of(game)[-1]
    pairs = [
        Pair(*two) for two in combinations(ALL_CARDS, 2) if two[0].rank + two[1].rank in (13, 14)
    ]
    every = [*pairs, *map(King, ALL_CARDS), Turn(), Redeal()]
    assert Counter(now.legal_moves()) == Counter(move for move in every if not now.refusal(move))


def is_stuck_by_brute_force(now):
    if now.is_won:
        return False
    count, seen = len(now.cards_left), set()
    while (key := (now.stock, now.pile_cards, now.just_turned, now.has_pass_left)) not in seen:
        seen.add(key)
        if now.removals() or len(now.cards_left) < count:
            return False
        if not now.stock_move:
            break
        now = now.after(now.stock_move)
    return len(now.cards_left) == count


@given(any_game(longest=250))
def test_stuck_agrees_with_brute_force(game):
    for now in positions_of(game)[-40:]:
        assert now.is_stuck == is_stuck_by_brute_force(now)
