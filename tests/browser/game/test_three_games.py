"""A whole game of Tut's Tomb, Apophis and Giza, each by another input, and their tables."""

from itertools import combinations, product

from playwright.sync_api import expect

from game.rules import APOPHIS, GIZA, TUT, Position, Removal
from game.solver import solve
from game.solver.levels import Level, deals_at
from tests.browser.game.legibility import resize
from tests.browser.game.test_accessibility import violations
from tests.browser.game.test_layout import BOXES, OVERFLOW, SIZES, overlap
from tests.browser.player import PHONE
from tests.play.visits import saved_after

PILE_CARDS = "#waste [role=button]"
# Whether a tap on the rank of each card would reach that card.
RANKS_SHOW = """all => all.every(card => [0.1, 0.58].every(down => {
    const {x, y, width} = card.getBoundingClientRect();
    return document.elementFromPoint(x + width * 0.5, y + width * down) === card;
}))"""


def easy_game(rules):
    number = deals_at(Level.EASY, rules)[0]
    start = Position.deal(number, rules)
    return f"?deal={number}&rules={rules.code}", start, solve(start).line


def check_table_fits(player, smallest=38):
    """`smallest` is the width of a card in the smallest frame. On a phone it is 36 at least."""
    page = player.page
    for (width, height), hand in product([*SIZES, (844, 390), (1440, 900)], ["left", "right"]):
        case = (width, height, hand)
        page.evaluate("hand => document.documentElement.dataset.hand = hand", hand)
        resize(page, width, height)
        assert page.evaluate(OVERFLOW) == [0, 0], case
        groups = [
            page.locator(selector).filter(visible=True).evaluate_all(BOXES)
            for selector in ("[data-place=pyramid]", PILE_CARDS, "[data-stock]", "#note")
        ]
        (felt,) = page.locator(".felt").evaluate_all(BOXES)
        for box in groups[0] + groups[1] + groups[2]:
            assert felt["left"] <= box["left"] < box["right"] <= felt["right"], case
            assert felt["top"] <= box["top"] < box["bottom"] <= felt["bottom"], case
            assert box["width"] >= (smallest if case[:2] == (320, 420) else 36), case
        for one, other in combinations(groups, 2):
            assert not any(overlap(*two) for two in product(one, other)), case
        assert page.locator(PILE_CARDS).evaluate_all(RANKS_SHOW), case


def expect_win(player):
    expect(player.dialog).to_have_id("won")
    expect(player.page.locator("#won-fewest")).to_be_hidden()


def test_tuts_tomb_is_chosen_in_options_and_won_by_touch(new_player):
    query, start, line = easy_game(TUT)
    player = new_player(**PHONE).open(query.replace("tut", "classic"))
    player.press("Options")
    presets = player.page.locator("#choose-rules label")
    expect(presets.last).to_be_in_viewport(ratio=1)
    assert violations(player.page) == []
    presets.filter(has_text="57% winnable").click()
    player.press("Restart this deal")
    player.stock.tap()
    expect(player.page.locator(PILE_CARDS)).to_have_count(3)
    check_table_fits(player)
    player.touch(start.stock[0])
    expect(player.note).to_contain_text("buried in the waste")
    player.press("Undo")
    player.play(start, line, tap=player.touch)
    expect_win(player)


def test_apophis_is_resumed_from_a_save_and_won_by_dragging(player):
    query, start, line = easy_game(APOPHIS)
    player.open_from_save(saved_after(query, line[:-12]), query)
    now = player.play(start.after_line(line[:-12]), line[-12:], pair=player.drag)
    assert not now.cards_left
    expect_win(player)
    player.press("New game")
    player.keys("d")
    expect(player.page.locator(PILE_CARDS)).to_have_count(3)
    check_table_fits(player)

    player.press("Choose a deal")
    player.dialog.get_by_label("Deal number").fill("5001")
    expect(player.page.locator("#deal-verdict")).to_contain_text("Deal 5001 can")
    for rules in (TUT, APOPHIS, GIZA):
        verdict = "Yes" if solve(Position.deal(5001, rules)).winnable else "No"
        expect(player.page.locator(f"#verdict-{rules.code}")).to_have_text(verdict)
    player.keys("Escape")

    player.press("Options")
    player.dialog.get_by_text("Set each rule yourself").click()
    player.dialog.get_by_label("No limit", exact=True).click()
    expect(player.dialog).to_contain_text("under Classic rules (no limit on passes)")


def test_giza_is_won_by_keyboard_alone(player):
    query, start, line = easy_game(GIZA)
    page = player.open(query).page
    check_table_fits(player, smallest=29)
    assert violations(page) == []
    player.keys("d")
    expect(player.note).to_contain_text("This game has no stock.")

    def focused():
        return page.evaluate("document.activeElement.dataset.card")

    def go_to(card):
        for _ in range(16):
            if focused() == str(card):
                return
            player.keys("ArrowRight")
        raise AssertionError(f"The arrow keys do not reach {card}.")

    for card in reversed(start.piles[5].cards):
        if start.is_free(card):
            go_to(card)
        else:
            player.keys("Shift+ArrowUp")
        assert focused() == str(card)
    for move in line:
        assert isinstance(move, Removal)
        for card in move.cards:
            go_to(card)
            player.keys("Enter")
    expect_win(player)
