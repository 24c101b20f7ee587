"""The app's icons and its link preview. `python -m game.site.render_icons` redraws the PNGs."""

from pathlib import Path

from game.art.backs import stepped_pyramid
from game.art.glyphs import SUIT_OUTLINES
from game.art.svg import GOLD, LAPIS, TEAL, circle, fill, moved, stroke

PNG_FOLDER = Path(__file__).parent / "png"
PNG_SIZES = {
    "icon-192.png": (192, 192),
    "icon-512.png": (512, 512),
    "icon-maskable-512.png": (512, 512),
    "apple-touch-icon.png": (180, 180),
    "preview.png": (1200, 630),
}


def icon_files() -> dict[str, bytes]:
    pngs = {name: (PNG_FOLDER / name).read_bytes() for name in PNG_SIZES}
    return {"icon.svg": icon_svg().encode(), **pngs}


def icon_svg(*, rounded: bool = True, scale: float = 1) -> str:
    """Sunrise behind a pyramid. Systems that cut their own outline want it square and smaller."""
    corner = 14 if rounded else 0
    horizon = round(32 + 18 * scale, 1)
    bend = f"a{corner} {corner} 0 0 1"
    river = (
        f"M64 {horizon:g}V{64 - corner}{bend}-{corner} {corner}H{corner}{bend}-{corner}-{corner}"
    )
    scene = moved(
        f"translate(32 32)scale({scale:g})",
        fill(GOLD, circle(0, -8, 18)),
        stepped_pyramid(-12, 6, 4.3, 5),
        moved("translate(0 7.5)scale(.36)", fill(LAPIS, SUIT_OUTLINES["s"])),
    )
    ripples = moved(
        f"translate(32 32)scale({scale:g})", stroke(GOLD, 1.4, "M-15 22h30M-9 25.2h18M-4 28.4h8")
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">'
        f'<rect width="64" height="64" rx="{corner}" fill="{LAPIS}"/>'
        f"{scene}{fill(TEAL, f'{river}V{horizon:g}z')}{ripples}</svg>"
    )
