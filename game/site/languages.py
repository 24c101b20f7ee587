"""What a language adds to a site, and the script that chooses between the languages.

A language's parts are named "de.index.json" and so on. web/language.js says how they are used.
"""

import json
from collections.abc import Mapping

from game.site.markup import tag

MANIFEST_WORDS = "manifest-words.json"


def part_name(language: str, name: str) -> str:
    """The part that translates the English part `name`.

    >>> part_name("de", "rules.html"), part_name("de", MANIFEST_WORDS)
    ('de.rules.json', 'de.manifest-words.json')
    """
    return f"{language}.{name.partition('.')[0]}.json"


def languages_in(parts: Mapping[str, bytes]) -> list[str]:
    """All but English."""
    ending = part_name("", MANIFEST_WORDS)
    return sorted(name.removesuffix(ending) for name in parts if name.endswith(ending))


def chooser(parts: Mapping[str, bytes], languages: Mapping[str, Mapping[str, str]]) -> str:
    script = parts["language.js"].decode()
    return tag("script", f"{{const LANGUAGES={json.dumps(languages)};{script}}}")
