"""Web servers for tests and benchmarks."""

import gzip
import json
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


def first_visit_size(site: Mapping[str, bytes], language: str) -> int:
    """Gzipped. It fetches the service worker, and what that keeps for this language."""
    listing = json.loads(site["sw.js"].partition(b"=")[2].partition(b";\n")[0])["files"]
    paths = [entry["path"] for entry in listing if entry.get("language") in (None, language)]
    return sum(len(gzip.compress(site[path], 6)) for path in [*paths, "sw.js"])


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
