"""Proves every stage."""

from hashlib import sha256
from itertools import pairwise
from statistics import mean

import pytest

from game.features.journey.make_players import ADVISED, Player
from game.features.journey.make_stages import PLANS
from game.features.journey.purposes import stage_game
from game.features.journey.stages import CHAPTERS, Kind, Stars, all_stages
from game.play.saves import written_deal
from game.puzzles.make_puzzles import faults, shows
from game.puzzles.proofs import glance_proof, loses, why_wrong
from game.puzzles.puzzle import Idea
from game.puzzles.words import idea_name
from game.rules import CLASSIC, Removal, parse_move
from game.solver import solve
from game.solver.careless import CarelessGames
from game.solver.levels import Level
from tests.features.journey.playing import FRESH, finish, games_of
from tests.play.visits import FakeStorage


def test_a_stage_keeps_its_number_and_its_cards():
    deals = [written_deal(stage_game(str(stage.number)).deal) for stage in all_stages()[:97]]
    assert sha256(repr(deals).encode()).hexdigest()[:16] == "89c5c8583c356914"


def test_a_chapter_is_lessons_then_puzzles_then_whole_deals():
    assert [stage for chapter in CHAPTERS for stage in chapter.stages] == list(all_stages())
    for chapter in CHAPTERS:
        kinds = [stage.kind for stage in chapter.stages]
        assert kinds == sorted(kinds, key=list(Kind).index)
        assert (kinds[0], kinds[-1]) == (Kind.LESSON, Kind.DEAL)


def test_each_idea_has_a_chapter_of_its_name():
    titles = {chapter.name: chapter.title for chapter in CHAPTERS}
    assert [titles[idea] for idea in Idea] == [idea_name(idea) for idea in Idea]


def test_the_first_lessons_lead_to_an_easy_deal():
    assert stage_game(str(CHAPTERS[0].stages[-1].number)).deal.level is Level.EASY


def test_every_stage_can_be_won_with_three_stars():
    session = FakeStorage().visit()
    for stage in all_stages():
        assert Stars(finish(session, stage.number).store).of(stage) == 3, stage
    assert session.game.honour.text == "You have finished the whole Journey!"


@pytest.mark.parametrize("purpose", games_of(Kind.LESSON), ids=lambda each: each.stage.text)
def test_a_lesson_can_always_be_finished_and_refuses_only_removals_that_lose(purpose):
    session = FakeStorage().visit(f"?stage={purpose.stage.number}")
    warnings = set()

    def try_every_move():
        now = session.moment
        refusals = {move: purpose.refusal(now, move) for move in now.position.legal_moves()}
        if not now.position.is_won:
            assert purpose.note(now, None, None).stands
            assert None in refusals.values()
        for move, refusal in refusals.items():
            if refusal is None:
                session.play(move)
                try_every_move()
                session.undo()
            elif isinstance(move, Removal):
                assert solve(now.position.after(move)).winnable is False
                warnings.add(refusal.text)

    try_every_move()
    assert warnings == {step.warning for step in purpose.lesson.steps if step.warning}


@pytest.mark.parametrize(
    ("name", "trap", "stranded"),
    [
        ("frees", "6h+7s", "6c 7d"),
        ("counting", "8h+5h", "5c 5d 8s"),
        ("under", "4h+9s", "4c 9d"),
        ("leave", "turn Ts+3h", "3c Td"),
    ],
)
def test_a_lessons_trap_strands_the_cards_that_its_words_name(name, trap, stranded):
    [purpose] = [each for each in games_of(Kind.LESSON) if each.stage.text == name]
    after = purpose.deal.start.after_line(map(parse_move, trap.split()))
    assert sorted(map(str, glance_proof(after).cards)) == stranded.split()


@pytest.mark.parametrize("purpose", games_of(Kind.PUZZLE), ids=lambda each: each.stage.number)
def test_a_puzzle_is_fair_and_turns_on_its_chapters_idea(purpose):
    puzzle, chapter = purpose.puzzle, purpose.stage.chapter
    position = puzzle.position
    assert position.settings == chapter.rules
    assert shows(puzzle, PLANS[chapter.name].idea)
    if chapter.rules == CLASSIC:
        assert not list(faults(puzzle))
        return
    assert {*puzzle.right, *puzzle.wrong} == set(position.removals())
    for move in position.legal_moves():
        after = position.after(move)
        assert solve(after).winnable is not loses(puzzle, move)
        if loses(puzzle, move):
            assert why_wrong(position, move) == glance_proof(after)


@pytest.fixture(scope="module")
def careless_shares():
    def share(deal):
        games = CarelessGames(deal.number, deal.settings)
        return mean(games.wins() for _ in range(150))

    return {purpose: share(purpose.deal) for purpose in games_of(Kind.DEAL)}


def test_the_careless_win_less_in_each_chapter_than_in_the_last(careless_shares):
    shares = [
        mean(share for game, share in careless_shares.items() if game.stage.chapter is chapter)
        for chapter in CHAPTERS
    ]
    assert shares[0] == 1
    assert all(0 < easier - harder < 0.15 for easier, harder in pairwise(shares[1:]))


@pytest.mark.parametrize("chapter", CHAPTERS[1:], ids=lambda chapter: chapter.name)
def test_following_a_chapters_advice_wins_each_of_its_deals_more_often(chapter, careless_shares):
    for purpose, careless in careless_shares.items():
        if purpose.stage.chapter is chapter:
            advised = Player(purpose.deal.start, ADVISED[chapter.name], FRESH)
            assert len(advised.wins(30)) / 30 > careless + 0.15
