"""Why a move loses, and what a player must be told to be able to know that beforehand."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.puzzles.puzzle import Ask, Puzzle
from game.rules import ALL_CARDS, Card, Move, Pair, Position, Rank, Reason, Removal, Turn
from game.rules.reasons import N_
from game.solver.coach.sentences import Loss
from game.solver.coach.tips import shortage_after
from game.solver.hints import ranked_removals
from game.solver.proofs import dead_at_a_glance
from game.solver.reasons import ABOVE, NO_PARTNER, UNDER

FEW_HIDDEN = 6  # The order of so many cards is always told.
_MOST_SEARCHED = 18  # Cards, in a position that the page searches without its worker.

Wins = dict[Position, dict[Move, Position]]


class Flaw(StrEnum):
    KEPT_FOR = N_("The {card} had to be kept for the {other}.")
    KEPT_FOR_STOCK = N_("The {card} had to be kept for the {other} in the stock.")
    NO_WAY = N_("After that move, no order of play wins.")


class Proof(NamedTuple):
    why: Reason
    cards: tuple[Card, ...]  # To mark once the move has been made.


def tempting_moves(position: Position) -> list[Move]:
    """Every legal move, the most tempting first."""
    return [*ranked_removals(position), *filter(None, [position.stock_move])]


def is_small(position: Position) -> bool:
    return not position.has_pass_left and len(position.cards_left) <= _MOST_SEARCHED


@lru_cache(maxsize=2)
def ways_to_win(start: Position) -> Wins:
    """For a small position: each winnable one that it leads to, with the moves that keep it so."""
    wins: Wins = {}
    lost: set[Position] = set()

    def can_be_won(position: Position) -> bool:
        if position not in wins and position not in lost:
            reached = {move: position.after(move) for move in position.legal_moves()}
            kept = {move: after for move, after in reached.items() if can_be_won(after)}
            if not (kept or position.is_won):
                lost.add(position)
                return False
            wins[position] = kept
        return position in wins

    can_be_won(start)
    return wins


def loses(puzzle: Puzzle, move: Move) -> bool:
    """Whether a legal first move gives the win away.

    "Which pair is safe?" lists only pairs. A large puzzle is kept only if its stock move is safe.
    """
    position = puzzle.position
    if puzzle.ask is Ask.SAFE and move == position.stock_move and is_small(position):
        return not ways_to_win(position.after(move))
    return move in puzzle.wrong


def why_wrong(before: Position, move: Move) -> Proof:
    """The simplest true reason, for a move that loses a game which could be won."""
    after = before.after(move)
    if proof := glance_proof(after):
        return proof
    if shortage := shortage_after(before, move):
        return Proof(shortage.loss, shortage.short)
    buried = [card for card in before.waste[-1:] if not after.is_free(card)]
    if isinstance(move, Turn) and before.cards_to_turn == 1 and buried:
        # Any removal without the waste's card could as well have waited until after the turn.
        return Proof(Reason(Loss.BURIED, card=buried[0]), tuple(buried))
    if isinstance(move, Pair) and is_small(before) and (proof := _kept_for(before, move)):
        return proof
    return Proof(Reason(Flaw.NO_WAY), ())


def glance_proof(position: Position) -> Proof | None:
    """Cards that are short of partners, whatever the order of the stock."""
    dead = dead_at_a_glance(position)
    if dead and dead.why.why == NO_PARTNER[ABOVE, 1]:
        # Two cards that have only each other are always spoken of from the upper one.
        lower, upper = dead.cards
        return Proof(Reason(NO_PARTNER[UNDER, 1], card=upper, rank=Rank(lower.rank)), dead.cards)
    return Proof(dead.why, dead.cards) if dead else None


def _kept_for(before: Position, move: Pair) -> Proof | None:
    """A card of the pair that has the same other partner in every win."""
    pairs = {m for moves in ways_to_win(before).values() for m in moves if isinstance(m, Pair)}
    for needy in reversed(before.pyramid_cards):
        own = [pair for pair in pairs if needy in pair.cards]
        used = [card for pair in own for card in pair.cards if card in move.cards]
        if len(own) == len(used) == 1:
            (other,) = set(own[0].cards).difference(used)
            flaw = Flaw.KEPT_FOR_STOCK if other in before.stock else Flaw.KEPT_FOR
            return Proof(Reason(flaw, card=used[0], other=other), (other,))
    return None


class Told(NamedTuple):
    """What the table does not show, and the player needs to know. Piles are top first."""

    stock: tuple[Card, ...] = ()
    wastes: tuple[tuple[Card, ...], ...] = ()
    gone: tuple[Card, ...] = ()  # Of the ranks that have to be counted.


def hidden_cards(position: Position) -> int:
    buried = sum(len(pile.cards) - len(pile.shown) for pile in position.piles)
    return buried + len(position.stock[position.settings.stock_face_up :])


def to_be_told(puzzle: Puzzle, position: Position) -> Told:
    """The order of the hidden cards, unless they are many and counting proves every loss."""
    start = puzzle.position
    if puzzle.ask is not Ask.ENDING and hidden_cards(start) > FEW_HIDDEN:
        proofs = [glance_proof(start.after(move)) for move in puzzle.wrong]
        if all(proofs):
            ranks = {card.rank for proof in proofs if proof for card in proof.cards}
            gone = (card for card in ALL_CARDS if card not in start.cards_left)
            return Told(gone=tuple(card for card in gone if card.rank in ranks))
    is_stock_hidden = len(position.stock) > position.settings.stock_face_up
    is_waste_hidden = any(pile.cards != pile.shown for pile in position.piles)
    return Told(
        position.stock if is_stock_hidden else (),
        tuple(cards[::-1] for cards in position.pile_cards) if is_waste_hidden else (),
    )


def cards_freed(position: Position, move: Removal) -> int:
    """How many pyramid cards the move leaves newly free."""
    after = position.after(move)
    return sum(card in after.pyramid and not position.is_free(card) for card in after.free_cards)
