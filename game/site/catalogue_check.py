"""What is wrong with a catalogue, measured against the sentences in the source."""

import re
from collections import Counter
from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural

from game.site.catalogues import is_used_in_play
from game.words.grammar import PLAIN, read_forms

NOTICE = """\
# This catalogue is model-translated. No native speaker has checked it.
# To correct it, edit a msgstr below and send the change: docs/languages.md explains how."""
_PLURAL_GAPS = ("ranks", "partners")
# The gaps that a card or a rank fills, and that therefore take its forms.
_NAME_GAPS = ("card", "cards", "other", "third", "top", "under", "kept", "rank", "partner")
_SUITS = re.compile(r"\{rank\} of \w+")
_FORM = re.compile(r"\s*[a-z][a-z0-9-]*\s*:[^\[\]{}]*(\[[^\[\]{}]*\][^\[\]{}]*)?")
_MARKUP = re.compile(r"<[^<>]*>|[<>]")
_PERCENT = re.compile(r"%\(\w+\)s|%%|%")

Key = tuple[str | None, str]


def problems(catalogue: Catalog, source: Catalog, language: str) -> Iterator[str]:
    yield from _header_problems(catalogue, language)
    wanted, found = by_key(source), by_key(catalogue)
    forms = {context: _defined_forms(found, context) for context in ("rank", "ranks")}
    for key in wanted | found:
        if key not in wanted:
            faults = ["is stale: the source no longer has it. Run the update"]
        elif key not in found:
            faults = ["is missing. Run the update"]
        else:
            faults = list(_faults(found[key], wanted[key], catalogue.num_plurals, forms))
        where = f"{key[1]!r} ({key[0]})" if key[0] else repr(key[1])
        yield from (f"{where} {fault}." for fault in dict.fromkeys(faults))


def by_key(catalogue: Catalog) -> dict[Key, Message]:
    return {(entry.context, _each(entry.id)[0]): entry for entry in catalogue if entry.id}


def _each(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts or ""] if texts is None or isinstance(texts, str) else list(texts)


def _header_problems(catalogue: Catalog, language: str) -> Iterator[str]:
    header = " ".join(catalogue.header_comment.replace("#", " ").split())
    for needed in ("model-translated", "No native speaker has checked it", "docs/languages.md"):
        if needed not in header:
            yield f"The comment at the top must say {needed!r}."
    if (catalogue.locale_identifier or "").partition("_")[0] != language:
        yield f"The header must say 'Language: {language}'."
    elif catalogue.num_plurals != (count := get_plural(catalogue.locale).num_plurals):
        yield f"The header's Plural-Forms must have nplurals={count}."


def _defined_forms(found: dict[Key, Message], context: str) -> set[str]:
    """The forms that any rank has, and so all thirteen must have."""
    entries = [_each(entry.string)[0] for key, entry in found.items() if key[0] == context]
    return {PLAIN}.union(*map(read_forms, entries))


def _faults(
    entry: Message, source: Message, plurals: int, forms: dict[str, set[str]]
) -> Iterator[str]:
    english, texts = _each(source.id), _each(entry.string)
    if _each(entry.id) != english or is_used_in_play(entry) != is_used_in_play(source):
        yield "is stale: its plural or its file has changed. Run the update"
    elif not any(texts):
        yield "is not translated"
    elif len(texts) != (count := plurals if source.pluralizable else 1) or not all(texts):
        yield f"needs {count} plural forms"
    elif entry.fuzzy:
        yield "is fuzzy: check it against the new English, and remove the mark"
    elif entry.context in forms:
        yield from _rank_faults(texts[0], forms[entry.context])
    else:
        for text in texts:
            yield from _gap_faults(text, english, forms)
            if Counter(_MARKUP.findall(text)) != Counter(_MARKUP.findall(english[-1])):
                yield "must keep the markup of the English, and add none"


def _rank_faults(text: str, forms: set[str]) -> Iterator[str]:
    plain, *others = text.split("|")
    if not plain.strip() or not all(map(_FORM.fullmatch, [f"{PLAIN}:{plain}", *others])):
        yield "must be written as 'name | form: text | form: text [with brackets]'"
    elif lacking := forms - read_forms(text).keys():
        yield f"lacks forms that other ranks have: {', '.join(sorted(lacking))}"


def _gap_faults(text: str, english: list[str], forms: dict[str, set[str]]) -> Iterator[str]:
    try:
        used = _gaps(text)
    except ValueError:
        yield "has a brace without its partner"
        return
    given = [{name for name, _form in _gaps(sentence)} for sentence in english]
    names, allowed = {name for name, _form in used}, set[str]().union(*given)
    yield from (f"has the unknown placeholder {name}" for name in sorted(names - allowed))
    # Where the English singular does without its number, so may any form.
    yield from (f"lacks {name}" for name in sorted(allowed.intersection(*given) - names))
    for name, form in used:
        gap = name.strip("{}")
        defined = forms["ranks"] if gap in _PLURAL_GAPS else forms["rank"]
        if gap not in _PLURAL_GAPS + _NAME_GAPS or _SUITS.fullmatch(english[0]):
            defined = {PLAIN}
        if form and form.lower() not in defined:
            yield f"asks for the form {form!r}, which {name} does not have"
    if any("%(" in sentence or "%%" in sentence for sentence in english) and (
        "%" in _PERCENT.findall(text)
    ):
        yield "has a lone percent sign, which must be written %% here"


def _gaps(text: str) -> list[tuple[str, str]]:
    """Each placeholder, of Python or of a template, with the form that it asks for."""
    gaps = [
        (f"{{{name}{'!' + conversion if conversion else ''}}}", form or "")
        for _text, name, form, conversion in Formatter().parse(text)
        if name is not None
    ]
    return gaps + [(gap, "") for gap in _PERCENT.findall(text) if len(gap) > 2]
