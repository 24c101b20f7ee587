from game.features.review import words
from game.features.review.reviewer import Reviewer
from game.play.game import Mode
from game.rules import Turn
from game.solver import solve
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import FakeStorage, totals
from tests.positions import careless_line, winning_line


async def reviewed(session, game):
    stages = []
    reviewer = Reviewer(session, LocalSolver(), stages.append)
    reviewer.begin(game)
    await settled()
    return reviewer, stages


def played(query, line_of, storage=None):
    session = (storage or FakeStorage()).visit(query)
    for move in line_of(session.game.position):
        session.play(move)
    return session


@in_event_loop
async def test_a_lost_game_opens_on_the_move_that_lost_it_and_hides_the_better_one():
    session = played("?deal=2&passes=1", careless_line)
    reviewer, stages = await reviewed(session, session.game)
    stage, position = stages[-1], session.moment.position
    assert solve(position).winnable
    assert not solve(position.after(stage.line[stage.count])).winnable
    assert f"Move {stage.count + 1} lost the game." in words.review_text(stage)
    assert words.review_text(stage).endswith(stage.judgement.blame)
    assert words.review_marks(stage).hinted == ()
    reviewer.reveal()
    assert "The better move" in words.review_text(stages[-1])
    assert solve(position.after(stages[-1].better_move)).winnable
    session.watch_at(stage.count + 1)
    assert words.review_text(stages[-1]).endswith("The game could not be won from here.")


@in_event_loop
async def test_reviewing_changes_nothing_and_is_not_help():
    storage = FakeStorage()
    session = played("?deal=2&passes=1", careless_line, storage)
    lost = session.game.id
    assert session.can_review(lost)
    session.new_game()
    session.play(Turn())
    assert not session.can_review(session.game.id)
    session.set_paused(True)
    before = dict(storage.items)
    _, stages = await reviewed(session, session.past_game(lost))
    session.watch_at(3)
    session.play(Turn())
    session.stop_watching()
    assert (storage.items, stages[-1], session.moment.moves) == (before, None, 1)


@in_event_loop
async def test_trying_again_goes_on_with_an_earlier_game_from_the_position_shown():
    session = played("?deal=2&passes=1", careless_line)
    lost = session.game.id
    session.new_game()
    reviewer, stages = await reviewed(session, session.past_game(lost))
    position, count = session.moment.position, session.moment.moves
    reviewer.reveal()
    session.watch_at(count + 1)
    session.watch_at(count)
    reviewer.retry()
    assert session.game.hints == 1
    assert (session.game.id, session.mode, session.game.position) == (lost, Mode.PLAYING, position)
    assert stages[-1] is None
    for move in winning_line(position):
        session.play(move)
    assert (totals(session).played, totals(session).won, totals(session).won_unaided) == (1, 1, 0)


@in_event_loop
async def test_a_dead_deal_blames_no_move():
    session = played("?deal=12", careless_line)
    _, stages = await reviewed(session, session.game)
    assert words.review_text(stages[-1]).endswith("No move of yours lost it.")
    assert (stages[-1].key_moments, stages[-1].count) == ([], 0)


@in_event_loop
async def test_a_win_shows_where_moves_could_have_been_saved():
    session = played("?deal=1&rules=open", winning_line)
    fewest = len(solve(session.game.deal.start, shortest=True).line)
    reviewer, stages = await reviewed(session, session.game)
    assert fewest < session.game.cursor
    assert f"The fewest possible is {fewest}." in words.review_text(stages[-1])
    reviewer.jump()
    assert "could have saved" in words.review_text(stages[-1])
    assert stages[-1].better_move in session.moment.position.legal_moves()
