"""Where a tapped card goes."""

from engine.cards import Card
from engine.solitaire.board import Board
from engine.solitaire.piles import CELL, COLUMN, FOUNDATION, STOCK, Move, Pile
from engine.solitaire.refusals import IllegalMove, Reason, UnreadableMove
from engine.solitaire.rules import moves_of, why_not_land, why_not_leave


def find(board: Board, card: Card) -> tuple[Pile, int]:
    """A face-up card's pile, and how many cards would move with it. Raises `UnreadableMove`."""
    if card not in board.variant.deck or card in board.cards(STOCK):
        raise UnreadableMove("That card is not on the table.")
    return board.locate(card)


def can_move(board: Board, card: Card) -> bool:
    return bool(moves_of(board, *find(board, card)))


def tap(board: Board, card: Card) -> Move:
    """The move that a tap on a card means. Raises `MoveError` with the nearest miss."""
    source, size = find(board, card)
    if move := preferred(board, moves_of(board, source, size)):
        return move
    if reason := why_not_leave(board, source, size):
        raise IllegalMove(reason, board, source, source, size)
    cards = board.cards(source)[-size:]
    for column in sorted(board.variant.columns, key=lambda column: not board.cards(column)):
        too_long = why_not_land(board, cards, source, column) is Reason.TOO_LONG
        if too_long and _rank(board, Move(source, column, size)) is not None:
            raise IllegalMove(Reason.TOO_LONG, board, source, column, size)
    raise IllegalMove(Reason.NOWHERE, board, source, source, size)


def preferred(board: Board, moves: list[Move]) -> Move | None:
    """Of one card's legal moves, the one that a tap makes."""
    best, best_rank = None, 4
    for move in moves:
        rank = _rank(board, move)
        if rank is not None and rank < best_rank:
            best, best_rank = move, rank
    return best


def _rank(board: Board, move: Move) -> int | None:
    """A foundation, a column to build on, an empty column, a cell; `None` if never by a tap."""
    source, target, size = move
    if target.kind is CELL:
        return None if source.kind in (CELL, FOUNDATION) else 3
    if target.kind is not COLUMN:
        return 0
    if board.piles[target.slot]:
        return 1
    whole_column = source.kind is COLUMN and size == len(board.piles[source.slot])
    return None if whole_column or source.kind is FOUNDATION else 2
