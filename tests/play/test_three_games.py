"""Tut's Tomb, Apophis and Giza in everything around the table: links, saves, advice and review."""

import pytest

from game.app import PURPOSES
from game.features.hints.adviser import Adviser, Basis, Suggestion
from game.features.hints.words import advice_note
from game.features.review.reviewer import Reviewer
from game.features.review.words import review_text
from game.features.sharing.words import share_query
from game.features.today.tasks import daily_deal
from game.play.deal import Deal
from game.play.links import read_link
from game.play.losses import Hopeless, Lost, known_verdict
from game.rules import CLASSIC, FIXED_GAMES, format_position
from game.solver import solve
from game.solver.hints import plain_hint
from game.solver.levels import Level, deals_at
from game.words.solver_words import fair_hints_text
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import TODAY, FakeStorage, carry, challenge_link, play_on, totals, win

pytestmark = pytest.mark.parametrize("rules", FIXED_GAMES.values(), ids=FIXED_GAMES)


def opened(storage, rules, level=Level.EASY):
    return storage.visit(f"?deal={deals_at(level, rules)[0]}&rules={rules.code}")


def lost_game(storage, rules):
    """Follows the plain hint, which knows no better, until a game cannot be won."""
    for number in deals_at(Level.EXPERT, rules):
        session = storage.visit(f"?deal={number}&rules={rules.code}")
        while move := plain_hint(session.game.position):
            session.play(move)
            if not solve(session.game.position).winnable:
                return session
    raise AssertionError("The plain hint wins every Expert deal.")


async def hints(session, count):
    told = []
    adviser = Adviser(session, LocalSolver(), told.append)
    for _ in range(count):
        adviser.hint()
        await settled()
        yield told[-1]


def test_a_deal_a_position_and_a_challenge_each_come_back_from_their_link(storage, rules):
    game = play_on(opened(storage, rules), 12).game
    for deal in (game.deal, Deal(game.deal.deck, rules), Deal.at(game.position)):
        assert read_link(share_query(deal), TODAY, PURPOSES).deal == deal
    assert format_position(Deal.at(game.position).start) == format_position(game.position)
    challenge = read_link(challenge_link(game.deal), TODAY, PURPOSES).purpose
    assert game.deal.start.after_line(challenge.line).is_won


def test_a_link_that_names_a_setting_opens_nothing_and_says_why(storage, rules):
    position = play_on(opened(storage, rules), 12).game.position
    for query in (f"?deal=1&rules={rules.code}", share_query(Deal.at(position))):
        link = read_link(query + "&passes=3", TODAY, PURPOSES)
        assert link.deal is None
        assert "are fixed, so passes cannot be set" in str(link.problems[0])


def test_a_position_cannot_be_restarted_with_other_piles(storage, rules):
    game = play_on(opened(storage, rules), 12).game
    midway = storage.visit(share_query(Deal.at(game.position))).game
    assert game.deal.suits(CLASSIC)
    assert not midway.deal.suits(CLASSIC)


def test_a_game_is_saved_counted_and_exported(storage, rules):
    session = play_on(opened(storage, rules), 12)
    again = storage.reload(session)
    assert again.game.position == session.game.position
    win(again)
    elsewhere = opened(FakeStorage(), rules)
    carry(again, elsewhere)
    assert totals(again).won == totals(elsewhere).won == 1
    assert again.ledger.rules_played() == [rules]


def test_the_daily_deal_and_new_games_can_be_won(storage, rules):
    session = storage.visit(f"?deal=daily&rules={rules.code}")
    assert session.game.deal == daily_deal(TODAY, rules)
    for _ in range(4):
        assert session.game.deal.settings == rules
        assert known_verdict(session.game.deal)
        session.new_game()


@in_event_loop
async def test_hints_win_the_game_with_reasons_even_if_the_fair_hint_is_chosen(storage, rules):
    session = opened(storage, rules, Level.HARD)
    session.choose("fair-hints", "on")
    assert "not offered" in fair_hints_text(rules, is_on=True)
    async for hint in hints(session, 200):
        assert (hint.basis, bool(hint.why)) == (Basis.PROOF, True)
        assert "Turn a card" not in advice_note(hint, rules).text
        assert "do not peek are not offered" in advice_note(hint, rules, wants_fair=True).text
        session.play(hint.move)
        if session.game.position.is_won:
            break
    assert session.game.position.is_won


@in_event_loop
async def test_a_lost_game_offers_the_way_back_and_plays_on_with_the_plain_hint(storage, rules):
    session = lost_game(storage, rules)
    loss, onward = [hint async for hint in hints(session, 2)]
    assert loss == Lost(session.game.cursor - 1, session.game.line[-1])
    assert onward == Suggestion(plain_hint(session.game.position), Basis.PLAYING_ON, loss)
    assert all("score" not in advice_note(told, rules).text for told in (loss, Hopeless()))


@in_event_loop
async def test_a_review_finds_the_losing_move_and_looks_for_no_savings(storage, rules):
    session, stages = lost_game(storage, rules), []
    reviewer = Reviewer(session, LocalSolver(), stages.append)
    reviewer.begin(session.game, session.handle)
    await settled()
    assert f"Move {session.game.cursor} lost the game." in review_text(stages[-1])
    assert stages[-1].judgement
    session.stop_watching()
    session.undo(1)
    win(session)
    reviewer.begin(session.game, session.handle)
    await settled()
    assert review_text(stages[-1]) == "This is where the game ended."
