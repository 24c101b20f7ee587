from datetime import UTC, date, datetime

from game.play.daily import daily_deal
from playwright.sync_api import expect

from game.rules import CLASSIC, STRICT, Position
from tests.play.test_links import RELEASED_LINK
from tests.play.visits import saved_after
from tests.positions import winning_line

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
START = Position.deal(492)
LINE = winning_line(START)


def figure(player, name):
    return player.dialog.locator(f'dt:text-is("{name}") + dd')


def clipboard(player):
    expect(player.dialog).to_contain_text("Copied")
    return player.page.evaluate("navigator.clipboard.readText()")


def win_by_the_last_move(player):
    player.open_from_save(saved_after("?deal=492", LINE[:-1]))
    player.play(START.after_line(LINE[:-1]), LINE[-1:])


def test_share_uses_the_sheet_else_the_clipboard_else_shows_the_link(new_player):
    player = new_player(**CLIPBOARD).open("?deal=617&rules=open&passes=1&theme=dark")
    link = player.site_url + "?deal=617&rules=open&passes=1"
    player.press("Share")
    assert clipboard(player) == link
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
    player.press("More", "Embed")
    assert 'rules="open" passes="1"' in player.dialog.get_by_label("With a script").input_value()


def test_a_friend_takes_up_a_challenge_watches_it_and_challenges_back(new_player):
    sender = new_player(**CLIPBOARD)
    win_by_the_last_move(sender)
    sender.press("Challenge a friend")
    link = clipboard(sender)
    assert len(link) < 200

    friend = new_player(**CLIPBOARD).open(link.removeprefix(sender.site_url) + ").")
    expect(friend.note).to_contain_text(f"Beat {len(LINE)} moves in 0:")
    friend.keys("d", "Control+z")
    friend.play(START, LINE)
    expect(friend.dialog).to_contain_text("same")
    expect(friend.dialog.get_by_role("row", name="Undo")).to_have_text("UndoUsedNone")
    friend.press("Watch their game", "Pause", "Step")
    friend.expect_position(START.after_line(LINE[: int(friend.moves.inner_text())]))
    friend.press("Stop", "Challenge back")
    assert "&win=" in clipboard(friend)
    assert clipboard(friend) != link


def test_a_challenge_cut_short_still_opens_its_deal(player):
    expect(player.open(RELEASED_LINK[:-6]).warning).to_contain_text("could not be read")
    player.expect_position(Position.deal(2, STRICT))


def test_the_daily_deal_follows_the_local_date_and_survives_midnight(new_player):
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.install(time=datetime(2026, 3, 14, 10, 50, tzinfo=UTC))  # 23:50 there.
    start = daily_deal(date(2026, 3, 14), CLASSIC).start
    line = winning_line(start)
    now = player.open("?deal=daily").play(start, line[:1])
    player.page.clock.fast_forward("20:00")
    player.reload().play(now, line[1:])
    player.press("Close", "Today")
    expect(player.dialog).to_contain_text("Streak: 1 day")
    expect(player.button("14 March 2026: 1 of 4 done")).to_be_visible()
    expect(player.button("15 March 2026")).to_have_attribute("aria-current", "date")
    expect(player.button("16 March 2026")).to_be_hidden()
    player.press("Earlier month", "28 February 2026", "Daily deal")
    player.expect_position(daily_deal(date(2026, 2, 28), CLASSIC).start)


def test_statistics_count_once_and_travel_as_a_file(player, tmp_path):
    win_by_the_last_move(player)
    player.press("Close", "Undo", "Redo")
    # Not in the table of solved deals, and not winnable: leaving it breaks no streak.
    player.open("?deal=6004").keys("d", "n")
    player.wait_for_solver()

    def expect_figures(**figures):
        for name, text in figures.items():
            expect(figure(player, name)).to_have_text(text)

    player.press("More", "Statistics")
    expect(player.dialog).to_contain_text("Could not be won")
    expect_figures(Played="2", Won="1", Streak="1")
    with player.page.expect_download() as download:
        player.press("Export")
    player.press("Reset", "Cancel")
    expect_figures(Won="1")
    player.press("Reset", "Reset")
    expect_figures(Played="0")

    bad = tmp_path / "bad.json"
    bad.write_text(download.value.path().read_text()[:-30])
    before = player.storage()
    player.dialog.get_by_label("Import").set_input_files(bad)
    expect(player.dialog).to_contain_text("Nothing was changed")
    assert player.storage() == before
    player.dialog.get_by_label("Import").set_input_files(download.value.path())
    expect(player.dialog).to_contain_text("Import this file?")
    player.press("Import")
    expect_figures(Played="2", Won="1")
    player.press("Replay: Deal 492")
    player.expect_position(START)
