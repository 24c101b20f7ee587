from itertools import islice

from game.features.journey.make_players import ADVISED, Player
from game.features.journey.purposes import stage_game
from game.features.journey.stages import Kind, all_stages
from game.puzzles.purpose import solution

FRESH = 2**31  # The stages were chosen with their deals' numbers as seeds, and none has this one.


def games_of(kind):
    return [stage_game(str(stage.number)) for stage in all_stages() if stage.kind is kind]


def best_line(purpose):
    """Moves that earn three stars. In a whole deal they are those of a player who does not peek."""
    stage = purpose.stage
    if stage.kind is Kind.LESSON:
        return [move for _, move in purpose.lesson.left_after([])]
    if stage.kind is Kind.PUZZLE:
        return solution(purpose.puzzle)
    player = Player(purpose.deal.start, ADVISED[stage.chapter.name], FRESH)
    wins = filter(None, (player.win() for _ in range(100)))
    [line] = islice((line for line in wins if len(line) <= purpose.most_moves), 1)
    return line


def open_stage(session, number):
    purpose = stage_game(str(number))
    session.open(purpose.deal, purpose)
    return purpose


def play(session, line):
    """As the hand does, which asks the purpose first."""
    for move in line:
        assert session.game.purpose.refusal(session.moment, move) is None
        session.play(move)


def finish(session, *numbers):
    for number in numbers:
        play(session, best_line(open_stage(session, number)))
    return session
