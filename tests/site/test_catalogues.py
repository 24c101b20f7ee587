"""The catalogues in locale/, the check that guards them, and the translators' command."""

import copy

import pytest

from game.site import catalogues
from game.site.catalogue_check import problems
from game.site.catalogues import catalogue_files, read_catalogue
from game.site.messages import extract
from game.site.translate import main
from tests import made_up_language

REMOVE, STOCK = "Remove the {card}.", "Stock: {count} card."


@pytest.fixture(scope="module")
def source():
    return extract()


def test_every_catalogue_is_whole_and_sound(source):
    found = {path.stem: read_catalogue(path) for path in catalogue_files()}
    for language, catalogue in [*found.items(), ("ru", made_up_language.catalogue())]:
        assert list(problems(catalogue, source, language)) == [], language


def says(english, text, context=None):
    return lambda catalogue: setattr(catalogue.get(english, context), "string", text)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda catalogue: catalogue.delete(REMOVE), "is missing"),
        (lambda catalogue: catalogue.add("Gone", "x"), "is stale"),
        (lambda catalogue: catalogue[REMOVE].flags.add("fuzzy"), "is fuzzy"),
        (lambda catalogue: setattr(catalogue, "header_comment", "# Ours"), "model-translated"),
        (says(REMOVE, ""), "is not translated"),
        (says(STOCK, ("{count}", "{count}")), "needs 3 plural forms"),
        (says(REMOVE, "{card"), "brace"),
        (says(REMOVE, "{karte}"), "unknown placeholder {karte}"),
        (says(REMOVE, "x"), "lacks {card}"),
        (says(REMOVE, "{card:acc}"), "the form 'acc'"),
        (says(REMOVE, "<b>{card}</b>"), "markup"),
        (says("Play %(preset)s", "%(preset)s 5%"), "percent"),
        (says("jack", "x | acc: y", "rank"), "lacks forms that other ranks have: acc"),
        (says("jack", "x | [y", "rank"), "must be written as"),
    ],
)
def test_the_check_names_each_kind_of_fault(source, spoil, complaint):
    catalogue = copy.deepcopy(made_up_language.catalogue())
    spoil(catalogue)
    assert complaint in "\n".join(problems(catalogue, source, "ru"))


def test_a_catalogue_is_made_edited_and_updated_without_needless_change(
    source, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr("game.site.translate.extract", lambda: copy.deepcopy(source))
    path = tmp_path / "pl.po"
    assert (main(["update", "pl"]), main(["check"])) == (0, 1)
    assert f"pl.po: {REMOVE!r} is not translated." in capsys.readouterr().out
    edited = path.read_text("utf-8").replace(
        f'{REMOVE}"\nmsgstr ""', f'{REMOVE}"\nmsgstr "{{card}}"'
    )
    path.write_text(edited, "utf-8")
    main(["update"])
    assert path.read_text("utf-8") == edited
    assert read_catalogue(path)[REMOVE].string == "{card}"
    assert "Date" not in edited.partition("\n\n")[0] and ".py:" not in edited
