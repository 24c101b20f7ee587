"""The one place that names the features. Their code is loaded only when it is first needed."""

from collections.abc import Callable
from typing import NamedTuple

from game.play.purposes import PurposeKind, Purposes
from game.play.session import Session


class Feature(NamedTuple):
    """`path` names a class or a function. It is called once, with the `Page`."""

    path: str
    # Using one of these loads it. It must then give each of them a handler.
    actions: str = ""
    # If this is true at start-up or after any change, that loads it too.
    is_needed: Callable[[Session], bool] | None = None


def _always(session: Session) -> bool:
    return True


FEATURES = [
    Feature("rewards.screen.director:Rewards", is_needed=_always),
    Feature("today.screen.mark:TodayMark", is_needed=_always),
    Feature("today.screen.calendar:TodayDialog", "open-today"),
    Feature("today.screen.quest_notice:QuestDialog", "show-quest-ending next-deal retry-quest"),
    Feature("hints.screen:Coach", "hint show-me watch back-to-winnable stop-playback"),
    Feature("hints.screen:Outlook", is_needed=lambda session: session.preferences.is_on("outlook")),
    Feature("review.screen:ReviewBar", "review"),
    Feature("endings.screen:EndingDialogs", "show-ending"),
    Feature("menu.screen:bind_menu", "open-menu help"),
    Feature("options.screen:OptionsDialog", "open-options open-games"),
    Feature("deals.screen:DealsDialog", "open-deals open-checker"),
    Feature("unfinished.screen:UnfinishedDialog", "open-unfinished", lambda s: s.shelf.is_crowded),
    Feature("statistics.screen:StatisticsDialog", "open-statistics"),
    Feature("backup.screen.buttons:DataButtons", "export import reset"),
    Feature("backup.screen.keeping:keep_saves", is_needed=_always),
    Feature("solver_screen.screen:SolverScreen", "open-solver"),
    Feature("sharing.screen:bind_sharing", "share challenge"),
    Feature("embedding.screen.dialog:EmbedDialog", "open-embed"),
    Feature("embedding.screen.host:tell_host", is_needed=lambda session: session.shelf.is_framed),
]

# What a game can be played for, by the name that its save gives.
PURPOSES = Purposes(
    daily=PurposeKind(
        "today.tasks:Daily", lambda link: link.get("deal", "").lower() == "daily", claims=True
    ),
    quest=PurposeKind("today.legs:Leg"),
    challenge=PurposeKind("sharing.challenge:Challenge", lambda link: "win" in link, ("win",)),
)
