"""Any mix of acts in three tabs on one device and two on another, against a plain model."""

from dataclasses import dataclass, field
from functools import cache
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from game.play.changes import Mode
from game.play.daily import daily_deal
from game.play.deal import Deal
from game.play.quests.choosing import next_deal, start_quest
from game.play.sentences import StorageProblem
from game.play.storage.backup import read_backup
from game.rules import CLASSIC
from tests.play.quests.playing import best_line, find_quest, is_recorded, needs_two_boards, task_of
from tests.play.visits import TODAY, FakeStorage, causes, heard, solution

DAILY = daily_deal(TODAY, CLASSIC)
QUEST = find_quest(needs_two_boards)
DEVICE_OF_TAB = [0, 0, 0, 1, 1]
tabs = st.sampled_from(range(len(DEVICE_OF_TAB)))


@cache
def line_for(deal):
    return best_line(QUEST, deal.start) if deal.leg else solution(deal.start)


def place_in(game):
    """The game's board, if it is a quest, and its cursor."""
    return game.deal.leg, game.cursor


@dataclass
class Model:
    """What one device should hold."""

    played: set = field(default_factory=set)
    won: set = field(default_factory=set)
    has_won_today: bool = False
    has_met_quest: bool = False
    games: dict = field(default_factory=dict)  # For each id: ever won, when last played, place.

    def merged(self, other):
        games = {id_: max(copy, self.games.get(id_, copy)) for id_, copy in other.games.items()}
        return Model(
            self.played | other.played,
            self.won | other.won,
            self.has_won_today or other.has_won_today,
            self.has_met_quest or other.has_met_quest,
            self.games | games,
        )


