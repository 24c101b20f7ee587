"""Enters each game among the results, and works out the figures."""

from collections import defaultdict
from typing import Any

from game.play.game import Game
from game.play.results import (
    BASELINES,
    FIRST_TIME,
    FOLD,
    FOLLOWS_A_KNOWN_GAME,
    LEVELS,
    NO_WIN,
    RESULTS,
    RULES,
    UNDATED,
    Fold,
    Outcome,
    Result,
    Totals,
    count_of,
    group_name,
    last_of,
    packed,
    unpacked,
)
from game.play.saves import Save
from game.play.storage.fields import read_rules
from game.play.storage.kinds import DAYS, Kind, now
from game.play.storage.store import Store
from game.rules import Settings
from game.solver.levels import Level

KEPT_RESULTS = 50_000  # Beyond this, the oldest months are folded into the totals.
RESULT_KINDS: tuple[Kind[Any], ...] = (RESULTS, BASELINES, FOLD, DAYS)  # Reset erases these.

_LAST_TIME = 2**32 - 1


def is_counted(game: Game) -> bool:
    """A game that starts from a position is practice, and could be one move long."""
    return game.purpose.is_counted and not game.deal.position


class Ledger:
    def __init__(self, store: Store) -> None:
        self._store = store
        # The records, and what they come to: all results, and those of each rules' number.
        self._worked_out: tuple[object, dict[int | None, list[Result]]] = (None, {})
        self._totals: dict[tuple[str, Totals], Totals] = {}  # By group and start, of those results.

    # Entering a game

    def enter(self, game: Game, outcome: Outcome) -> None:
        """Safe to repeat. With a win, the game's present moves and time are those of the win."""
        is_new, deal, is_win = not game.begun, game.deal, outcome >= Outcome.WON
        if is_new:
            game.begun = self._next_time()
        result = _result(game.begun, game.id, deal.settings, game.top_score)._replace(
            level=LEVELS.index(deal.level),
            deal=deal.number or 0,
            moves=min(game.cursor, NO_WIN - 1) if is_win else NO_WIN,
            seconds=min(int(game.clock.seconds), NO_WIN - 1) if is_win else NO_WIN,
            outcome=outcome,
        )
        starts_month = is_new and self._store.read(result.key) is None
        self._store.merge(result.key, packed([result]))
        if starts_month:
            self.fold()

    def amend(self, save: Save, outcome: Outcome = Outcome.BEGUN, remarks: int = 0) -> None:
        """Adds these and its best score to a game's result, unless Reset has erased that."""
        result = _result(save.begun, save.id, read_rules(save.rules), save.top_score)
        if save.begun and result.id in (self._store.read(result.key) or b""):
            self._store.merge(
                result.key, packed([result._replace(outcome=outcome, remarks=remarks)])
            )

    def _next_time(self) -> int:
        """Later than every known game, even if another device's clock is ahead of this one."""
        months = self._store.keys(RESULTS)[-1:]
        last = [result for key in months for result in last_of(self._store.read(key) or b"")]
        return min(max(now() // 1000, FIRST_TIME, *(r.begun + 1 for r in last)), _LAST_TIME)

    def reset(self) -> None:
        for kind in RESULT_KINDS:
            for key in self._store.keys(kind):
                self._store.cut_down(key, None)

    def fold(self) -> None:
        """Folds the oldest months, for as long as KEPT_RESULTS remain."""
        store = self._store
        months = {key: store.read(key) or b"" for key in store.keys(RESULTS) if key.name != UNDATED}
        spare, oldest = sum(map(count_of, months.values())) - KEPT_RESULTS, []
        for key, rows in months.items():
            spare -= count_of(rows)
            if spare < 0:
                break
            oldest.append(key)
        if not oldest:
            return
        ids = {result.id for key in oldest for result in unpacked(months[key])}
        store.merge(FOLD.key(""), self._with_folded([r for r in self.results() if r.id in ids]))
        if FOLD.key("") not in store.unsaved:
            for key in oldest:
                store.cut_down(key, None)

    def _with_folded(self, results: list[Result]) -> Fold:
        groups = defaultdict(list)
        for result in results:
            for level in {0, result.level}:
                groups[group_name(result.rules, level)].append(result)
        totals = dict(self._fold.totals)
        for name, group in groups.items():
            start = totals.get(name) or self._baseline(name)._replace(
                played=0, won=0, won_unaided=0
            )
            totals[name] = start.after(group)
        ids = self._fold.ids + b"".join(result.id for result in results)
        return Fold(ids, tuple(sorted(totals.items())))

    # The figures

    def results(self, rules: Settings | None = None) -> list[Result]:
        """Each game once, in the order begun. Those that were folded are left out."""
        return self._by_rules().get(None if rules is None else RULES.index(rules), [])

    def _by_rules(self) -> dict[int | None, list[Result]]:
        months = [self._store.read(key) or b"" for key in self._store.keys(RESULTS)]
        if self._worked_out[0] != (months, self._fold):
            by_id: dict[bytes, Result] = {}
            for result in unpacked(b"".join(months)):
                known = by_id.get(result.id)
                if known and known.begun < FIRST_TIME <= result.begun and not known.is_win:
                    # Format 1 did not tell a game that is under way from one that was left.
                    known = known._replace(outcome=Outcome.BEGUN)
                by_id[result.id] = known.merged(result) if known else result
            for folded in self._fold.id_set:
                by_id.pop(folded, None)
            groups: dict[int | None, list[Result]] = defaultdict(list)
            groups[None] = sorted(by_id.values())
            for result in groups[None]:
                groups[result.rules].append(result)
            self._worked_out, self._totals = ((months, self._fold), groups), {}
        return self._worked_out[1]

    def totals(self, rules: Settings, level: Level | None = None, without: str = "") -> Totals:
        """`without` is the id of a game to leave out."""
        number, left_out = LEVELS.index(level), bytes.fromhex(without)
        name = group_name(RULES.index(rules), number)
        start = self._baseline(name)
        if folded := dict(self._fold.totals).get(name):
            counts = map(sum, zip(start[:3], folded[:3], strict=True))
            start = Totals._make((*counts, folded.streak, *start.or_better(folded)[4:]))
        results = self.results(rules)
        if (question := (f"{name} {without}", start)) not in self._totals:
            counted = [r for r in results if number in (0, r.level) and r.id != left_out]
            self._totals[question] = start.after(counted)
        return self._totals[question]

    def rules_played(self) -> list[Settings]:
        """The last played last."""
        groups = [*self._baselines, *dict(self._fold.totals)]
        older = [n for n in range(len(RULES)) if any(g.startswith(group_name(n)) for g in groups)]
        lasts = [results[-1] for n, results in self._by_rules().items() if n is not None]
        newest_first = dict.fromkeys([*(r.rules for r in sorted(lasts, reverse=True)), *older])
        return [RULES[number] for number in reversed(newest_first) if number < len(RULES)]

    @property
    def _fold(self) -> Fold:
        return self._store.read(FOLD.key("")) or Fold()

    @property
    def _baselines(self) -> dict[str, Totals]:
        return self._store.read(BASELINES.key("")) or {}

    def _baseline(self, group: str) -> Totals:
        """Where several records of format 1 have met, their unnamed games may be the same ones.

        So the largest count holds. A record's count is passed over if an older record of the same
        history has named the games that it forgot.
        """
        found = {n: totals for n, totals in self._baselines.items() if n.startswith(f"{group} ")}
        undated = unpacked(self._store.read(RESULTS.key(UNDATED)) or b"") if len(found) > 1 else []
        named = {f"{group} {r.id.hex()}" for r in undated if r.remarks & FOLLOWS_A_KNOWN_GAME}
        best = Totals()
        for totals in found.values():
            best = best.or_better(totals)
        counts = max(
            (totals[:3] for n, totals in found.items() if n not in named), default=best[:3]
        )
        return Totals(*counts, *best[3:])


def _result(begun: int, game_id: str, rules: Settings, score: int) -> Result:
    game = min(begun, _LAST_TIME), bytes.fromhex(game_id), RULES.index(rules)
    return Result(*game, score=min(score, NO_WIN))
