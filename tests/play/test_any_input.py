"""Whatever a reader is fed, it gives a value or a clear error."""

import json
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from game.app import PURPOSES
from game.features.backup.transfer import export_data
from game.features.progress.figures import recent_results, result_row
from game.features.sharing.words import share_query
from game.features.today.tasks import standings_of
from game.play.deal import Deal
from game.play.links import read_link
from game.play.storage.store import StorageProblem
from game.rules import CLASSIC
from tests.play.test_links import RELEASED_LINK
from tests.play.test_positions import MID_GAME
from tests.play.visits import SAMPLES, TODAY, FakeStorage

STORED = json.loads((SAMPLES / "version-1.json").read_text())
UPGRADED = FakeStorage(STORED)
with patch("time.time", lambda: 2e9), patch("os.urandom", bytes):  # The same texts in every run.
    UPGRADED.visit()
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
    return (
        st.sampled_from(["[" * 6000, '{"a":' * 3000])
        | st.text()
        | mutated(text)
        | with_a_value_swapped(json.loads(text)).map(json.dumps)
    )


@settings(max_examples=400)
@given(st.text() | st.sampled_from(LINKS).flatmap(mutated))
def test_any_link_opens_a_game(query):
    link, session = read_link(query, TODAY, PURPOSES), FakeStorage().visit(query)
    assert all(0 < len(str(problem)) < 250 for problem in link.problems)
    assert session.game.deal.plays_like(link.deal or session.game.deal)
    assert read_link(session.address, TODAY, PURPOSES).deal == link.deal


@settings(max_examples=400)
@given(st.sampled_from([STORED, UPGRADED.items]), st.data())
def test_any_stored_text_of_either_format_is_read_or_kept_unchanged(items, data):
    key = sorted(items)[data.draw(st.integers(0, len(items) - 1))]
    text = data.draw(spoiled(items[key]))
    storage = FakeStorage(items | {key: text})
    session = storage.visit()
    session.ledger.totals(CLASSIC)
    standings_of(TODAY, session)
    for result in recent_results(session, CLASSIC):
        result_row(result, session)
    for save in session.shelf.saves():
        session.resume(save.handle)
    export_data(session)
    set_aside = [kept for name, kept in storage.items.items() if "set-aside" in name]
    told = {warning.why for warning in storage.warnings}
    assert set_aside == ([text] if StorageProblem.DAMAGED in told else [])
    if StorageProblem.NEWER in told:
        assert storage.items[key] == text
