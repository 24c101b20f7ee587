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
    moral: str  # What the ending says.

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
            Step("turn", N_("No pair? Tap the face-down pile, the stock, to turn a card.")),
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
            Step("turn", N_("The 9 needs a 4, and one is buried under the 6. Turn a card.")),
            Step("7h+6s", N_("A card that you have just turned can pair with the one under it.")),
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
}
