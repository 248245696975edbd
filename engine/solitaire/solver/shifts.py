"""The rules again, on packed piles: which shifts are forced, and which are worth a try.

Whatever a thorough search leaves out here, `docs/solver.md` shows that no win depends on it.
"""

from collections.abc import Iterator, Sequence
from functools import cache

from engine.cards import DECK, Rank, Suit
from engine.solitaire.solver.packing import (
    CELLS,
    FIRST_COLUMN,
    STOCK,
    SUIT_STEP,
    WANTED,
    WASTE,
    Memo,
    Piles,
    Shift,
    face_of,
    make,
)
from engine.solitaire.variants import Building, Variant


@cache
def parent_faces(building: Building) -> dict[int, tuple[int, ...]]:
    """For each face, the faces that it may lie on."""
    return {
        face_of(card): tuple(face_of(other) for other in DECK if building.allows(card, other))
        for card in DECK
    }


class Shifts:
    """One game's moves. It remembers what it learns about piles, so each search has its own."""

    def __init__(self, variant: Variant) -> None:
        self._cell_count = variant.cell_count
        self._kings_only = variant.kings_only
        self._in_suit = variant.building is Building.IN_SUIT
        self._one_parent_each = self._in_suit and variant.decks == 1
        self._parents = parent_faces(variant.building)
        self._columns = range(FIRST_COLUMN, FIRST_COLUMN + variant.column_count)
        self._stacks = range(WASTE if variant.has_stock else FIRST_COLUMN, self._columns.stop)
        self._safe = Memo(self._safe_cards)
        self._runs = Memo(self._runs_of)

    def settle(self, piles: Piles) -> list[Shift]:
        """Make the shifts that can never spoil a win, and return them."""
        made = []
        while shift := self._forced(piles):
            make(piles, shift)
            made.append(shift)
        return made

    def choices(self, piles: Piles, thorough: bool) -> list[Shift]:
        """The shifts to try. Only a thorough search splits runs freely and takes cards back."""
        wanted, parents = piles[WANTED], self._parents
        exposed: dict[int, list[int]] = {}
        spaces = []
        for place in self._columns:
            if column := piles[place]:
                exposed.setdefault(column[-1], []).append(place)
            else:
                spaces.append(place)
        free_cells = self._cell_count - len(piles[CELLS])
        longest_onto_card = longest_into_space = free_cells + 1
        if spaces and not self._kings_only:
            longest_onto_card <<= len(spaces)
            longest_into_space <<= len(spaces) - 1

        shifts = []
        for source, cards in self._movable(piles, thorough):
            head, size = cards[0], len(cards)
            if size <= longest_onto_card:
                for parent in parents[head]:
                    if parent in exposed:
                        for target in exposed[parent]:
                            shifts.append((source, target, cards))
            if (
                spaces
                and size <= longest_into_space
                and (head % SUIT_STEP == Rank.KING or not self._kings_only)
                and (source < FIRST_COLUMN or size < len(piles[source]))
            ):
                shifts.append((source, spaces[0], cards))
            if size <= free_cells and source != CELLS:
                shifts.append((source, CELLS, cards))
        for source in self._stacks:
            if (pile := piles[source]) and pile[-1] in wanted:
                shifts.append((source, WANTED, pile[-1:]))
        for card in piles[CELLS]:
            if card in wanted:
                shifts.append((CELLS, WANTED, bytes([card])))
        if piles[STOCK]:
            shifts.append((STOCK, WASTE, piles[STOCK][-1:]))
        return shifts

    def _movable(self, piles: Piles, thorough: bool) -> Iterator[tuple[int, bytes]]:
        """The cards that can be picked up, and from where."""
        wanted, cells = piles[WANTED], piles[CELLS]
        for source in self._columns:
            if column := piles[source]:
                whole_run, parts = self._runs[column]
                yield source, whole_run
                for part, uncovered in parts:
                    if thorough or uncovered in wanted:
                        yield source, part
        for place in range(len(cells)):
            yield CELLS, cells[place : place + 1]
        if piles[WASTE]:
            yield WASTE, piles[WASTE][-1:]
        if thorough and not self._one_parent_each:
            for card in wanted:
                if card % SUIT_STEP != Rank.ACE:
                    yield WANTED, bytes([card - 1])

    def _forced(self, piles: Piles) -> Shift | None:
        """A safe card going up, or a cell's card dropping onto its only parent."""
        safe, cells = self._safe[piles[WANTED]], piles[CELLS]
        for source in self._stacks:
            if (pile := piles[source]) and pile[-1] in safe:
                return source, WANTED, pile[-1:]
        for card in cells:
            if card in safe:
                return CELLS, WANTED, bytes([card])
        if self._one_parent_each and cells:
            for target in self._columns:
                if (pile := piles[target]) and pile[-1] - 1 in cells:
                    return CELLS, target, bytes([pile[-1] - 1])
        return None

    def _runs_of(self, column: bytes) -> tuple[bytes, Sequence[tuple[bytes, int]]]:
        """A column's whole run, and each shorter one with the card that it lies on."""
        parts = []
        start = len(column) - 1
        while start and column[start - 1] in self._parents[column[start]]:
            parts.append((column[start:], column[start - 1]))
            start -= 1
        return column[start:], parts

    def _safe_cards(self, wanted: bytes) -> frozenset[int]:
        """The cards that can go up and could never be needed in the columns again."""
        lowest = wanted[:: len(wanted) // len(Suit)]
        if self._in_suit:
            return frozenset(lowest)
        clubs, diamonds, hearts, spades = (card % SUIT_STEP for card in lowest)
        black, red = min(clubs, spades), min(diamonds, hearts)
        safe_black, safe_red = min(red + 1, black + 2), min(black + 1, red + 2)
        limits = safe_black, safe_red, safe_red, safe_black
        return frozenset(
            card for card, limit in zip(lowest, limits, strict=True) if card % SUIT_STEP <= limit
        )
