"""The order in which run.py looks for a browser."""

import pytest

import run


@pytest.mark.parametrize(
    ("found", "tried"),
    [([True], []), ([False, True], ["playwright"]), ([False, False, True], ["playwright", "apt"])],
)
def test_a_browser_is_fetched_only_as_far_as_needed(monkeypatch, found, tried):
    steps = []
    monkeypatch.setattr(run, "has_browser", iter(found).__next__)
    monkeypatch.setattr(run, "call", lambda *command: steps.append(command[2]))
    monkeypatch.setattr(run, "install_with_apt", lambda: steps.append("apt"))
    run.ensure_browser()
    assert steps == tried


def test_with_no_browser_to_be_had_it_says_what_to_install(monkeypatch):
    monkeypatch.setattr(run, "call", lambda *command, quiet=False: 1)
    with pytest.raises(SystemExit, match="Install Chromium, Chrome or Edge"):
        run.ensure_browser()
