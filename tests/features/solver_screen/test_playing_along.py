from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.features.solver_screen import following
from game.features.solver_screen.goal import Goal
from game.features.solver_screen.guessing import find_guess
from game.features.solver_screen.keypad import Keypad
from game.features.solver_screen.record import Pane, Record
from game.features.solver_screen.scenes import screen_scene
from game.features.solver_screen.sheet import GAP, GONE, Sheet
from game.features.solver_screen.steps import standing
from game.play.storage.fields import Fields, compact
from game.rules import ALL_SETTINGS, CLASSIC, ENDLESS, OPEN, Position, Turn
from game.solver import dead_at_a_glance, solve
from game.solver.tasks import finish
from tests.features.solver_screen.desks import KEYS, answered, desk_in, said, typed
from tests.features.solver_screen.elsewhere import Elsewhere
from tests.play.solvers import LocalSolver, in_event_loop, settled
from tests.play.visits import FakeStorage


async def pressed(desk, *keys):
    for key in keys:
        Keypad(desk).press(key)
        await settled()
    return desk


async def asked_to_turn(desk=None):
    game = await Elsewhere(Position.deal(617), desk).enter()
    while not following.asking(game.desk):
        await game.step()
    return game.desk


def is_hidden(desk, name):
    return screen_scene(desk)[f"solver-{name}"]["hidden"] == ""


@pytest.mark.parametrize(("number", "rules"), [(1, CLASSIC), (2, CLASSIC), (3, OPEN), (4, ENDLESS)])
@in_event_loop
async def test_a_deal_whose_stock_is_never_shown_is_won(number, rules):
    game = await Elsewhere(Position.deal(number, rules)).enter()
    await game.play_out()
    assert game.position.is_won


@in_event_loop
async def test_the_pyramid_alone_gets_a_best_guess_with_its_reason_and_nothing_to_share():
    desk = (await Elsewhere(Position.deal(617)).enter()).desk
    assert said(desk, "certainty") == "Best guess: some cards are unseen"
    assert said(desk, "detail").startswith(("Frees", "Helps to free", "A king"))
    assert is_hidden(desk, "whole")


@in_event_loop
async def test_the_answer_is_certain_once_the_last_card_has_been_seen():
    game = await Elsewhere(Position.deal(1)).enter()
    while GAP in game.desk.record.sheet.cells:
        assert not said(game.desk, "certainty").startswith("Certain")
        assert await game.step()
    assert said(game.desk, "certainty") == "Certain: every card is known"
    assert game.desk.start.after_line(game.desk.record.line).is_won


@in_event_loop
async def test_a_dead_pyramid_is_lost_whatever_the_stock_holds():
    dead = next(p for p in map(Position.deal, range(1, 99)) if dead_at_a_glance(p))
    desk = (await Elsewhere(dead).enter()).desk
    assert said(desk, "headline") == "The board cannot be cleared, whatever the unseen cards are."
    assert "(row " in said(desk, "detail")
    assert is_hidden(desk, "for-score")


def under_way(seed):
    chance = Random(seed)
    position = Position.deal(seed, chance.choice(ALL_SETTINGS))
    for _ in range(chance.randrange(5, 40)):
        position = position.after_line(position.legal_moves()[:1])
    return position


@pytest.mark.parametrize("seed", range(1, 7))
@in_event_loop
async def test_a_game_joined_halfway_shows_only_true_cards_and_true_losses(seed):
    game = await Elsewhere(under_way(seed)).enter()
    desk = game.desk
    for _ in range(25):
        scene, real = screen_scene(desk), game.position
        if not desk.now.awaited:
            showing = {"waste": real.waste[-1:], "stock": real.stock[:1]}
            for name, cards in showing.items():
                art = scene[f"solver-shown-{name}-art"]["href"]
                assert art is None or art[-1] == str(cards[0])[0]
            assert said(desk, "stock-size") in ("?", str(len(real.stock)))
        if said(desk, "headline").startswith("The board cannot"):
            assert not solve(replace(real, just_turned=desk.start.just_turned)).winnable
        if not await game.step():
            break


def test_a_loss_or_a_reason_never_rests_on_which_cards_were_made_up():
    # Its one 7 and one 6 outside the pyramid are unseen, and may or may not have gone.
    sheet = Sheet((7, 6, 5, *[GONE] * 25, *[GAP] * 4, *[GONE] * 20)).with_waste(0)
    starts = [standing(sheet, CLASSIC, (), seed).position for seed in range(20)]
    assert {dead_at_a_glance(start) is None for start in starts} == {True, False}
    assert finish(find_guess(sheet, CLASSIC, ())).move == Turn()


@in_event_loop
async def test_one_tap_makes_the_turn_and_back_asks_for_its_rank_again():
    desk = await asked_to_turn()
    before, guess = desk.record, desk.guess
    assert said(desk, "detail").endswith("Tap the rank that comes up.")
    assert (await pressed(desk, "9")).start.waste[-1].rank == 9
    await pressed(desk, "Backspace")
    assert said(desk, "headline") == "Which rank is on top of the waste?"
    assert [card.rank for card in (await pressed(desk, "8")).start.waste] == [8]
    await pressed(desk, "Backspace", "Backspace")
    assert (desk.record, desk.guess) == (before, guess)


@in_event_loop
async def test_a_fifth_card_that_comes_up_is_refused_with_the_cause():
    desk = await asked_to_turn()
    before = desk.record
    assert before.sheet.left(1) == 0
    await pressed(desk, "a")
    assert said(desk, "detail").startswith("All four aces have been entered.")
    assert desk.record == before


