"""A link to a set-up gives a pupil the teacher's game and aids, and stores none of them."""

import re

from game.features.sharing.words import invite_to_set_up
from game.play.options import AIDS, OPTIONS
from game.rules import GIZA, OPEN
from game.site.node import ROOT
from tests.play.visits import FakeStorage


def link_from(query, **choices):
    teacher = FakeStorage().visit(query)
    for name, value in choices.items():
        teacher.choose(name, value)
    return invite_to_set_up(teacher, "HOME").url.removeprefix("HOME")


def test_it_carries_the_game_level_and_aids_but_no_deal_look_or_language():
    link = link_from("?deal=5&rules=giza&level=hard", values="on", theme="dark", language="de")
    assert link == "?rules=giza&level=hard&options=values%3Don&aids=set"
    assert link_from("?rules=classic&overlap=on") == "?rules=classic&overlap=on&aids=set"
    assert link_from("?stage=3", outlines="off") == "?stage=3&options=outlines%3Doff&aids=set"


def test_it_holds_over_a_pupils_own_aids_through_a_reload_and_changes_no_saved_choice(storage):
    own = {"values": "off", "outlines": "on", "counts": "on", "large-text": "on", "level": "expert"}
    before = storage.visit()
    before.choose_rules(OPEN)
    for name, value in own.items():
        before.choose(name, value)
    saved = before.store.read(OPTIONS)

    pupil = storage.visit(link_from("?rules=giza&level=hard", values="on", outlines="off"))
    pupil.new_game()
    pupil = storage.reload(pupil)
    assert [pupil.option(name) for name in own] == ["on", "off", "off", "on", "hard"]
    assert not pupil.preferences.is_on("counts")
    assert (pupil.game.deal.settings, pupil.game.deal.level) == (GIZA, "hard")
    assert pupil.store.read(OPTIONS) == saved
    assert {name: storage.visit().option(name) for name in own} == own


def test_a_newcomer_who_came_by_it_has_the_choices_of_any_newcomer(storage):
    storage.visit(link_from("?rules=giza&level=hard", values="on"))
    assert storage.visit().preferences == FakeStorage().visit().preferences


def test_an_aid_that_the_pupil_changes_stays_changed(storage):
    pupil = storage.visit(link_from("", values="on", outlines="off"))
    pupil.choose("values", "off")
    for visit in (pupil, storage.reload(pupil)):
        assert (visit.option("values"), visit.option("outlines")) == ("off", "off")


def test_the_page_knows_the_same_aids_before_python_starts():
    script = (ROOT / "web/choices.js").read_text("utf-8")
    assert re.search(r'AIDS =\s*"(.*?)"', script)[1].split() == list(AIDS)
