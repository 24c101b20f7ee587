"""The rules of Pyramid. Nothing here imports the rest of the game, or the browser."""

from game.rules.cards import ALL_CARDS, Card, Deck, Rank, format_deck, parse_deck, rank_name
from game.rules.deals import MAX_DEAL, BadDealNumber, parse_deal_number, shuffled
from game.rules.faults import BadNotation
from game.rules.holdings import Holding, Pile, Place
from game.rules.moves import (
    King,
    Move,
    Pair,
    Redeal,
    Removal,
    Turn,
    describe_move,
    format_line,
    parse_line,
    parse_move,
)
from game.rules.notation import format_position, make_position, parse_position
from game.rules.position import Position
from game.rules.reasons import Reason, Refused
from game.rules.refusals import IllegalMove, Refusal, Why
from game.rules.settings import (
    ALL_SETTINGS,
    APOPHIS,
    CLASSIC,
    DECIDING_SETTINGS,
    ENDLESS,
    FIXED_GAMES,
    GIZA,
    OPEN,
    PRESETS,
    SETTING_VALUES,
    STRICT,
    TUT,
    BadSetting,
    Settings,
)

__all__ = [
    "ALL_CARDS",
    "ALL_SETTINGS",
    "APOPHIS",
    "CLASSIC",
    "DECIDING_SETTINGS",
    "ENDLESS",
    "FIXED_GAMES",
    "GIZA",
    "MAX_DEAL",
    "OPEN",
    "PRESETS",
    "SETTING_VALUES",
    "STRICT",
    "TUT",
    "BadDealNumber",
    "BadNotation",
    "BadSetting",
    "Card",
    "Deck",
    "Holding",
    "IllegalMove",
    "King",
    "Move",
    "Pair",
    "Pile",
    "Place",
    "Position",
    "Rank",
    "Reason",
    "Redeal",
    "Refusal",
    "Refused",
    "Removal",
    "Settings",
    "Turn",
    "Why",
    "describe_move",
    "format_deck",
    "format_line",
    "format_position",
    "make_position",
    "parse_deal_number",
    "parse_deck",
    "parse_line",
    "parse_move",
    "parse_position",
    "rank_name",
    "shuffled",
]
