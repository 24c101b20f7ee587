import pytest

from game.app import PURPOSES
from game.features.endings.words import notice_of
from game.features.journey.purposes import stage_game
from game.features.journey.stages import CHAPTERS, STARS, Kind, Stars, all_stages
from game.play.game import Game, Moment
from game.play.links import read_link
from game.play.notes import Offer
from game.rules import Card, Turn, parse_line, parse_move
from tests.features.journey.playing import best_line, finish, games_of, open_stage, play
from tests.play.visits import TODAY, FakeStorage, carry, live_games, play_on, totals

STOCK_LESSON, FIRST_DEAL, FIRST_PUZZLE = 4, 7, 9


def stars(session):
    return session.store.read(STARS) or {}


def at_once(answer):
    """A lesson's guide never waits for the solver."""
    with pytest.raises(StopIteration) as stop:
        answer.send(None)
    return stop.value.value


def note(session):
    return session.game.purpose.note(session.moment, None, None)


@pytest.mark.parametrize("text", ["3", "03", "+3+", "3.", "%233"])
def test_a_link_opens_any_stage(text):
    assert FakeStorage().visit(f"?Stage={text}").game.purpose == stage_game("3")


@pytest.mark.parametrize("text", ["", "0", "98", "-1", "1.5", "two", "9" * 900, "²"])
def test_a_bad_stage_is_named_and_the_saved_game_goes_on(text):
    storage = FakeStorage()
    saved = play_on(storage.visit("?deal=617"), 3).game
    [problem] = read_link(f"?stage={text}", TODAY, PURPOSES).problems
    assert str(problem).endswith("is not a stage of the Journey. Stages run from 1 to 97.")
    assert storage.visit(f"?stage={text}").game.id == saved.id


def test_a_link_to_both_a_deal_and_a_stage_keeps_the_deal_and_says_so():
    link = read_link("?deal=5&stage=3", TODAY, PURPOSES)
    assert link.deal.number == 5 and not link.purpose.kind
    assert str(*link.problems).endswith("It names both a stage and other cards.")


@pytest.mark.parametrize("words", ["stage", "stage 2", "stage 1 slipped", "stage 01", "stage x"])
def test_a_save_cannot_claim_a_stage_that_is_not_its_own(words):
    with pytest.raises(ValueError):
        PURPOSES.read(words, stage_game("1").deal)


def test_a_lessons_step_follows_undo_and_survives_a_reload():
    storage = FakeStorage()
    session = storage.visit(f"?stage={STOCK_LESSON}")
    first = note(session)
    assert first.marks.stock_hinted
    play(session, [Turn()])
    second = note(session)
    assert second.marks.hinted == (Card.parse("Td"), Card.parse("3s"))
    session = storage.reload(session)
    assert note(session) == second
    session.undo()
    assert note(session) == first


def test_an_early_tap_on_the_stock_is_refused_and_the_pair_pointed_out():
    session = FakeStorage().visit(f"?stage={STOCK_LESSON}")
    play(session, parse_line("turn Td+3s turn"))
    refusal = session.game.purpose.refusal(session.moment, Turn())
    assert refusal.marks.hinted == parse_move("2c+Jh").cards


def test_hint_and_show_me_keep_to_a_lesson():
    session = FakeStorage().visit(f"?stage={STOCK_LESSON}")
    purpose = session.game.purpose
    play(session, [Turn()])
    guide = purpose.guide(None, session.game)
    assert at_once(guide.hint(False)).text == "Pair the 10 of diamonds with the 3 of spades."
    assert list(at_once(guide.line())) == best_line(purpose)[1:]


def test_every_lesson_and_puzzle_can_be_skipped():
    session = FakeStorage().visit()
    for purpose in games_of(Kind.LESSON) + games_of(Kind.PUZZLE):
        session.start(purpose.deal, purpose)
        assert purpose.meter(session.moment).offer == Offer("Skip", "skip-stage")


