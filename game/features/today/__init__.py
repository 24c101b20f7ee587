"""Each day's deal and three quests, and the monthly awards."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [
    Part("screen.mark:TodayMark", is_needed=always),
    Part("screen.calendar:TodayDialog", "open-today"),
    Part("screen.quest_buttons:bind_quest_buttons", "next-deal retry-quest next-quest"),
]
PURPOSES = {
    "daily": PurposeKind(
        "tasks:Daily", lambda link: link.get("deal", "").lower() == "daily", claims=True
    ),
    "quest": PurposeKind("legs:Leg"),
}
