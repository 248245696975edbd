"""Draws the deck: `uv run python -m art.cards` rewrites the card art in static/art/.

A face is 100 by 140 units of ink; cards.css supplies the paper. Ranks and suits are paths, so that
no font is involved. Each face is a picture of its own, because a browser repaints the whole of a
shared sheet for every card that shows a part of it.
"""

from collections.abc import Callable
from pathlib import Path

from art.courts import COURTS
from engine.cards import DECK, Card, Rank, Suit

FOLDER = Path(__file__).resolve().parent.parent / "static" / "art"

TWO_COLOURS = {"C": "#1b1d24", "D": "#c8102e", "H": "#c8102e", "S": "#1b1d24"}
FOUR_COLOURS = {**TWO_COLOURS, "C": "#0a6e38", "D": "#1352b8"}

# Filled, about 100 units tall, centred on the origin.
SUITS = {
    "C": "M-12-7A23 23 0 1 1 12-7L6 2A23 23 0 1 1 4 21Q6 41 17 50H-17Q-6 41-4 21A23 23 0 1 1-6 2Z",
    "D": "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    "H": "M0 48C-12 28-48 4-48-21C-48-52-8-56 0-23C8-56 48-52 48-21C48 4 12 28 0 48Z",
    "S": "M0-50C12-30 45-12 45 12C45 36 14 40 4 21Q6 41 17 50H-17Q-6 41-4 21"
    "C-14 40-45 36-45 12C-45-12-12-30 0-50Z",
}
# Stroked, in a box of 20 by 28.
RANKS = {
    "A": "M0 28 10 0 20 28M4 19.5H16",
    "2": "M2 7C2-2 18-2.5 18 7.5C18 15 4 19 2 28H19",
    "3": "M3 0H17L9 11C22 10 21 28 10 28Q4 28 1.5 23.5",
    "4": "M15 28V0L0 20H20",
    "5": "M17 0H4.5L3 13C10 7 18.5 11 18.5 19C18.5 29 5 31 1.5 23.5",
    "6": "M16 1.5C7-3 1.5 4 1.5 19.5a8.5 8.5 0 1 0 0-.1",
    "7": "M1.5 0H18.5Q10 13 8 28",
    "8": "M10 13a7 6.5 0 1 1 .1 0a8.5 7.5 0 1 1-.2 0",
    "9": "M4 26.5C13 31 18.5 24 18.5 8.5a8.5 8.5 0 1 0 0 .1",
    "T": "M-1 3.5 3 0V28M11.5 8a7.5 8 0 0 1 15 0V20a7.5 8 0 0 1-15 0Z",
    "J": "M9 0H17V20C17 31 2 30.5 2 21",
    "Q": "M.5 10a9.5 10 0 0 1 19 0V18a9.5 10 0 0 1-19 0ZM11.5 19 21 29",
    "K": "M2 0V28M18 0 2 17M8 11.5 19 28",
}

