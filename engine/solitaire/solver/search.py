"""Best-first search. The budget only cuts it short, so a larger one never loses an answer."""

from enum import Enum
from heapq import heappop, heappush
from itertools import cycle
from typing import NamedTuple

from engine.solitaire.board import Board
from engine.solitaire.solver.costs import Costs
from engine.solitaire.solver.packing import (
    CELLS,
    STOCK,
    Position,
    Shift,
    make,
    pack,
    piles_of,
    unpack,
)
from engine.solitaire.solver.shifts import Shifts

Queue = list[tuple[int, int, int, Position]]
"""A heap of: priority, a tie-break that favours the newest, moves so far, position."""
Origins = dict[Position, tuple[Position, Shift] | None]


class Verdict(Enum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Finding(NamedTuple):
    verdict: Verdict
    path: list[Shift]
    """The choices that lead to the win, or else to the best position other than the first."""
    improves: bool
    """Whether the path ends somewhere better than it began."""
    positions: int


def search(board: Board, budget: int) -> Finding:
    """Try the likely moves first. Only when they all fail is a proof worth its price."""
    quick = _explore(board, budget, thorough=False)
    if quick.verdict is not Verdict.UNWINNABLE:
        return quick
    thorough = _explore(board, budget - quick.positions, thorough=True)
    positions = quick.positions + thorough.positions
    if thorough.verdict is Verdict.UNKNOWN and quick.path and not thorough.improves:
        return quick._replace(verdict=Verdict.UNKNOWN, positions=positions)
    return thorough._replace(positions=positions)


def _explore(board: Board, budget: int, thorough: bool) -> Finding:
    shifts, costs = Shifts(board.variant), Costs(board.variant)
    settle, cost_of, move_cost = shifts.settle, costs.of, costs.weights.move
    piles = piles_of(board)
    settle(piles)
    if not any(piles[STOCK:]):
        return Finding(Verdict.WINNABLE, [], improves=True, positions=0)
    start = best = pack(piles)
    start_cost, best_cost = cost_of(piles, start), float("inf")
    origins: Origins = {start: None}
    positions = 0

    def finding(verdict: Verdict) -> Finding:
        return Finding(verdict, _path_to(best, origins), best_cost < start_cost, positions)

    # Turning a card always looks like a step back. So positions compete only with those that
    # have as many cards in the stock, and the queues take turns.
    queues: list[Queue] = [[] for _ in range(len(piles[STOCK]) + 1)]
    queues[-1].append((start_cost, 0, 0, start))
    turns = cycle(reversed(queues))
    waiting = 1
    while waiting:
        if not (queue := next(turns)):
            continue
        _, _, moves, position = heappop(queue)
        waiting -= 1
        before = unpack(position)
        for shift in shifts.choices(before, thorough):
            if positions >= budget:
                return finding(Verdict.UNKNOWN)
            positions += 1
            piles = before.copy()
            make(piles, shift)
            settle(piles)
            after = pack(piles)
            if after in origins:
                continue
            origins[after] = position, shift
            cost = cost_of(piles, after)
            if cost < best_cost:
                best, best_cost = after, cost
                if not any(piles[STOCK:]):
                    return finding(Verdict.WINNABLE)
            moves_after = moves + (len(shift[2]) if shift[1] == CELLS else 1)
            priority = cost + move_cost * moves_after
            heappush(queues[len(piles[STOCK])], (priority, -positions, moves_after, after))
            waiting += 1
    return finding(Verdict.UNWINNABLE)


def _path_to(position: Position, origins: Origins) -> list[Shift]:
    path = []
    while origin := origins[position]:
        position, shift = origin
        path.append(shift)
    return path[::-1]
