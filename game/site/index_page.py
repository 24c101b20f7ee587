"""Fills in index.html: the parts that follow from the rules, the options and the card art."""

import json
import re
from html import escape

from game import art
from game.play.dealer import FIRST_DEAL
from game.play.game import Game
from game.rules import CLASSIC, DECIDING_SETTINGS, PRESETS, Card, rank_name
from game.rules.cards import KING, PAIR_TOTAL
from game.rules.layout import PYRAMID_SIZE
from game.site import option_fields
from game.view import wording
from game.view.scene import CARD_IDS, Marks, Scene, build_scene, picture_of

_PAIRS = [(rank, PAIR_TOTAL - rank) for rank in range(1, 7)]


def render_index(source: str) -> str:
    scene = build_scene(Game(FIRST_DEAL), Marks())
    picture = json.dumps(picture_of(scene), separators=(",", ":"))
    parts = {
        "art": art.sprite(),
        "pyramid": _cards(FIRST_DEAL.deck[:PYRAMID_SIZE], scene),
        "stock": _cards(FIRST_DEAL.deck[PYRAMID_SIZE:], scene),
        "first-picture": f'<script type="application/json" id="first-picture">{picture}</script>',
        "counts": _counts(),
        "pairs": _pairs(),
        "rules-in-force": escape(" ".join(wording.rules_in_force(CLASSIC))),
        "verdict-rows": _verdict_rows(),
        "rule-options": option_fields.rule_fields(),
        "look-options": option_fields.look_fields(),
        "play-options": option_fields.play_fields(),
    }
    page = re.sub(r"<!-- fill: close (\w+) -->", lambda mark: _close_button(mark[1]), source)
    return re.sub(r"<!-- fill: ([\w-]+) -->", lambda mark: parts[mark[1]], page)


def _cards(cards: tuple[Card, ...], scene: Scene) -> str:
    """Face down, which is how they stay while the page has no picture for its link."""
    return "".join(
        f'<div class="card" id="{CARD_IDS[card]}" data-card="{card}" data-suit="{card.suit}" '
        f'data-place="{scene[CARD_IDS[card]]["data-place"]}" '
        f'data-spot="{scene[CARD_IDS[card]]["data-spot"]}" data-face="down" aria-hidden="true">'
        f"{art.card_face(card)}{art.card_back()}</div>"
        for card in cards
    )


def _rank_sign(rank: int) -> str:
    name = rank_name(rank)
    return name if name.isdigit() else name[0].upper()


def _counts() -> str:
    """Partners stand side by side, since it is their two counts that a player compares."""
    return "".join(
        "<li>"
        + "".join(f'<span>{_rank_sign(r)}<b id="left-{r}">4</b></span> ' for r in ranks)
        + "</li>"
        for ranks in [*_PAIRS, (KING,)]
    )


def _pairs() -> str:
    def picture(rank: int, suit: str) -> str:
        return (
            f'<span class="card" data-suit="{suit}" role="img" aria-label="{rank_name(rank)}">'
            f"{art.card_face(Card(rank, suit))}</span>"
        )

    cells = [
        f"<td>{picture(low, 'h')}{picture(high, 's')}<br>{low} + {high}</td>"
        for low, high in _PAIRS
    ]
    king = f'<td colspan="3">{picture(KING, "d")}<br>A king is 13, and goes alone</td>'
    return "".join(f"<tr>{row}</tr>" for row in ("".join(cells[:3]), "".join(cells[3:]), king))


def _verdict_rows() -> str:
    rows = []
    plain = [settings for settings in DECIDING_SETTINGS if not settings.overlap_pairs]
    for settings in sorted(plain, key=lambda settings: settings.clear_all):
        goal = wording.SETTING_WORDS["goal", settings.goal][0]
        passes = wording.SETTING_WORDS["passes", settings.passes][1]
        presets = [name.capitalize() for name, p in PRESETS.items() if p.deciding == settings]
        named = f" <small>{', '.join(presets)}</small>" if presets else ""
        cells = "".join(
            f'<td id="verdict-{each.code}"></td>'
            for each in (settings, settings.changed(overlap="on"))
        )
        rows.append(f'<tr><th scope="row">{goal}, {passes}{named}</th>{cells}</tr>')
    return "".join(rows)


def _close_button(dialog: str) -> str:
    return (
        f'<button type="button" class="round" commandfor="{dialog}" command="close" '
        'aria-label="Close"><svg class="icon" aria-hidden="true"><use href="#i-close"/></svg>'
        "</button>"
    )
