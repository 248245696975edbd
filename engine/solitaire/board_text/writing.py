"""From a board to text."""

from collections.abc import Iterable

from engine.cards import Card, Suit
from engine.solitaire.board import Board
from engine.solitaire.piles import STOCK, WASTE


def write_board(board: Board) -> str:
    """The board with every pile in its place. Twins are written alike."""
    variant = board.variant
    lines = [_line("Foundations:", _foundations(board))]
    if variant.cells:
        tops = map(board.top, variant.cells)
        lines.append(_line("Freecells:", (card.code if card else "-" for card in tops)))
    if variant.has_stock:
        lines.append(_line("Stock:", _codes(reversed(board.cards(STOCK)))))
        lines.append(_line("Waste:", _codes(board.cards(WASTE))))
    lines += [_line(":", _codes(board.cards(column))) for column in variant.columns]
    return "".join(lines)


def _foundations(board: Board) -> list[str]:
    """The format names every foundation by a suit, so the empty ones take the suits left over."""
    tops = [board.top(foundation) for foundation in board.variant.foundations]
    unused = list(Suit) * board.variant.decks
    for top in filter(None, tops):
        unused.remove(top.suit)
    return [
        f"{top.suit.letter}-{top.rank.letter}" if top else f"{unused.pop(0).letter}-0"
        for top in tops
    ]


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def _line(label: str, words: Iterable[str]) -> str:
    return " ".join([label, *words]) + "\n"
