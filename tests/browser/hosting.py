"""Web servers for tests and benchmarks."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from game.cli.serve import Handler, SiteServer

SUB_PATH = "games/pyramid/"


def files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def under(prefix: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {prefix + path: data for path, data in files.items()}


@contextmanager
def serving(files: Mapping[str, bytes], handler: type[Handler] = Handler) -> Iterator[SiteServer]:
    with SiteServer(files, handler=handler) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
