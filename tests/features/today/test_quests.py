"""Which quests a date has."""

import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path
from random import Random
from zlib import crc32

import pytest

from benchmarks.quests import is_met_carelessly
from game.features.today.make_pool import facts_of
from game.features.today.quest_words import target_text
from game.features.today.quests import POOL_FILE, Aim, Tier, pool, quests_of
from game.queries import FIRST_DAY, LAST_DAY
from game.site.node import ROOT
from tests.features.today.playing import begin, is_recorded, meet
from tests.play.visits import TODAY

# These are promises. If a test of them fails, the code is wrong: never regenerate them.
FROZEN = {
    "2000-01-01": [("SCORE", 0, 800, (7,)), ("RANK", 3, 7, (834, 730)), ("CLEAR", 0, 2, (161, 89))],
    "2026-03-14": [
        ("CLEAR", 0, 1, (215, 2)),
        ("SCORE", 0, 1900, (237, 672, 451)),
        ("RANK", 13, 7, (77, 116)),
    ],
    "2027-01-01": [
        ("RANK", 9, 6, (918, 203)),
        ("CLEAR", 0, 2, (746, 119, 286)),
        ("SCORE", 0, 1500, (22, 608)),
    ],
    "2999-12-31": [
        ("RANK", 1, 6, (429, 312)),
        ("CLEAR", 0, 1, (493, 111)),
        ("SCORE", 0, 1700, (970, 356)),
    ],
}
POOL_CRC = 3325390909
SPREAD_CRC = 3121981091

SPREAD = [FIRST_DAY + timedelta(days) for days in range(0, 365_000, 365)]


def written(quest):
    return quest.aim.name, quest.rank, quest.amount, quest.deals


def test_a_dates_quests_never_change():
    assert {d: list(map(written, quests_of(date.fromisoformat(d)))) for d in FROZEN} == FROZEN
    assert crc32(Path(POOL_FILE).read_bytes()) == POOL_CRC
    assert (
        crc32(repr([written(q) for day in SPREAD for q in quests_of(day)]).encode()) == SPREAD_CRC
    )


def test_the_pool_is_what_its_command_makes():
    assert all(facts_of(deal) == pool()[deal] for deal in range(12, 1040, 130))


def test_every_target_is_round_and_within_the_best_of_its_deals():
    for day in SPREAD:
        quests = quests_of(day)
        deals = [deal for quest in quests for deal in quest.deals]
        assert len(set(deals)) == len(deals)
        assert {quest.aim for quest in quests} == set(Aim)
        for quest, tomorrows in zip(quests, quests_of(day + timedelta(1)), strict=True):
            assert quest.aim is not tomorrows.aim
            assert 1 <= len(quest.deals) <= 3
            assert (1 if quest.rank else 0) < quest.amount <= sum(quest.bests)
            assert quest.aim is not Aim.SCORE or quest.amount % 100 == 0


@pytest.mark.parametrize("day", [*SPREAD[::111], TODAY, LAST_DAY], ids=str)
def test_a_solution_of_each_quest_replays(storage, day):
    session = storage.visit(today=day)
    for quest in quests_of(day):
        assert not is_recorded(session, quest)
        assert is_recorded(meet(begin(session, quest)), quest)


def test_some_boards_cannot_be_cleared_but_none_that_must_be():
    quests = [quest for day in SPREAD for quest in quests_of(day)]
    closed = {q.aim for q in quests if not all(pool()[deal].best_clears for deal in q.deals)}
    assert closed == {Aim.SCORE, Aim.RANK}


def test_careless_play_meets_clearly_fewer_quests_at_each_step():
    chance, met = Random(0), dict.fromkeys(Tier, 0)
    for quest in (quest for day in SPREAD[:40] for quest in quests_of(day)):
        met[quest.tier] += is_met_carelessly(quest, chance)
    assert met[Tier.EASY] >= 28 > met[Tier.MEDIUM] >= 12 > 2 * met[Tier.HARD]


def test_a_target_is_one_plain_sentence():
    quest = quests_of(TODAY)[0]._replace(deals=(1, 2))
    texts = {
        "Remove 6 aces in 2 deals": quest._replace(aim=Aim.RANK, rank=1, amount=6),
        "Score 2,400 in 2 deals": quest._replace(aim=Aim.SCORE, amount=2400),
        "Clear 1 board in 2 deals": quest._replace(aim=Aim.CLEAR, amount=1),
        "Clear the board": quest._replace(aim=Aim.CLEAR, amount=1, deals=(1,)),
    }
    assert list(map(target_text, texts.values())) == list(texts)


def test_a_visit_with_no_quest_on_the_table_loads_none_of_their_code():
    visit = (
        "import sys; from tests.play.visits import FakeStorage;"
        "from game.features.today.tasks import has_unplayed;"
        "has_unplayed(FakeStorage().visit()); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", visit], cwd=ROOT, text=True)
    assert "game.features.today.tasks" in loaded
    assert ".quests" not in loaded
