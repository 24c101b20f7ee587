"""Options. The look changes at once; rules wait for the button, since they restart the deal."""

from collections.abc import Callable

from game.play.preferences import CHOICES
from game.rules import Settings
from game.ui.actions import Actions
from game.ui.controller import Controller
from game.ui.dialogs.frame import close_dialogs, show_dialog
from game.ui.dom import Element, by_id, set_text, show
from game.ui.look import Look
from game.view.wording import SETTING_WORDS


class OptionsDialog:
    def __init__(
        self, controller: Controller, look: Look, actions: Actions, chosen: Callable[[], None]
    ) -> None:
        self._controller = controller
        self._look = look
        self._chosen = chosen
        self._rules = controller.game.deal.settings
        self._rules_touched = False
        actions.on("open-options", self._open)
        actions.on_element("choice", self._choose)
        actions.on_element("rule", self._choose_rule)
        actions.on_element("apply-rules", self._apply_rules)

    def _open(self) -> None:
        self._rules_touched = False
        self._propose(self._controller.game.deal.settings)
        by_id("each-setting").open = self._rules.preset_name is None
        show_dialog("options")

    def _choose(self, field: Element) -> None:
        value = ("on" if field.checked else "off") if field.type == "checkbox" else field.value
        self._look.choose(field.name, value)
        self._chosen()

    def _choose_rule(self, radio: Element) -> None:
        self._rules_touched = True
        if radio.name == "rules":
            self._propose(Settings.preset(radio.value))
        else:
            self._propose(self._rules.changed(**{radio.name: radio.value}))

    def _propose(self, rules: Settings) -> None:
        self._rules = rules
        values = {name: self._look[name] for name in CHOICES} | rules.as_dict()
        values["rules"] = rules.preset_name or ""
        for field in by_id("options").querySelectorAll("input"):
            # A checkbox's value is "on" unless it says otherwise.
            field.checked = field.value == values[field.name]
        for setting in rules.as_dict().items():
            set_text(f"about-{setting[0]}", SETTING_WORDS[setting][2])

        game = self._controller.game
        differs = rules != game.deal.settings
        kept = " Your game so far is kept." if game.has_started and not game.position.is_won else ""
        set_text(
            "options-restart", f"Changing the rules restarts the deal.{kept}" if differs else ""
        )
        show("options-done", not differs)
        show("options-same", differs)
        show("options-new", differs)

    def _apply_rules(self, button: Element) -> None:
        controller = self._controller
        close_dialogs()
        if self._rules_touched:
            controller.session.choose_rules(self._rules)
        if self._rules == controller.game.deal.settings:
            return
        if button.getAttribute("data-value") == "new":
            controller.new_game()
        else:
            controller.start(controller.game.deal.under(self._rules))
