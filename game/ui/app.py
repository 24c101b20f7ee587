"""Puts the page together. The parts follow the session's changes, in any order."""

import gc
from collections.abc import Callable
from datetime import date

from pyscript import document, window

from game.play.changes import Change
from game.play.endings import is_news
from game.play.links import Link, read_link
from game.play.losses import Excuses
from game.play.session import Session
from game.play.storage.store import FRAME_PREFIX, PAGE_PREFIX, Store
from game.ui.dialogs.showing import bind_dialogs, close_dialogs, only_an_ending_is_open, show_dialog
from game.ui.dom import Timer, listen
from game.ui.host.address import Address, remembered_game
from game.ui.host.frame_messages import tell_host
from game.ui.host.keeping import keep_saves
from game.ui.host.language import use_page_language
from game.ui.host.local_storage import LocalStorage
from game.ui.host.picture import Picture
from game.ui.host.tabs import follow_tabs
from game.ui.host.theme import follow_options
from game.ui.input.actions import Actions
from game.ui.input.early_taps import EarlyTaps
from game.ui.input.focus import Focus
from game.ui.input.hand import Hand
from game.ui.input.keyboard import Keyboard
from game.ui.input.pointer import Pointer
from game.ui.input.stray_taps import StrayTaps
from game.ui.late import bind_late_parts
from game.ui.messages import Notes, Voice, Warnings
from game.ui.rewards.director import Rewards
from game.ui.solver_client import SolverClient
from game.ui.surface import Surface
from game.ui.table import Table
from game.ui.today_mark import TodayMark
from game.view.notes import game_not_saved


def start() -> None:
    use_page_language()
    is_framed = document.documentElement.hasAttribute("data-framed")
    frame = window.pyramidPage.frame if is_framed else None
    warnings, voice = Warnings(), Voice(is_quiet=is_framed)
    link = read_link(window.location.search + window.location.hash, date.today())
    session = _open_session(link, frame, warnings)
    solver, actions, surface = SolverClient(), Actions(), Surface()

    Rewards(session)  # It measures cards, which costs no layout if the table is not yet redrawn.
    focus = Focus(surface)
    table = Table(session, surface, focus)
    notes = Notes(session, table, voice)
    hand = Hand(session, table, notes, voice)
    pointer = Pointer(session, surface, hand)
    Keyboard(session, hand, focus, notes, actions)
    StrayTaps()
    TodayMark(session)
    session.subscribe(warnings.follow)
    session.subscribe(Excuses(session.ledger, solver).follow)

    def escape() -> None:
        pointer.cancel()
        actions.run("stop-playback")
        hand.let_go()

    def announce_ending(change: Change) -> None:
        # A notice never pushes aside a dialog that is in use: the note offers it instead.
        if is_news(change, is_framed) and only_an_ending_is_open():
            actions.run("show-quest-ending" if change.after.progress else "show-ending")

    session.subscribe(announce_ending)
    actions.on("undo", hand.undo)
    actions.on("redo", hand.redo)
    actions.on("escape", escape)
    actions.on("help", lambda: show_dialog("help"))
    actions.on("dismiss-note", notes.clear)
    actions.on("dismiss-warning", warnings.dismiss)
    _bind_games(session, notes, actions)
    bind_dialogs()
    bind_late_parts(session, solver, table, notes, voice, actions)

    Address(session, is_framed)
    Picture(session, frame)
    follow_options(session)
    follow_tabs(session, table)
    if is_framed:
        session.subscribe(tell_host)
        _wake_when_used(voice, solver)
    else:
        keep_saves(session, warnings)
        Timer(solver.start).start(0.2)

    early_taps = EarlyTaps.take()
    session.announce()
    early_taps.play(hand, surface.scene)
    if link.screen:
        close_dialogs()
        actions.run(f"open-{link.screen}")
    gc.freeze()  # What exists by now is here to stay.
    gc.enable()


def _open_session(link: Link, frame: str | None, warnings: Warnings) -> Session:
    for problem in link.problems:
        warnings.warn(problem)
    store = Store(LocalStorage(), PAGE_PREFIX if frame is None else FRAME_PREFIX, warnings.warn)
    return Session(store, link, date.today, frame, remembered_game())


def _bind_games(session: Session, notes: Notes, actions: Actions) -> None:
    """The controls that put another game on the table."""

    def on_the_table(change_game: Callable[[], None]) -> None:
        close_dialogs()
        change_game()

    def resume(game_id: str) -> None:
        close_dialogs()
        if not session.resume(game_id):
            notes.show(game_not_saved())

    def deal_at(level: str) -> None:
        session.choose("level", level)
        on_the_table(session.new_game)

    actions.on_value("deal-at-level", deal_at)
    actions.on("new-game", lambda: on_the_table(session.new_game))
    actions.on("replay", lambda: on_the_table(session.replay))
    actions.on("way-back", lambda: resume(session.way_back.id) if session.way_back else None)
    actions.on_value("resume", resume)


def _wake_when_used(voice: Voice, solver: SolverClient) -> None:
    """A frame may never be played, so it stays silent and starts no second Python until it is."""

    def wake(_: object) -> None:
        voice.is_quiet = False
        solver.start()

    for kind in ("pointerup", "focusin", "keydown"):
        listen(document, kind, wake, capture=True, once=True)
