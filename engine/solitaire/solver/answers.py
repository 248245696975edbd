"""A verdict with its line, and a quick move without one."""

from typing import NamedTuple

from engine.solitaire.board import Board
from engine.solitaire.piles import STOCK, TURN_STOCK, Move
from engine.solitaire.solver.detours import without_detours
from engine.solitaire.solver.lines import line_of
from engine.solitaire.solver.search import Finding, Verdict, search
from engine.solitaire.variants import Variant

GLANCE = 60
"""The positions that `suggest` looks at."""


class Answer(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]
    """Winnable: to the last card. Unknown: to the best position found. Unwinnable: none."""
    positions: int
    """How much of the budget was spent."""


def table_budget(variant: Variant) -> int:
    """The positions that a player waits for: about a second's worth."""
    return 120_000


def solve(board: Board, budget: int) -> Answer:
    """Decide any position, looking at no more than `budget` others."""
    finding = search(board, budget)
    if finding.verdict is Verdict.UNWINNABLE:
        return Answer(finding.verdict, (), finding.positions)
    moves = tuple(without_detours(board, _line(board, finding)))
    if not moves and (move := suggest(board)):
        moves = (move,)
    return Answer(finding.verdict, moves, finding.positions)


def suggest(board: Board) -> Move | None:
    """A sensible move, at a glance. `None` when the game is won or no move changes anything."""
    if board.cards(STOCK):
        # So short a search does better on the cards in view than spread along the stock.
        in_view = board._replace(
            piles=(*board.piles[: STOCK.slot], (), *board.piles[STOCK.slot + 1 :])
        )
        finding = search(in_view, GLANCE)._replace(verdict=Verdict.UNKNOWN)
    else:
        finding = search(board, GLANCE)
    return next(iter(_line(board, finding)), None)


def _line(board: Board, finding: Finding) -> list[Move]:
    if finding.improves or not board.cards(STOCK):
        return line_of(board, finding)
    return line_of(board, finding._replace(path=[])) or [TURN_STOCK]
