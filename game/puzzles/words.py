"""What a puzzle says."""

from collections.abc import Callable, Iterable

from game.play.notes import Marks, Note, Offer
from game.puzzles.proofs import FEW_HIDDEN, Proof, Told
from game.puzzles.puzzle import Ask, Idea, Puzzle
from game.rules import Card, Pair
from game.rules.cards import RANK_CODES
from game.solver.reasons import NO_PARTNER
from game.words.formats import sentences
from game.words.language import _
from game.words.names import card_by_rank, card_name, series, worded


def idea_name(idea: Idea) -> str:
    return {
        Idea.FREES: _("Free the most"),
        Idea.COUNTING: _("Count the partners"),
        Idea.UNDER: _("Look underneath"),
        Idea.LEAVE: _("Leave a pair"),
        Idea.LAST_PASS: _("Plan the last pass"),
    }[idea]


def question(ask: Ask) -> str:
    return {
        Ask.SAFE: _("Which pair is safe? Take it."),
        Ask.TAKE: _("Take a pair, or leave it and turn a card?"),
        Ask.ENDING: _("Clear the pyramid. This is the last pass."),
        Ask.BETTER: _("Find a move that can still win."),
    }[ask]


def asking(first: str, told: Told) -> Note:
    """Ranks are written as the cards show them, and spoken by name."""
    is_long = len(sum(told.wastes, told.stock)) > FEW_HIDDEN
    written = _telling(told, _as_on_the_card, " ".join if is_long else series)
    spoken = _telling(told, card_by_rank, series)
    return Note(sentences(first, written), spoken=sentences(first, spoken), stands=True)


def _as_on_the_card(card: Card) -> str:
    return RANK_CODES[card.rank - 1].replace("T", "10")


def _telling(told: Told, name: Callable[[Card], str], join: Callable[[Iterable[str]], str]) -> str:
    def listing(text: str, *piles: Iterable[Card]) -> str:
        cards = " / ".join(join(map(name, pile)) for pile in piles if pile)
        return text.format(cards=cards) if cards else ""

    stock = _("In the stock: {cards}.") if len(told.stock) == 1 else _("Stock, top first: {cards}.")
    return sentences(
        listing(stock, told.stock),
        listing(_("Waste, top first: {cards}."), *told.wastes),
        listing(_("Already gone: {cards}."), told.gone),
    )


def put_off_note() -> Note:
    text = _("Right, that keeps the win too. But the choice is still to be made.")
    return Note(text, Offer(_("Back to the question"), "undo"), stands=True)


def wrong_note(proof: Proof) -> Note:
    is_stranded = proof.why.why in NO_PARTNER.values()
    first = _("That loses: a card can no longer be paired.") if is_stranded else _("That loses.")
    text, offer = sentences(first, worded(proof.why)), Offer(_("Try again"), "undo")
    return Note(text, offer, Marks(flagged=proof.cards), stands=True)


def praise(puzzle: Puzzle) -> str:
    if puzzle.ask is Ask.ENDING:
        return _("Cleared!")
    trap = puzzle.wrong[0]
    if not isinstance(trap, Pair):
        return _("Right!")
    text = _("Pairing the {card} with the {other} would have lost.")
    return sentences(
        _("Right!"), text.format(card=card_name(trap.first), other=card_name(trap.second))
    )
