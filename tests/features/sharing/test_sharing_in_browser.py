import pytest
from playwright.sync_api import expect

from game.rules import Position
from tests.play.visits import saved_after
from tests.positions import winning_line

pytestmark = pytest.mark.without_solver

START = Position.deal(492)
LINE = winning_line(START)
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def clipboard(player):
    expect(player.dialog).to_contain_text("Copied")
    return player.page.evaluate("navigator.clipboard.readText()")


def test_share_uses_the_sheet_else_the_clipboard_else_shows_the_link(new_player):
    player = new_player(**CLIPBOARD).open("?deal=617&rules=open&passes=1&theme=dark")
    link = player.site_url + "?deal=617&rules=open&passes=1"
    player.press("Share")
    assert clipboard(player) == link
    player.press("Link to this set-up")
    set_up = player.site_url + "?rules=open&passes=1&aids=set"
    expect(player.dialog.get_by_role("textbox")).to_have_value(set_up)
    player.keys("Escape")
    player.page.evaluate(
        """() => { navigator.clipboard.writeText = () => Promise.reject(new Error("Denied"));
                   document.execCommand = () => false; }"""
    )
    player.press("Share")
    expect(player.dialog).to_contain_text("Copy the selected text")
    expect(player.dialog.get_by_role("textbox")).to_have_value(link)
    player.keys("Escape")
    player.page.evaluate(
        "() => { navigator.share = async data => { document.title = data.url; }; }"
    )
    player.press("Share")
    expect(player.page).to_have_title(link)


def test_a_friend_takes_up_a_challenge_watches_it_and_challenges_back(new_player):
    sender = new_player(**CLIPBOARD).open_from_save(saved_after("?deal=492", LINE[:-1]))
    sender.play(START.after_line(LINE[:-1]), LINE[-1:])
    expect(sender.dialog).to_be_visible()
    sender.press("Challenge a friend")
    link = clipboard(sender)
    assert len(link) < 200

    query = link.removeprefix(sender.site_url) + ")."
    friend = new_player(**CLIPBOARD).open_from_save(saved_after(query, LINE[:-1]))
    friend.press("Undo")
    friend.play(START.after_line(LINE[:-2]), LINE[-2:])
    expect(friend.dialog.get_by_role("row", name="Undo")).to_have_text("UndoUsedNone")
    friend.press("Watch their game", "Pause", "Step")
    friend.expect_position(START.after_line(LINE[: int(friend.moves.inner_text())]))
    friend.press("Stop")
    expect(friend.dialog).to_be_visible()
    friend.press("Challenge back")
    assert "&win=" in clipboard(friend)
    assert clipboard(friend) != link
