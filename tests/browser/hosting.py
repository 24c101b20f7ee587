"""Web servers for tests and benchmarks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from game.cli.serve import Handler, SiteServer

SUB_PATH = "games/pyramid/"


class Server(SiteServer):
    is_up = True
    requests: Counter[str]


class Host(Handler):
    """Counts requests, can be unplugged, and lets nothing into the browser's own cache."""

    server: Server

    def do_GET(self) -> None:  # noqa: N802
        if self.server.is_up:
            self.server.requests[self.path] += 1
            super().do_GET()

    def headers_for(self, path: str) -> dict[str, str]:
        return super().headers_for(path) | {"Cache-Control": "no-store"}


def files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def under(prefix: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {prefix + path: data for path, data in files.items()}


@contextmanager
def serving(files: Mapping[str, bytes], handler: type[Handler] = Handler) -> Iterator[Server]:
    with Server(files, handler=handler) as server:
        server.requests = Counter()
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
