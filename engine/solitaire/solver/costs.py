"""How far a position looks from a win. The costs order the search and never change a verdict."""

from dataclasses import dataclass

from engine.cards import Rank
from engine.solitaire.solver.packing import (
    CELLS,
    FIRST_COLUMN,
    GAP,
    STOCK,
    SUIT_STEP,
    WANTED,
    WASTE,
    Memo,
    Piles,
    Position,
)
from engine.solitaire.solver.shifts import parent_faces
from engine.solitaire.variants import Variant


@dataclass(frozen=True)
class Weights:
    move: int = 10
    column_card: int = 10
    loose_card: int = 40
    blocking_card: int = 15
    covering_card: int = 10
    used_column: int = 10
    full_cell: int = 45
    waste_card: int = 80


def weights_for(variant: Variant) -> Weights:
    if variant.has_stock:
        return Weights(move=0, covering_card=0, used_column=60)
    return Weights()


class Costs:
    def __init__(self, variant: Variant) -> None:
        self.weights = weights_for(variant)
        self._parents = parent_faces(variant.building)
        self._column = Memo(self._column_cost)

    def of(self, piles: Piles, position: Position) -> int:
        weights = self.weights
        cost = sum(map(self._column.__getitem__, piles[FIRST_COLUMN:]))
        cost += weights.full_cell * len(piles[CELLS])
        cost += weights.waste_card * (len(piles[WASTE]) + len(piles[STOCK]))
        if weights.covering_card:
            rest = position[6 + len(piles[CELLS]) :] + b"\xff"
            for card in piles[WANTED]:
                if (place := rest.find(card)) >= 0:
                    cost += weights.covering_card * (rest.find(GAP, place) - place - 1)
        return cost

    def _column_cost(self, column: bytes) -> int:
        if not column:
            return 0
        weights, card, below = self.weights, column[-1], column[:-1]
        cost = self._column[below] + weights.column_card
        if not below:
            return cost + weights.used_column + weights.loose_card * (card % SUIT_STEP != Rank.KING)
        if below[-1] not in self._parents[card]:
            cost += weights.loose_card
        if any(card - card % SUIT_STEP < other < card for other in below):
            cost += weights.blocking_card
        return cost
