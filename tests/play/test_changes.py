from game.features.backup.transfer import reset_statistics
from game.play.changes import Cause
from game.play.game import Mode
from game.rules import STRICT, Turn, parse_line
from tests.play.visits import causes, heard, play_on, solution
from tests.positions import careless_line


def test_each_act_is_told_once_with_what_was_there_before_and_after(storage):
    session = storage.visit("?deal=617")
    changes = heard(session)
    king, pair = parse_line("Kd 8d+5h")
    session.announce()
    session.play(king)
    session.play(pair, shown=True)
    session.undo(2)
    session.undo()
    session.redo()
    session.count_help()
    session.choose("theme", "dark")
    reset_statistics(session)
    session.new_game()
    assert [(c.cause.name, c.after.moves, c.move, c.is_new_position) for c in changes] == [
        ("LOADED", 0, None, True),
        ("MOVED", 1, king, True),
        ("SHOWN", 2, pair, True),
        ("UNDONE", 0, king, True),
        ("REDONE", 1, king, True),
        ("CHOSEN", 1, None, False),
        ("RECORDED", 1, None, False),
        ("OPENED", 0, None, True),
    ]
    assert [c.before for c in changes[1:]] == [c.after for c in changes[:-1]]


def test_a_change_is_saved_before_it_is_told(storage):
    session, saved = storage.visit(), []
    session.subscribe(lambda _: saved.append(storage.visit().game.cursor))
    session.play(Turn())
    assert saved == [1]


def test_a_change_that_a_listener_makes_reaches_everyone_after_the_one_that_caused_it(storage):
    session = storage.visit()
    session.subscribe(lambda change: change.cause is Cause.MOVED and session.undo())
    changes = heard(session)
    session.play(Turn())
    assert [(c.cause.name, c.after.moves) for c in changes] == [("MOVED", 1), ("UNDONE", 0)]


def test_watching_only_shows_positions(storage):
    session = play_on(storage.visit("?deal=617"), 2)
    own, changes = session.game, heard(session)
    line = solution(own.deal.start)
    session.watch(line)
    before = dict(storage.items)
    session.watch_at(1)
    session.play(Turn())
    assert (session.undo(), session.redo(), own.clock.is_running) == (False, False, False)
    session.watch_at(999)
    assert (session.game, session.mode, session.moment.state) == (own, Mode.WATCHING, "won")
    session.stop_watching()
    assert causes(changes) == ["WATCHED"] * 4
    assert [(c.after.moves, c.move) for c in changes] == [
        (0, None),
        (1, line[0]),
        (len(line), None),
        (2, None),
    ]
    assert (storage.items, session.mode, own.clock.is_running) == (before, Mode.PLAYING, True)


def test_a_game_is_called_stuck_only_once_the_whole_stock_has_been_seen(storage):
    session = storage.visit("?deal=1&rules=strict")
    changes = heard(session)
    for move in careless_line(session.game.position):
        session.play(move)
    assert session.rules == STRICT
    assert [c.after.state for c in changes] == ["playing"] * (len(changes) - 1) + ["stuck"]


def test_only_the_move_that_first_wins_a_game_is_its_first_win(storage):
    session = storage.visit("?deal=2")
    changes = heard(session)
    play_on(session, 999).undo()
    session.redo()
    again = storage.reload(session)
    later = heard(again)
    again.undo()
    play_on(again, 1)
    assert [change.is_first_win for change in changes[-3:] + later] == [True] + [False] * 4
