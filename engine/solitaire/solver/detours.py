"""Shortening a line. Where a card moves twice, one of the two moves is often enough."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.solitaire.board import Board
from engine.solitaire.piles import CELL, COLUMN, FOUNDATION, WASTE, Kind, Move, Pile
from engine.solitaire.rules import foundation_for, is_legal, play


class Hop(NamedTuple):
    """A move that names no pile, and so keeps its meaning when earlier moves change."""

    card: Card
    onto: Card | Kind
    """A column's exposed card, or else a kind of pile: `COLUMN` means an empty one."""


def without_detours(board: Board, moves: Sequence[Move]) -> list[Move]:
    """A line to the same position that is no longer, and usually shorter."""
    hops, boards = [], [board]
    for move in moves:
        before = boards[-1]
        below = before.top(move.target) if move.target.kind is COLUMN else None
        hops.append(Hop(before.moving(move)[0], below or move.target.kind))
        boards.append(play(before, move))
    end = boards[-1]
    # Going backwards undoes nested detours from the inside out.
    while sum(_cut_detour(hops, boards, first) for first in reversed(range(len(hops)))):
        pass
    replay = _replay(board, hops)
    # Twins that went up in another order may not come back down as the line needs.
    if replay is None or not _alike(replay.boards[-1], end):
        return list(moves)
    return replay.moves


class _Replay(NamedTuple):
    hops: list[Hop]
    moves: list[Move]
    boards: list[Board]
    """Before each hop, and after the last."""


def _cut_detour(hops: list[Hop], boards: list[Board], first: int) -> bool:
    """Merge a hop with its card's next one, by waiting or by going there at once."""
    if first >= len(hops) or hops[first].onto is Kind.WASTE:
        return False
    card = hops[first].card
    for second in range(first + 1, len(hops)):
        if hops[second].card is card:
            break
    else:
        return False
    between = hops[first + 1 : second]
    for shorter in ([*between, hops[second]], [hops[second], *between]):
        replay = _replay(boards[first], shorter)
        if replay and _alike(replay.boards[-1], boards[second + 1]):
            hops[first : second + 1] = replay.hops
            boards[first : second + 2] = replay.boards
            return True
    return False


def _replay(board: Board, hops: Sequence[Hop]) -> _Replay | None:
    """Play hops, leaving out those whose card is already there. `None` if the rules refuse."""
    replay = _Replay([], [], [board])
    for hop in hops:
        source, size = board.locate(hop.card)
        if _already_there(board, hop, source, size):
            continue
        target = _target(board, hop)
        if target is None or not is_legal(board, move := Move(source, target, size)):
            return None
        if source.kind is FOUNDATION and not _leftmost_showing(board, source, hop.card):
            return None
        board = play(board, move)
        replay.hops.append(hop)
        replay.moves.append(move)
        replay.boards.append(board)
    return replay


def _already_there(board: Board, hop: Hop, source: Pile, size: int) -> bool:
    if source.kind is not COLUMN:
        return hop.onto is source.kind
    cards = board.piles[source.slot]
    return hop.onto is (cards[-size - 1] if size < len(cards) else COLUMN)


def _target(board: Board, hop: Hop) -> Pile | None:
    card, onto = hop
    if onto is FOUNDATION:
        return foundation_for(board, card)
    if onto is Kind.WASTE:
        return WASTE
    top = (onto,) if isinstance(onto, Card) else ()
    for pile in board.variant.cells if onto is CELL else board.variant.columns:
        if board.piles[pile.slot][-1:] == top:
            return pile
    return None


def _leftmost_showing(board: Board, foundation: Pile, card: Card) -> bool:
    """Notation names a foundation by its top card, and of two alike it means the left one."""
    tops = map(board.top, board.variant.foundations[: board.variant.foundations.index(foundation)])
    return all(top is None or top.code != card.code for top in tops)


def _alike(one: Board, other: Board) -> bool:
    """Whether the same cards lie on each other, in whichever columns and cells."""
    return all(
        {one.piles[pile.slot] for pile in piles} == {other.piles[pile.slot] for pile in piles}
        for piles in (one.variant.columns, one.variant.cells, [WASTE])
    )
