"""A set-up, as a teacher hands it out: the game, the level or stage, and the aids."""

from game.play.links import rules_parameters
from game.play.options import AIDS, CHOICES
from game.play.session import Session
from game.solver.levels import Level, deals_at


def game_parameters(session: Session) -> dict[str, str]:
    """They name no deal, unless it is a stage or a puzzle."""
    game = session.moment.game
    rules = game.deal.settings
    level = {"level": session.level} if deals_at(Level.EASY, rules) else {}
    return game.purpose.link or rules_parameters(rules) | level


def changed_options(session: Session, names: tuple[str, ...] = AIDS) -> list[str]:
    """As `options=` takes them."""
    chosen = {name: session.option(name) for name in names}
    return [f"{name}={value}" for name, value in chosen.items() if value != CHOICES[name][0]]


def set_up_parameters(session: Session) -> dict[str, str]:
    aids = " ".join(changed_options(session))
    return game_parameters(session) | ({"options": aids} if aids else {}) | {"aids": "set"}
