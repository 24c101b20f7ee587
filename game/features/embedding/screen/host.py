"""Tells the page that frames the game what happens in it. docs/embedding.md lists the events."""

import json

from pyscript import window

from game.play.changes import Cause, Change
from game.table.screen.page import Page

_MOVES = (Cause.MOVED, Cause.SHOWN, Cause.UNDONE, Cause.REDONE)


def tell_host(page: Page) -> None:
    page.session.subscribe(_tell)


def _tell(change: Change) -> None:
    game = change.after.game
    detail = {
        "deal": game.deal.number,
        "rules": game.deal.settings.preset_name or game.deal.settings.code,
        "moves": game.cursor,
        "seconds": int(game.clock.seconds),
        "score": game.position.score,
        "hints": game.hints,
        "undos": game.undos,
    }
    for event in _events(change):
        message = {"source": "pyramid-solitaire", "type": event, "detail": detail}
        window.pyramidPage.tellHost(json.dumps(message))


def _events(change: Change) -> list[str]:
    if change.cause is Cause.LOADED:
        return ["ready"]
    if change.cause is Cause.OPENED:
        return ["deal"]
    if change.cause not in _MOVES:
        return []
    if change.is_first_win:
        return ["move", "won"]
    is_newly_stuck = change.after.state == "stuck" and change.before.state != "stuck"
    return ["move", "stuck"] if is_newly_stuck else ["move"]
