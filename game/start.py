"""Puts the page together. The parts follow the session's changes, in any order."""

import gc
from collections.abc import Callable
from datetime import date
from functools import cache

from pyscript import document, window

from game.app import PARTS, PURPOSES
from game.browser.actions import Actions
from game.browser.dialogs import bind_dialogs, close_dialogs, only_an_ending_is_open, stamp_dialogs
from game.browser.dom import AfterPaint, Timer, listen
from game.browser.intl import use_page_language
from game.browser.local_storage import FrameStorage, LocalStorage
from game.browser.solver_client import SolverClient
from game.browser.stray_taps import StrayTaps
from game.browser.tab import AddressBar, follow_options, follow_tabs, remembered_game
from game.features import Part
from game.late import load
from game.play.changes import Change
from game.play.links import Link, read_link
from game.play.losses import Excuses
from game.play.session import Session
from game.play.storage.store import FRAME_PREFIX, PAGE_PREFIX, Store
from game.table import remarks
from game.table.screen.focus import Focus
from game.table.screen.hand import Hand
from game.table.screen.keyboard import Keyboard
from game.table.screen.messages import Notes, Voice, Warnings
from game.table.screen.page import Page
from game.table.screen.picture import EarlyTaps, Picture
from game.table.screen.pointer import Pointer
from game.table.screen.surface import Surface
from game.table.screen.table import Table


def start() -> None:
    use_page_language()
    is_framed = document.documentElement.hasAttribute("data-framed")
    frame = window.pyramidPage.frame if is_framed else None
    warnings, voice = Warnings(), Voice(is_quiet=is_framed)
    link = read_link(window.location.search + window.location.hash, date.today(), PURPOSES)
    session = _open_session(link, frame, warnings)
    solver, actions, surface = SolverClient(), Actions(), Surface()

    focus = Focus(surface)
    table = Table(session, surface, focus)
    notes = Notes(session, table, voice)
    page = Page(session, solver, actions, table, notes, voice, warnings)
    hand = Hand(session, table, notes, voice)
    pointer = Pointer(session, surface, hand)
    Keyboard(session, hand, focus, notes, actions)
    StrayTaps()
    session.subscribe(warnings.follow)
    session.subscribe(Excuses(session, solver).follow)

    def escape() -> None:
        pointer.cancel()
        actions.run("stop-playback")
        hand.let_go()

    def open_notice() -> None:
        # A notice never pushes aside a dialog that is in use: the note offers it instead.
        if only_an_ending_is_open():
            actions.run("show-ending")

    notice = AfterPaint(open_notice)

    def announce_ending(change: Change) -> None:
        if remarks.calls_for_notice(change, is_framed):
            notice.start()

    def pair_in_one_tap() -> None:
        session.choose("quick-pair", "on")
        notes.show(remarks.one_tap_is_on())

    actions.on("undo", hand.undo)
    actions.on("redo", hand.redo)
    actions.on("finish", hand.finish)
    actions.on("pair-in-one-tap", pair_in_one_tap)
    actions.on("escape", escape)
    actions.on("dismiss-note", notes.clear)
    actions.on("dismiss-warning", warnings.dismiss)
    actions.on_value("copy", lambda name: load("game.browser.share_sheet:copy_field")(name))
    _bind_games(session, notes, actions)
    bind_dialogs()
    for part in PARTS:
        _bind_part(part, page)
    session.subscribe(announce_ending)

    AddressBar(session, is_framed)
    Picture(session, frame)
    follow_options(session)
    follow_tabs(session, table.tick)
    if is_framed:
        _wake_when_used(voice, solver)
    else:
        Timer(solver.start).start(0.2)

    early_taps = EarlyTaps.take()
    session.announce()
    early_taps.play(hand, surface.scene)
    if link.screen:
        close_dialogs()
        actions.run(f"open-{link.screen}")
    gc.freeze()  # What exists by now is here to stay.
    gc.enable()  # web/build/sitecustomize.py turned it off.


def _open_session(link: Link, frame: str | None, warnings: Warnings) -> Session:
    for problem in link.problems:
        warnings.warn(problem)
    storage = LocalStorage() if frame is None else FrameStorage()
    store = Store(storage, PAGE_PREFIX if frame is None else FRAME_PREFIX, warnings.warn)
    # A site that embeds one deal is promised that its frame always starts with it.
    remembered = remembered_game(only_if_kept=frame is not None and link.deal is not None)
    return Session(store, PURPOSES, link, date.today, frame, remembered)


def _bind_part(part: Part, page: Page) -> None:
    @cache
    def set_up() -> None:
        if part.actions:  # One that no control uses opens no dialog.
            stamp_dialogs(part.path.split(".")[2])
        load(part.path)(page)

    page.actions.on_first_use(set_up, *part.actions.split())
    if is_needed := part.is_needed:
        if is_needed(page.session):
            set_up()
        else:
            page.session.subscribe(lambda _: set_up() if is_needed(page.session) else None)


def _bind_games(session: Session, notes: Notes, actions: Actions) -> None:
    """The controls that put another game on the table."""

    def on_the_table(change_game: Callable[[], None]) -> None:
        close_dialogs()
        change_game()

    def resume(handle: str) -> None:
        close_dialogs()
        if not session.resume(handle):
            notes.show(remarks.game_not_saved())

    def deal_at(level: str) -> None:
        session.choose("level", level)
        on_the_table(session.new_game)

    actions.on_value("deal-at-level", deal_at)
    actions.on("new-game", lambda: on_the_table(session.new_game))
    actions.on("replay", lambda: on_the_table(session.replay))
    actions.on("way-back", lambda: resume(session.way_back.handle) if session.way_back else None)
    actions.on_value("resume", resume)


def _wake_when_used(voice: Voice, solver: SolverClient) -> None:
    """A frame may never be played, so it stays silent and starts no second Python until it is."""

    def wake(_: object) -> None:
        voice.is_quiet = False
        solver.start()

    for kind in ("pointerup", "focusin", "keydown"):
        listen(document, kind, wake, capture=True, once=True)
