import asyncio
import subprocess
import sys
from unittest.mock import AsyncMock

from game.features.hints import adviser as adviser_module
from game.features.hints.adviser import Adviser, Basis, Suggestion, WentBack
from game.features.hints.words import advice_note
from game.play.deal import Deal
from game.play.losses import Excuses, Hopeless, Lost, Scored
from game.play.notes import Marks
from game.play.results import HOPELESS
from game.rules import CLASSIC, STRICT, Position, Turn, parse_move
from game.solver import SCORE, best, fair_hint, solve
from game.solver.counting import Counting
from game.solver.questions import WhereLost
from game.solver.reasons import Lost as Why
from game.words.solver_words import News
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import FakeStorage, totals
from tests.positions import careless_line
from tests.solver.plain_search import laid_out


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
async def test_the_way_back_is_found_when_it_is_asked_for_and_counts_as_help():
    session, solver, adviser, told = advised("?deal=4", line := careless_line(Position.deal(4)))
    solver.is_broken = True
    adviser.find_way_back()
    await settled()
    assert (told[-1], session.game.cursor) == (News.SOLVER_FAILED, len(line))
    solver.is_broken = False
    adviser.find_way_back()
    await settled()
    game, mistake = session.game, line[session.game.cursor]
    assert solve(game.position).winnable and not solve(game.position.after(mistake)).winnable
    assert (told[-1], game.hints > 0) == (WentBack(mistake), True)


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
    while not isinstance(suggestion := await hinted(adviser, told), Scored):
        assert (suggestion.basis, suggestion.score) == (Basis.BEST_SCORE, most)
        session.play(suggestion.move)
    assert suggestion == Scored(most, most, is_proven=True)
    assert f"You scored {most}, the most that was possible." in advice_note(suggestion).text


@in_event_loop
async def test_a_slow_solver_is_stood_in_for_and_then_heard(monkeypatch):
    monkeypatch.setattr(adviser_module, "THINKING_AFTER", 0)
    monkeypatch.setattr(adviser_module, "PATIENCE", 0.001)
    _, solver, adviser, told = advised("?deal=617")
    solver.may_answer.clear()
    adviser.hint()
    while len(told) < 2:
        await asyncio.sleep(0)
    solver.may_answer.set()
    await settled()
    assert [told[0], told[1].basis, told[2].basis] == [News.THINKING, Basis.GUESS, Basis.PROOF]


@in_event_loop
async def test_a_proven_loss_is_told_before_its_move_is_found_and_no_guess_hides_it(monkeypatch):
    monkeypatch.setattr(adviser_module, "THINKING_AFTER", 0.002)
    monkeypatch.setattr(adviser_module, "PATIENCE", 0.001)
    _, solver, adviser, told = advised("?deal=2&passes=1", [Turn()] * 20)
    ask = solver.ask

    async def slow_to_trace(question):
        while isinstance(question, WhereLost) and News.LOST not in told:
            await asyncio.sleep(0)
        return await ask(question)

    solver.ask = slow_to_trace
    assert isinstance(await hinted(adviser, told), Lost)
    assert set(told[:-1]) - {News.THINKING} == {News.LOST}


@in_event_loop
async def test_a_loss_that_has_been_told_is_not_broken_again(monkeypatch):
    session, solver, adviser, told = advised("?deal=2&passes=1", [Turn()] * 20)
    assert isinstance(await hinted(adviser, told), Lost)
    monkeypatch.setattr(adviser_module, "THINKING_AFTER", 0)
    ask = solver.ask

    async def slow_to_trace(question, *seconds):
        for _ in range(5 if isinstance(question, WhereLost) else 0):
            await asyncio.sleep(0)
        return await ask(question, *seconds)

    solver.ask = slow_to_trace
    session.play(Turn())
    await hinted(adviser, told)
    assert News.THINKING in told
    assert News.LOST not in told


@in_event_loop
async def test_asking_again_while_the_solver_works_does_not_start_it_again(monkeypatch):
    monkeypatch.setattr(adviser_module, "THINKING_AFTER", 0)
    _, solver, adviser, told = advised("?deal=617")
    solver.ask = AsyncMock(wraps=solver.ask)
    solver.may_answer.clear()
    adviser.hint()
    while not told:
        await asyncio.sleep(0)
    adviser.hint()
    solver.may_answer.set()
    await settled()
    assert [*told[:2], told[2].basis] == [News.THINKING, News.THINKING, Basis.PROOF]
    assert solver.ask.await_count == 1


