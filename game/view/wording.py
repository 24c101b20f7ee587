"""Rules, deals and numbers in a player's words."""

from datetime import date

from game.play.challenge import Challenge
from game.play.deal import Deal
from game.play.links import rules_parameters
from game.rules import King, Move, Pair, Position, Redeal, Settings, Turn

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip

PRESET_BLURBS = {
    "classic": "Face-down stock, three passes",
    "endless": "Face-up stock, no limit on passes",
    "open": "Face-up stock, three passes",
    "strict": "One pass, and every card must go",
}

SETTING_TITLES = {
    "stock": "Stock",
    "passes": "Passes through the stock",
    "goal": "Goal",
    "overlap": "Pair with the covering card",
    "kings": "Kings",
}

# For each setting and value: its label in Options, a phrase for lists, and the rule in full.
SETTING_WORDS = {
    ("stock", "down"): (
        "Face down",
        "stock face down",
        "The stock is face down. A card just turned may pair with the waste card it lands on.",
    ),
    ("stock", "up"): (
        "Face up",
        "stock face up",
        "The top of the stock is face up, and pairs like any free card.",
    ),
    ("passes", "1"): ("One", "one pass", "You go through the stock only once."),
    ("passes", "3"): ("Three", "three passes", "You may go through the stock three times."),
    ("passes", "unlimited"): (
        "No limit",
        "no limit on passes",
        "You may go through the stock as often as you like.",
    ),
    ("goal", "pyramid"): (
        "Clear the pyramid",
        "clear the pyramid",
        "You win when the pyramid is gone. Cards may be left in the stock and waste.",
    ),
    ("goal", "all"): (
        "Clear every card",
        "clear every card",
        "You win when all 52 cards are gone.",
    ),
    ("overlap", "off"): ("Off", "no covered pairs", "A covered pyramid card cannot be paired."),
    ("overlap", "on"): (
        "On",
        "pair with the covering card",
        "A pyramid card may pair with the one free card still covering it.",
    ),
    ("kings", "tap"): ("Tap to remove", "tap kings", "A free king goes when you tap it."),
    ("kings", "auto"): (
        "Leave by themselves",
        "kings leave by themselves",
        "A free king leaves by itself.",
    ),
}


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "move"), counted(2000, "move")
    ('1 move', '2,000 moves')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def clock_time(seconds: float) -> str:
    """
    >>> clock_time(151), clock_time(3725)
    ('2:31', '1:02:05')
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def day_name(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def deal_name(deal: Deal) -> str:
    return f"Deal {deal.number}" if deal.number else "Typed deck"


def short_rules_name(settings: Settings) -> str:
    return (settings.preset_name or "custom").capitalize()


def rules_name(settings: Settings) -> str:
    """Enough to set the same rules in Options.

    >>> rules_name(Settings(passes="1"))
    'Classic rules (one pass)'
    """
    changes = rules_parameters(settings)
    name = f"{changes.pop('rules').capitalize()} rules"
    phrases = [SETTING_WORDS[change][1] for change in changes.items()]
    return f"{name} ({', '.join(phrases)})" if phrases else name


def rules_in_force(settings: Settings) -> list[str]:
    return [SETTING_WORDS[setting][2] for setting in settings.as_dict().items()]


def pass_text(position: Position) -> str:
    limit = position.settings.pass_limit
    return f"Pass {position.pass_number}" + (f" of {limit}" if limit else "")


def moves_and_time(moves: int, seconds: float) -> str:
    return f"{counted(moves, 'move')} in {clock_time(seconds)}"


def challenge_text(challenge: Challenge) -> str:
    return f"Beat {moves_and_time(len(challenge.line), challenge.seconds)}"


def challenge_result(challenge: Challenge, moves: int, seconds: int) -> str:
    """Fewer moves wins, since only those are proven. Time settles a tie."""
    ahead = len(challenge.line) - moves
    if ahead:
        verdict = "You beat the challenge" if ahead > 0 else "The challenger stays ahead"
        return f"{verdict} by {counted(abs(ahead), 'move')}."
    if seconds == challenge.seconds:
        return "A dead heat: the same moves and the same time."
    faster = "you were" if seconds < challenge.seconds else "the challenger was"
    return f"The same number of moves, and {faster} faster."


def help_used(hints: bool, undo: bool) -> str:
    used = ["hints"] * hints + ["undo"] * undo
    return listed(used) or "no hints or undo"


def move_as_act(move: Move) -> str:
    """A move as the subject of a sentence."""
    match move:
        case Pair(first, second):
            return f"pairing the {first.name} with the {second.name}"
        case King(card):
            return f"removing the {card.name}"
        case Turn():
            return "turning a card"
        case Redeal():
            return "redealing"
