"""Hatch runs this while it builds a wheel, to put the site's parts in it, ready made."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PrebuiltParts(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = TemporaryDirectory()
        sys.path.insert(0, self.root)  # Only now can the game be imported.
        if version == "editable":
            # An editable install carries no parts, and builds them each time that it runs.
            from game.site.node import build_requirements

            build_data["dependencies"] += build_requirements()
            return
        from game.site import BuildError
        from game.site.parts import make_parts

        try:
            parts = make_parts()
        except BuildError as error:
            sys.exit(str(error))
        for name, data in parts.items():
            Path(self.folder.name, name).write_bytes(data)
        build_data["force_include"][self.folder.name] = "game/site/prebuilt"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
