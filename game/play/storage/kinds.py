"""Every kind of record. Export, import and reset all follow KINDS."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from game.play.daily import DaysWon
from game.play.deal import QUESTS_A_DAY, Deal
from game.play.preferences import Preferences
from game.play.sentences import RecordName
from game.play.statistics import Statistics
from game.play.storage import released
from game.play.storage.records import BadRecord, Fields, Key, Kind, NewerRecord, read_rules
from game.play.storage.saves import Save
from game.play.storage.store import SET_ASIDE, Store
from game.rules import Settings

if TYPE_CHECKING:
    from game.features.solver_screen.record import Record

REMEMBERED = 250  # Fewer than the table's winnable deals under the hardest rules.

T = TypeVar("T")


def key_for(kind: Kind[T], name: str = "") -> Key[T]:
    """`name` tells apart the records of one kind: it is a rules code or a game's id."""
    text = f"{kind.name}:{name}" if name else kind.name
    return Key(kind, text if released.knows_key(text) else released.MORE + text)


def game_key(game_id: str, deal: Deal) -> Key[Save]:
    return _game_key(game_id, deal.settings, not (deal.position or deal.leg))


@lru_cache(maxsize=1)  # Every tap asks for the key of the game on the table.
def _game_key(game_id: str, rules: Settings, is_plain: bool) -> Key[Save]:
    is_known = is_plain and released.knows_rules(rules.code)
    return key_for(GAME if is_known else ADDED_GAME, game_id)


def _followed_by(numbers: Sequence[int], later: Sequence[int]) -> list[int]:
    repeated = set(later)
    return [*(number for number in numbers if number not in repeated), *later][-REMEMBERED:]


def _recent_numbers(name: str, holds: RecordName) -> Kind[list[int]]:
    """A list of the last REMEMBERED numbers, oldest first."""
    return Kind(
        name,
        holds,
        read=lambda fields: fields.numbers("recent")[-REMEMBERED:],
        write=lambda numbers: {"recent": numbers},
        merge=_followed_by,
    )


def _games(name: str, holds: RecordName) -> Kind[Save]:
    return Kind(name, holds, Save.from_json, Save.to_json, Save.merged, check=_check_game)


def _check_game(save: Save, key: str) -> None:
    game_id = save.summary.id
    if key not in (game_key(game_id, save.summary.deal).text, key_for(PAST_GAME, game_id).text):
        raise BadRecord("id")
    save.game()


def _read_puzzle(fields: Fields) -> "Record":
    from game.features.solver_screen.record import (
        Record,  # Start-up has no need of the solver screen.
    )

    return Record.from_json(fields)


def _check_rules(_: object, key: str) -> None:
    read_rules(key.rpartition(":")[2])


def _check_tier(_: object, key: str) -> None:
    if key not in (each.text for each in QUEST_KEYS):
        raise NewerRecord("tier")


GAME = _games("game", RecordName.GAME)
ADDED_GAME = _games("added-game", RecordName.GAME)  # From a position, a quest, or added rules.
PAST_GAME = _games("past-game", RecordName.PAST_GAME)
SETTINGS = Kind(
    "settings", RecordName.OPTIONS, Preferences.from_json, Preferences.to_json, Preferences.merged
)
ADDED_CHOICES: Kind[dict[str, str]] = Kind(
    "choices",
    RecordName.OPTIONS,
    read=lambda fields: fields.texts("chosen"),
    write=lambda chosen: {"chosen": chosen},
    merge=lambda here, arriving: here | arriving,
)
STATS = Kind(
    "stats",
    RecordName.STATISTICS,
    read=Statistics.from_json,
    write=Statistics.to_json,
    merge=Statistics.merged,
    is_result=True,
    check=_check_rules,
)
LEVEL_STATS = STATS._replace(name="level-stats", holds=RecordName.LEVEL_STATISTICS)
DAILY = Kind(
    "daily",
    RecordName.DAILY_WINS,
    read=DaysWon.from_json,
    write=DaysWon.to_json,
    merge=DaysWon.merged,
    is_result=True,
    check=_check_rules,
)
QUESTS_MET = DAILY._replace(name="quests", holds=RecordName.QUESTS_MET, check=_check_tier)
QUEST_KEYS = [key_for(QUESTS_MET, str(tier)) for tier in range(QUESTS_A_DAY)]
BEST_SCORE: Kind[int] = Kind(
    "best",
    RecordName.BEST_SCORE,
    read=lambda fields: fields.number("score"),
    write=lambda score: {"score": score},
    merge=max,
    is_result=True,
    check=_check_rules,
)
TIP: Kind[int] = Kind(
    "tip",
    RecordName.OPTIONS,
    read=lambda fields: fields.number("given"),
    write=lambda given: {"given": given},
    merge=max,
)
DEALT = _recent_numbers("dealt", RecordName.RECENT_DEALS)
SOLUTIONS_SEEN = _recent_numbers("solutions-seen", RecordName.SOLUTIONS_SEEN)
PUZZLE: "Kind[Record]" = Kind(
    "puzzle",
    RecordName.PUZZLE,
    read=_read_puzzle,
    write=lambda puzzle: puzzle.to_json(),
    merge=lambda here, arriving: here.merged(arriving),
)

KINDS: list[Kind[Any]] = [
    GAME,
    ADDED_GAME,
    PAST_GAME,
    SETTINGS,
    ADDED_CHOICES,
    STATS,
    LEVEL_STATS,
    DAILY,
    QUESTS_MET,
    BEST_SCORE,
    TIP,
    DEALT,
    SOLUTIONS_SEEN,
    PUZZLE,
]


def read_key(text: str) -> Key[Any] | None:
    """None for a key that holds no kind of record that is known here."""
    kind_name, _, name = text.removeprefix(released.MORE).partition(":")
    keys = (key_for(kind, name) for kind in KINDS if kind.name == kind_name)
    return next((key for key in keys if key.text == text), None)


def stored_keys(store: Store, *kinds: Kind[T]) -> list[Key[T]]:
    by_name = {kind.name: kind for kind in kinds}
    return [
        Key(kind, text)
        for text in store.names()
        if (kind := by_name.get(text.removeprefix(released.MORE).partition(":")[0]))
    ]


def take_back(store: Store) -> None:
    """Returns to its key each record that an older release set aside and that is not damaged."""
    for name in store.names(SET_ASIDE):
        key, text = read_key(name.split(":", 2)[-1]), store.get(name)
        if key is None or text is None:
            continue
        try:
            store.take_back(name, key, key.read_fully(text))
        except NewerRecord:
            store.move_if_free(name, key.text)
        except BadRecord:
            pass  # It stays set aside.