_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT_IN_FILES = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
PIPS: dict[int, list[tuple[int, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: [*_CORNERS],
    5: [*_CORNERS, (0, 0)],
    6: [*_SIX],
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT_IN_FILES, (0, 0)],
    10: [*_EIGHT_IN_FILES, (0, -2 / 3), (0, 2 / 3)],
}


def use(name: str, x: float, y: float, scale: float = 1, turned: bool = False) -> str:
    size = -scale if turned else scale
    return f'<use href="#{name}" transform="translate({x:g} {round(y, 1):g})scale({size:g})"/>'


def full_face(card: Card) -> str:
    """For columns, which are fanned downward: the suit stands across from the rank."""
    rank, suit = use("rank", 8, 7, 0.68), use("suit", 86, 15, 0.17)
    return both_ways(rank) + suit + middle(card, spread=(19, 33), pip=0.21, court=(1.04, 0.92))


def held_face(card: Card) -> str:
    """For hands, which are fanned sideways: the suit stands under the rank."""
    narrow = 0.66 if card.rank is Rank.TEN else 0.74
    corner = use("rank", 7, 7, narrow) + use("suit", 14, 40, 0.16)
    return both_ways(corner) + middle(card, spread=(14.5, 41), pip=0.2, court=(1, 1))


def both_ways(half: str) -> str:
    return f'{half}<g transform="rotate(180 50 70)">{half}</g>'


def middle(card: Card, spread: tuple[float, float], pip: float, court: tuple[float, float]) -> str:
    if card.rank is Rank.ACE:
        return use("wreath", 50, 70) * (card.suit is Suit.SPADES) + use("suit", 50, 70, 0.42)
    if card.rank >= Rank.JACK:
        width, height = 49 * court[0], 94 * court[1]
        frame = (
            f'<rect x="{50 - width / 2:g}" y="{70 - height / 2:g}" width="{width:g}"'
            f' height="{height:g}" rx="3" fill="#fbf1d5" stroke="currentColor" stroke-width=".8"/>'
        )
        return frame + both_ways(use("court", 50, 70, 0.93 * court[1]))
    across, down = spread
    pips = (use("suit", 50 + across * x, 70 + down * y, pip, y > 0) for x, y in PIPS[card.rank])
    return "".join(pips)


def compact_face(card: Card) -> str:
    """For cards too narrow for pips: the rank and suit fill the strip that a fan leaves."""
    strip = use("rank", 11, 8, 1.08) + use("suit", 75, 23, 0.35)
    if card.rank >= Rank.JACK:
        return strip + use("court", 50, 135, 1.42)
    return strip + use("suit", 50, 99, 0.6)


def picture(card: Card, face: str, colour: str) -> str:
    """A face as a CSS image, with just the shapes that it uses."""
    pen = 'fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round"'
    rank, suit = card.rank.letter, card.suit.letter
    shapes = {
        "suit": f'<path id="suit" d="{SUITS[suit]}" fill="currentColor"/>',
        "rank": f'<path id="rank" d="{RANKS[rank]}" {pen} stroke-width="5"/>',
        "court": f'<g id="court">{COURTS.get(rank)}</g>',
        "wreath": f'<g id="wreath" {pen}><circle r="27" stroke-width=".8"/>'
        '<circle r="30" stroke-width="2" stroke-dasharray="0 4.712"/></g>',
    }
    used = "".join(shape for name, shape in shapes.items() if f"#{name}" in face)
    drawing = svg("0 0 100 140", f'<defs>{used}</defs><g color="{colour}">{face}</g>')
    return 'url("data:image/svg+xml,{}")'.format(drawing.replace('"', "'").replace("#", "%23"))


def faces_css(draw: Callable[[Card], str], within: str = "") -> str:
    rules = ["/* Drawn by art/cards.py: edit that, not this. */"]
    for card in DECK:
        selector = f'{within}.card:is([data-card="{card.code}"], [data-face="{card.code}"])'
        usual, distinct = TWO_COLOURS[card.suit.letter], FOUR_COLOURS[card.suit.letter]
        # One entry, unless the four-colour deck gives this suit a colour of its own.
        for colour, scope in {distinct: '[data-colours="on"] ', usual: ""}.items():
            image = picture(card, draw(card), colour)
            rules.append(f"{scope}{selector} {{ background-image: {image}; }}")
    return "\n".join(rules) + "\n"


def svg(box: str, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{body}</svg>'


def drawings() -> dict[str, str]:
    signs = {
        f"suit-{key}.svg": svg("-52 -52 104 104", f'<path d="{path}"/>') + "\n"
        for key, path in SUITS.items()
    }
    return {
        "faces-full.css": faces_css(full_face),
        "faces-compact.css": faces_css(compact_face),
        "faces-held.css": faces_css(held_face, within=".held "),
        **signs,
    }


if __name__ == "__main__":
    for name, drawing in drawings().items():
        (FOLDER / name).write_text(drawing, encoding="utf-8", newline="\n")
