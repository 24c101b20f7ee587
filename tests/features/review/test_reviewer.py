from dataclasses import replace

import pytest

from game.features.hints.adviser import Adviser, Basis
from game.features.review import words
from game.features.review.ideas import idea_of
from game.features.review.reviewer import Reviewer
from game.play.game import Mode
from game.play.notes import pointing_at
from game.rules import STRICT, Position, Turn
from game.solver import fair_hint, solve
from game.solver.coach.findings import Judgement
from game.solver.coach.sentences import Blame
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import FakeStorage, totals, win
from tests.positions import careless_line, winning_line


async def reviewed(session, handle=None):
    """By default, the game on the table."""
    studies = []
    reviewer = Reviewer(session, LocalSolver(), studies.append)
    game = session.shelf.load(session.shelf.find(handle)) if handle else session.game
    reviewer.begin(game, handle or session.handle)
    await settled()
    return reviewer, studies


def retry(reviewer, session):
    told = []
    adviser = Adviser(session, LocalSolver(), told.append)
    reviewer.retry(adviser.go_back)
    return adviser, told


def played(query, line_of, storage=None):
    session = (storage or FakeStorage()).visit(query)
    for move in line_of(session.game.position):
        session.play(move)
    return session


@in_event_loop
async def test_a_lost_game_opens_on_the_move_that_lost_it_and_hides_the_better_one():
    session = played("?deal=4", careless_line)
    reviewer, studies = await reviewed(session)
    study, position = studies[-1], session.moment.position
    assert solve(position).winnable
    assert not solve(position.after(study.line[study.count])).winnable
    assert f"Move {study.count + 1} lost the game." in words.review_text(study)
    assert words.review_text(study).endswith(study.judgement.blame)
    assert words.review_marks(study).hinted == ()
    reviewer.reveal()
    assert "The better move" in words.review_text(studies[-1])
    assert solve(position.after(studies[-1].better_move)).winnable
    session.watch_at(study.count + 1)
    assert words.review_text(studies[-1]).endswith("The game could not be won from here.")


@in_event_loop
async def test_reviewing_changes_nothing_and_is_not_help():
    storage = FakeStorage()
    session = played("?deal=4", careless_line, storage)
    lost = session.handle
    session.new_game()
    session.play(Turn())
    session.set_paused(True)
    before = dict(storage.items)
    _, studies = await reviewed(session, lost)
    session.watch_at(3)
    session.play(Turn())
    session.stop_watching()
    assert (storage.items, studies[-1], session.moment.moves) == (before, None, 1)


@in_event_loop
async def test_trying_again_goes_on_with_an_earlier_game_from_the_position_shown():
    session = played("?deal=4", careless_line)
    lost = session.handle
    session.new_game()
    reviewer, studies = await reviewed(session, lost)
    position, count = session.moment.position, session.moment.moves
    reviewer.reveal()
    session.watch_at(count + 1)
    session.watch_at(count)
    retry(reviewer, session)
    assert (session.mode, session.game.position) == (Mode.PLAYING, position)
    assert studies[-1] is None
    for move in winning_line(position):
        session.play(move)
    assert (totals(session).played, totals(session).won, totals(session).won_unaided) == (1, 1, 0)


@pytest.mark.parametrize("query", ["?deal=4", "?deal=5"])
@pytest.mark.parametrize("used", ["nothing", "reveal", "retry"])
@in_event_loop
async def test_the_better_move_and_trying_again_are_help_also_after_replay(query, used):
    session = played(query, careless_line)
    reviewer, _ = await reviewed(session)
    if used == "reveal":
        reviewer.reveal()
    elif used == "retry":
        retry(reviewer, session)
    session.replay()
    win(session)
    assert (totals(session).won, totals(session).won_unaided) == (1, used == "nothing")


@in_event_loop
async def test_after_trying_again_the_fair_hint_avoids_the_move_that_lost():
    start, line = Position.deal(30, STRICT), []
    while solve(now := start.after_line(line)).winnable:
        line.append(fair_hint(now))
    session = played("?deal=30&rules=strict&options=fair-hints=on", lambda _: line)
    reviewer, _ = await reviewed(session)
    adviser, told = retry(reviewer, session)
    assert session.game.line == line[:-1]
    adviser.hint()
    await settled()
    assert told[-1].basis is Basis.WHAT_WAS_SEEN and told[-1].move != line[-1]


@in_event_loop
async def test_a_loss_with_no_reason_to_give_shows_a_win_from_where_it_parts():
    session = played("?deal=5", careless_line)
    own, (reviewer, studies) = session.game.line, await reviewed(session)
    parting = session.moment.moves
    assert not any("No order of play" in words.review_text(study) for study in studies)
    assert words.reveal_label(studies[-1]) == "Show the way to win"
    reviewer.reveal()
    shown = studies[-1].line_shown
    assert session.moment.moves == parting
    assert list(shown[:parting]) == own[:parting] and shown[parting] != own[parting]
    for count in range(parting, len(shown)):
        assert words.review_marks(studies[-1]) == pointing_at(shown[count])
        session.watch_at(count + 1)
    assert (session.moment.state, totals(session).won) == ("won", 0)
    reviewer.jump()
    assert f"It was lost at move {parting + 1}," in words.review_text(studies[-1])
    session.watch_at(len(own))
    assert (session.moment.state, session.game.line) == ("stuck", own)


@pytest.mark.parametrize(
    ("query", "idea"),
    [
        ("?deal=2", "under"),  # It used the last partner of a card whose others lie under it.
        ("?deal=13", "counting"),  # The same, but the others lie above it.
        ("?deal=6", "leave"),  # It paired two cards that the pyramid needed.
        ("?deal=3&passes=1", "last-pass"),
    ],
)
@in_event_loop
async def test_a_mistake_but_not_bad_luck_leads_to_the_idea_that_would_have_saved_it(query, idea):
    _, studies = await reviewed(played(query, careless_line))
    assert idea_of(studies[-1]) == idea
    assert idea_of(replace(studies[-1], judgement=Judgement(Blame.AS_GOOD))) is None


@in_event_loop
async def test_a_dead_deal_blames_no_move():
    session = played("?deal=12", careless_line)
    _, studies = await reviewed(session)
    assert words.review_text(studies[-1]).endswith("No move of yours lost it.")
    assert (studies[-1].key_moments, studies[-1].count) == ([], 0)


@in_event_loop
async def test_a_win_shows_where_moves_could_have_been_saved():
    session = played("?deal=1&rules=open", winning_line)
    fewest = len(solve(session.game.deal.start, shortest=True).line)
    reviewer, studies = await reviewed(session)
    assert fewest < session.game.cursor
    assert f"The fewest possible is {fewest}." in words.review_text(studies[-1])
    reviewer.jump()
    assert "could have saved" in words.review_text(studies[-1])
    assert studies[-1].better_move in session.moment.position.legal_moves()
