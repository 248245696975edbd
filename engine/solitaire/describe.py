"""Moves in words."""

from engine.solitaire.board import Board
from engine.solitaire.history import Step
from engine.solitaire.piles import CELL, COLUMN, FOUNDATION, STOCK, Move
from engine.words import counted


def carried(board: Board, move: Move) -> str:
    """`7♠ onto 8♠`, to follow a verb."""
    card, target = board.moving(move)[0], move.target
    what = card.label if move.size == 1 else f"the run from {card.label}"
    if move.source is STOCK:
        return f"{what} from the stock"
    if target.kind is FOUNDATION:
        return f"{what} up to its foundation"
    if target.kind is CELL:
        return f"{what} to {target.label}"
    below = board.top(target) if target.kind is COLUMN else None
    return f"{what} onto {below.label} in {target.label}" if below else f"{what} to {target.label}"


def instruction(board: Board, move: Move) -> str:
    if move.source is STOCK:
        return "Turn a card from the stock."
    return f"Move {carried(board, move)}."


def report(board: Board, step: Step) -> str:
    """What a step did, given the board before it."""
    if not step:
        return "Back at the start of the deal."
    verb = "Turned" if step[0].source is STOCK else "Moved"
    more = f" {counted(len(step) - 1, 'more card')} went up." if len(step) > 1 else ""
    return f"{verb} {carried(board, step[0])}.{more}"
