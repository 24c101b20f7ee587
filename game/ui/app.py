"""Puts the page together."""

import gc
from datetime import date

from pyscript import document, window

from game.play.links import read_link
from game.play.session import Session
from game.play.store import FRAME_PREFIX, PAGE_PREFIX, Store
from game.ui.actions import Actions
from game.ui.advice import Advice
from game.ui.controller import Change, Controller
from game.ui.dialogs import frame
from game.ui.dialogs.daily import DailyDialog
from game.ui.dialogs.data import DataButtons
from game.ui.dialogs.deals import DealsDialog
from game.ui.dialogs.endings import Endings
from game.ui.dialogs.menu import Menu
from game.ui.dialogs.options import OptionsDialog
from game.ui.dialogs.sharing import Sharing
from game.ui.dialogs.statistics import StatisticsDialog
from game.ui.dom import Timer, listen
from game.ui.greeting import Greeting
from game.ui.keyboard import Keyboard
from game.ui.local_storage import LocalStorage
from game.ui.look import Look
from game.ui.messages import Messages
from game.ui.outlook import Outlook
from game.ui.playback import Playback
from game.ui.pointer import Pointer
from game.ui.presence import Presence
from game.ui.solver_link import SolverLink
from game.ui.sounds import Sounds
from game.ui.surroundings import Surroundings


def start() -> None:
    is_framed = document.documentElement.hasAttribute("data-framed")
    frame_query = window.location.search if is_framed else None
    messages = Messages()
    link = read_link(window.location.search + window.location.hash, date.today())
    for problem in link.problems:
        messages.warn(problem)
    store = Store(LocalStorage(), FRAME_PREFIX if is_framed else PAGE_PREFIX, messages.warn)
    session = Session(store, link, frame_query)

    # Each part follows the controller's changes in the order made here.
    controller = Controller(session, messages)
    actions = Actions(after_click=controller.focus.rescue)
    solver = SolverLink()
    look = Look(session, link.theme)
    frame.bind_dialogs(controller)
    advice = Advice(controller, solver)
    outlook = Outlook(controller, advice)
    playback = Playback(controller, advice, actions)
    surroundings = Surroundings(controller, look, frame_query)
    pointer = Pointer(controller)
    Greeting(controller, advice)
    Sounds(controller)
    Endings(controller, advice, solver, actions, is_framed)

    def options_changed() -> None:
        look.apply()
        outlook.refresh()

    def option_chosen() -> None:
        options_changed()
        surroundings.follow_game()

    def escape() -> None:
        pointer.cancel()
        playback.stop()
        controller.let_go()

    def first_open_deck() -> None:
        # Its reader takes long to import, and few visits need it.
        from game.ui.dialogs.deck import DeckDialog

        DeckDialog(controller, solver, playback, actions).open()

    Presence(controller, options_changed, hidden=playback.pause)
    Keyboard(controller, advice.hint, lambda: frame.show_dialog("help"), escape)
    Menu(controller, actions)
    OptionsDialog(controller, look, actions, option_chosen)
    DealsDialog(controller, solver, actions)
    DailyDialog(controller, actions)
    DataButtons(controller, StatisticsDialog(controller, actions), actions, options_changed)
    Sharing(controller, actions)
    actions.on("open-deck", first_open_deck)
    actions.on("new-game", controller.new_game)
    actions.on("replay", controller.replay)
    actions.on("undo", controller.undo)
    actions.on("redo", controller.redo)
    actions.on("hint", advice.hint)
    actions.on("note", messages.take_offer)
    actions.on("dismiss-warning", messages.dismiss_warning)

    def first_used(_: object) -> None:
        document.documentElement.setAttribute("data-used", "")
        messages.is_quiet = False
        solver.start()

    # A frame may never be played, so it stays silent and starts no second Python until it is.
    if is_framed:
        messages.is_quiet = True
        for kind in ("pointerup", "focusin", "keydown"):
            listen(document, kind, first_used)
    else:
        Timer(solver.start).start(0.2)
    look.apply()
    controller.changed(Change.LOADED)
    gc.freeze()  # What exists by now is here to stay.
    gc.enable()
