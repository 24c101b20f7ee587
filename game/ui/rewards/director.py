"""Hands each change to the flourishes, the celebration and the cues."""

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
    def __init__(self, session: Session) -> None:
        self._session = session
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

    def _earns_award(self) -> bool:
        from game.play.quests.awards import award_earned_by  # Start-up has no need of it.

        return award_earned_by(self._session.game, self._session.ledger) is not None

    @cached_property
    def _celebration(self) -> "Celebration":
        from game.ui.rewards.celebration import Celebration

        return Celebration()
