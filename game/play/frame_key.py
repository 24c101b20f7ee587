"""The name under which a frame's games are saved. web/frame-key.js says the same before Python."""

import re

_PRESENTATION = ("theme", "lang", "options", "hide", "start", "open")


def frame_key(query: str) -> str:
    """A frame's query without the parameters that only say how the game is presented.

    The rest stays as it was written, so a host can keep two frames apart by any other parameter.

    >>> frame_key("?deal=617&theme=dark&hide=hint&table=2")
    '?deal=617&table=2'
    """
    pairs = re.split(r"[?&](?:amp;)*", "?" + query)
    kept = [pair for pair in pairs if pair and pair.partition("=")[0].lower() not in _PRESENTATION]
    return "?" + "&".join(kept) if kept else ""
