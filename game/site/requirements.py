"""The Python packages that a build from source needs, as pyproject.toml pins them."""

import tomllib
from importlib import metadata

from game.site import BuildError
from game.site.node import ROOT

# Pure-Python packages that the game imports in the browser. Each one is pinned for the build.
SHIPPED: tuple[str, ...] = ()


def build_requirements() -> list[str]:
    """Everything in build-system.requires but Hatch, which only making a wheel needs."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    return [pin for pin in project["build-system"]["requires"] if not pin.startswith("hatchling")]


def pinned_copy(package: str) -> metadata.Distribution:
    """The installed copy of a package in SHIPPED, which must be the pinned version."""
    name = package.replace("_", "-")
    (pin,) = (pin for pin in build_requirements() if pin.startswith(f"{name}=="))
    copy = next(iter(metadata.distributions(name=name)), None)
    if copy is None or pin != f"{name}=={copy.version}":
        raise BuildError(f"Building the game needs {pin}. Install it with: pip install {pin}")
    return copy
