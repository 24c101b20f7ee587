"""What an ending says and offers, and what the solver adds to it."""

import pytest

from game.features.endings.words import Afterword, afterwords, notice_of
from game.play.deal import Deal
from game.play.losses import Fewest, Scored, fewest_moves
from game.rules import CLASSIC, Position
from game.solver import SCORE, best, solve
from game.table.remarks import calls_for_notice
from game.words.solver_words import News, scored_text
from tests.play.solvers import LocalSolver, in_event_loop
from tests.play.visits import FakeStorage, challenge_link, heard, solution, win
from tests.positions import careless_line


def actions(notice):
    """The buttons, and then the links."""
    buttons = filter(None, (notice.main, notice.other))
    return [offer.action for offer in buttons], [offer.action for offer in notice.links]


def won(query):
    win(session := FakeStorage().visit(query))
    return session


def lost(query):
    session = FakeStorage().visit(query)
    for move in careless_line(session.game.position):
        session.play(move)
    assert session.moment.state == "stuck"
    return session


async def added(session, solver=None):
    told = afterwords(solver or LocalSolver(), session.moment, notice_of(session))
    return [afterword async for afterword in told]


def test_a_win_has_one_button_and_only_the_figures_that_the_table_shows():
    session = won("?deal=617")
    notice = notice_of(session)
    assert notice[:2] == ("You won!", "Deal 617, with no hints or undo.")
    assert actions(notice) == (["new-game"], ["challenge", "review"])
    assert dict(notice.figures)["Score"] == f"{session.moment.score:,}"
    session.choose("show-clock", "off")
    assert list(dict(notice_of(session).figures)) == ["Moves", "Score"]


def test_every_third_win_in_a_row_offers_the_next_level(storage):
    session, offered = storage.visit(), []
    session.choose("level", "easy")
    for _ in range(4):
        session.new_game()
        win(session)
        offered.append(notice_of(session).other)
    assert [offer and offer.value for offer in offered] == [None, None, "medium", None]


@pytest.mark.parametrize(
    "query", ["?deal=617", "?deal=daily", challenge_link(Deal.numbered(617, CLASSIC))]
)
def test_a_win_that_was_shown_is_no_win_to_boast_of(storage, query):
    session = storage.visit(query)
    for move in solution(session.game.position):
        session.play(move, shown=True)
    notice = notice_of(session)
    assert "does not count as your win" in notice.text
    assert (notice.main.action, notice.figures, notice.comparison) == ("replay", (), ())
    assert not any("challenge" in offered for offered in actions(notice))


@in_event_loop
async def test_a_win_is_compared_with_the_fewest_moves_or_with_itself():
    session, solver = won("?deal=617"), LocalSolver()
    assert (await added(session, solver))[-1].remark.endswith("The fewest possible is 51.")
    solver.is_broken = True
    assert await fewest_moves(solver, session.game) == Fewest(session.game.cursor, False)


@in_event_loop
async def test_a_loss_praises_first_names_its_move_and_offers_the_way_back():
    session = lost("?deal=4")
    game, notice = session.game, notice_of(session)
    assert notice.text.startswith(f"You removed {52 - len(game.position.cards_left)} cards.")
    assert actions(notice) == (["back-to-winnable", "new-game"], ["replay", "review"])
    first_lost = next(n for n in range(99) if not solve(game.position_at(n)).winnable)
    last = (await added(session))[-1]
    assert last.loss.startswith(f"This deal can be won. It was lost at move {first_lost},")
    assert (last.way_back, last.remark) == (None, "")


@in_event_loop
async def test_a_deal_that_cannot_be_won_is_bad_luck_and_has_no_way_back():
    session = lost("?deal=12")
    notice, told = notice_of(session), await added(session)
    assert (notice.title, actions(notice)) == ("Bad luck!", (["new-game"], ["review"]))
    assert all(each.loss.startswith("This deal cannot be won") for each in told)
    assert not any(each.way_back for each in told)
    most = best(session.game.deal.start, SCORE).amount
    assert told[-1].remark == scored_text(Scored(session.moment.score, most, is_proven=True))


@in_event_loop
async def test_the_way_back_waits_for_the_solver_if_nobody_knows_the_deal():
    number = next(n for n in range(700_000, 700_099) if is_lost_by_a_move(Position.deal(n)))
    session = lost(f"?deal={number}")
    assert actions(notice_of(session)) == (["new-game", "replay"], ["review"])
    kept = int((await added(session))[-1].way_back.value)
    after = [solve(session.game.position_at(count)).winnable for count in (kept, kept + 1)]
    assert after == [True, False]


def is_lost_by_a_move(start):
    return not start.after_line(careless_line(start)).is_won and solve(start).winnable


@in_event_loop
async def test_a_loss_says_when_the_solver_has_failed():
    solver = LocalSolver()
    solver.is_broken = True
    told = await added(lost("?deal=4"), solver)
    assert told[-1] == Afterword(remark=News.SOLVER_FAILED.value)


def test_a_daily_win_leads_to_today():
    notice = notice_of(won("?deal=daily"))
    assert notice.text == "That was the daily deal for 14 March 2026."
    assert actions(notice)[0] == ["open-today", "new-game"]
    assert "it is not marked as won" in notice_of(won("?deal=daily&date=2026-03-15")).text


def test_a_challenge_compares_the_two_games_and_is_sent_back():
    notice = notice_of(won(challenge_link(Deal.numbered(617, CLASSIC))))
    assert notice.text == "The same number of moves, and you were faster."
    assert actions(notice) == (["challenge", "new-game"], ["watch", "review"])
    assert [row[0] for row in notice.comparison] == ["Moves", "Time", "Hints", "Undo"]


def test_an_ending_is_news_to_the_tab_that_made_it_and_to_no_other(storage):
    session, other = storage.visit("?deal=617"), storage.visit("?deal=617")
    changes = [heard(session), heard(other)]
    win(session)
    session.choose("theme", "dark")
    other.catch_up()
    assert other.moment.state == "won"
    assert [sum(calls_for_notice(c, is_framed=False) for c in each) for each in changes] == [1, 0]


@pytest.mark.parametrize("is_framed", [False, True])
def test_an_ending_found_at_loading_is_news_except_in_a_frame(storage, is_framed):
    win(session := storage.visit("?deal=617"))
    changes = heard(session := storage.reload(session))
    session.announce()
    assert [calls_for_notice(change, is_framed) for change in changes] == [not is_framed]
