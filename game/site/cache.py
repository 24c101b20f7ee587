"""Results of slow build steps, kept under a hash of all that they depend on."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from game.site.node import PACKAGES

CACHE = PACKAGES / ".cache" / "pyramid-solitaire"
KEPT = 8  # The newest results of each step.


def digest(*pieces: bytes) -> str:
    hashed = hashlib.sha256()
    for piece in pieces:
        hashed.update(b"%d:%b" % (len(piece), piece))
    return hashed.hexdigest()[:12]


def cached(step: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """What `make` returns, or returned before for the same inputs.

    Several builds may run at once, so an entry is written under another name and then renamed.
    """
    entry = CACHE / f"{step}-{digest(*inputs)}"
    with suppress(OSError):
        return entry.read_bytes()
    result = make()
    with suppress(OSError):
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=CACHE, delete=False) as draft:
            draft.write(result)
        Path(draft.name).replace(entry)
        for old in sorted(CACHE.glob(f"{step}-*"), key=lambda path: path.stat().st_mtime)[:-KEPT]:
            old.unlink()
    return result
