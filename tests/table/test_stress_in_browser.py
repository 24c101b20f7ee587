import json
import random

from game.app import PURPOSES
from game.play.game import Mode, Moment
from game.play.saves import Save
from game.rules import Card, Pair

ACTIONS = 200
SIZES = [(320, 568), (390, 664), (740, 360), (1024, 768)]
KEYS = ["d", "d", "Enter", "Space", "Escape", "h", "p", "Control+z", "Control+z", "Control+y",
        "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Shift+ArrowUp"]  # fmt: skip
SNAPSHOT = """() => {
    const all = [...document.querySelectorAll("[data-card], [data-stock]")];
    const saves = Object.keys(localStorage).filter(key => key.includes(":game:"))
        .flatMap(key => JSON.parse(localStorage[key]).copies)
        .sort((a, b) => b.saved_at - a.saved_at);
    return JSON.stringify({
        save: JSON.stringify(saves[0]),
        state: document.querySelector("[data-state]").dataset.state,
        moves: document.querySelector("[data-moves]").textContent,
        dialog: !!document.querySelector("dialog[open]"),
        dragging: document.querySelectorAll("[data-dragging]").length,
        places: all.filter(e => e.dataset.card).map(e => [e.dataset.card, e.dataset.place]),
        points: Object.fromEntries(all.map(e => {
            const r = e.getBoundingClientRect();
            return [e.dataset.card ?? "stock", [r.x + r.width * 0.3, r.y + r.height * 0.25]];
        })),
    });
}"""


def checked(page):
    """What the page shows, once it is seen to match its own save replayed through the engine."""
    shown = json.loads(page.evaluate(SNAPSHOT))
    game = Save(**json.loads(shown["save"])).game(PURPOSES)
    now = game.position
    assert sorted(shown["places"]) == sorted([str(card), now.place_of(card)] for card in now.deck)
    assert (shown["moves"], shown["state"]) == (
        str(game.cursor),
        Moment(game, now, game.cursor, Mode.PLAYING).state,
    )
    assert not shown["dragging"]
    return shown, game


def test_the_page_matches_the_engine_through_hundreds_of_random_acts(new_player):
    player = new_player(reduced_motion="no-preference", has_touch=True).open("?deal=1")
    page, mouse, chance = player.page, player.page.mouse, random.Random(13)
    most_removed = 0
    for count in range(0, ACTIONS, 5):
        shown, game = checked(page)
        now, points = game.position, shown["points"]
        most_removed = max(most_removed, 52 - len(now.cards_left))
        if shown["dialog"]:
            player.keys("Escape")
            player.button("Replay").click(force=True)
        elif count == ACTIONS // 2:
            player.open("?deal=3&rules=open&overlap=on")
            continue
        elif count % 60 == 30:
            width, height = chance.choice(SIZES)
            page.set_viewport_size({"width": width, "height": height})

        # The points go stale as the burst goes on, and cards are in flight: that is the test.
        pairs = [move.cards for move in now.removals() if isinstance(move, Pair)]
        anything = [*now.free_cards, "stock", Card(chance.randint(1, 13), "h")]
        for _ in range(5):
            aim = (
                chance.choice(pairs)
                if pairs and chance.random() < 0.5
                else chance.choices(anything, k=2)
            )
            first, second = (points[str(target)] for target in aim)
            kind = chance.random()
            if kind < 0.45:
                player.keys(chance.choice(KEYS))
            elif kind < 0.65:
                mouse.click(*first)
                mouse.click(*second)
            elif kind < 0.75:
                mouse.dblclick(*first)
            elif kind < 0.88:
                page.touchscreen.tap(*first)
            else:
                mouse.move(*first)
                mouse.down()
                mouse.move(*second)
                if chance.random() < 0.2:
                    player.keys(chance.choice(KEYS))
                mouse.up()
    checked(page)
    assert most_removed > 8
