"""The Today screen, and a quest played from it."""

import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from game.awards import quest_key
from game.features.today.quest_words import target_text
from game.features.today.quests import RULES, quests_of
from game.play.storage.kinds import Days
from game.rules import Position
from tests.browser.game.test_accessibility import AXE, RUN_AXE
from tests.features.today.playing import (
    begin,
    best_line,
    find_quest,
    needs_two_boards,
)
from tests.play.visits import FakeStorage

QUEST = find_quest(lambda quest: needs_two_boards(quest) and quest.tier == 0)


def test_a_quest_is_played_from_today_to_an_award_and_shared(new_player):
    player = new_player(timezone_id="UTC", viewport={"width": 320, "height": 568})
    page, day, storage = player.page, QUEST.day, FakeStorage()
    page.clock.install(time=datetime(day.year, day.month, day.day, 23, tzinfo=UTC))
    session = begin(storage.visit(today=day), QUEST)
    for number in (1, 2, 3):
        for key in map(quest_key, range(3)):
            session.store.merge(key, Days.only(day.replace(day=number)))
    *opening, last = best_line(QUEST, session.game.position)
    for move in opening:
        session.play(move)
    now = session.game.position
    session.new_game()

    player.open_from_save(storage, "?open=today")
    page.evaluate(AXE.read_text("utf-8"))
    expect(player.dialog).to_contain_text("1 more for bronze")
    expect(player.button(target_text(QUEST))).to_contain_text("Continue")
    player.press(target_text(QUEST))
    expect(player.button("Today")).to_have_accessible_description(
        "Something of today's is unplayed."
    )
    bar = page.get_by_role("group", name="Target")
    expect(bar).to_contain_text("3 of 6 Remove 6 sevens in 2 deals 1 more deal")
    player.play(now, [last])
    expect(player.dialog).to_contain_text("The deals that are left can make up the rest.")
    assert page.evaluate(RUN_AXE) == []
    player.press("Next deal")
    now = Position.deal(QUEST.deals[1], RULES)
    player.expect_position(now)
    expect(bar).to_contain_text("4 of 6 Remove 6 sevens in 2 deals Last deal")
    player.press("Hint")
    expect(page.locator("[data-hinted]").first).to_be_visible()
    assert page.evaluate(RUN_AXE) == []
    for move in best_line(QUEST, now):
        if QUEST.count(now) < 2:
            now = player.play(now, [move])
    expect(player.dialog).to_contain_text("You have earned the bronze lotus")
    player.press("Today")
    expect(player.button(target_text(QUEST))).to_contain_text("Done")
    player.press("Share this day")
    expect(page.locator("#share-text")).to_have_value(re.compile("✅ Easy quest\n⬜ Medium quest"))
    player.keys("Escape")

    page.clock.fast_forward("01:00:00")
    tomorrow = date.fromordinal(day.toordinal() + 1)
    expect(player.button(target_text(quests_of(tomorrow)[2]))).to_contain_text("Play")
    expect(player.dialog).to_contain_text("0 of 4 done")
