"""The one note that goes with a game newly on the table."""

from game.rules import Pair, rank_name
from game.solver.hints import plain_hint
from game.ui.advice import Advice
from game.ui.controller import Change, Controller
from game.ui.messages import Offer
from game.view import speech, wording
from game.view.scene import Marks


class Greeting:
    def __init__(self, controller: Controller, advice: Advice) -> None:
        self._controller = controller
        self._advice = advice
        controller.on_change(self._changed)

    def _changed(self, change: Change) -> None:
        controller = self._controller
        session, game, messages = controller.session, controller.game, controller.messages
        if change not in (Change.LOADED, Change.OPENED) or session.is_watching:
            return
        name = f"{wording.deal_name(game.deal)}, {wording.rules_name(game.deal.settings)}."
        messages.say(f"{name} {speech.describe_table(game.position)}")
        left = session.way_back
        back = Offer("Back to your game", lambda: controller.resume(left.id)) if left else None
        if not game.has_started and self._advice.deal_is_winnable() is False:
            self._advice.explain_hopeless_deal(back)
        elif game.challenge and not game.has_started:
            used = wording.help_used(game.challenge.used_hints, game.challenge.used_undo)
            messages.note(
                f"{wording.challenge_text(game.challenge)}! Your friend used {used}.", back
            )
        elif back:
            messages.note("Your last game is saved.", back)
        elif change is Change.LOADED and session.is_first_visit and not game.has_started:
            self._welcome()

    def _welcome(self) -> None:
        position = self._controller.position
        moves = (plain_hint(position), *position.removals())
        pairs = (m for m in moves if isinstance(m, Pair) and not set(m.cards) & set(position.stock))
        text = "Tap two free cards that add up to 13"
        if pair := next(pairs, None):
            self._controller.mark(Marks(hinted=pair.cards))
            text += f", like the {rank_name(pair.first.rank)} and the {rank_name(pair.second.rank)}"
        self._controller.messages.note(text + ".")
