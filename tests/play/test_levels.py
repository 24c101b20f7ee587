import pytest
from game.play.levels import level_of_deal, level_to_offer
from game.play.storage.backup import read_backup
from game.view.levels import about_levels

from game.app import PURPOSES
from game.play.choices import FIRST_DEAL, pick_deal
from game.play.links import read_link
from game.play.options import ANY
from game.rules import CLASSIC, STRICT, Turn
from game.solver.levels import Level, deals_at
from tests.play.visits import TODAY, FakeStorage, win


def levels_dealt(session, count=8):
    dealt = set()
    for _ in range(count):
        session.new_game()
        dealt.add(level_of_deal(session.game.deal))
    return dealt


def test_a_newcomer_starts_on_easy_and_an_earlier_player_on_any(storage):
    session = storage.visit()
    assert (session.game.deal, levels_dealt(session)) == (FIRST_DEAL, {Level.EASY})
    earlier = FakeStorage({"pyramid-solitaire:dealt": '{"version":1,"recent":[492]}'})
    assert earlier.visit().level == ANY


def test_a_links_level_holds_until_the_player_picks_another(storage):
    storage.visit().play(Turn())
    session = storage.visit("?level=Expert")
    assert {level_of_deal(session.game.deal)} == levels_dealt(session) == {Level.EXPERT}
    assert (session.address, storage.visit().level) == ("?level=expert", "easy")
    session.choose("level", "hard")
    assert (session.address, levels_dealt(session)) == ("", {Level.HARD})


def test_any_deal_has_no_level_and_picking_a_level_ends_it(storage):
    session = storage.visit()
    session.choose("deals", "any")
    assert (session.level, levels_dealt(session)) == (ANY, {None})
    session.choose("level", "medium")
    assert levels_dealt(session) == {Level.MEDIUM}


def test_rules_without_levels_say_so_and_still_deal_winnable_games(storage):
    session = storage.visit("?level=hard&overlap=on")
    assert levels_dealt(session) == {None}
    assert session.game.deal.number <= 5000
    assert "There are no levels under" in about_levels(session.rules)


def test_a_level_that_is_used_up_repeats_its_oldest_deal():
    numbers = deals_at(Level.EASY, STRICT)
    assert pick_deal(STRICT, True, Level.EASY, numbers[::-1]).number == numbers[-1]


def test_wins_are_counted_by_level_and_every_third_in_a_row_offers_the_next(storage):
    session, offers = storage.visit(), []
    for _ in range(4):
        win(session)
        offers.append(level_to_offer(Level.EASY, session.ledger.level_statistics(CLASSIC, "easy")))
        session.new_game()
    assert offers == [None, None, Level.MEDIUM, None]
    other = FakeStorage().visit()
    for _ in range(2):
        other.import_data(read_backup(session.export_data()))
    assert [other.ledger.level_statistics(CLASSIC, level).won for level in Level] == [4, 0, 0, 0]


def test_a_links_default_options_give_way_to_the_players_choice(storage):
    query = "?options=values=on,sound=on&hide=hint+share&open=Solver"
    link, session = read_link(query, TODAY, PURPOSES), storage.visit(query)
    assert (link.hidden, link.screen, link.problems) == ({"hint", "share"}, "solver", [])
    session.choose("sound", "off")
    again = storage.reload(session)
    assert (again.option("values"), again.option("sound")) == ("on", "off")
    assert storage.visit().option("values") == "off"


@pytest.mark.parametrize("part", ["level=x", "open=x", "hide=x", "options=x=on", "options=sound=x"])
def test_a_bad_part_of_a_link_is_named_and_the_deal_still_opens(part):
    link = read_link(f"?deal=617&{part}", TODAY, PURPOSES)
    assert link.deal.number == 617
    assert '"x" is not a choice' in str(link.problems[0])
