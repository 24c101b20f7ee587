"""The Python packages that a build from source needs, as pyproject.toml pins them."""

import tomllib

from game.site.node import ROOT


def build_requirements() -> list[str]:
    """Everything in build-system.requires but Hatch, which only making a wheel needs."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return [pin for pin in project["build-system"]["requires"] if not pin.startswith("hatchling")]
