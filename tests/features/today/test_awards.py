"""Monthly awards, a day's result, and what years of them take to store."""

from datetime import date, timedelta

from game.art.awards import award_pictures
from game.awards import Award, Month, daily_key, quest_key
from game.features.backup.transfer import reset_statistics
from game.features.today.legs import open_task
from game.features.today.quests import quests_of
from game.features.today.tasks import Task, standings_of
from game.features.today.words import day_result, to_go_text
from game.play.storage.kinds import Days
from game.rules import CLASSIC, PRESETS
from tests.features.today.playing import begin, meet
from tests.play.visits import TODAY, win

KEYS = [daily_key(CLASSIC), *map(quest_key, range(3))]


def record(session, days, keys=KEYS):
    for day in days:
        for key in keys:
            session.store.merge(key, Days.only(day))


def march(count):
    return [date(2026, 3, number) for number in range(1, count + 1)]


def test_awards_come_at_10_40_80_and_everything():
    february = date(2028, 2, 1)
    awards = [Month(february, done).award for done in (9, 10, 39, 40, 79, 80, 115, 116)]
    assert awards == [None, "bronze", "bronze", "silver", "silver", "gold", "gold", "perfect"]
    assert to_go_text(Month(february, 37)) == "3 more for silver"
    assert list(award_pictures()) == list(Award)


def test_an_award_is_news_only_for_the_game_that_earned_it(storage):
    session = storage.visit()
    record(session, march(9), KEYS[:1])
    easy, medium, _ = quests_of(TODAY)
    assert meet(begin(session, easy)).game.honour.sign == Award.BRONZE
    assert meet(begin(session, easy)).game.honour is None
    assert meet(begin(session, medium)).game.honour is None


def test_a_missed_daily_deal_counts_for_its_month_once_under_whichever_rules(storage):
    session, missed = storage.visit(), date(2026, 2, 20)
    record(session, [date(2026, 2, day) for day in (1, 2, 3)], KEYS[1:])
    earned = []
    for rules in (CLASSIC, PRESETS["open"]):
        session.choose_rules(rules)
        open_task(session, Task(missed, 0))
        win(session)
        earned.append(session.game.honour)
    assert earned == [Month(date(2026, 2, 1), 10).honour, None]
    assert Month.of(TODAY, session.store).done == 0
    reset_statistics(session)
    assert Month.of(missed, session.store).done == 0


def test_a_days_result_says_only_what_is_done(storage):
    session = storage.visit()
    record(session, march(14), KEYS[:2])
    month = Month.of(TODAY, session.store)
    assert day_result(standings_of(TODAY, session), month, "https://a.example/").text.split(
        "\n"
    ) == [
        "Pyramid Solitaire, 14 March 2026",
        "✅ Daily deal",
        "✅ Easy quest",
        "⬜ Medium quest",
        "⬜ Hard quest",
        "🥉 Bronze for the month",
        "https://a.example/?open=today",
    ]


def test_ten_years_of_quests_take_bounded_storage(storage):
    session = storage.visit()
    days = [TODAY - timedelta(back) for back in range(3653)]
    empty = storage.size
    record(session, days)
    assert storage.size - empty < 5_000
    assert Month.of(date(2020, 2, 2), session.store).award is Award.PERFECT
