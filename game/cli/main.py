"""`pyramid-solitaire`: play, `build` or `solve`."""

import argparse
import errno
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import NoReturn
from urllib.parse import urlsplit

from game.cli import solve
from game.cli.serve import SiteServer
from game.site import BuildError
from game.site.output import write_single_file, write_site, write_zip
from game.site.parts import load_parts
from game.site.single_file import single_file
from game.site.static_site import static_site

# Saves belong to an address, so the port stays the same from one run to the next.
DEFAULT_PORT = 8613
BAD_INPUT = 2
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def port_number(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def site_address(text: str) -> str:
    """The address of the site's folder.

    >>> site_address("example.org/pyramid/index.html")
    'https://example.org/pyramid/'
    """
    text = text.strip()
    with suppress(ValueError):
        url = urlsplit(text if "://" in text else f"https://{text}")
        if url.scheme in ("http", "https") and url.hostname and " " not in text:
            folder = url.path.removesuffix("index.html").rstrip("/")
            return f"{url.scheme}://{url.netloc}{folder}/"
    raise argparse.ArgumentTypeError(
        f"{text!r} is not an address like https://example.org/pyramid/"
    )


def make_parser() -> Parser:
    parser = Parser(
        prog="pyramid-solitaire",
        description="Pyramid Solitaire. With no command, serves the game and opens it.",
    )
    parser.add_argument(
        "--port",
        type=port_number,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port on 127.0.0.1 (default: %(default)s; 0 takes any free one)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(run=play)
    commands = parser.add_subparsers(title="commands")

    builder = commands.add_parser("build", help="write the static site, or the game as one file")
    builder.add_argument("out", type=Path, metavar="OUT", help="the folder, or the file, to write")
    forms = builder.add_mutually_exclusive_group()
    forms.add_argument("--single-file", action="store_true", help="write one HTML file")
    forms.add_argument("--zip", action="store_true", help="write the site as one ZIP, to upload")
    builder.add_argument(
        "--site-url",
        type=site_address,
        metavar="URL",
        help="the site's public address, for search engines, link previews and the single file",
    )
    builder.set_defaults(run=build)

    solver = commands.add_parser("solve", help="say whether games can be won, or find their best")
    solve.add_arguments(solver)
    solver.set_defaults(run=solve.run)
    return parser


def play(args: argparse.Namespace) -> int:
    try:
        server = SiteServer({}, args.port)
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else f"is closed ({error.strerror})"
        return refuse(
            f"Port {args.port} {reason}. If the game is running already, it is at "
            f"http://127.0.0.1:{args.port}/. Otherwise choose another port with --port."
        )
    with server:
        server.files = static_site(load_parts())
        with suppress(KeyboardInterrupt):
            print(f"Pyramid Solitaire is at {server.url} (Ctrl+C stops it)", flush=True)
            if not args.no_browser:
                # In a thread: opening some browsers returns only when they are closed.
                Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()
    return 0


def build(args: argparse.Namespace) -> int:
    out = args.out.expanduser()
    if args.single_file:
        write_single_file(single_file(load_parts(), args.site_url), out)
    elif args.zip:
        write_zip(static_site(load_parts(), args.site_url), out)
    else:
        write_site(static_site(load_parts(), args.site_url), out)
    print(f"Wrote {out}")
    return 0


def refuse(message: str) -> int:
    print(f"pyramid-solitaire: {message}", file=sys.stderr)
    return BAD_INPUT


def main(arguments: Sequence[str] | None = None) -> int:
    args = make_parser().parse_args(arguments)
    try:
        return int(args.run(args))
    except BuildError as error:
        return refuse(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
