"""A small web server for playing on this computer. The game itself needs no server logic."""

import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import unquote, urlsplit

# Not `mimetypes`: on Windows that reads the registry, which often has JavaScript wrong.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class Handler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        self.wfile.write(self.answer())

    def do_HEAD(self) -> None:
        self.answer()

    def answer(self) -> bytes:
        """Send the headers, and return the body that they announce."""
        path = unquote(urlsplit(self.path).path).removeprefix("/")
        if not path or path.endswith("/"):
            path += "index.html"
        found = self.server.files.get(path)
        body = b"Not found\n" if found is None else found
        self.send_response(HTTPStatus.NOT_FOUND if found is None else HTTPStatus.OK)
        for name, value in self.headers_for("missing.txt" if found is None else path).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def headers_for(self, path: str) -> dict[str, str]:
        return {
            "Content-Type": TYPES.get(PurePosixPath(path).suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if "assets/" in path else "no-cache",
            # A sandboxed frame has no origin, so to it even the game's own files are foreign.
            "Access-Control-Allow-Origin": "*",
        }

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    """Serves `files`, by path, on 127.0.0.1. Port 0 is any free port."""

    # On Windows, reuse would let two servers share a port without a word.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(
        self, files: Mapping[str, bytes], port: int = 0, handler: type[Handler] = Handler
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.files = files
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"

    def server_bind(self) -> None:
        # HTTPServer would look up this computer's name, which can take many seconds.
        TCPServer.server_bind(self)

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves in mid-download is no error."""
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"pyramid-solitaire: a request failed: {error}", file=sys.stderr)
