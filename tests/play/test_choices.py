import pytest

from game.app import PURPOSES
from game.play.choices import DEALT, FIRST_DEAL
from game.play.links import read_link
from game.play.options import ANY
from game.rules import CLASSIC, STRICT, Turn
from game.solver.levels import Level, deals_at
from tests.play.visits import TODAY, FakeStorage, carry, win


def levels_dealt(session, count=8):
    dealt = set()
    for _ in range(count):
        session.new_game()
        dealt.add(session.game.deal.level)
    return dealt


def test_a_newcomer_starts_on_easy_and_an_earlier_player_on_any(storage):
    session = storage.visit()
    assert (session.game.deal, levels_dealt(session)) == (FIRST_DEAL, {Level.EASY})
    earlier = FakeStorage({"pyramid-solitaire:dealt": '{"version":1,"recent":[492]}'})
    assert earlier.visit().level == ANY


def test_a_links_level_holds_until_the_player_picks_another(storage):
    storage.visit().play(Turn())
    session = storage.visit("?level=Expert")
    assert {session.game.deal.level} == levels_dealt(session) == {Level.EXPERT}
    assert (session.address, storage.visit().level) == ("?level=expert", "easy")
    session.choose("level", "hard")
    assert (session.address, levels_dealt(session)) == ("", {Level.HARD})


def test_any_deal_has_no_level_and_picking_a_level_ends_it(storage):
    session = storage.visit()
    session.choose("deals", "any")
    assert (session.level, levels_dealt(session)) == (ANY, {None})
    session.choose("level", "medium")
    assert levels_dealt(session) == {Level.MEDIUM}


def test_rules_without_levels_still_deal_winnable_games(storage):
    session = storage.visit("?level=hard&overlap=on")
    assert levels_dealt(session) == {None}
    assert session.game.deal.number <= 5000


def test_a_level_that_is_used_up_repeats_its_oldest_deal(storage):
    numbers = deals_at(Level.EASY, STRICT)
    session = storage.visit()
    session.store.merge(DEALT, {str(number): 10**7 - number for number in numbers})
    assert session.next_deal(STRICT, True).number == max(numbers)


def test_wins_are_counted_by_level(storage):
    session, other = storage.visit(), FakeStorage().visit()
    for _ in range(4):
        win(session)
        session.new_game()
        carry(session, other)
    assert [other.ledger.totals(CLASSIC, level).won for level in Level] == [4, 0, 0, 0]


def test_a_tip_is_given_a_few_times_over_all_visits(storage):
    assert [storage.visit().is_tip_due("stock", most=3) for _ in range(5)] == [True] * 3 + [
        False
    ] * 2


def test_a_links_default_options_give_way_to_the_players_choice(storage):
    query = "?options=values=on,sound=on&hide=hint+share&open=Solver"
    link, session = read_link(query, TODAY, PURPOSES), storage.visit(query)
    assert (link.screen, link.problems) == ("solver", [])
    session.choose("sound", "off")
    again = storage.reload(session)
    assert (again.option("values"), again.option("sound")) == ("on", "off")
    assert storage.visit().option("values") == "off"


@pytest.mark.parametrize("part", ["level=x", "open=x", "hide=x", "options=x=on", "options=sound=x"])
def test_a_bad_part_of_a_link_is_named_and_the_deal_still_opens(part):
    link = read_link(f"?deal=617&{part}", TODAY, PURPOSES)
    assert link.deal.number == 617
    assert '"x" is not a choice' in str(link.problems[0])
