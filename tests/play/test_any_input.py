"""Whatever a reader is fed, it gives a value or a clear error."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.deal import Deal
from game.play.links import read_link, share_query
from game.play.sentences import StorageProblem
from game.play.storage.backup import BadBackup, read_backup
from game.rules import CLASSIC
from tests.play.test_links import RELEASED_LINK
from tests.play.test_positions import MID_GAME
from tests.play.test_saves import SAMPLES
from tests.play.visits import TODAY, FakeStorage

STORED = json.loads((SAMPLES / "version-1.json").read_text())
EXPORTED = FakeStorage(STORED).visit().export_data()
LINKS = [
    RELEASED_LINK,
    "?deal=daily&date=2026-03-14&passes=1&theme=dark",
    "?deck=" + "aB" * 26,
    share_query(Deal.at(MID_GAME)),
]

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=4,
)


@st.composite
def mutated(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        added = draw(st.text(max_size=3) | st.text('0123456789-e.%&="', max_size=6))
        text = text[:at] + added + text[at + draw(st.integers(0, 3)) :]
    return text


@st.composite
def with_a_value_swapped(draw, value):
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 5)) == 0:
        return draw(json_values)
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy[key] = draw(with_a_value_swapped(value[key]))
    return copy


def spoiled(text):
    return st.text() | mutated(text) | with_a_value_swapped(json.loads(text)).map(json.dumps)


@settings(max_examples=400)
@given(st.text() | st.sampled_from(LINKS).flatmap(mutated))
def test_any_link_opens_a_game(query):
    link, session = read_link(query, TODAY), FakeStorage().visit(query)
    assert all(0 < len(str(problem)) < 250 for problem in link.problems)
    assert session.game.deal.plays_like(link.deal or session.game.deal)
    assert read_link(session.address, TODAY).deal == link.deal


@settings(max_examples=400)
@given(st.sampled_from(sorted(STORED)), st.data())
def test_any_stored_text_is_read_or_kept_unchanged(key, data):
    text = data.draw(spoiled(STORED[key]))
    storage = FakeStorage(STORED | {key: text})
    session = storage.visit()
    session.ledger.statistics(CLASSIC).streaks()
    session.ledger.days_won(CLASSIC).streak(TODAY)
    for summary in session.unfinished_games():
        session.resume(summary.id)
    set_aside = [kept for name, kept in storage.items.items() if "set-aside" in name]
    told = {warning.why for warning in storage.warnings}
    assert set_aside == ([text] if StorageProblem.DAMAGED in told else [])
    if StorageProblem.NEWER in told:
        assert storage.items[key] == text


@st.composite
def with_a_record_spoiled(draw):
    file = json.loads(EXPORTED)
    key = draw(st.sampled_from(sorted(file["records"])))
    file["records"][key] = draw(spoiled(file["records"][key]))
    return json.dumps(file)


@settings(max_examples=200)
@given(spoiled(EXPORTED) | with_a_record_spoiled())
def test_any_file_is_refused_or_imports_only_records_that_can_be_read(text):
    storage = FakeStorage(STORED)
    session = storage.visit()
    before = dict(storage.items)
    try:
        session.import_data(read_backup(text))
    except BadBackup:
        assert storage.items == before
    assert read_backup(storage.visit().export_data()).damaged == []
    assert storage.warnings == []
