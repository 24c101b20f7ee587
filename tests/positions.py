"""Positions and games for tests, written out or drawn at random."""

from hypothesis import strategies as st

from game.rules import ALL_CARDS, ALL_SETTINGS, CLASSIC, MAX_DEAL, Card, Position, parse_line
from game.solver import solve


def cards(text):
    return tuple(Card.parse(code) for code in text.split())


def position(pyramid="", stock="", waste="", settings=CLASSIC, **fields):
    """`pyramid` lists the slots from the apex down; "-" is an empty one."""
    slots = [None if code == "-" else Card.parse(code) for code in pyramid.split()]
    slots += [None] * (28 - len(slots))
    return Position(ALL_CARDS, settings, tuple(slots), cards(stock), cards(waste), **fields)


def play(start, line):
    return start.after_line(parse_line(line))


def winning_line(start):
    verdict = solve(start)
    assert verdict.winnable
    return verdict.line


def careless_line(start):
    """Takes the first legal move each time, until the game is won or is shown to be stuck."""
    line, now = [], start
    while not (now.is_won or (now.stock_seen and now.is_stuck)):
        line.append(now.legal_moves()[0])
        now = now.after(line[-1])
    return line


@st.composite
def random_lines(draw, longest=150, rules=ALL_SETTINGS):
    """A deal number, its starting position, and some legal moves from there."""
    number = draw(st.integers(1, MAX_DEAL))
    start = now = Position.deal(number, draw(st.sampled_from(rules)))
    chance = draw(st.randoms(use_true_random=True))
    line = []
    for _ in range(draw(st.integers(0, longest))):
        if not (moves := now.legal_moves()):
            break
        line.append(chance.choice(moves))
        now = now.after(line[-1])
    return number, start, line
