"""Codes and links of the first release keep their meaning for ever.

facts.json was written by that release's code. Never regenerate it: new things get new codes.
"""

import hashlib
import json
from datetime import date
from pathlib import Path

import pytest

from game.app import PURPOSES
from game.features.sharing.challenge import Challenge
from game.features.sharing.words import share_query
from game.features.today.tasks import daily_deal
from game.play.links import read_link, rules_parameters, write_query
from game.play.options import CHOICES
from game.rules import Settings, format_deck, parse_line
from game.solver.table import winnable_deals
from tests.play.visits import TODAY

FACTS = json.loads(Path(__file__).with_name("facts.json").read_text())


def test_each_rules_code_means_the_same_rules_and_has_the_same_link():
    assert len(FACTS["rules"]) == 48
    for code, released in FACTS["rules"].items():
        rules = Settings.from_code(code)
        assert rules.code == code
        assert released["means"] == [
            rules.stock_face_up,
            rules.pass_limit,
            rules.clear_all,
            rules.overlap_pairs,
            rules.auto_kings,
        ]
        assert read_link(released["query"], TODAY, PURPOSES).rules == rules
        assert write_query(rules_parameters(rules)) == released["query"]


def test_each_preset_names_the_same_rules():
    assert {name: Settings.preset(name).code for name in FACTS["presets"]} == FACTS["presets"]


def test_each_option_keeps_its_values_and_its_default():
    for name, values in FACTS["options"].items():
        assert CHOICES[name][0] == values[0]
        assert set(CHOICES[name]) >= set(values)


def test_each_day_has_the_same_deal_under_all_rules():
    days = [date.fromisoformat(day) for day in FACTS["days"]]
    for code, released in FACTS["rules"].items():
        rules = Settings.from_code(code)
        assert [daily_deal(day, rules).number for day in days] == released["daily"]


def test_each_row_of_the_table_lists_the_same_deals():
    assert len(FACTS["table"]) == 12
    for code, released in FACTS["table"].items():
        deals = [str(deal) for deal in winnable_deals(Settings.from_code(code)) if deal <= 5000]
        digest = hashlib.sha256(" ".join(deals).encode()).hexdigest()
        assert {"count": len(deals), "sha256": digest} == released


@pytest.mark.parametrize("released", FACTS["challenges"], ids=lambda released: released["rules"])
def test_a_challenge_link_is_read_and_written_the_same(released):
    link = read_link(released["query"], TODAY, PURPOSES)
    assert format_deck(link.deal.deck) == released["deck"]
    assert link.deal.settings.code == released["rules"]
    assert link.purpose == Challenge(
        parse_line(released["moves"]), released["seconds"], released["hints"], released["undo"]
    )
    assert share_query(link.deal, link.purpose) == released["query"]
