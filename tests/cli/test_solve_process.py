"""`solve` as a real process, with pipes, signals and terminals."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

pty = pytest.importorskip("pty", reason="needs POSIX terminals and signals")
termios = pytest.importorskip("termios")

EVERY_DEAL = "1-2147483647"
PATIENCE = 60


@contextmanager
def started(*arguments, env=(), **streams):
    with subprocess.Popen(
        [sys.executable, "-m", "game.cli", "solve", *arguments],
        cwd=Path(__file__).parents[2],
        env=os.environ | dict(env),
        start_new_session=True,
        # A test run in the background would otherwise hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """The status and errors. The pipes end only when every job has gone too."""
    errors = process.communicate(timeout=PATIENCE)[1]
    return process.returncode, errors


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_huge_range_streams_and_a_closed_pipe_ends_it_quietly(jobs):
    with started(EVERY_DEAL, "--json", "--jobs", jobs) as process:
        assert process.stdout.readline().startswith(b'{"deal": 1,')
        process.stdout.close()
        assert ending(process) == (0, b"")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_it_quietly(jobs):
    with started(EVERY_DEAL, "--json", "--jobs", jobs) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert ending(process) == (130, b"")


def test_jobs_do_not_outlive_the_command():
    with started(EVERY_DEAL, "--json", "--jobs", "2") as process:
        process.stdout.readline()
        process.kill()
        assert ending(process)[0] == -signal.SIGKILL


def test_endless_input_is_refused():
    with started("--decks", "-", stdin=subprocess.PIPE, bufsize=0) as process:
        with pytest.raises(BrokenPipeError):
            for _ in range(100):
                process.stdin.write(b"7d " * 100_000)
        status, errors = ending(process)
    assert status == 2
    assert b"the limit is 16 MB" in errors


def test_suits_are_letters_where_the_terminal_has_no_symbols():
    with started("617", env={"PYTHONIOENCODING": "cp1252"}) as process:
        output, errors = process.communicate(timeout=PATIENCE)
    assert b" Ad  5c\n" in output
    assert (output.isascii(), errors) == (True, b"")


def test_a_terminal_gets_a_progress_bar():
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with started("1-3", stderr=terminal) as process:
        output = process.communicate(timeout=PATIENCE)[0]
    os.write(terminal, b"\n")  # So that reading cannot wait for ever.
    assert b"0/3" in os.read(screen, 4096)
    assert output.endswith(b"3 of 3 can be won (100.0%).\n")
    os.close(screen)
    os.close(terminal)
