"""Hands each change to the flourishes, the celebration and the cues."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.play.changes import Change
from game.play.session import Session
from game.rewards.bests import Bests
from game.rewards.moves import cue_for, is_fresh_win
from game.ui.rewards.cues import Cues
from game.ui.rewards.flourishes import Flourishes

if TYPE_CHECKING:
    from game.ui.rewards.celebration import Celebration


class Rewards:
    def __init__(self, session: Session, earns_award: Callable[[], bool] = lambda: False) -> None:
        """`earns_award` is asked at each fresh win, and can call for the greater celebration."""
        self._earns_award = earns_award
        self._bests = Bests(session.ledger)
        self._cues = Cues(session)
        session.subscribe(Flourishes().follow)
        session.subscribe(self._follow)

    def _follow(self, change: Change) -> None:
        bests, is_fresh = self._bests.made_by(change), is_fresh_win(change)
        is_great = is_fresh and (self._earns_award() or bool(bests))
        if change.is_new_position and change.after.state == "won":
            self._celebration.show(bests, is_great, plays=is_fresh)
        if cue := cue_for(change, is_great):
            self._cues.give(cue, change)

    @cached_property
    def _celebration(self) -> "Celebration":
        from game.ui.rewards.celebration import Celebration

        return Celebration()
