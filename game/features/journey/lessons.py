"""The lessons. Each is a small layout, and the moves that win it, with a few words for each."""

from typing import NamedTuple

from game.play.deal import Deal
from game.rules import Move, Settings, parse_line, parse_position
from game.rules.layout import PYRAMID_SIZE
from game.rules.notation import GONE
from game.rules.reasons import N_


class Step(NamedTuple):
    moves: str  # Its removals can be made in any order, but a stock move waits for its turn.
    words: str
    points: bool = True  # Whether its next move is pointed out, or is left to be found.
    flagged: str = ""  # Other cards that the words are about.
    warning: str = ""  # What is said to a removal that loses.


class Lesson(NamedTuple):
    title: str
    layout: str  # As a position is written, but the pyramid may stop after its last card.
    steps: tuple[Step, ...]
    moral: str = ""  # What the ending says, if not the chapter's advice.

    def deal(self, rules: Settings) -> Deal:
        pyramid, _, piles = self.layout.partition("/")
        gone = f"{GONE} " * (PYRAMID_SIZE - len(pyramid.split()))
        return Deal.at(parse_position(f"{pyramid} {gone}/{piles}", rules))

    def left_after(self, line: list[Move]) -> list[tuple[int, Move]]:
        """The moves that are still to be made, each with the index of its step."""
        made, left = list(line), []
        for index, step in enumerate(self.steps):
            for move in parse_line(step.moves):
                if move in made:
                    made.remove(move)
                else:
                    left.append((index, move))
        return left


TAP_THE_STOCK = N_("No pair? Tap the face-down pile, the stock, to turn a card.")
_CLEAR_THE_REST = N_("Now clear the rest of the pyramid.")

