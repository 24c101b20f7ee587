"""How `solve` writes its results. `game.decks` reads the full form and the JSON back."""

import json
from collections import Counter

from game.cli.solve_input import Puzzle
from game.rules import Card, Deck, Settings, describe_move, format_deck
from game.rules.layout import PYRAMID_SIZE, ROW_SLOTS, ROWS
from game.solver import Verdict

_SYMBOLS = "♣♦♥♠"
_CARD_WIDTH = 4
_STOCK_CARDS_A_LINE = 12


def rules_line(settings: Settings) -> str:
    values = ", ".join(f"{name}={value}" for name, value in settings.as_dict().items())
    return f"Rules: {settings.preset_name or 'custom'} ({values})"


def as_json(puzzle: Puzzle, verdict: Verdict, says_if_shortest: bool) -> str:
    record = {
        "deal": puzzle.deal,
        "deck": format_deck(puzzle.deck),
        "winnable": verdict.winnable,
        "line": [str(move) for move in verdict.line],
        "reason": verdict.reason,
    }
    return json.dumps(record | {"shortest": verdict.shortest} if says_if_shortest else record)


def in_brief(puzzle: Puzzle, verdict: Verdict, wants_shortest: bool) -> str:
    return f"{puzzle.name}: {_worded(verdict, wants_shortest)}"


def in_full(puzzle: Puzzle, verdict: Verdict, wants_shortest: bool, encoding: str) -> str:
    """The cards, the verdict and the moves. Suits are letters if `encoding` has no symbols."""
    note = " (suits made up: they never matter)" if puzzle.suits_invented else ""
    has_symbols = b"?" not in _SYMBOLS.encode(encoding, "replace")
    moves = [f"{number:3}. {describe_move(move)}" for number, move in enumerate(verdict.line, 1)]
    table = _table(puzzle.deck, _SYMBOLS if has_symbols else "cdhs")
    return "\n".join(
        ["", puzzle.name + note, "", *table, "", _worded(verdict, wants_shortest), *moves]
    )


def summary(tally: Counter[bool | None]) -> str:
    """
    >>> summary(Counter({True: 2, False: 1, None: 1}))
    '2 of 4 can be won (50.0%). The time limit left 1 undecided.'
    """
    won, total = tally[True], tally.total()
    unknown = f" The time limit left {tally[None]:,} undecided." if tally[None] else ""
    return f"{won:,} of {total:,} can be won ({won / total:.1%}).{unknown}"


def _worded(verdict: Verdict, wants_shortest: bool) -> str:
    if verdict.winnable is None:
        return "Not known: the time limit ran out."
    if not verdict.winnable:
        return f"Cannot be won. {verdict.reason}"
    won = f"Can be won in {len(verdict.line)} moves"
    if not wants_shortest:
        return f"{won}."
    return f"{won}, the fewest {'possible' if verdict.shortest else 'found in the time allowed'}."


def _table(deck: Deck, suits: str) -> list[str]:
    def face(card: Card) -> str:
        rank = str(card)[0].replace("T", "10")
        return f"{rank}{suits['cdhs'.index(card.suit)]}".rjust(_CARD_WIDTH)

    faces = [face(card) for card in deck]
    pyramid = [
        " " * (_CARD_WIDTH // 2) * (ROWS - len(slots)) + "".join(faces[slots.start : slots.stop])
        for slots in ROW_SLOTS
    ]
    stock = [
        "".join(faces[start : start + _STOCK_CARDS_A_LINE])
        for start in range(PYRAMID_SIZE, len(deck), _STOCK_CARDS_A_LINE)
    ]
    return [*pyramid, "", "Stock, top first:", *stock]
