"""Redraws the PNGs in game/art/png, which are committed so that a build needs no image tools.

After changing the icon, the cards or the landscape, run `python -m game.site.render_icons`.
It needs a checkout, Playwright, and `chromium` and `pngquant` on the PATH.
"""

import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from game.art.icons import PNG_FOLDER, PNG_SIZES, icon_svg
from game.site.parts import pages_and_scripts

# The picture for links is the start picture of a frame, without its button.
PREVIEW_STYLE = "<style>#play { display: none } h1 { font-size: 84px; max-width: 6em }</style>"


def tool(name: str) -> str:
    return shutil.which(name) or sys.exit(f"Install {name}: it is not on the PATH.")


def main() -> None:
    drawings = {
        "icon-192.png": icon_svg(),
        "icon-512.png": icon_svg(),
        # A mask may cut away all but a circle 80% as wide as the icon.
        "icon-maskable-512.png": icon_svg(rounded=False, scale=0.78),
        "apple-touch-icon.png": icon_svg(rounded=False, scale=0.94),
        "preview.png": pages_and_scripts({})["start.html"].decode() + PREVIEW_STYLE,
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
