import json

import pytest
from playwright.sync_api import expect

from game.rules import Position
from tests.play.visits import SAMPLES, FakeStorage, saved_after
from tests.positions import winning_line

pytestmark = pytest.mark.without_solver

START = Position.deal(492)
LINE = winning_line(START)
AS_SAFARI = """
Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
navigator.storage.persist = async () => { document.title = "asked"; return false; };"""


def pick(player, text):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()}
    player.page.locator("input[data-import]").set_input_files(file)


def test_a_released_players_data_opens_and_travels_as_a_file(player):
    storage = FakeStorage(json.loads((SAMPLES / "0241a87-storage.json").read_text()))
    player.page.add_init_script(AS_SAFARI)
    expect(player.open_from_save(storage).moves).to_have_text("6")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.keys("n")
    expect(player.warning).to_contain_text("Safari erases")
    expect(player.page).to_have_title("asked")

    def expect_figures(won, tasks):
        expect(player.page.locator("[data-stat=won]")).to_have_text(won)
        expect(player.page.locator("[data-stat=tasks]")).to_have_text(tasks)

    player.go("Progress")
    expect_figures("6", "2")
    with player.page.expect_download() as download:
        player.press("Export")
    file = download.value.path().read_text()
    player.press("Reset", "Cancel")
    expect_figures("6", "2")
    player.press("Reset", "Reset")
    expect_figures("0", "0")

    before = player.storage()
    for bad, told in [(file[:-30], "not a whole"), ("", "is empty"), ("[" * 6000, "too deeply")]:
        pick(player, bad)
        expect(player.page.locator("#data-message")).to_contain_text(told)
    assert player.storage() == before
    pick(player, file)
    expect(player.dialog).to_contain_text("Import this file?")
    player.press("Import")
    expect_figures("6", "2")
    player.unfold()
    player.dialog.get_by_label("Rules").select_option(label="Classic rules")
    player.press("Replay: Deal 71")
    player.expect_position(Position.deal(71))


def test_no_stored_value_stops_the_game_from_starting(player):
    storage, deep = saved_after("?deal=492", LINE[:1]), "[" * 6000 + "]" * 6000
    no_text = {"toString": 1}
    junk = dict.fromkeys(storage.items, deep) | {
        "pyramid-solitaire:set-aside:1:settings": deep,
        "pyramid-solitaire:more:choices": json.dumps({"chosen": {"language": no_text}}),
        "pyramid-solitaire:2:latest:options": json.dumps({"language": {"value": no_text}}),
        "pyramid-solitaire:2:picture": json.dumps({"scene": {"moves": {"text": no_text}}}),
    }
    player.open_from_save(FakeStorage(junk))
    expect(player.warning).to_contain_text("has been set aside unchanged")
    assert deep in player.storage().values()
    player.keys("d")
    expect(player.moves).to_have_text("1")
