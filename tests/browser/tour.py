"""The short game that every browser plays. The page must agree with the same code in CPython."""

import json
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium.webdriver import Keys

from game.features.journey.purposes import stage_game
from game.features.practice.rounds import Numbered
from game.features.solver_screen.instructions import instruction_wording, instructions_of
from game.features.solver_screen.sheet import Sheet
from game.features.today.quest_words import target_text
from game.features.today.quests import RULES, Aim, quests_of
from game.rules import GIZA, OPEN, Position, parse_line, shuffled
from game.solver import solve
from tests.browser.short_game import DEAL, PROVEN_HINT
from tests.features.journey import playing as journey
from tests.features.today.playing import best_line
from tests.play.visits import SAMPLES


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
    player.press("#solver-goal button[data-value=cards]")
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


def newcomer(player):
    player.change_device({})
    player.open("")
    player.photograph("welcome")
    player.press("#note [data-action=next-stage]")
    lesson = stage_game("1")
    player.expect_position(lesson.deal.start, "the first lesson")
    player.photograph("lesson")
    player.play(lesson.deal.start, journey.best_line(lesson))
    player.shown("#ending[open]")
    player.photograph("lesson-done")
    player.press("#ending [data-action=open-journey]")
    player.shown("#journey li [aria-label$='Stars: 3 of 3']")
    player.photograph("map")
    player.press("#journey-next")
    player.expect_position(stage_game("2").deal.start, "the second lesson")
    player.press("#game [data-action=open-play]")
    player.photograph("play")
    player.press("#play [data-action=open-practice]")
    player.shown("#practice[open]")
    player.photograph("practice")
    puzzle = Numbered("1").puzzle
    player.open("?puzzle=1")
    player.photograph("puzzle")
    player.play(puzzle.position, puzzle.right[:1])


def two_devices(player):
    """One has what the first release stored, and the other is new."""

    def open_progress(won):
        player.tap("[data-action=open-menu]")
        player.press("#menu [data-action=open-progress]")
        player.expect_text("[data-stat=won]", won)

    player.change_device(json.loads((SAMPLES / "0241a87-storage.json").read_text("utf-8")))
    player.open("")
    player.expect_moves(6)
    player.photograph("released-game")
    open_progress(won="6")
    player.photograph("progress")
    exported = player.download("[data-action=export]")
    player.change_device({})
    player.open("")
    open_progress(won="0")
    with TemporaryDirectory() as folder:
        file = Path(folder, "games.json")
        file.write_text(exported, "utf-8")
        player.find("input[data-import]").send_keys(str(file))
        player.press("#confirm-yes")
    player.expect_text("[data-stat=won]", "6")
    player.expect_text("[data-stat=tasks]", "2")


def keyboard(player):
    def reach(selector, key, held=None):
        for _ in range(30):
            if player.all(f"{selector}:focus-visible"):
                return
            player.key(key, held)
        player.find(f"{selector}:focus-visible")

    player.change_device({})
    player.open(f"{DEAL}&options=large-text=on")
    reach("[data-card]", Keys.TAB)
    for card in ("8d", "5h"):
        reach(f"[data-card='{card}']", Keys.RIGHT)
        player.photograph("keyboard")
        player.key(Keys.ENTER)
    player.key("d")
    player.expect_moves(2)
    reach("[data-action=open-menu]", Keys.TAB, Keys.SHIFT)
    player.key(Keys.ENTER)
    reach("#menu [data-action=open-options]", Keys.TAB)
    player.key(Keys.SPACE)
    player.shown("#options[open]")
    player.photograph("keyboard-options")
    player.key(Keys.ESCAPE)
    player.find("#game :focus-visible")


def host_page(site):
    return f"""<!doctype html><title>A blog</title><script src="{site}embed.js" defer></script>
    <p>Moves: <output></output></p>
    <pyramid-solitaire deal="617" start="click" hide="journey" style="max-width: 640px"
      ></pyramid-solitaire>
    <script>
      for (const type of ["ready", "move"]) addEventListener(type, ({{ detail }}) => {{
        document.querySelector("output").value = `${{type}} ${{detail.moves}}`;
      }});
    </script>""".encode()


def site_owner(player):
    driver = player.driver

    def enter_frame():
        script = "return arguments[0].shadowRoot?.querySelector('iframe[src]')"
        driver.switch_to.frame(player.wait(lambda: driver.execute_script(script, game), "a frame"))

    driver.get(player.host_url)
    game = player.find("pyramid-solitaire")
    enter_frame()
    player.tap("#play")  # WebKit gives no focus to another site's frame until it is tapped.
    driver.switch_to.default_content()
    player.expect_text("output", "ready 0")
    enter_frame()
    player.play(Position.deal(617), parse_line("8d+5h"))
    player.tap("[data-action=hint]")
    player.wait(lambda: PROVEN_HINT.match(player.find("#note-text").text), "a proven hint")
    driver.switch_to.default_content()
    player.expect_text("output", "move 1")
    driver.execute_script("arguments[0].setAttribute('lang', 'de')", game)
    player.expect_text("output", "ready 1")
    player.photograph("element")
    driver.execute_script("arguments[0].replay()", game)
    enter_frame()
    player.find("html[lang=de]")
    player.expect_moves(0)


PARTS = {
    part.__name__: part
    for part in (classic, solver, quest, giza, newcomer, two_devices, keyboard, site_owner)
}
