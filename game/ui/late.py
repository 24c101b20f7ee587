"""Imports a part's code when it is first used, since every import at start-up delays play."""

from functools import cache

from game.play.session import Session
from game.play.waiting import Solver
from game.ui.input.actions import Actions
from game.ui.messages import Notes, Voice
from game.ui.table import Table


def bind_late_parts(
    session: Session, solver: Solver, table: Table, notes: Notes, voice: Voice, actions: Actions
) -> None:
    def coach() -> None:
        from game.ui.coach import Coach

        Coach(session, solver, table, notes, actions)

    def review() -> None:
        from game.ui.review import ReviewBar

        ReviewBar(session, solver, table, notes, voice, actions)

    @cache
    def outlook() -> None:
        from game.ui.outlook import Outlook

        Outlook(session, solver, voice)

    def endings() -> None:
        from game.ui.dialogs.endings import EndingDialogs

        EndingDialogs(session, solver, actions)

    def menu() -> None:
        from game.ui.dialogs.menu import bind_menu

        bind_menu(session, actions)

    def options() -> None:
        from game.ui.dialogs.options import OptionsDialog

        OptionsDialog(session, notes, actions)

    def deals() -> None:
        from game.ui.dialogs.deals import DealsDialog

        DealsDialog(session, solver, actions)

    def solver_screen() -> None:
        from game.features.solver_screen.screen import SolverScreen

        SolverScreen(session, solver, actions)

    def today() -> None:
        from game.ui.dialogs.today import TodayDialog

        TodayDialog(session, actions)

    def quest() -> None:
        from game.ui.dialogs.quest import QuestDialog

        QuestDialog(session, solver, notes, actions)

    def statistics() -> None:
        from game.ui.dialogs.statistics import StatisticsDialog

        StatisticsDialog(session, actions)

    def data() -> None:
        from game.ui.dialogs.data import DataButtons

        DataButtons(session, actions)

    def sharing() -> None:
        from game.ui.dialogs.sharing import bind_sharing

        bind_sharing(session, actions)

    def embed() -> None:
        from game.ui.dialogs.embed import EmbedDialog

        EmbedDialog(session, actions)

    session.subscribe(lambda _: outlook() if session.preferences.is_on("outlook") else None)
    actions.on_first_use(coach, "hint", "show-me", "watch", "back-to-winnable", "stop-playback")
    actions.on_first_use(review, "review")
    actions.on_first_use(endings, "show-ending")
    actions.on_first_use(menu, "open-menu", "open-unfinished")
    actions.on_first_use(options, "open-options", "open-games")
    actions.on_first_use(deals, "open-deals", "open-checker")
    actions.on_first_use(solver_screen, "open-solver")
    actions.on_first_use(today, "open-today")
    actions.on_first_use(quest, "show-quest-ending", "next-deal", "retry-quest")
    actions.on_first_use(statistics, "open-statistics")
    actions.on_first_use(data, "export", "import", "reset")
    actions.on_first_use(sharing, "share", "challenge", "copy")
    actions.on_first_use(embed, "open-embed")