def test_only_whole_deals_are_kept_as_unfinished_and_counted():
    session = FakeStorage().visit()
    for number in (1, FIRST_DEAL, STOCK_LESSON):
        play(session, best_line(open_stage(session, number))[:1])
    finish(session, 2, FIRST_PUZZLE)
    assert [save.purpose for save in live_games(session)] == [f"stage {FIRST_DEAL}"]
    assert totals(session).played == 1
    open_stage(session, FIRST_DEAL)
    assert session.game.cursor == 1


@pytest.mark.parametrize("number", [1, FIRST_DEAL, FIRST_PUZZLE])
def test_a_hint_leaves_one_star_until_a_try_without_one(number):
    session = FakeStorage().visit(f"?stage={number}")
    line = best_line(session.game.purpose)
    session.count_help()
    play(session, line)
    assert stars(session) == {str(number): 1} and notice_of(session).stars == 1
    session.replay()
    play(session, line)
    session.replay()
    session.count_help()
    play(session, line)
    assert stars(session) == {str(number): 3}


@pytest.mark.parametrize("number", [1, FIRST_DEAL, FIRST_PUZZLE])
def test_show_me_earns_no_star(number):
    session = FakeStorage().visit(f"?stage={number}")
    first, *rest = best_line(session.game.purpose)
    session.play(first, shown=True)
    play(session, rest)
    assert stars(session) == {} and notice_of(session).main.action == "replay"


def test_a_deal_won_in_too_many_moves_has_two_stars_and_undo_is_free():
    session = FakeStorage().visit(f"?stage={FIRST_DEAL}")
    purpose = session.game.purpose
    line = best_line(purpose)
    play(session, [*[Turn()] * 24, parse_move("redeal"), *line])
    assert stars(session) == {str(FIRST_DEAL): 2}
    assert f"within {purpose.most_moves} moves" in notice_of(session).text
    assert purpose.meter(session.moment).target == "First steps"
    session.undo(session.game.cursor)
    assert purpose.meter(session.moment).target == f"3 stars: up to {purpose.most_moves} moves"
    play(session, line)
    assert stars(session) == {str(FIRST_DEAL): 3}


def test_a_losing_move_costs_a_puzzles_third_star_even_after_a_reload():
    storage = FakeStorage()
    session = storage.visit(f"?stage={FIRST_PUZZLE}")
    puzzle = session.game.purpose.puzzle
    play(session, puzzle.wrong[:1])
    session.undo()
    session = storage.reload(session)
    play(session, puzzle.right[:1])
    assert stars(session) == {str(FIRST_PUZZLE): 2}


def test_an_ending_leads_on_to_the_next_unfinished_stage():
    session = finish(FakeStorage().visit(), 3, 2)
    assert notice_of(session).main == Offer("Next stage", "next-stage", "4")
    assert Stars(session.store).next_stage().number == 1
    assert notice_of(finish(session, len(all_stages()))).main.value == "1"


def test_a_chapter_is_celebrated_once_when_its_last_gap_is_filled():
    session = FakeStorage().visit()
    *others, last = (stage.number for stage in reversed(CHAPTERS[0].stages))
    assert not any(finish(session, number).game.honour for number in others)
    assert finish(session, last).game.honour.text == "Chapter finished: First steps"
    assert finish(session, last).game.honour is None


def test_stars_from_two_devices_are_merged():
    phone, laptop = finish(FakeStorage().visit(), 1), finish(FakeStorage().visit(), 2)
    carry(phone, laptop)
    assert stars(laptop) == {"1": 3, "2": 3}


@pytest.mark.parametrize(
    ("number", "place"), [("1", "1 of 6"), ("6", "6 of 6"), ("8", ""), ("10", "2 of 5")]
)
def test_lessons_and_puzzles_say_how_many_of_them_the_chapter_has(number, place):
    purpose = stage_game(number)
    assert purpose.meter(Moment.of(Game(purpose.deal, purpose))).reached_text == place
