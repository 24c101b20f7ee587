import re
from dataclasses import replace

import pytest

from game.features.solver_screen.goal import Answer, Goal
from game.features.solver_screen.instructions import instruction_wording, instructions_of
from game.features.solver_screen.record import Pane, Record
from game.features.solver_screen.scenes import screen_scene
from game.features.solver_screen.sheet import Sheet
from game.features.solver_screen.verdicts import verdict, whole_list
from game.rules import ENDLESS, OPEN, STRICT, Position, Turn
from game.site.catalogues import read_catalogues
from game.site.templating import Templates
from game.solver import dead_at_a_glance
from tests.features.solver_screen.desks import desk_in, said
from tests.play.solvers import in_event_loop, settled

BOARD = Goal()


async def solved(number, rules=OPEN, goal=BOARD):
    desk = desk_in()
    desk.set_rules(rules)
    desk.set_goal(goal)
    desk.edit(Sheet.of(Position.deal(number)))
    desk.go(Pane.MOVES)
    await settled()
    return desk


@pytest.mark.parametrize(
    ("number", "rules"),
    [(617, OPEN), (3, ENDLESS), (35, STRICT), (35, STRICT.changed(overlap="on"))],
)
@in_event_loop
async def test_the_steps_are_the_line_with_its_cards_lit_and_no_suit_named(number, rules):
    desk = await solved(number, rules)
    assert desk.start.after_line(s.move for s in desk.instructions for _ in range(s.times)).is_won
    for count, instruction in enumerate(desk.instructions, 1):
        desk.show_instruction(count)
        lit = [name for name, node in screen_scene(desk).items() if node.get("data-lit") == ""]
        assert len(lit) == len(getattr(instruction.move, "cards", ["the stock"]))
        assert instruction.move != Turn() or desk.instructions[count].move != Turn()
    text = whole_list(desk.record, desk.record.answer)
    assert f"\n{len(desk.instructions)}. " in text
    assert not re.search("club|diamond|heart|spade", text)


def test_turns_are_grouped_and_warn_of_an_earlier_card_of_the_same_rank():
    start = Position.deal(617)  # Its stock begins 8 7 4 J 4.
    [instruction], _ = instructions_of(start, (Turn(),) * 5)
    assert instruction_wording(instruction) == (
        "Turn 5 times, until the 4 shows.",
        "It will be on the waste. Another 4 shows there first: go past it.",
    )


@in_event_loop
async def test_turns_name_the_card_that_the_next_step_takes():
    instructions = (await solved(617)).instructions + (await solved(35, STRICT)).instructions
    named = [
        (instruction, instructions[at + 1])
        for at, instruction in enumerate(instructions)
        if instruction.until
    ]
    assert {instruction.on_stock for instruction, _ in named} == {True, False}
    assert all(instruction.until in following.move.cards for instruction, following in named)


@in_event_loop
async def test_a_lost_board_says_why_without_suits_and_offers_the_best_score():
    desk = await solved(next(n for n in range(1, 99) if dead_at_a_glance(Position.deal(n))))
    assert said(desk, "headline") == "The board cannot be cleared."
    assert " lie" in said(desk, "detail")
    assert " of " not in said(desk, "detail")
    lit = [name for name, node in screen_scene(desk).items() if node.get("data-lit") == ""]
    assert len(lit) == said(desk, "detail").count("(row ") > 0
    assert screen_scene(desk)["solver-next"]["hidden"] == ""
    desk.solve_for_score()
    await settled()
    assert said(desk, "headline") == "This is the best possible."


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ("1000", "You have enough already."),
        ("1100", "You can reach your goal."),
        (
            "9000",
            "cannot give you all 9,000. This is its best. Your score goes from 1,000 to 2,290",
        ),
    ],
)
@in_event_loop
async def test_a_score_is_judged_with_what_earlier_boards_gave(wanted, words):
    record = (await solved(617, goal=Goal("score", wanted=wanted, so_far="1000"))).record
    assert words in verdict(record, record.answer).text


@in_event_loop
async def test_both_figures_are_given_when_clearing_the_board_costs_cards_of_the_rank():
    desk = desk_in()
    # On the last pass, the way to the ace buries the 6 that the last pyramid card needs.
    desk.edit(Sheet((7, *[0] * 27, 6, 5, 9, 1, 12, 8, 4, *[0] * 17), pass_number=3).with_waste(0))
    desk.set_goal(Goal("rank", 1))
    desk.go(Pane.MOVES)
    await settled()
    assert "aces can reach 4, but only 3 if you clear" in said(desk, "detail")
    assert not desk.start.after_line(desk.record.line).is_won
    desk.switch_line()
    assert desk.start.after_line(desk.record.line).is_won


def test_an_answer_that_ran_out_of_time_claims_nothing():
    record, late = Record(Sheet.of(Position.deal(617))), Answer((), proven=False)
    assert "Time ran out" in verdict(record, late).text
    assert "best found so far" in verdict(replace(record, goal=Goal("score")), late).text


@pytest.mark.parametrize(
    ("goal", "following", "page"),
    [
        (Goal("score", 1, "9000", "1000"), Goal("score", 1, "9000", "2290"), Pane.GOAL),
        (Goal("rank", 12, "3", "1"), Goal("rank", 12), Pane.GOAL),
        (BOARD, BOARD, Pane.CARDS),
    ],
)
@in_event_loop
async def test_the_next_board_starts_blank_with_the_total_of_an_open_goal(goal, following, page):
    desk = await solved(617, goal=goal)
    desk.show_instruction(len(desk.instructions))
    assert screen_scene(desk)["solver-next-board"]["hidden"] == ""
    desk.show_instruction(len(desk.instructions) + 1)
    assert screen_scene(desk)["solver-next-board"]["hidden"] is None
    desk.next_board()
    assert (desk.record.sheet, desk.record.goal, desk.record.page) == (Sheet(), following, page)


@pytest.mark.parametrize(
    ("language", "words"), [("de", "liegen unter de"), ("fr", "sont sous l"), ("es", "debajo de")]
)
@in_event_loop
async def test_a_card_named_by_its_place_keeps_the_form_that_its_sentence_needs(language, words):
    proofs = ((number, dead_at_a_glance(Position.deal(number))) for number in range(1, 999))
    desk = await solved(next(n for n, proof in proofs if proof and "four" in proof.reason))
    with Templates({}, read_catalogues(), language).speaking():
        assert re.search(rf"{words}.* \(.+\)\.$", said(desk, "detail"))
