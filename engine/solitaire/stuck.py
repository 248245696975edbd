"""Whether any move still leads anywhere."""

from engine.solitaire.board import Board
from engine.solitaire.piles import CELL, COLUMN, FOUNDATION, STOCK, Move
from engine.solitaire.rules import is_legal, legal_moves, play

LONGEST_CIRCLE = 40


def is_stuck(board: Board) -> bool:
    """True when no move is legal, or the legal ones only go round a few positions."""
    if board.won or board.cards(STOCK) or board.empty(board.variant.cells):
        return False
    cards_home = board.cards_home
    pending, seen = [board], {board.likeness()}
    while pending:
        board = pending.pop()
        for move in legal_moves(board):
            after = play(board, move)
            if after.cards_home > cards_home or not _goes_round(after, move):
                return False
            if (likeness := after.likeness()) not in seen:
                seen.add(likeness)
                pending.append(after)
        if len(seen) > LONGEST_CIRCLE:
            return False
    return True


def _goes_round(after: Board, move: Move) -> bool:
    """Whether a move can be taken straight back, and has opened no cell for another card."""
    source, target, size = move
    if source.kind is CELL and target.kind in (COLUMN, FOUNDATION):
        return False
    return is_legal(after, Move(target, source, size))
