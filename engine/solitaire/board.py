"""A position: which cards lie in which pile."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from engine.cards import Card, Cards
from engine.shuffle import shuffled
from engine.solitaire.piles import PILES, STOCK, WASTE, Move, Pile
from engine.solitaire.variants import Variant


class Board(NamedTuple):
    variant: Variant
    piles: tuple[Cards, ...]
    """Indexed by `Pile.slot`. The last card of a pile is its top, the exposed one."""

    @classmethod
    def of(cls, variant: Variant, piles: Mapping[Pile, Iterable[Card]]) -> Board:
        return cls(variant, tuple(tuple(piles.get(pile, ())) for pile in PILES))

    @classmethod
    def dealt(cls, variant: Variant, deal: int) -> Board:
        deck = shuffled(deal, variant.decks)
        spread, rest = deck[: variant.dealt_to_columns], deck[variant.dealt_to_columns :]
        piles: list[Cards] = [()] * len(PILES)
        for place, column in enumerate(variant.columns):
            piles[column.slot] = spread[place :: variant.column_count]
        if variant.has_stock:
            piles[STOCK.slot] = rest[::-1]
        for cell, card in zip(variant.cells, rest, strict=False):
            piles[cell.slot] = (card,)
        return cls(variant, tuple(piles))

    def cards(self, pile: Pile) -> Cards:
        return self.piles[pile.slot]

    def top(self, pile: Pile) -> Card | None:
        cards = self.piles[pile.slot]
        return cards[-1] if cards else None

    def moving(self, move: Move) -> Cards:
        """The cards that a move would carry."""
        return self.piles[move.source.slot][-move.size :]

    def empty(self, piles: Iterable[Pile]) -> list[Pile]:
        return [pile for pile in piles if not self.piles[pile.slot]]

    def spare_columns(self, target: Pile) -> int:
        """The empty columns in which a run can rest on its way to a target."""
        if self.variant.kings_only:
            return 0
        return sum(column is not target for column in self.empty(self.variant.columns))

    def locate(self, card: Card) -> tuple[Pile, int]:
        """The pile that holds a card, and how many cards it is from the top, itself included."""
        for pile, cards in zip(PILES, self.piles, strict=True):
            if card in cards:
                return pile, len(cards) - cards.index(card)
        raise LookupError(card)

    @property
    def cards_home(self) -> int:
        return sum(len(self.piles[pile.slot]) for pile in self.variant.foundations)

    @property
    def won(self) -> bool:
        return self.cards_home == len(self.variant.deck)

    @property
    def complete(self) -> bool:
        """Whether this is a position of its game: every card once, each where it could be."""
        variant = self.variant
        indexes = sorted(card.index for cards in self.piles for card in cards)
        return (
            indexes == list(range(len(variant.deck)))
            and not any(self.cards(pile) for pile in PILES if pile not in variant.piles)
            and all(len(self.cards(cell)) <= 1 for cell in variant.cells)
            and all(
                card.rank == height and card.suit is cards[0].suit
                for cards in map(self.cards, variant.foundations)
                for height, card in enumerate(cards, 1)
            )
        )

    def likeness(self) -> Hashable:
        """Equal for boards that differ only in the order of their piles, or in swapped twins."""

        def faces(piles: Iterable[Pile]) -> tuple[str, ...]:
            return tuple(sorted("".join(card.code for card in self.cards(pile)) for pile in piles))

        variant = self.variant
        return faces(variant.columns), faces(variant.cells), faces([STOCK]), faces([WASTE])
