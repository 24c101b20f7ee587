import pytest

from game.features.hints import playback as playback_module
from game.features.hints.playback import Playback
from game.play.game import Mode
from game.rules import Position, Turn
from tests.play.solvers import in_event_loop, settled
from tests.play.visits import totals
from tests.positions import winning_line

START = Position.deal(617)
LINE = winning_line(START)


@pytest.fixture
def table(storage, monkeypatch):
    monkeypatch.setattr(playback_module, "SECONDS_A_REMOVAL", 0)
    monkeypatch.setattr(playback_module, "SECONDS_A_TURN", 0)
    session, cues = storage.visit("?deal=617"), []
    return session, Playback(session, cues.append), cues


@in_event_loop
async def test_show_me_plays_to_a_win_that_is_not_the_players(table):
    session, playback, cues = table
    playback.play_out(LINE)
    await settled()
    assert [cue and cue.move for cue in cues] == [*LINE, None]
    assert (session.moment.state, totals(session).won, playback.is_on) == ("won", 0, False)


@in_event_loop
async def test_a_paused_playback_moves_only_by_steps(table):
    session, playback, cues = table
    playback.play_out(LINE)
    playback.pause()
    for act in (playback.step_back, playback.step, playback.step, playback.step_back):
        act()
        await settled()
    assert (session.game.cursor, cues[-1].played, cues[-1].is_paused) == (1, 1, True)


@in_event_loop
async def test_the_players_own_move_pauses_the_playback_or_ends_it(table):
    session, playback, cues = table
    playback.play_out(LINE)
    session.play(LINE[0])
    await settled()
    assert (session.game.cursor, cues[-1].is_paused) == (1, True)
    session.play(next(move for move in session.game.position.legal_moves() if move != LINE[1]))
    assert cues[-1] is None


@in_event_loop
async def test_watching_leaves_the_players_game_as_it_was(table):
    session, playback, cues = table
    session.play(Turn())
    playback.watch(LINE)
    await settled()
    assert (session.moment.state, session.mode, cues[-1].move) == ("won", Mode.WATCHING, None)
    playback.toggle()
    assert (cues[-1].played, cues[-1].is_paused) == (0, False)
    playback.stop()
    assert (session.moment.position, cues[-1]) == (START.after(Turn()), None)


@in_event_loop
async def test_another_game_ends_any_playback(table):
    session, playback, cues = table
    for begin in (playback.watch, playback.play_out):
        begin(LINE)
        session.replay()
        await settled()
        assert (cues[-1], session.moment.moves, session.mode) == (None, 0, Mode.PLAYING)
