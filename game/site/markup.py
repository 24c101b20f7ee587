"""What a rendered page still lacks: its loader, its policy, its languages and its links.

These depend on where the page is going, so they are put in last, also by an installed wheel, which
has rendered pages but no templates.
"""

import base64
import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from xml.etree import ElementTree

from game.site import BuildError

HEAD_MARK = "<!-- build: head -->"
MANIFEST_WORDS = "manifest-words.json"
SOLVER_EDITS = "solver-edits.json"  # Pairs of old and new text that make solver.html of index.html.
CHARSET = '<meta charset="utf-8">'
INLINE = {
    "script-src": re.compile(r'<script(?: type="importmap")?>(.*?)</script>', re.DOTALL),
    "style-src": re.compile(r"<style>(.*?)</style>", re.DOTALL),
}


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def tag(element: str, text: str = "", /, **attributes: str) -> str:
    """One element. The text of a script goes in as it is.

    >>> tag("meta", http_equiv="refresh", content='"5"')
    '<meta http-equiv="refresh" content="&quot;5&quot;">'
    """
    named = {key.replace("_", "-"): value for key, value in attributes.items()}
    made = ElementTree.Element(element, named)
    made.text = text
    return ElementTree.tostring(made, "unicode", method="html")


def fill(page: str, mark: str, text: str) -> str:
    if mark not in page:
        raise BuildError(f"A page lacks {mark}, which the build has to fill in.")
    return page.replace(mark, text, 1)


def with_loader(page: str, loader: str, config: bytes, interpreter: str) -> str:
    """The game's page with its loader, and with pyscript.toml's settings in place of its name."""
    settings = json.dumps(json.loads(config) | {"interpreter": interpreter})
    page = fill(page, _opening(config="pyscript.toml"), _opening(config=settings))
    return fill(page, tag("script", src="web/boot.js"), tag("script", loader))


def _opening(config: str) -> str:
    """The start tag of the script that PyScript runs."""
    return tag("script", type="py", config=config).removesuffix("</script>")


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
    return fill(page, CHARSET, CHARSET + meta)


def home_tags(site_url: str | None) -> list[str]:
    return [tag("meta", name="pyramid-home", content=site_url)] if site_url else []


def part_name(language: str, name: str) -> str:
    """
    >>> part_name("de", "rules.html"), part_name("en", "rules.html")
    ('de.rules.html', 'rules.html')
    """
    return name if language == "en" else f"{language}.{name}"


def page_path(language: str, name: str) -> str:
    return name if language == "en" else f"{language}/{name}"


def languages_in(parts: Mapping[str, bytes]) -> list[str]:
    """English comes first."""
    ending = f".{MANIFEST_WORDS}"
    return ["en", *sorted(name.removesuffix(ending) for name in parts if name.endswith(ending))]


def chooser(parts: Mapping[str, bytes], *, has_twins: bool) -> str:
    """web/language.js, which says what these constants mean."""
    constants = f"LANGUAGES={json.dumps(languages_in(parts))},HAS_TWINS={json.dumps(has_twins)}"
    return tag("script", f"{{const {constants};{parts['language.js'].decode()}}}")
