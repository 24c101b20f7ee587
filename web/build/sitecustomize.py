"""Ships in the browser's Python, which runs it as it starts. It imports modules from packs.

A pack is a marshalled dict of files by path, in which each `.py` file is compiled code. It is not
a zip, because zipimport reads every module twice, and Python's other importers search folders.
That slows start-up, by as much as docs/performance.md says.
"""

import gc
import marshal
import os
import sys
from _frozen_importlib import ModuleSpec  # `importlib` itself is in the pack.

TYPE_CHECKING = False  # So is `typing`.
if TYPE_CHECKING:
    from types import CodeType, ModuleType

FOLDER = "/packed/"
# These modules write the methods of each named tuple or dataclass as source, and run it with this
# built-in function. The build has compiled what they write for the game, as files of this ending.
GENERATORS = {"collections": eval, "dataclasses": exec}
GENERATED = ".generated"


class PackImporter:
    def __init__(self) -> None:
        self.code: dict[str, bytes] = {}

    def add(self, pack: bytes) -> None:
        """Data files are written out, so that a module finds them beside its `__file__`."""
        for path, data in marshal.loads(pack).items():
            if path.endswith((".py", GENERATED)):
                self.code[path] = data
            else:
                os.makedirs(os.path.dirname(FOLDER + path), exist_ok=True)
                with open(FOLDER + path, "wb") as file:
                    file.write(data)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        for ending, is_package in ((".py", False), ("/__init__.py", True)):
            if (origin := name.replace(".", "/") + ending) in self.code:
                return ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        origin = vars(module)["__spec__"].origin
        module.__file__ = FOLDER + origin
        if run := GENERATORS.get(module.__name__):
            vars(module)[run.__name__] = lambda text, *scopes: run(self.compiled(text), *scopes)
        exec(marshal.loads(self.code[origin]), vars(module))

    def compiled(self, source: str) -> "CodeType | str":
        """What the build made of this source, or else the source itself."""
        code = self.code.get(source + GENERATED)
        return marshal.loads(code) if code else source


gc.disable()  # Start-up makes next to no garbage. The page and the worker turn this on again.
importer = PackImporter()
importer.add(globals()["__loader__"].get_data("library.pack"))
sys.meta_path.insert(0, importer)