@in_event_loop
async def test_a_stock_cannot_end_while_a_card_still_lacks_its_partner():
    desk = await pressed(await asked_to_turn(), "*")
    assert said(desk, "detail").startswith("Cards leave in pairs")
    assert len(desk.start.stock) == 24


@in_event_loop
async def test_a_stock_of_unknown_size_ends_when_the_player_says_so():
    desk = typed("7" + "*" * 27)
    desk.set_rules(CLASSIC)
    Keypad(desk).set_waste(0)
    Keypad(desk).go_on()
    await settled()
    assert said(desk, "stock-size") == "?"
    await pressed(desk, "k", "ArrowRight", "6", "Backspace", "6")
    following.make(desk, Turn())
    await pressed(desk, "*")
    assert said(desk, "headline") == "The board can be cleared."
    assert (desk.start.stock, len(desk.record.line)) == ((), 1)


@in_event_loop
async def test_a_wrong_card_is_corrected_and_the_moves_that_still_fit_stay():
    desk = await pressed(await asked_to_turn(), "9")
    steps = desk.now.steps
    desk.go(Pane.CARDS)
    assert said(desk).startswith("These are the cards as they lay before your moves.")
    desk.point(28)
    Keypad(await pressed(desk, "8")).go_on()
    await settled()
    assert (desk.now.steps, desk.start.waste[-1].rank) == (steps, 8)
    desk.go(Pane.CARDS)
    desk.point(steps[0].places[0])
    Keypad(await pressed(desk, "j")).go_on()
    await settled()
    assert said(desk, "detail").startswith("A move no longer fitted the cards")
    assert desk.now.steps == ()


@in_event_loop
async def test_another_move_halfway_through_a_line_is_answered_from_there_with_its_total():
    desk = typed(KEYS)
    desk.set_goal(Goal("score", wanted="9000", so_far="1000"))
    (await answered(desk)).show_instruction(4)
    other = desk.shown.legal_moves()[-1]
    expected = desk.shown.after(other)
    following.make(desk, other)
    await settled()
    assert desk.start == expected
    assert desk.record.goal.so_far == str(1000 + expected.score) != "1000"


@in_event_loop
async def test_a_card_corrected_halfway_through_a_line_keeps_the_moves_made():
    desk = await answered(typed(KEYS))
    desk.show_instruction(3)
    left = len(desk.shown.cards_left)
    desk.go(Pane.CARDS)
    desk.point(0)
    typed(["Backspace", "7"], desk)
    assert len((await answered(desk)).start.cards_left) == left < 52


@in_event_loop
async def test_playing_along_survives_a_reload():
    storage = FakeStorage()
    desk = await pressed(await asked_to_turn(desk_in(storage)), "8")
    again = desk_in(storage)
    await settled()
    assert screen_scene(again) == screen_scene(desk)


@in_event_loop
async def test_a_guess_that_fails_can_be_asked_for_again():
    solver = LocalSolver()
    solver.is_broken = True
    desk = (await Elsewhere(Position.deal(617), desk_in(solver=solver)).enter()).desk
    assert not is_hidden(desk, "again")
    solver.is_broken = False
    desk.solve()
    await settled()
    assert desk.guess.move


def test_a_score_says_that_it_needs_every_card():
    desk = typed(KEYS[:28])
    desk.set_goal(Goal("score"))
    Keypad(desk).go_on()
    assert desk.record.page is Pane.CARDS
    assert said(desk).startswith("A score or a rank needs every card.")


@pytest.mark.parametrize(("on_table", "hints"), [(617, 1), (1, 0)])
@in_event_loop
async def test_a_guess_about_the_pyramid_on_the_table_is_help(on_table, hints):
    storage = FakeStorage()
    await asked_to_turn(desk_in(storage, f"?deal={on_table}"))
    assert storage.visit(f"?deal={on_table}").game.hints == hints


PRESSES = [*"67k5*", "ArrowRight", "ArrowLeft", "Backspace", "Insert", "Delete"]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    st.sampled_from(ALL_SETTINGS),
    st.integers(0, 3),
    st.lists(st.sampled_from([*PRESSES, "cards", "solve", "other", "undo"]), min_size=12),
)
def test_whatever_is_pressed_no_unseen_card_is_drawn_or_played(rules, waste, presses):
    @in_event_loop
    async def press_all():
        desk = typed("756" + "*" * 25)
        desk.set_rules(rules)
        Keypad(desk).set_waste(waste)
        for press in ["solve", *presses]:
            is_playing = desk.record.page is Pane.MOVES
            if press == "solve":
                Keypad(desk).go_on()
            elif press == "cards":
                desk.go(Pane.CARDS)
            elif press == "undo" and not is_playing:
                desk.undo()
            elif press == "other" and is_playing and not desk.now.awaited:
                for move in desk.shown.legal_moves()[-1:]:
                    following.make(desk, move)
            else:
                Keypad(desk).press(press)
            await settled()
            scene, stored = screen_scene(desk), desk.record.to_json()
            assert Record.from_json(Fields.parse(compact(stored))).to_json() == stored
            if desk.record.page is Pane.MOVES and (unseen := desk.now.unseen):
                assert unseen <= set(desk.start.cards_left)
                assert unseen.isdisjoint(getattr(desk.guess and desk.guess.move, "cards", ()))
                for name, pile in (("stock", desk.start.stock), ("waste", desk.start.waste[::-1])):
                    is_drawn = scene[f"solver-shown-{name}-art"]["href"] is not None
                    assert is_drawn == bool(pile and pile[0] not in unseen)

    press_all()
