"""Redraws the PNGs in game/art/png, which are committed so that a build needs no image tools.

After changing the icon or the cards, run `python -m game.art.render_icons` in a checkout.
It needs Playwright, and `chromium` and `pngquant` on the PATH.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.art import card_face, sprite
from game.art.icons import PNG_FOLDER, PNG_SIZES, icon_svg
from game.art.svg import GOLD, LAPIS, NIGHT, SAND, TEAL, TURQUOISE, circle, fill, polar, stroke
from game.rules import Card

FACES_CSS = Path(__file__).parents[2] / "styles/faces.css"
PREVIEW_ROWS = ("7h", "6s 8d", "9h 4c Th", "Qs Ah Kc Jd")
PREVIEW_CSS = f"""
body {{ background: {LAPIS}; color: {SAND}; }}
body > svg, .card, header {{ position: absolute; }}
.card {{ width: 132px; height: 185px; border-radius: 11px; box-shadow: 0 0 0 2px {NIGHT}; }}
header {{ left: 64px; top: 150px; }}
h1 {{ margin: 0; font: 700 92px/1.05 Georgia, "Noto Serif", serif; }}
p {{ margin: 28px 0; font: 500 33px/1.3 system-ui, sans-serif; color: {GOLD}; }}
"""


def preview() -> str:
    rays = "".join(
        f"M{polar(860, 310, 246, angle)}L{polar(860, 310, 266 if angle % 12 else 288, angle)}"
        for angle in range(-120, 121, 6)
    )
    scenery = (
        fill(GOLD, circle(860, 310, 228))
        + stroke(GOLD, 4, rays)
        + fill(TEAL, "M0 520h1200v110H0z")
        + stroke(TURQUOISE, 5, "M64 550h420M64 574h280M64 598h140")
    )
    cards = "".join(
        f'<div class="card" data-suit="{code[1]}" style="left: {794 + 140 * column - 70 * row}px;'
        f' top: {104 + 100 * row}px">{card_face(Card.parse(code))}</div>'
        for row, codes in enumerate(PREVIEW_ROWS)
        for column, code in enumerate(codes.split())
    )
    return (
        f"<style>{FACES_CSS.read_text('utf-8')}{PREVIEW_CSS}</style>{sprite()}"
        f'<svg viewBox="0 0 1200 630">{scenery}</svg>{cards}'
        "<header><h1>Pyramid<br>Solitaire</h1><p>Pair cards that add up to 13</p></header>"
    )


def tool(name: str) -> str:
    return shutil.which(name) or sys.exit(f"Install {name}: it is not on the PATH.")


def main() -> None:
    drawings = {
        "icon-192.png": icon_svg(),
        "icon-512.png": icon_svg(),
        # A mask may cut away all but a circle 80% as wide as the icon.
        "icon-maskable-512.png": icon_svg(rounded=False, scale=0.78),
        "apple-touch-icon.png": icon_svg(rounded=False, scale=0.94),
        "preview.png": preview(),
    }
    squeeze = [tool("pngquant"), "--nofs", "--strip", "--speed=1", "128", "-"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=tool("chromium"))
        for name, (width, height) in PNG_SIZES.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_content(f'<!doctype html><body style="margin: 0">{drawings[name]}')
            shot = page.screenshot(omit_background=True)
            small = subprocess.run(squeeze, input=shot, capture_output=True, check=True).stdout
            (PNG_FOLDER / name).write_bytes(small)
            print(f"{name}: {len(small):,} bytes")


if __name__ == "__main__":
    main()