class Devices(RuleBasedStateMachine):
    """Tabs hear of each other only at `catch_up`, so they often act on old knowledge."""

    def __init__(self):
        super().__init__()
        self.storages, self.models = [FakeStorage(), FakeStorage()], [Model(), Model()]
        self.sessions = [self.storages[device].visit() for device in DEVICE_OF_TAB]
        self.time = count()
        self.file = None

    def act(self, tab, deed):
        """Says whether `deed` changed the game. A stale tab only catches up."""
        session, device = self.sessions[tab], DEVICE_OF_TAB[tab]
        game = session.game
        cursor, had_won = game.cursor, game.win_counted
        deed(session)
        if game.cursor == cursor:
            return False
        progress = game.progress_at(game.position)
        is_new_win = game.position.is_won and not had_won and not progress
        news = Model(
            set() if had_won or progress else {game.id},
            {game.id} if is_new_win else set(),
            is_new_win and game.deal.deck == DAILY.deck,
            bool(progress and progress.is_met),
            {game.id: (had_won or is_new_win, next(self.time), place_in(game))},
        )
        self.models[device] = self.models[device].merged(news)
        return True

    @rule(tab=tabs, moves=st.sampled_from([1, 3, 200]))
    def play(self, tab, moves):
        game = self.sessions[tab].game
        for move in line_for(game.deal)[game.cursor :][:moves]:
            if not self.act(tab, lambda session, move=move: session.play(move)):
                break

    @rule(tab=tabs, other=tabs, moves=st.sampled_from([1, 200]))
    def play_while_full_and_then_in_another_tab(self, tab, other, moves):
        self.fill_or_free_storage(tab, -(10**6))
        self.play(tab, moves)
        self.fill_or_free_storage(tab, 10**9)
        self.change_game(other, 617, resume=False)
        self.play(other, moves)

    @rule(tab=tabs)
    def undo(self, tab):
        self.act(tab, lambda session: session.undo())

    @rule(tab=tabs, number=st.sampled_from([2, 617, DAILY.number]), resume=st.booleans())
    def change_game(self, tab, number, resume):
        session = self.sessions[tab]
        (session.open if resume else session.start)(Deal.numbered(number, CLASSIC))

    @rule(tab=tabs, moves=st.sampled_from([1, 200]))
    def begin_quest(self, tab, moves):
        start_quest(self.sessions[tab], task_of(QUEST))
        self.play(tab, moves)

    @rule(tab=tabs, moves=st.sampled_from([0, 200]))
    def move_on_in_quest(self, tab, moves):
        session, device = self.sessions[tab], DEVICE_OF_TAB[tab]
        changes = heard(session)
        next_deal(session)
        if "OPENED" in causes(changes):
            games = {session.game.id: (False, next(self.time), place_in(session.game))}
            self.models[device] = self.models[device].merged(Model(games=games))
        self.play(tab, moves)

    @rule(tab=tabs)
    def watch_or_stop(self, tab):
        session = self.sessions[tab]
        if session.mode is Mode.WATCHING:
            session.stop_watching()
        else:
            session.watch(line_for(session.game.deal))
            session.watch_at(200)

    @rule(tab=tabs)
    def catch_up(self, tab):
        self.sessions[tab].catch_up()

    @rule(tab=tabs, room=st.sampled_from([-(10**6), 10, 400, 10**9]))
    def fill_or_free_storage(self, tab, room):
        storage = self.storages[DEVICE_OF_TAB[tab]]
        storage.room = storage.size + room

    @rule(tab=tabs)
    def reload(self, tab):
        self.settle()
        before = self.sessions[tab]
        self.sessions[tab] = after = self.storages[DEVICE_OF_TAB[tab]].reload(before)
        assert (after.game.id, after.game.line) == (before.game.id, before.game.line)

    @rule(tab=tabs)
    def export(self, tab):
        self.settle()
        session = self.sessions[tab]
        self.file = session.export_data(), session.game.id, self.models[DEVICE_OF_TAB[tab]]

    @rule(tab=tabs)
    def import_(self, tab):
        if self.file:
            self.settle()
            text, game_id, model = self.file
            self.sessions[tab].import_data(read_backup(text))
            assert self.sessions[tab].game.id == game_id
            self.models[DEVICE_OF_TAB[tab]] = self.models[DEVICE_OF_TAB[tab]].merged(model)

    @rule(tab=tabs, other=tabs, moves=st.sampled_from([3, 200]))
    def take_a_game_elsewhere_and_bring_it_back(self, tab, other, moves):
        self.export(tab)
        self.import_(other)
        self.play(other, moves)
        self.export(other)
        self.reload(tab)
        self.import_(tab)

    @rule(tab=tabs)
    def reset(self, tab):
        self.settle()
        self.sessions[tab].reset_statistics()
        self.models[DEVICE_OF_TAB[tab]] = Model(games=self.models[DEVICE_OF_TAB[tab]].games)
        self.settle()

    def settle(self):
        """With room in storage and every tab caught up, each tab must agree with the model."""
        for storage in self.storages:
            storage.room = 10**9
            assert {warning.why for warning in storage.warnings} <= {StorageProblem.FULL}
        for session in self.sessions * 2:
            session.catch_up()
        for session, device in zip(self.sessions, DEVICE_OF_TAB, strict=True):
            model, totals = self.models[device], session.ledger.statistics(CLASSIC)
            assert (totals.played, totals.won) == (len(model.played), len(model.won))
            assert all(result.won == (result.id in model.won) for result in totals.recent)
            assert (TODAY in session.ledger.days_won(CLASSIC)) == model.has_won_today
            assert is_recorded(session, QUEST) == model.has_met_quest
            untouched = [(session.game.deal.leg, 0)]
            assert place_in(session.game) == model.games.get(session.game.id, untouched)[-1]
            for game_id, (*_, place) in model.games.items():
                saved = session.shelf.latest_save(game_id).summary
                assert (saved.deal.leg, saved.moves) == place

    def teardown(self):
        self.settle()


TestDevices = Devices.TestCase
TestDevices.settings = settings(max_examples=60, stateful_step_count=25)
