"""The name of a frame's saved games, in Python and in the page."""

import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.links import frame_key

KEYS = {
    "": "",
    "?": "",
    "?theme=dark": "",
    "?deal=617&rules=classic": "?deal=617&rules=classic",
    "?deal=617&rules=classic&theme=dark&lang=de": "?deal=617&rules=classic",
    "?options=values%3Don+sound%3Don&level=hard&hide=hint+share": "?level=hard",
    "?Start=click&amp;deal=617&amp;amp;THEME=dark&open=today": "?deal=617",
    "?deck=aBcD&hide&&passes=1?lang=es": "?deck=aBcD&passes=1",
    "?deal=daily&date=2026-03-14&win=AbC": "?deal=daily&date=2026-03-14&win=AbC",
    "?table=2&themes=x&from=theme=dark": "?table=2&themes=x&from=theme=dark",
}


@pytest.mark.parametrize(("query", "key"), KEYS.items())
def test_a_key_leaves_out_only_how_the_game_is_presented(query, key):
    assert frame_key(query) == key


@given(st.lists(st.sampled_from(["?", "&", "amp;", "=", "theme", "deal", "1"])).map("".join))
def test_a_key_is_its_own_key(query):
    assert frame_key(frame_key(query)) == frame_key(query)


def test_the_page_works_out_the_same_keys():
    twin = (Path(__file__).parents[2] / "web/frame-key.js").read_text()
    script = f"{twin} console.log(JSON.stringify({json.dumps(list(KEYS))}.map(frameKey)))"
    printed = subprocess.check_output(["node", "--input-type=module"], input=script, text=True)
    assert json.loads(printed) == list(KEYS.values())
