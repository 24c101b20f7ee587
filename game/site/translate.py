"""The translators' command. docs/languages.md describes it."""

import argparse
import sys
from pathlib import Path

from babel.messages import Catalog

from game.play.options import CHOICES
from game.site import BuildError, catalogues
from game.site.catalogue_check import NOTICE, problems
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


def run(command: str, languages: list[str]) -> int:
    source, failed = extract(), False
    paths = [catalogues.FOLDER / f"{language}.po" for language in languages]
    for path in paths or catalogues.catalogue_files():
        if command == "update":
            write_catalogue(updated(path, source), path)
            continue
        for problem in problems(read_catalogue(path), source, path.stem):
            print(f"{path.name}: {problem}")
            failed = True
    return int(failed)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m game.site.translate", description=__doc__)
    parser.add_argument("command", choices=["update", "check"])
    parser.add_argument("languages", nargs="*", help="by default, all that have a catalogue")
    args = parser.parse_args(arguments)
    if unknown := [language for language in args.languages if language not in LANGUAGES]:
        parser.error(f"{unknown[0]} is not one of {', '.join(LANGUAGES)}")
    try:
        return run(args.command, args.languages)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
