"""licenses.txt: the notices of everything of other people's that the site ships."""

import json
from collections import defaultdict

from game.site import BuildError
from game.site.node import ROOT

# These npm packages never reach the browser, or (pyodide) have their notices in RUNTIME.
NOT_LISTED = ("esbuild", "ws", "@types/emscripten", "pyodide")
RUNTIME = ROOT / "web/runtime-licenses.txt"
RULE = "=" * 79
BYTE_ORDER_MARK = "\ufeff"  # It tells a browser the encoding, where the server does not.


def licenses_text() -> str:
    lock = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    by_text: dict[str, set[str]] = defaultdict(set)
    for folder, entry in lock.items():
        name = folder.rpartition("node_modules/")[2]
        if name and name not in NOT_LISTED and not (entry.get("dev") or entry.get("optional")):
            by_text[notice(folder)].add(f"{name} {entry['version']}")
    sections = [
        "\n".join([RULE, *sorted(names), RULE, "", text, ""]) for text, names in by_text.items()
    ]
    opening = (
        "Pyramid Solitaire runs on PyScript, Pyodide and Python. These are\n"
        "their licences, and those of the software inside them."
    )
    return "\n".join([BYTE_ORDER_MARK + opening, "", *sections, RUNTIME.read_text("utf-8")])


def notice(folder: str) -> str:
    """A package's licence file, or where it has none, the licence and author that it declares."""
    for path in sorted((ROOT / folder).glob("LICENSE*")):
        return path.read_text("utf-8").strip("\n")
    package = json.loads((ROOT / folder / "package.json").read_bytes())
    if package.get("license") not in ("MIT", "ISC"):
        raise BuildError(f"{folder} has no licence file, so the site cannot carry its notice.")
    return (
        f"Copyright {package['author']}. Under the {package['license']} licence, "
        "whose terms are given in full elsewhere in this file."
    )
