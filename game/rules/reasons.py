"""A reason as data: a sentence with gaps, and the facts that fill them.

The library and the command print a reason in English. The page translates the sentence and names
the facts in the player's language, so all three say the same thing.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeAlias

_LONGEST_QUOTE = 40


def N_(sentence: str) -> str:
    """Marks a sentence for the catalogues, without translating it yet."""
    return sentence


class Named(Protocol):
    """A fact that has a name in English, such as a card or a rank."""

    @property
    def name(self) -> str: ...


Fact: TypeAlias = "str | int | Named | Reason"


class Choices(NamedTuple):
    """Words of which one must be used."""

    words: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{', '.join(self.words[:-1])} or {self.words[-1]}"


class Reason:
    """`why` is the sentence. It is usually a member of a StrEnum, which code can tell apart.

    >>> str(Reason("The limit is {limit} characters.", limit=4000))
    'The limit is 4,000 characters.'
    """

    def __init__(self, why: str, /, **facts: Fact) -> None:
        self.why = why
        self.facts = facts

    def worded(self, translate: Callable[[str], str], name: Callable[[Fact], object]) -> str:
        named = {
            gap: fact.worded(translate, name) if isinstance(fact, Reason) else name(fact)
            for gap, fact in self.facts.items()
        }
        return translate(self.why).format(**named)

    def __str__(self) -> str:
        return self.worded(str, english_name)

    def __repr__(self) -> str:
        return f"Reason({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Reason) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.why)


class Refused(ValueError):
    """Input that cannot be used. `str` gives the reason in English."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def english_name(fact: Fact) -> str:
    if isinstance(fact, str | Reason):
        return str(fact)
    return f"{fact:,}" if isinstance(fact, int) else fact.name


def quoted(given: object) -> str:
    """What someone typed, cut to a length that a message can hold."""
    text = str(given).strip()
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
