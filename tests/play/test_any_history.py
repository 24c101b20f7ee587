"""Any mix of acts in three tabs on each of three devices, against a plain model."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.awards import days_done
from game.features.backup.transfer import export_data, reset_statistics
from game.features.today.legs import Leg, next_deal, progress_of, start_quest
from game.features.today.tasks import daily_deal
from game.play.deal import Deal
from game.play.results import BASELINES, FOLD, RESULTS, Fold, Result, Totals, packed
from game.play.saves import GAME, Save, write_trail
from game.play.storage.fields import Fields, compact
from game.play.storage.kinds import DAYS, LATEST, MOST, MOST_RECENT, RECENT, Chosen, Days
from game.rules import CLASSIC
from game.solver import solve
from tests.features.today.playing import best_line, find_quest, needs_two_boards
from tests.play.visits import TODAY, FakeStorage, live_games, take_in

DAILY = daily_deal(TODAY, CLASSIC)
QUEST = find_quest(needs_two_boards)
YEAR = 365 * 86400
CLOCK_ERRORS = (0, YEAR, -YEAR)
DEVICES = range(3)
tabs = st.tuples(st.sampled_from([0, 0, 1, 1, 2]), st.sampled_from([0, 0, 1, 2]))


@cache
def line_from(position, is_quest):
    return best_line(QUEST, position) if is_quest else solve(position).line


@dataclass
class Model:
    """What one device should hold. Each is a set of facts, so that an import is their union."""

    begun: set = field(default_factory=set)  # (time, id)
    left: set = field(default_factory=set)
    wins: set = field(default_factory=set)  # (id, moves, is unaided)
    tasks: set = field(default_factory=set)
    copies: set = field(default_factory=set)  # Each names one state that a game has been in.
    deleted: set = field(default_factory=set)

    def joined(self, other):
        return Model(*map(set.union, vars(self).values(), vars(other).values()))

    def totals(self):
        """Played, won, won unaided, the streak, the best streak and the fewest moves."""
        won, streak, best = {win[0] for win in self.wins}, 0, 0
        games = {game: time for time, game in sorted(self.begun)}
        for game in sorted(games, key=lambda game: (games[game], game)):
            streak = streak + 1 if game in won else 0 if game in self.left else streak
            best = max(best, streak)
        unaided = {game for game, _, is_unaided in self.wins if is_unaided}
        fewest = min((moves for _, moves, _ in self.wins), default=Totals().fewest_moves)
        return len(games), len(won), len(unaided), streak, best, fewest


class Devices(RuleBasedStateMachine):
    """Tabs hear of each other only at `catch_up`, so they often act on old knowledge."""

    def __init__(self):
        super().__init__()
        self.storages = [FakeStorage() for _ in DEVICES]
        self.models = [Model() for _ in DEVICES]
        self.sessions, self.files = {}, []
        self.parent, self.state = {}, {}  # Of each copy: the one it came from, and how it stands.
        self.time, self.device = 2 * 10**9, 0
        self.clock = patch("time.time", lambda: self.time + CLOCK_ERRORS[self.device])
        self.clock.start()

    def teardown(self):
        self.clock.stop()

    def at(self, tab):
        self.device, self.time = tab[0], self.time + 10
        if tab not in self.sessions:
            self.sessions[tab] = self.storages[tab[0]].visit()
        return self.sessions[tab], self.models[tab[0]]

    def settle(self, device):
        self.device, self.storages[device].room = device, None
        for tab, session in self.sessions.items():
            if tab[0] == device:
                session.store.retry()

    def change(self, tab, deed):
        """Says whether `deed` changed the game. A stale tab only catches up."""
        session, model = self.at(tab)
        game, had_won, before = session.game, session.game.has_been_won, session.shelf.in_hand
        was_begun, heard = game.begun, []
        session.subscribe(heard.append)
        deed(session)
        session._audience.listeners.remove(heard.append)
        if not heard or heard[0].cause.name == "SYNCED":
            return False
        game, save = session.game, session.shelf.in_hand
        copy = save.id, save.trail
        self.parent[copy], self.state[copy] = (before.id, before.trail), save
        model.copies.add(copy)
        if progress := progress_of(session.moment):
            model.tasks |= {"quest"} if progress.is_met else set()
        elif not had_won:
            if not was_begun and self.storages[tab[0]].room is None:
                assert game.begun > max(model.begun, default=(0,))[0]
            model.begun.add((game.begun, game.id))
            model.left |= {game.id} if session.moment.state == "stuck" else set()
            if game.position.is_won:
                model.wins.add((game.id, game.cursor, not game.undos))
                model.tasks |= {"daily"} if game.deal == DAILY else set()
        return True

    def leave(self, model, save):
        if (save.begun, save.id) in model.begun:
            model.left.add(save.id)

    @rule(tab=tabs, moves=st.sampled_from([1, 3, 200]))
    def play(self, tab, moves):
        game = self.at(tab)[0].game
        for move in line_from(game.position, isinstance(game.purpose, Leg))[:moves]:
            if not self.change(tab, lambda session, move=move: session.play(move)):
                break

    @rule(tab=tabs)
    def stray(self, tab):
        if move := self.at(tab)[0].game.position.stock_move:
            self.change(tab, lambda session: session.play(move))

    @rule(tab=tabs, count=st.sampled_from([1, 2]))
    def undo(self, tab, count):
        self.change(tab, lambda session: session.undo(count))

    @rule(tab=tabs)
    def next_board(self, tab):
        self.change(tab, next_deal)

    @rule(tab=tabs, deal=st.sampled_from([DAILY, Deal.numbered(2, CLASSIC), None]))
    def deal(self, tab, deal):
        self.settle(tab[0])
        session, model = self.at(tab)
        self.leave(model, session.shelf.in_hand)
        session.start(deal) if deal else start_quest(session, Leg(QUEST.day, QUEST.tier.value))

    @rule(tab=tabs, which=st.integers(0, 3), deletes=st.booleans())
    def go_back_or_delete(self, tab, which, deletes):
        self.settle(tab[0])
        session, model = self.at(tab)
        for save in live_games(session)[which : which + 1]:
            if deletes:
                session.delete([save])
                self.leave(model, save)
                model.deleted.add((save.id, save.trail))
            else:
                assert session.resume(save.handle)
                assert session.game.written() == save.moves

    @rule(tab=tabs)
    def catch_up(self, tab):
        self.at(tab)[0].catch_up()

    @rule(tab=tabs)
    def reload(self, tab):
        self.settle(tab[0])
        session, _ = self.at(tab)
        session.catch_up()
        again = self.sessions[tab] = self.storages[tab[0]].reload(session)
        assert again.shelf.in_hand.stands_like(session.shelf.in_hand)

    @rule(tab=tabs)
    def fill_storage(self, tab):
        self.at(tab)
        self.storages[tab[0]].room = 0

    @rule(device=st.sampled_from(DEVICES))
    def free_storage(self, device):
        self.settle(device)

    @rule(tab=tabs)
    def export(self, tab):
        self.settle(tab[0])
        session, model = self.at(tab)
        self.files.append((export_data(session), model.joined(Model())))

    @rule(tab=tabs, which=st.integers(0, 5), times=st.sampled_from([1, 2]))
    def import_a_file(self, tab, which, times):
        if self.files:
            self.settle(tab[0])
            (session, model), (text, facts) = self.at(tab), self.files[~which % len(self.files)]
            for _ in range(times):
                take_in(session, text)
            self.models[tab[0]] = model.joined(facts)

    @rule(source=tabs, to=tabs)
    def carry(self, source, to):
        self.export(source)
        self.import_a_file(to, 0, 1)

    @rule(tab=tabs)
    def reset(self, tab):
        self.settle(tab[0])
        session, model = self.at(tab)
        reset_statistics(session)
        self.models[tab[0]] = Model(copies=model.copies, deleted=model.deleted)
        for other, each in self.sessions.items():
            if other[0] == tab[0]:
                each.catch_up()

    def ancestors(self, copy):
        while copy := self.parent.get(copy):
            yield copy

    @invariant()
    def every_device_holds_what_its_model_does(self):
        for device in (d for d in DEVICES if self.storages[d].room is None):
            model, session = self.models[device], FakeStorage(self.storages[device].items).visit()
            totals = session.ledger.totals(CLASSIC)
            assert (*totals[:5], totals.fewest_moves) == model.totals()
            daily, *quests = days_done(session.store)
            assert (TODAY in daily) == ("daily" in model.tasks)
            assert (QUEST.day in quests[QUEST.tier]) == ("quest" in model.tasks)
            past = {old for copy in model.copies | model.deleted for old in self.ancestors(copy)}
            expected = [self.state[copy] for copy in model.copies - past - model.deleted]
            assert live_among(session.shelf.saves()) == live_among(expected)


def live_among(saves):
    return Counter((s.id, s.purpose, s.moves, s.cursor) for s in saves if s.is_live)


TestAnyHistory = Devices.TestCase
TestAnyHistory.settings = settings(max_examples=40, stateful_step_count=40)

small = st.integers(0, 3)
names = st.sampled_from("abc")
results = st.tuples(small, st.sampled_from([b"a" * 6, b"b" * 6]), *[small] * 8).map(Result._make)
totals = st.tuples(*[small] * 8).map(Totals._make)
trails = st.dictionaries(st.sampled_from(["a" * 8, "b" * 8, "c" * 8]), small, min_size=1)
saves = st.builds(
    lambda trail, cursor, grown: Save(
        *("a" * 12, write_trail(trail), "", "giza", "1", "", "", cursor, "live"),
        *(0, False, False, 0, 0, *grown),
    ),
    trails,
    small,
    st.tuples(small, small, small),
)
many_times = st.integers(0, 700).map(
    lambda start: {str(start + n): n % 7 for n in range(MOST_RECENT - 100)}
)
VALUES = {
    MOST: st.dictionaries(names, small),
    RECENT: st.dictionaries(names, small) | many_times,
    LATEST: st.dictionaries(names, st.tuples(small, names).map(Chosen._make)),
    DAYS: st.dictionaries(st.sampled_from(["2026", "2027"]), small).map(Days),
    RESULTS: st.lists(results, max_size=2, unique_by=lambda result: result.id).map(packed),
    BASELINES: st.dictionaries(names, totals),
    FOLD: st.tuples(small.map(lambda n: bytes(6 * n)), st.tuples(st.tuples(names, totals))).map(
        Fold._make
    ),
    GAME: st.lists(saves, min_size=1, max_size=3).map(lambda s: GAME.merge(tuple(s), ())),
}


@settings(max_examples=400)
@given(st.sampled_from(list(VALUES)).flatmap(lambda k: st.tuples(st.just(k), *[VALUES[k]] * 3)))
def test_every_merge_is_commutative_associative_and_idempotent_and_survives_storage(drawn):
    kind, a, b, c = drawn
    merge = kind.merge
    assert merge(a, b) == merge(b, a)
    assert merge(merge(a, b), c) == merge(a, merge(b, c))
    assert (merge(a, a), merge(merge(a, b), b)) == (a, merge(a, b))
    assert kind.read(Fields.parse(compact(kind.write(a)))) == a
