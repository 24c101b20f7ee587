"""Wins by each kind of input, in the games that differ most."""

import pytest
from playwright.sync_api import expect

from game.rules import APOPHIS, GIZA, TUT, Position
from game.solver import solve
from game.solver.levels import Level, deals_at
from tests.browser.player import PHONE
from tests.play.visits import saved_after

pytestmark = pytest.mark.without_solver


def easy_game(rules):
    number = deals_at(Level.EASY, rules)[0]
    start = Position.deal(number, rules)
    return f"?deal={number}&rules={rules.code}", start, solve(start).line


def expect_win(player, line):
    player.expect_state("won")
    expect(player.moves).to_have_text(str(len(line)))
    expect(player.dialog).to_have_id("ending")


def test_tuts_tomb_is_won_by_touch(new_player):
    query, start, line = easy_game(TUT)
    player = new_player(**PHONE).open(query)
    player.play(start, line, tap=player.touch)
    expect_win(player, line)
    expect(player.page.locator("#score")).to_contain_text("1,2")


def test_apophis_is_resumed_from_a_save_and_won_by_dragging(player):
    query, start, line = easy_game(APOPHIS)
    player.open_from_save(saved_after(query, line[:-12]), query)
    player.play(start.after_line(line[:-12]), line[-12:], pair=player.drag)
    expect_win(player, line)


def test_giza_is_won_by_keyboard_alone(player):
    query, start, line = easy_game(GIZA)

    def choose(*cards):
        for card in cards:
            for _ in range(16):
                if player.page.evaluate("document.activeElement.dataset.card") == str(card):
                    break
                player.keys("ArrowRight")
            player.keys("Enter" if card.rank % 2 else "Space")

    player.open(query).play(start, line, tap=choose)
    expect_win(player, line)
