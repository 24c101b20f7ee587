"""What the build writes into a page: the loader, its policy and its preview."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterable, Mapping

from game.site import BuildError

NAME = "Pyramid Solitaire"
HEAD_MARK = "<!-- build: head -->"
INLINE = {
    "script-src": re.compile(r'<script(?: type="importmap")?>(.*?)</script>', re.DOTALL),
    "style-src": re.compile(r"<style>(.*?)</style>", re.DOTALL),
}


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def tag(element: str, /, **attributes: str) -> str:
    """One empty element.

    >>> tag("meta", http_equiv="refresh", content='"5"')
    '<meta http-equiv="refresh" content="&quot;5&quot;">'
    """
    pairs = (f'{key.replace("_", "-")}="{escape(value)}"' for key, value in attributes.items())
    return f"<{element} {' '.join(pairs)}>"


def escape(value: str) -> str:
    return html.escape(value, quote=False).replace('"', "&quot;")


def fill(page: str, mark: str, text: str) -> str:
    if mark not in page:
        raise BuildError(f"A page lacks {mark}, which the build has to fill in.")
    return page.replace(mark, text, 1)


def with_loader(page: str, loader: str, config: bytes, interpreter: str) -> str:
    """The game's page with its loader, and with pyscript.toml's settings in place of its name."""
    settings = json.dumps(json.loads(config) | {"interpreter": interpreter})
    page = fill(page, 'config="pyscript.toml"', f'config="{escape(settings)}"')
    return fill(page, '<script src="web/boot.js"></script>', f"<script>{loader}</script>")


def with_policy(page: str, sources: Mapping[str, str], others: Iterable[str] = ()) -> str:
    """The page, allowed `sources` and the scripts and styles written in it or in `others`."""
    policy = {"default-src": "'none'", "base-uri": "'none'", "form-action": "'none'", **sources}
    for directive, pattern in INLINE.items():
        texts = [text for source in (page, *others) for text in pattern.findall(source)]
        hashes = sorted({f"'{integrity(text.encode())}'" for text in texts})
        policy[directive] = " ".join([policy.get(directive, ""), *hashes]).strip()
    content = "; ".join(f"{directive} {allowed}" for directive, allowed in policy.items())
    # A policy binds only what follows it, so it goes straight after the character set.
    meta = tag("meta", http_equiv="Content-Security-Policy", content=content)
    return fill(page, '<meta charset="utf-8">', f'<meta charset="utf-8">\n{meta}')


def description_of(page: str) -> str:
    found = re.search(r'<meta\s+name="description"\s+content="([^"]*)"', page)
    return html.unescape(found[1]) if found else NAME


def home_tags(site_url: str | None) -> list[str]:
    return [tag("meta", name="pyramid-home", content=site_url)] if site_url else []


def preview_tags(page: str, site_url: str | None) -> list[str]:
    """What a chat app shows for a link. There is no og:url, which would drop the link's deal."""
    title = re.search(r"<title>(.*?)</title>", page, re.DOTALL)
    properties = {
        "og:type": "website",
        "og:title": html.unescape(title[1]) if title else NAME,
        "og:description": description_of(page),
        "og:image": f"{site_url or ''}preview.png",
        "og:image:width": "1200",
        "og:image:height": "630",
        "og:image:alt": "A pyramid of playing cards",
    }
    tags = [tag("meta", property=name, content=value) for name, value in properties.items()]
    return [*tags, tag("meta", name="twitter:card", content="summary_large_image")]
