"""The translators' command. docs/languages.md describes it."""

import argparse
import json
import sys
from pathlib import Path

from babel.messages import Catalog, Message

from game.play.preferences import CHOICES
from game.site import BuildError, catalogues
from game.site.cache import digest
from game.site.catalogue_check import NOTICE, by_key, problems
from game.site.catalogues import read_catalogue, write_catalogue
from game.site.messages import extract

LANGUAGES = [code for code in CHOICES["language"] if code not in ("auto", "en")]


def updated(path: Path, source: Catalog) -> Catalog:
    """The catalogue with just the source's entries. A reworded one keeps its old text, as fuzzy."""
    if path.exists():
        catalogue = read_catalogue(path)
    else:
        catalogue = Catalog(path.stem, header_comment=NOTICE, fuzzy=False)
    catalogue.project, catalogue.version = source.project, ""
    catalogue.update(source)
    catalogue.obsolete.clear()
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # Babel's guesses at the kind of placeholder are only noise.
    return catalogue


def label(entry: Message) -> str:
    """A short name for an entry, which stays the same while its English does."""
    return digest(repr((entry.context, entry.id)).encode())[:8]


def to_do(catalogue: Catalog) -> list[str]:
    """The entries that need work, one to a line, under the names of their files."""
    lines, last_file = [], None
    for entry in by_key(catalogue).values():
        has_text = all(entry.string or [""]) if entry.pluralizable else bool(entry.string)
        if has_text and not entry.fuzzy:
            continue
        if (file := entry.locations[0][0]) != last_file:
            lines.append(f"# {file}")
        last_file = file
        context = f"  # {entry.context}" if entry.context else ""
        lines.append(f"{label(entry)} {json.dumps(entry.id, ensure_ascii=False)}{context}")
    return lines


def fill(catalogue: Catalog, text: str) -> None:
    """Takes in lines such as those of `to_do`, with a translation in place of the English."""
    entries = {label(entry): entry for entry in by_key(catalogue).values()}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        name, _space, rest = line.partition(" ")
        try:
            given = json.JSONDecoder().raw_decode(rest.strip())[0]
        except ValueError as error:
            raise BuildError(f"Line {number} needs a label and then JSON: {error}.") from error
        if name not in entries:
            print(f"Line {number} is left out: no entry is labelled {name}.", file=sys.stderr)
            continue
        entry, texts = entries[name], given if isinstance(given, list) else [given]
        count = catalogue.num_plurals if entry.pluralizable else 1
        if len(texts) != count or not all(isinstance(text, str) for text in texts):
            raise BuildError(f"Line {number} needs {count} text(s) in double quotes.")
        entry.string = tuple(texts) if entry.pluralizable else texts[0]
        entry.flags.discard("fuzzy")


def run(command: str, languages: list[str]) -> int:
    source, failed = extract(), False
    paths = [catalogues.FOLDER / f"{language}.po" for language in languages]
    for path in paths or catalogues.catalogue_files():
        if command == "check":
            for problem in problems(read_catalogue(path), source, path.stem):
                print(f"{path.name}: {problem}")
                failed = True
            continue
        catalogue = updated(path, source)
        if command == "fill":
            fill(catalogue, sys.stdin.read())
        write_catalogue(catalogue, path)
        left = to_do(catalogue)
        count = sum(not line.startswith("#") for line in left)
        print(*(left if command == "todo" else []), f"# {path.name}: {count} to do", sep="\n")
    return int(failed)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m game.site.translate", description=__doc__)
    parser.add_argument("command", choices=["update", "todo", "fill", "check"])
    parser.add_argument("languages", nargs="*", help="by default, all that have a catalogue")
    args = parser.parse_args(arguments)
    if unknown := [language for language in args.languages if language not in LANGUAGES]:
        parser.error(f"{unknown[0]} is not one of {', '.join(LANGUAGES)}")
    if args.command == "fill" and len(args.languages) != 1:
        parser.error("fill takes one language")
    try:
        return run(args.command, args.languages)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
