import asyncio

from game.play import advice
from game.play.advice import Adviser, Basis, News, WentBack
from game.play.losses import Excuses, Hopeless, Lost, Outcome
from game.rules import Turn
from game.solver import SCORE, best, solve
from game.solver.reasons import Lost as Why
from game.view.advice import advice_note
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import FakeStorage, totals


def advised(query, line=()):
    session, solver, told = FakeStorage().visit(query), LocalSolver(), []
    for move in line:
        session.play(move)
    return session, solver, Adviser(session, solver, told.append), told


async def hinted(adviser, told):
    adviser.hint()
    await settled()
    return told[-1]


@in_event_loop
async def test_following_hints_wins_and_counts_as_help():
    session, _, adviser, told = advised("?deal=1")
    while not session.game.position.is_won:
        suggestion = await hinted(adviser, told)
        assert suggestion.basis is Basis.PROOF
        session.play(suggestion.move)
    assert (totals(session).won, totals(session).won_unaided) == (1, 0)


@in_event_loop
async def test_a_lost_game_is_explained_once_and_the_way_back_stays_on_offer():
    session, _, adviser, told = advised("?deal=2&passes=1", [Turn()] * 20)
    start = session.game.deal.start
    kept = max(n for n in range(20) if solve(start.after_line([Turn()] * n)).winnable)
    assert await hinted(adviser, told) == Lost(kept, Turn())
    assert f"lost at move {kept + 1}, by turning a card." in advice_note(told[-1]).text
    for _ in range(2):
        suggestion = await hinted(adviser, told)
        assert advice_note(suggestion).offer.value == str(kept)
        session.play(suggestion.move)
    adviser.go_back(kept)
    assert (session.game.cursor, told[-1]) == (kept, WentBack(Turn()))


@in_event_loop
async def test_a_dead_deal_with_no_proof_at_a_glance_gets_the_solvers_reason():
    session, _, adviser, told = advised("?deal=18")
    hopeless = await hinted(adviser, told)
    assert isinstance(hopeless, Hopeless)
    assert hopeless.why.why is Why.PYRAMID_BLOCKED
    assert solve(session.game.position).reason in advice_note(hopeless).text


@in_event_loop
async def test_on_a_dead_deal_hints_reach_the_best_score_and_then_say_so():
    session, _, adviser, told = advised("?deal=12")
    most = best(session.game.position, SCORE).amount
    assert isinstance(await hinted(adviser, told), Hopeless)
    while not isinstance(suggestion := await hinted(adviser, told), Outcome):
        assert (suggestion.basis, suggestion.score) == (Basis.BEST_SCORE, most)
        session.play(suggestion.move)
    assert suggestion == Outcome(most, most, is_proven=True)
    assert f"You scored {most}, the most that was possible." in advice_note(suggestion).text


@in_event_loop
async def test_a_slow_solver_is_stood_in_for_and_then_heard(monkeypatch):
    monkeypatch.setattr(advice, "THINKING_AFTER", 0)
    monkeypatch.setattr(advice, "PATIENCE", 0.001)
    _, solver, adviser, told = advised("?deal=617")
    solver.may_answer.clear()
    adviser.hint()
    while len(told) < 2:
        await asyncio.sleep(0)
    solver.may_answer.set()
    await settled()
    assert [told[0], told[1].basis, told[2].basis] == [News.THINKING, Basis.GUESS, Basis.PROOF]


@in_event_loop
async def test_nothing_is_told_about_a_position_that_was_left():
    session, solver, adviser, told = advised("?deal=617")
    solver.may_answer.clear()
    adviser.hint()
    await asyncio.sleep(0)
    session.play(Turn())
    solver.may_answer.set()
    await settled()
    assert told == []


@in_event_loop
async def test_a_failed_solver_is_named_and_tried_again():
    _, solver, adviser, told = advised("?deal=617")
    solver.is_broken = True
    assert "solver is not working" in advice_note(await hinted(adviser, told)).text
    adviser.find_win(told.append)
    await settled()
    assert told[-1] is News.SOLVER_FAILED
    solver.is_broken = False
    assert (await hinted(adviser, told)).basis is Basis.PROOF


@in_event_loop
async def test_a_hopeless_deal_beyond_the_table_is_excused_even_after_it_was_left():
    session, solver = FakeStorage().visit("?deal=6004"), LocalSolver()
    session.subscribe(Excuses(session.ledger, solver).follow)
    session.play(Turn())
    session.new_game()
    session.play(Turn())
    await settled()
    assert [result.hopeless for result in totals(session).recent] == [True, False]
