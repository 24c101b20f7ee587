"""The part of the scene that is not cards: the deal's name, the counters and the buttons."""

from collections import Counter
from functools import lru_cache

from game.play.challenge import Challenge
from game.play.changes import Mode, Moment
from game.play.deal import Deal
from game.play.levels import level_of_deal
from game.rules.cards import KING
from game.view import formats, names
from game.view.language import _
from game.view.levels import level_name
from game.view.nodes import TEXT, Scene, flag
from game.view.rules_words import rules_in_force

_LONGEST_NAMED_DEAL = 9_999_999  # With more digits, the word would not fit on a phone.


def status_scene(moment: Moment, has_way_back: bool) -> Scene:
    game, position = moment.game, moment.position
    is_playing = moment.mode is Mode.PLAYING
    left = Counter(card.rank for card in position.cards_left)
    return {
        **_heading(game.deal, game.challenge),
        **_quest(moment),
        "moves": {TEXT: str(moment.moves)},
        "clock": {TEXT: formats.clock_time(game.clock.seconds)},
        "score": {TEXT: str(moment.score)},
        "offline-sign": {"data-passed": flag(moment.moves > 0)},
        "undo": {"aria-disabled": None if is_playing and game.can_undo else "true"},
        "redo": {"aria-disabled": None if is_playing and game.can_redo else "true"},
        "way-back": {"hidden": flag(not (has_way_back and is_playing))},
        **{f"left-{rank}": {TEXT: str(left[rank])} for rank in range(1, KING + 1)},
        # This comes last, so that whoever waits for a state finds the rest already drawn.
        "game": {"data-state": moment.state},
    }


def _quest(moment: Moment) -> Scene:
    if not (progress := moment.progress):
        return {"quest-bar": {"data-shown": None}}
    from game.view.quests import quest_scene  # Only a quest pays for loading this.

    return quest_scene(moment, progress)


@lru_cache(maxsize=1)
def _heading(deal: Deal, challenge: Challenge | None) -> Scene:
    detail = names.short_rules_name(deal.settings)
    if challenge:
        detail = names.challenge_text(challenge, deal.settings)
    elif deal.day:
        detail = _("Daily, {day}").format(day=formats.style.day(deal.day))
    elif deal.leg:
        detail = _("Quest, {day}").format(day=formats.style.day(deal.leg.day))
    level = None if deal.leg else level_of_deal(deal)  # A quest has a difficulty of its own.
    is_long = (deal.number or 0) > _LONGEST_NAMED_DEAL
    return {
        "deal-name": {TEXT: f"#{deal.number}" if is_long else names.deal_name(deal)},
        "deal-level": {TEXT: level_name(level) if level else "", "data-level": level},
        "deal-detail": {TEXT: detail},
        "top": {"data-long": flag(bool(challenge or deal.day or deal.leg))},
        "rules-in-force": {TEXT: rules_in_force(deal.settings)},
    }