LESSONS = {
    "pairs": Lesson(
        N_("Pairs and kings"),
        "Kd 9c 4h 8h ** 5s / / / 1",
        (
            Step("8h+5s", N_("Cards leave in pairs that add up to 13. Tap the 8, then the 5.")),
            Step("9c+4h", N_("Good! Find the next pair that makes 13."), points=False),
            Step("Kd", N_("A king (K) counts 13 by itself. Just tap it.")),
        ),
        N_("You win by clearing the pyramid. Suits and colours never matter."),
    ),
    "courts": Lesson(
        N_("Jacks, queens and aces"),
        "Ks Qh As Jc ** 2d / / / 1",
        (
            Step("Jc+2d", N_("A jack (J) counts 11, so it pairs with a 2.")),
            Step("Qh+As", N_("A queen (Q) counts 12, and an ace (A) counts 1. Pair them.")),
            Step("Ks", N_("Which card makes 13 by itself?"), points=False),
        ),
        N_("An ace counts 1, a jack 11, a queen 12 and a king 13."),
    ),
    "covered": Lesson(
        N_("Covered cards"),
        "Kc 3d Ts 9h Kh 4s ** ** 6c 7d / / / 1",
        (
            Step(
                "6c+7d",
                N_("The 9 needs the 4, but the 4 is covered. Remove the two cards that lie on it."),
                flagged="4s",
            ),
            Step(
                "9h+4s Kh 3d+Ts Kc",
                N_("A card with nothing on it is free to play. Clear the pyramid."),
                points=False,
            ),
        ),
        N_("Only free cards can be played. Each pair that you remove helps to free more."),
    ),
    "stock": Lesson(
        N_("The stock and the waste"),
        "8d 3s Jh / Td 2c 7s 5c 6h / / 1",
        (
            Step("turn", TAP_THE_STOCK),
            Step("Td+3s", N_("Turned cards go on the waste. Its top card is free: pair the 10.")),
            Step(
                "turn 2c+Jh turn turn 5c+8d",
                N_("Turn more cards, and pair those that you can."),
                points=False,
            ),
        ),
        N_("Only the pyramid has to go. Cards may stay in the stock and the waste."),
    ),
    "turned": Lesson(
        N_("The card just turned"),
        "9d / 7h / 6s 4c / 1",
        (
            Step("turn", N_("The 9 needs a 4, and the 6 covers one. Turn a card.")),
            Step("7h+6s", N_("A card that you have just turned can pair with the one it covers.")),
            Step("9d+4c", N_("That uncovered the 4. Finish the pyramid."), points=False),
        ),
        N_("Take such a pair at once if you want it: any other move buries the lower card."),
    ),
    "passes": Lesson(
        N_("Three passes"),
        "5h / / Jd 2s 8c / 1",
        (
            Step("redeal", N_("The 8 that you need is buried. Tap the empty stock to refill it.")),
            Step("turn", N_("This is your second pass through the stock. Turn a card.")),
            Step("8c+5h", N_("The cards come back in the same order. Finish the pyramid."), False),
        ),
        N_("You get three passes in a game. Now you know all the rules!"),
    ),
    "frees": Lesson(
        N_("Two pairs, one choice"),
        "Kd 6c 7s 7d / / 6h / 3",
        (
            Step(
                "6h+7d",
                N_("The 6 on the waste can take either 7. Choose the 7 that frees a card."),
                points=False,
                warning=N_("That 7 frees nothing. Take the one that lies on the other 6."),
            ),
            Step("6c+7s Kd", _CLEAR_THE_REST, points=False),
        ),
    ),
    "counting": Lesson(
        N_("Not enough partners"),
        "5c 5d Kh 8s ** 5h / 8d / 8h / 3",
        (
            Step(
                "8s+5h",
                N_("An 8 covers two 5s, so they need both the other 8s. Which pair is safe?"),
                points=False,
                flagged="5c 5d",
                warning=N_("That would leave one 8 for two 5s. Use the 8 in the pyramid."),
            ),
            Step("5d+8h Kh turn 8d+5c", _CLEAR_THE_REST, points=False),
        ),
    ),
    "under": Lesson(
        N_("Out of reach"),
        "9d 4c 9s / / 4h / 3",
        (
            Step(
                "4c+9s",
                N_("A 4 covers the top 9, so the two can never pair. Which pair is safe?"),
                points=False,
                flagged="9d",
                warning=N_("The top 9 needs that 4. Pair the two free cards in the pyramid."),
            ),
            Step("9d+4h", _CLEAR_THE_REST, points=False),
        ),
    ),
    "leave": Lesson(
        N_("A tempting pair"),
        "Td 3c ** Qs / Ts Ad / 3h / 3",
        (
            Step("turn", N_("Turn a card.")),
            Step(
                "turn",
                N_("The 10 and the 3 make a pair, but the pyramid needs them both. Turn again."),
                flagged="Td 3c",
                warning=N_(
                    "The 10 and the 3 in the pyramid would have no partners left. Turn again."
                ),
            ),
            Step("Ad+Qs Ts+3c 3h+Td", _CLEAR_THE_REST, points=False),
        ),
    ),
    "last-pass": Lesson(
        N_("Ready in time"),
        "Kd 5h 9c Jc ** Jd / 8s 6d 2c 4s / 2h Ah 7c Qs / 3",
        (
            Step(
                "2h+Jc",
                N_("This is the last pass, and an 8 comes next. Which jack frees its partner?"),
                points=False,
                warning=N_("Then the 8 would be buried before the 5 is free. Take the other jack."),
            ),
            Step("turn 8s+5h", N_("The 5 is ready. Turn the 8, and pair them.")),
            Step(
                "turn turn 2c+Jd turn 4s+9c Kd",
                N_("Turn more cards, and pair those that you can."),
                points=False,
            ),
        ),
    ),
    "strict": Lesson(
        N_("Every card must go"),
        "4s / 9h Qd Ac / / 1",
        (
            Step(
                "turn 9h+4s", N_("Strict rules give you only one pass. Turn a card, and pair it.")
            ),
            Step(
                "turn turn Ac+Qd",
                N_("The pyramid is gone, but here every card must go. Finish the stock."),
            ),
        ),
    ),
    "tut": Lesson(
        N_("Three at a time"),
        "8d 3s / 5c Kd Th / / 1",
        (
            Step("turn", N_("In Tut’s Tomb, each tap on the stock turns three cards.")),
            Step(
                "Th+3s Kd 5c+8d",
                N_("Only the top one is free. Play it, and the one beneath is free in its turn."),
            ),
        ),
    ),
    "apophis": Lesson(
        N_("Three wastes"),
        "8d 3s / 5c Th Kh 6s Kc 7h / | | / 1",
        (
            Step(
                "turn", N_("In Apophis, a tap on the stock turns a card onto each of three wastes.")
            ),
            Step("Th+3s 5c+8d Kh", N_("The top of each waste is free. Play all three."), False),
            Step(
                "turn 6s+7h Kc",
                N_("Here every card must go. Turn again: two wastes can pair with each other."),
            ),
        ),
    ),
    "giza": Lesson(
        N_("Columns, and no stock"),
        "8d 3s / / | | Th Ad 5c | Qh 7s | 6c | | | / 1",
        (
            Step(
                "Th+3s", N_("Giza has no stock, but columns. The uncovered card of each is free.")
            ),
            Step(
                "Ad+Qh 5c+8d 7s+6c",
                N_("Two columns can pair with each other. Here every card must go."),
                points=False,
            ),
        ),
    ),
}
