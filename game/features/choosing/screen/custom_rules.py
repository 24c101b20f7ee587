"""Setting each rule by hand. Nothing changes until a game is dealt under them."""

from game.browser.dialogs import close_dialogs, show_dialog
from game.browser.dom import Element, by_id, set_text, show
from game.features.choosing.words import same_cards_text
from game.rules import CLASSIC
from game.table.screen.page import Page
from game.words.rules_words import setting_words


class CustomRulesDialog:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._rules = CLASSIC
        page.actions.on("open-custom-rules", self._open)
        page.actions.on_element("rule", self._change)
        page.actions.on("deal-custom", self._deal)
        page.actions.on("restart-custom", self._restart)

    def _open(self) -> None:
        self._rules = CLASSIC if self._session.rules.is_fixed else self._session.rules
        self._draw()
        show_dialog("custom-rules")

    def _change(self, radio: Element) -> None:
        self._rules = self._rules.changed(**{radio.name: radio.value})
        self._draw()

    def _draw(self) -> None:
        deal = self._session.game.deal
        for name, value in self._rules.as_dict().items():
            by_id(f"choose-{name}").querySelector(f"[value='{value}']").checked = True
            set_text(f"about-{name}", setting_words(name, value).rule)
        show("custom-same", deal.suits(self._rules))
        set_text("custom-status", same_cards_text(deal, self._rules))

    def _deal(self) -> None:
        close_dialogs()
        self._session.choose_rules(self._rules)
        self._session.new_game()

    def _restart(self) -> None:
        close_dialogs()
        self._session.choose_rules(self._rules)
        self._session.start(self._session.game.deal.under(self._rules))
