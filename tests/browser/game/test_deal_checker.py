"""The Deal checker's rules and its field."""

from playwright.sync_api import expect

from game.rules import STRICT, Position


def test_the_checker_uses_the_rules_just_chosen_and_leaves_an_imes_enter_alone(player):
    player.open().keys("d")
    player.press("Options")
    player.dialog.get_by_label("Strict").click()
    player.press("Done")
    player.press("More", "Deal checker")
    field = player.dialog.get_by_label("Deal number")
    field.fill("")
    ime = player.page.context.new_cdp_session(player.page)
    ime.send("Input.imeSetComposition", {"text": "1", "selectionStart": 1, "selectionEnd": 1})
    player.keys("Enter")
    ime.send("Input.insertText", {"text": "1"})
    expect(player.page.locator("#deal-verdict")).to_contain_text(
        "Deal 1 cannot be won under Strict rules."
    )
    expect(field).to_be_visible()
    field.fill("2")
    player.keys("Enter")
    player.expect_position(Position.deal(2, STRICT))
    expect(player.page.locator("#deal-detail")).to_contain_text("Strict")
