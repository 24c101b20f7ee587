from game.features.choosing.unfinished import oldest_beyond_room, rows_of, unfinished_saves
from game.play.shelf import KEPT_LIVE
from tests.play.visits import FakeStorage, leave_unfinished


def test_the_last_played_is_listed_first_and_the_game_on_the_table_is_left_out():
    session = leave_unfinished(FakeStorage().visit(), [1, 2, 3])
    assert [row.title for row in rows_of(unfinished_saves(session), session)] == [
        "Deal 2",
        "Deal 1",
    ]


def test_deleting_the_oldest_is_offered_only_beyond_the_limit_and_makes_room():
    saves = list(range(KEPT_LIVE + 1))
    assert oldest_beyond_room(saves[:-1]) == []
    assert oldest_beyond_room(saves) == saves[-101:]
