"""Playing along: making the move on show or another, saying what came up, and going back."""

from dataclasses import replace

from game.features.solver_screen.desk import Desk
from game.features.solver_screen.doubts import Doubt, Why, impossibility
from game.features.solver_screen.sheet import GAP, GONE
from game.features.solver_screen.steps import Did, Standing, Step, standing
from game.rules import Move, Rank, Reason, Turn
from game.rules.layout import PYRAMID_SIZE


def asking(desk: Desk) -> Standing | None:
    """The game once a card has come up unseen. One tap both makes a turn and gives its rank."""
    now = desk.now
    if desk.guess and desk.guess.move == Turn():
        now = standing(desk.record.sheet, desk.record.rules, (*now.steps, Step(Did.TURN)))
    return now if now.awaited else None


def may_end_stock(desk: Desk) -> bool:
    """Whether the card that is asked for may turn out not to be there."""
    now, sheet = asking(desk), desk.record.sheet
    return now is not None and now.cards.index(now.awaited) in sheet.unseen_tail


def see(desk: Desk, rank: int) -> None:
    """The card that is asked for has this rank. With GONE, the stock has no more cards."""
    now, old = asking(desk), desk.record.sheet
    if not now or (rank == GONE and not may_end_stock(desk)):
        return
    steps, place = now.steps, now.cards.index(now.awaited)
    if rank == GONE:
        places = tuple(each for each in old.unseen_tail if each >= place)
        if now.awaited in now.position.waste:
            steps = steps[:-1]  # There was no card to turn.
    elif old.left(rank) > 0:
        places = (place,)
    else:
        desk.say(Doubt(Reason(Why.ALL_ENTERED, ranks=Rank(rank, plural=True)), old.places_of(rank)))
        return
    sheet = replace(old, is_waste_given=old.is_waste_given or rank == GONE).put_all(places, rank)
    if doubt := impossibility(sheet, desk.record.rules):
        desk.say(doubt)
    else:
        desk.play((*steps, Step(Did.SEE, places)), sheet)


def make(desk: Desk, move: Move) -> None:
    """Any legal move of the position on show."""
    desk.play((*desk.steps_followed, desk.now.step_of(move)), desk.record.sheet)


def go_on(desk: Desk) -> None:
    if desk.guess and desk.guess.move:
        make(desk, desk.guess.move)
    elif desk.record.line:
        desk.show_instruction(desk.record.progress + 1)


def go_back(desk: Desk) -> None:
    """Taking back a rank asks for it again, so a wrong tap is mended with two more."""
    if desk.record.progress:
        desk.show_instruction(desk.record.progress - 1)
    elif steps := desk.now.steps:
        did, places = steps[-1]
        forgotten = [p for p in places if did is Did.SEE and p >= PYRAMID_SIZE]
        sheet = desk.record.sheet.put_all(forgotten, GAP)
        desk.play(steps[:-1], sheet)
