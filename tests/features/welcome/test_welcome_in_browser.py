import pytest
from playwright.sync_api import expect

from game.rules import OPEN

pytestmark = pytest.mark.without_solver


def test_a_microsoft_player_has_their_rules_in_one_tap_and_keeps_them(player):
    player.open().press("I know Microsoft’s Pyramid")
    expect(player.note).to_contain_text("The stock is face up")
    player.reload().press("New game")
    assert player.saved_game()["rules"] == OPEN.code
    expect(player.note).to_be_hidden()