def test_an_answer_with_no_move_takes_away_the_marks_of_the_guess_that_stood_in():
    for answer in (News.LOST, News.NO_MOVES, Lost(3, Turn()), Hopeless(), Scored(5, 10, True)):
        assert advice_note(answer).marks == Marks()
    assert advice_note(News.THINKING).marks is None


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
    session.subscribe(Excuses(session, solver).follow)
    session.play(Turn())
    session.new_game()
    session.play(Turn())
    await settled()
    assert [bool(result.remarks & HOPELESS) for result in session.ledger.results()] == [True, False]


def fairly_advised(query, line=()):
    session, solver, adviser, told = advised(query, line)
    session.choose("fair-hints", "on")
    return session, solver, adviser, told


async def followed_to_a_loss(session, adviser, told, kind):
    while not isinstance(hint := await hinted(adviser, told), kind):
        if isinstance(hint, Suggestion):
            session.play(hint.move)
    return hint


@in_event_loop
async def test_having_shown_every_card_the_fair_hint_wins_from_where_it_went_back_to():
    session, _, adviser, told = fairly_advised("?deal=30&rules=strict")
    lost = await followed_to_a_loss(session, adviser, told, Lost)
    adviser.go_back(lost.kept)
    assert told[-1] == WentBack(lost.move)
    assert (await hinted(adviser, told)).move != lost.move
    while not session.game.position.is_won:
        session.play((await hinted(adviser, told)).move)


@in_event_loop
async def test_no_hint_suggests_a_move_that_show_me_has_said_loses():
    start = now = Position.deal(30, STRICT)
    line = []
    while solve(now).winnable:
        line.append(fair_hint(now))
        now = start.after_line(line)
    session, solver, adviser, told = fairly_advised("?deal=30&rules=strict", line)
    adviser.find_win(told.append)
    await settled()
    assert told[-1] == Lost(len(line) - 1, line[-1])
    assert "best score" not in advice_note(told[-1], STRICT, wants_fair=True).text
    session.undo()
    hint = await hinted(adviser, told)
    assert hint.basis is Basis.WHAT_WAS_SEEN and hint.move != line[-1]
    solver.is_broken = True
    assert (await hinted(adviser, told)).move != line[-1]


@in_event_loop
async def test_a_losing_pair_stays_ruled_out_after_a_move_that_changes_nothing_for_it():
    session, solver, adviser, told = fairly_advised("")
    mistake = parse_move("4c+9c")
    session.start(Deal.at(laid_out("Kd 4h Kc 9h 4c Ks", "9c 2c Jc", CLASSIC)))
    session.play(Turn())
    session.play(mistake)
    adviser.go_back(1)
    session.play(parse_move("Ks"))
    solver.ask = AsyncMock(wraps=solver.ask)
    assert (await hinted(adviser, told)).move != mistake
    assert solver.ask.call_args.args[0].ruled_out == (mistake,)


@in_event_loop
async def test_the_fair_hint_says_that_a_deal_is_dead_if_the_pyramid_shows_it():
    _, _, adviser, told = fairly_advised("?deal=22")
    assert advice_note(await hinted(adviser, told), CLASSIC, wants_fair=True).text == (
        "This deal cannot be won. All four 4s lie under the 9 of hearts."
        " Press Hint again to play on."
    )
    assert (await hinted(adviser, told)).basis is Basis.PLAYING_ON


@in_event_loop
async def test_the_fair_hint_tells_of_a_loss_as_soon_as_the_cards_seen_prove_it():
    line = careless_line(start := Position.deal(24))
    lost_at = next(n for n in range(99) if not Counting(start).passes(start.after_line(line[:n])))
    session, _, adviser, told = fairly_advised("?deal=24", line[:lost_at])
    assert not session.game.position.stock_seen
    note = advice_note(await hinted(adviser, told), CLASSIC, wants_fair=True)
    assert note.text.startswith("This game can no longer be won.")
    assert note.offer.label == f"Back to before move {lost_at}"
    assert advice_note(await hinted(adviser, told)).offer == note.offer
    adviser.go_back(int(note.offer.value))
    assert advice_note(told[-1]).text.startswith("Keep")  # "You can win" would be a peek.
    assert (await hinted(adviser, told)).move != line[lost_at - 1]


@in_event_loop
async def test_the_fair_hint_does_not_tell_of_a_loss_that_only_unseen_cards_prove():
    session, _, adviser, told = fairly_advised("?deal=1&rules=strict")
    assert not solve(session.game.position).winnable
    assert (await hinted(adviser, told)).basis is Basis.WHAT_WAS_SEEN


def test_the_page_can_put_the_coachs_questions_without_loading_a_search():
    code = (
        "import sys, game.features.hints.adviser, game.features.review.words; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "game.solver.coach.questions" in loaded
    assert not {"game.solver.board", "game.solver.memory"}.intersection(loaded)
