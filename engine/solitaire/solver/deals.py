"""Finding a deal that can be won."""

from collections.abc import Iterable, Iterator
from itertools import islice

from engine.solitaire.board import Board
from engine.solitaire.solver.answers import table_budget
from engine.solitaire.solver.costs import Costs
from engine.solitaire.solver.lines import line_of
from engine.solitaire.solver.packing import piles_of
from engine.solitaire.solver.search import Verdict, search
from engine.solitaire.variants import Variant

STOCK_TRIAL = 2_000
"""With a stock most deals stay undecided, and many short searches beat a few long ones."""
SHORTLIST = 4
"""With a stock, only the most promising of this many candidates gets a search."""


def find_winnable_deal(variant: Variant, candidates: Iterable[int], budget: int) -> int | None:
    """A candidate that a short search wins, or `None` when they or the budget run out.

    No search here is longer than one at the table, so the table is sure to find the same win.
    """
    trial = STOCK_TRIAL if variant.has_stock else table_budget(variant) // 4
    for deal in _shortlisted(variant, candidates) if variant.has_stock else candidates:
        board = Board.dealt(variant, deal)
        finding = search(board, min(budget, trial))
        if finding.verdict is Verdict.WINNABLE:
            line_of(board, finding)  # The real rules have the last word.
            return deal
        budget -= max(finding.positions, 1)
        if budget <= 0:
            break
    return None


def _shortlisted(variant: Variant, candidates: Iterable[int]) -> Iterator[int]:
    costs, rest = Costs(variant), iter(candidates)
    while batch := list(islice(rest, SHORTLIST)):
        yield min(batch, key=lambda deal: costs.of(piles_of(Board.dealt(variant, deal))))
