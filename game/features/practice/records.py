"""What the player has practised, and which puzzle suits them next."""

from binascii import crc32
from collections import Counter
from contextlib import suppress

from game.features.practice.book import book
from game.play.storage.kinds import MOST, RECENT
from game.play.storage.store import Store
from game.puzzles.puzzle import GRADES, Idea, Puzzle

STARS = MOST.key("puzzles")  # By number. A puzzle that has only been seen has 0.
POSED = RECENT.key("posed")  # Puzzles by number, and mistakes by their checksum.
MISTAKES = RECENT.key("mistakes")  # The text of each one's puzzle.
MENDED = RECENT.key("mended")  # The checksums of the mistakes that have been solved.

FAULTLESS = 3  # The stars for a puzzle solved with no hint and no losing move.
_RUN = 3  # The grade follows so many puzzles.


def checksum(text: str) -> str:
    return f"#{crc32(text.encode()):x}"


def stars_by_number(store: Store) -> dict[int, int]:
    stars = store.read(STARS) or {}
    return {number: stars[name] for number in book() if (name := str(number)) in stars}


def solved_by_idea(store: Store) -> Counter[Idea]:
    return Counter(book()[number].idea for number, stars in stars_by_number(store).items() if stars)


def open_mistakes(store: Store) -> list[str]:
    """Those still to be solved. The one that has waited longest since it was posed comes first."""
    mended, posed = store.read(MENDED) or {}, store.read(POSED) or {}
    texts = [text for text in store.read(MISTAKES) or {} if checksum(text) not in mended]
    return sorted(texts, key=lambda text: posed.get(checksum(text), 0))


def next_mistake(store: Store) -> str | None:
    for text in open_mistakes(store):
        with suppress(ValueError):
            Puzzle.read(text)
            return text
        store.add_recent(MENDED, checksum(text))  # It is damaged, and so could never be solved.
    return None


def next_number(store: Store, idea: Idea | None, grade: int | None) -> int:
    """`idea` and `grade` are the player's choice, if they made one.

    Within that choice no puzzle comes again until all have been seen.
    """
    stars, posed, entries = stars_by_number(store), store.read(POSED) or {}, book()
    solved = [int(name) for name in posed if name.isdecimal() and stars.get(int(name))]
    # Until an idea has been practised enough to tell, the other ideas speak for it.
    alike = [number for number in solved if entries[number].idea is idea]
    wanted = grade or _grade_after(alike if len(alike) >= _RUN else solved, stars)
    ideas = _ideas_after(solved, stars)

    def order(number: int) -> tuple[int, ...]:
        entry = entries[number]
        if number in stars:
            return 1, posed.get(str(number), 0), stars[number]
        return 0, abs(entry.grade - wanted), ideas[entry.idea]

    chosen = (n for n, e in entries.items() if idea in (None, e.idea) and grade in (None, e.grade))
    return min(chosen, key=order)


def _grade_after(solved: list[int], stars: dict[int, int]) -> int:
    """One up after three faultless puzzles of a grade, and one down after two slips in three."""
    if not solved:
        return GRADES[0]
    grade = book()[solved[-1]].grade
    run = [stars[number] >= FAULTLESS for number in solved[-_RUN:] if book()[number].grade == grade]
    step = (run.count(True) == _RUN) - (run.count(False) >= _RUN - 1)
    return min(max(grade + step, GRADES[0]), GRADES[-1])


def _ideas_after(solved: list[int], stars: dict[int, int]) -> dict[Idea, int]:
    """The lowest is due. Ideas take turns, but a slip brings the same one back, once."""
    latest = dict.fromkeys(Idea, 0) | {book()[n].idea: turn for turn, n in enumerate(solved, 1)}
    last = [book()[number].idea for number in solved[-2:]]
    if last and stars[solved[-1]] < FAULTLESS and last.count(last[-1]) == 1:
        latest[last[-1]] = -1
    return latest
