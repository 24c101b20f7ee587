"""The short game that every browser plays. The page must agree with the same code in CPython."""

from datetime import date

from game.features.solver_screen.instructions import instruction_wording, instructions_of
from game.features.solver_screen.sheet import Sheet
from game.features.today.quest_words import target_text
from game.features.today.quests import RULES, Aim, quests_of
from game.rules import GIZA, OPEN, Position, shuffled
from game.solver import solve
from tests.browser.short_game import DEAL, PROVEN_HINT
from tests.features.today.playing import best_line


def classic(player):
    player.open(DEAL)
    player.tap("#game [data-card='8d']")
    player.find("[data-card='5h'][data-partner]")
    player.photograph("selected")
    player.tap("#game [data-card='5h']")
    player.expect_moves(1)
    for count in (2, 3):
        player.tap("[data-stock]")
        player.expect_moves(count)
    player.tap("[data-action=undo]")
    player.expect_moves(2)
    player.find("html[data-solver=ready]")
    player.tap("[data-action=hint]")
    player.find("[data-hinted]")
    player.wait(lambda: PROVEN_HINT.match(player.find("#note-text").text), "a proven hint")
    player.photograph("hint")
    if player.url.startswith("http"):
        player.find("html[data-offline=ready]")
    player.driver.refresh()
    player.find("#game[data-state=playing]")
    player.expect_moves(2)
    player.find("[data-card='8d'][data-place=gone]")
    player.tap("[data-action=open-menu]")
    player.press("[data-action=open-options]")
    player.find("#options[open]")
    player.photograph("options")
    player.open(f"{DEAL}&lang=de")
    player.find("html[lang=de]")
    player.expect_moves(2)
    player.tap("[data-stock]")
    player.expect_moves(3)
    player.photograph("german")


def solver(player):
    ranks = tuple(card.rank for card in shuffled(617))
    start = Sheet(ranks).position(OPEN)
    steps, _end = instructions_of(start, solve(start, shortest=True).line)

    def expect_step(number):
        wording = instruction_wording(steps[number - 1])
        player.expect_text("#solver-count", f"Step {number} of {len(steps)}")
        player.expect_text("#solver-headline", wording.headline)
        player.expect_text("#solver-detail", wording.detail)
        player.shown("#solver-table [data-lit]")

    player.open("?deal=1")
    player.tap("[data-action=open-menu]")
    player.press("[data-action=open-solver]")
    player.shown("#solver-goal")
    player.photograph("solver-goal")
    player.press("#solver-goal [data-value=cards]")
    for place, rank in enumerate(ranks):
        player.tap(f"#solver-key-{rank}")
        player.find(f"#solver-place-{place}[data-look=card]")
    player.photograph("solver-cards")
    player.press("#solver-go")
    player.expect_text("#solver-headline", "The board can be cleared.")
    player.expect_text("#solver-detail", f"It takes {len(steps)} steps.")
    for button, number in [("next", 1), ("next", 2), ("next", 3), ("back", 2)]:
        player.tap(f"#solver-{button}")
        expect_step(number)
    player.photograph("solver-step")


def quest(player):
    """Every day has one quest for a score, and its total grows with the first removal."""
    player.open("?deal=1")
    player.tap("#today-button")
    today = player.shown("#month-days [aria-current=date]").get_attribute("data-value")
    [chosen] = (each for each in quests_of(date.fromisoformat(today)) if each.aim is Aim.SCORE)
    task = f"#task-{chosen.tier + 1}"
    player.expect_text(f"{task}-target", target_text(chosen))
    player.photograph("today")
    player.press(task)
    start = Position.deal(chosen.deals[0], RULES)
    player.expect_position(start, f"deal {chosen.deals[0]}")
    player.expect_text("#target-text", target_text(chosen))
    player.expect_text("#target-total", f"0 of {chosen.amount:,}")
    line = best_line(chosen, start)
    length = next(n for n in range(5, len(line)) if start.after_line(line[:n]).score)
    now = player.play(start, line[:length])
    player.expect_text("#target-total", f"{now.score} of {chosen.amount:,}")
    player.photograph("quest")


def giza(player):
    start = Position.deal(13, GIZA)
    player.open("?deal=13&rules=giza")
    player.expect_position(start, "deal 13")
    player.play(start, solve(start).line[:5])
    player.expect_moves(5)
    player.photograph("giza")


PARTS = (classic, solver, quest, giza)
