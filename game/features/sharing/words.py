"""What a player sends to a friend."""

from game.features.sharing.challenge import Challenge
from game.play.deal import Deal
from game.play.game import Game
from game.play.links import deal_parameters, write_query
from game.play.losses import wins_have_one_length
from game.play.notes import Invitation
from game.play.session import Session
from game.play.set_up import set_up_parameters
from game.rules import Position, format_deck, format_position
from game.words.formats import clock_time, sentences
from game.words.language import _, ngettext
from game.words.names import game_name, rules_name


def invite(deal: Deal, home: str | None, challenge: Challenge | None = None) -> Invitation:
    """With no `home` to link to, the text alone is enough to set up the same game."""
    title = _("Challenge a friend") if challenge else _("Share this deal")
    text = _dare(deal, challenge).format(
        number=deal.number,
        rules=rules_name(deal.settings),
        count=len(challenge.line) if challenge else 0,
        time=clock_time(challenge.seconds if challenge else 0),
    )
    if home:
        return Invitation(title, text, home + share_query(deal, challenge))
    if deal.number:
        return Invitation(title, text, None)
    start = deal.start
    is_fresh = start == Position.from_deck(deal.deck, deal.settings)
    return Invitation(
        title, f"{text}\n{format_deck(deal.deck) if is_fresh else format_position(start)}", None
    )


def invite_to(game: Game, home: str) -> Invitation:
    """For a game whose purpose has a link of its own."""
    name = game.purpose.title(game.deal) or game.purpose.heading(game.deal)
    text = _("{game}, {day}").format(game=game_name(), day=name)
    return Invitation(_("Share"), text, home + write_query(game.purpose.link))


def invite_to_set_up(session: Session, home: str) -> Invitation:
    about = _(
        "This link opens the same game, at the same level or stage, with the aids that you have "
        "set in Options. It does not change anyone’s saved choices."
    )
    url = home + write_query(set_up_parameters(session))
    return Invitation(_("Link to this set-up"), game_name(), url, about)


def share_query(deal: Deal, challenge: Challenge | None = None) -> str:
    """The challenge comes last, so that a link cut short loses it before it loses the deal."""
    return write_query(
        deal_parameters(deal) | ({"win": challenge.token(deal)} if challenge else {})
    )


def _dare(deal: Deal, challenge: Challenge | None) -> str:
    if challenge is None:
        if deal.number:
            return _("Try deal {number} of Pyramid Solitaire, {rules}.")
        return _("Try this deck of Pyramid Solitaire, {rules}.")
    if wins_have_one_length(deal.start):
        if deal.number:
            dare = _("Beat a time of {time} on deal {number} of Pyramid Solitaire, {rules}.")
        else:
            dare = _("Beat a time of {time} on this deck of Pyramid Solitaire, {rules}.")
    elif deal.number:
        dare = ngettext(
            "Beat {count} move in {time} on deal {number} of Pyramid Solitaire, {rules}.",
            "Beat {count} moves in {time} on deal {number} of Pyramid Solitaire, {rules}.",
            len(challenge.line),
        )
    else:
        dare = ngettext(
            "Beat {count} move in {time} on this deck of Pyramid Solitaire, {rules}.",
            "Beat {count} moves in {time} on this deck of Pyramid Solitaire, {rules}.",
            len(challenge.line),
        )
    used = {
        (False, False): _("I used no hints or undo."),
        (True, False): _("I used hints."),
        (False, True): _("I used undo."),
        (True, True): _("I used hints and undo."),
    }
    return sentences(dare, used[challenge.used_hints, challenge.used_undo])
