import pytest

from game.table.keys import key_meant
from game.words.grammar import joined, noun, with_forms


def test_a_list_gives_its_form_to_each_name_and_other_text_stays_as_it_is():
    cards = [noun("as | de: de l'as", "{rank} de pique"), noun("valet | de: du valet"), "x"]
    sentence = with_forms("{cards:De} ; {cards} : {count:,} {text:Name}")
    worded = sentence.format(cards=joined(cards, " et ".join), count=1000, text="{é}")
    assert worded == "De l'as de pique et du valet et x ; as de pique et valet et x : 1,000 {é}"


@pytest.mark.parametrize(
    ("key", "code", "shift", "meant"),
    [
        ("H", "KeyJ", True, "h"),
        ("р", "KeyH", False, "h"),
        ("Process", "KeyD", False, "d"),
        ("ｎ", "KeyN", False, "n"),
        ("？", "Slash", True, "?"),
        ("Process", "Slash", True, "?"),
        ("Process", "Space", False, " "),
        ("Process", "Digit7", False, "7"),
        ("７", "Digit7", False, "7"),
        ("ArrowUp", "Numpad8", False, "ArrowUp"),
    ],
)
def test_a_shortcut_is_read_from_any_keyboard(key, code, shift, meant):
    assert key_meant(key, code, shift) == meant
