"""Finding a deal that can be won."""

from collections.abc import Iterable

from engine.solitaire.board import Board
from engine.solitaire.solver.answers import table_budget
from engine.solitaire.solver.lines import line_of
from engine.solitaire.solver.search import Verdict, search
from engine.solitaire.variants import Variant


def trial_budget(variant: Variant) -> int:
    """The positions that one candidate gets: many short searches beat a few long ones."""
    return table_budget(variant) // (8 if variant.has_stock else 4)


def find_winnable_deal(variant: Variant, candidates: Iterable[int], budget: int) -> int | None:
    """The first candidate that a short search wins; `None` when they or the budget run out."""
    for deal in candidates:
        board = Board.dealt(variant, deal)
        finding = search(board, min(budget, trial_budget(variant)))
        if finding.verdict is Verdict.WINNABLE:
            line_of(board, finding)  # The real rules have the last word.
            return deal
        budget -= max(finding.positions, 1)
        if budget <= 0:
            break
    return None
