"""Names that take the form which a translated sentence asks for, as in "Entferne {card:acc}."

The catalogue gives the forms of each rank, and docs/languages.md explains them to translators.
"""

from collections.abc import Callable, Iterable, Sequence
from string import Formatter

PLAIN = "name"  # The form that every name has. Only "{card:Name}", for its capital, needs it.


class Name(str):
    """A string with other forms. A form that it lacks is the string itself."""

    form: Callable[[str], str]

    def __new__(cls, form: Callable[[str], str]) -> "Name":
        name = super().__new__(cls, form(PLAIN))
        name.form = form
        return name


def read_forms(entry: str) -> dict[str, str]:
    """
    >>> read_forms("Bube | acc: den [Buben]")
    {'name': 'Bube', 'acc': 'den [Buben]'}
    """
    plain, *others = entry.split("|")
    named = (other.partition(":") for other in others)
    return {PLAIN: plain.strip()} | {form.strip(): text.strip() for form, _colon, text in named}


def noun(entry: str, suit: str = "{rank}") -> Name:
    """A rank's name from its entry. `suit` goes around the part in brackets, or around it all.

    >>> jack = noun("Bube | acc: den [Buben] | pronoun: ihn[]", "Kreuz-{rank}")
    >>> with_forms("{card}! {card:Acc}, {card:pronoun}.").format(card=jack)
    'Kreuz-Bube! Den Kreuz-Buben, ihn.'
    """

    def with_suit(text: str) -> str:
        before, _bracket, rest = text.rpartition("[")
        rank, _bracket, after = rest.partition("]")
        return before + (suit.format(rank=rank) if rank else "") + after

    forms = {form: with_suit(text) for form, text in read_forms(entry).items()}
    return Name(lambda form: forms.get(form, forms[PLAIN]))


def joined(names: Iterable[str], join: Callable[[Sequence[str]], str]) -> Name:
    """A list, each item of which takes the form that is asked of the whole."""
    items = list(names)
    return Name(lambda form: join([_in_form(item, form) for item in items]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_forms(sentence: str) -> str:
    """The sentence, with a `format` that knows forms if it may ask for any."""
    return _Sentence(sentence) if ":" in sentence else sentence


def _in_form(value: object, form: str) -> str:
    return value.form(form) if isinstance(value, Name) else str(value)


class _Forms(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if not format_spec[:1].isalpha():
            return format(value, format_spec)
        text = _in_form(value, format_spec.lower())
        return capitalised(text) if format_spec[0].isupper() else text


class _Sentence(str):
    def format(self, *args: object, **facts: object) -> str:
        return _Forms().vformat(self, args, facts)
