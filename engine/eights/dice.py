"""Chance that repeats: the same seed gives the same rolls on every Python and every machine."""

from __future__ import annotations

import hashlib
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

from engine.eights.view import View

Item = TypeVar("Item")


class Dice:
    """Built on `Random.random` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        digest = hashlib.sha256(seed.encode()).digest()
        self.fraction = Random(int.from_bytes(digest, "big")).random

    @classmethod
    def for_view(cls, view: View, purpose: str = "play") -> Dice:
        """Seeded from what one side knows, so that no hidden card can reach a choice."""
        hand, discards = ([card.index for card in pile] for pile in (view.hand, view.discards))
        return cls(f"{purpose} {hand} {discards} {view.suit.letter} {view.stock_count}")

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def weighted(self, chances: Sequence[float]) -> int:
        """A place in a list of chances that add up to 1."""
        return bisect(list(accumulate(chances[:-1])), self.fraction())

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        fraction = self.fraction
        return sorted(items, key=lambda _: fraction())
