"""From a search's path to moves on the real board, each one played through the real rules."""

from collections.abc import Iterable, Iterator

from engine.solitaire import piles as real
from engine.solitaire.board import Board
from engine.solitaire.piles import Move, Pile
from engine.solitaire.rules import foundation_for, play
from engine.solitaire.solver.packing import (
    CELLS,
    FIRST_COLUMN,
    STOCK,
    WANTED,
    WASTE,
    Shift,
    face_of,
    make,
    piles_of,
)
from engine.solitaire.solver.search import Finding, Verdict
from engine.solitaire.solver.shifts import Shifts


def line_of(board: Board, finding: Finding) -> list[Move]:
    """Every move of a finding. Raises if the rules refuse one, or if a win is not a win."""
    moves = []
    for source, target, cards in _every_shift(board, finding.path):
        # The search lifts a run into the cells at once; a player does it card by card.
        for part in [bytes([card]) for card in cards[::-1]] if target == CELLS else [cards]:
            leaves = _source(board, source, part[0])
            move = Move(leaves, _target(board, target, leaves), len(part))
            board = play(board, move)
            moves.append(move)
    if finding.verdict is Verdict.WINNABLE and not board.won:
        raise AssertionError("The solver's line does not win.")
    return moves


def _every_shift(board: Board, path: Iterable[Shift]) -> Iterator[Shift]:
    """A path with its forced shifts put back, and its columns numbered as on the table."""
    shifts, piles = Shifts(board.variant), piles_of(board)
    yield from shifts.settle(piles)
    for source, target, cards in path:
        columns = sorted(range(FIRST_COLUMN, len(piles)), key=piles.__getitem__)
        places = [*range(FIRST_COLUMN), *columns]
        shift = places[source], places[target], cards
        make(piles, shift)
        yield shift
        yield from shifts.settle(piles)


def _source(board: Board, place: int, face: int) -> Pile:
    if place not in (CELLS, WANTED):
        return _fixed_pile(place)
    piles = board.variant.cells if place == CELLS else board.variant.foundations
    return next(pile for pile in piles if (top := board.top(pile)) and face_of(top) == face)


def _target(board: Board, place: int, source: Pile) -> Pile:
    if place == CELLS:
        return board.empty(board.variant.cells)[0]
    if place == WANTED:
        return foundation_for(board, board.cards(source)[-1]) or board.variant.foundations[0]
    return _fixed_pile(place)


def _fixed_pile(place: int) -> Pile:
    if place >= FIRST_COLUMN:
        return real.COLUMNS[place - FIRST_COLUMN]
    return {STOCK: real.STOCK, WASTE: real.WASTE}[place]
