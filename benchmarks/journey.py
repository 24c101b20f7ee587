"""Whether the Journey gets harder smoothly, whether its advice helps, and how fast a stage opens.

    python -m benchmarks.journey          # The share of games won, by chapter
    python -m benchmarks.journey opening  # In a browser

The stages were chosen with each deal's number as the seed. These games have other seeds.
"""

import sys
from collections import defaultdict
from statistics import mean, median

from benchmarks.table import PHONE, browser_and_site, open_game
from game.features.journey.make_players import ADVISED, CARELESS, Habit, Player
from game.features.journey.purposes import stage_game
from game.features.journey.stages import CHAPTERS, Chapter, Kind, all_stages
from game.rules import Position
from game.solver.players import Games, dreamy, hasty
from game.solver.table import winnable_deals

GAMES = 200  # On each of a chapter's deals.
OTHER_DEALS = 300  # The first winnable ones, which nobody chose. Each is played twice.
FRESH = 2**31  # No deal has this number.

# Presses a control that has this action and value, and waits for the frame that shows the result.
PRESS = """async ([action, value]) => {
    const button = document.createElement("button");
    Object.assign(button.dataset, {action, value});
    document.body.append(button);
    button.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    button.remove();
}"""


def share_won(starts: list[Position], habits: tuple[Habit, ...], games: int) -> float:
    players = (Player(start, habits, FRESH + at) for at, start in enumerate(starts))
    return mean(len(player.wins(games)) / games for player in players)


def shares(chapter: Chapter) -> list[float | None]:
    stages = (stage for stage in chapter.stages if stage.kind is Kind.DEAL)
    own = [stage_game(str(stage.number)).deal.start for stage in stages]
    others = [Position.deal(n, chapter.rules) for n in winnable_deals(chapter.rules)[:OTHER_DEALS]]
    # These two grade the levels. They do not know the games with fixed rules.
    tables = [] if chapter.rules.is_fixed else [Games(start, FRESH) for start in own]
    graders = [[t.wins(likes) for t in tables for _ in range(GAMES)] for likes in (hasty, dreamy)]
    return [
        *(mean(wins) if wins else None for wins in graders),
        *(share_won(own, habits, GAMES) for habits in (CARELESS, ADVISED[chapter.name])),
        *(share_won(others, habits, 2) for habits in (CARELESS, ADVISED[chapter.name])),
    ]


def print_shares() -> None:
    print(f"{'':10}{'The chapter’s deals':>40}{'Other deals':>20}")
    players = ["hasty", "dreamy", *["careless", "advised"] * 2]
    print(f"{'':10}", *(f"{name:>9}" for name in players))
    for chapter in CHAPTERS:
        cells = ("" if share is None else f"{share:.1%}" for share in shares(chapter))
        print(f"{chapter.name:10}", *(f"{cell:>9}" for cell in cells), flush=True)


def print_opening() -> None:
    """In the processor time of the page's thread, which other programs do not lengthen."""
    times: dict[str, list[float]] = defaultdict(list)
    with browser_and_site() as (browser, url):
        page = open_game(
            browser.new_page(viewport=PHONE, reduced_motion="reduce"), url + "?stage=2"
        )
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

        def press(name: str, action: str, value: int = 0) -> None:
            before = busy()
            page.evaluate(PRESS, [action, value])
            times[name].append(busy() - before)

        for stage in all_stages():
            press(stage.kind, "next-stage", stage.number)
            if stage.number % 10 == 0:
                press("New game", "new-game")
    usual = median(times["New game"])
    for name, own in times.items():
        print(
            f"{name:9}median {median(own):4.0f} ms ({median(own) / usual:.1f} of New game's),"
            f" slowest {max(own):4.0f} ms"
        )


if __name__ == "__main__":
    print_opening() if sys.argv[1:] == ["opening"] else print_shares()
