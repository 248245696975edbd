"""What the opponent's draws and passes prove about its hand, and deals that agree with it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from engine.eights.dice import Dice
from engine.eights.masks import ALL_CARDS, Mask, cards_in, fitting, fitting_after, mask_of
from engine.eights.round import HAND_SIZE, Action, Play
from engine.eights.view import View


@dataclass(frozen=True, slots=True)
class Inference:
    unseen: Mask
    """The opponent's hand and the stock together."""
    slots: tuple[Mask, ...]
    """For each card that the opponent holds, the unseen cards that it could be.

    The longest held comes first. It has sat through every draw that a later one has, so each
    slot is a subset of the next.
    """

    @classmethod
    def from_view(cls, view: View) -> Inference:
        slots = [ALL_CARDS] * HAND_SIZE
        fit = fitting(view.discards[0], view.discards[0].suit)
        for seat, move, _ in view.history:
            if seat is not view.seat:
                if isinstance(move, Play):
                    # Giving up the narrowest slot that could hold the card rules out no real hand.
                    slots.remove(next(slot for slot in slots if slot >> move.card.index & 1))
                else:
                    slots = [slot & ~fit for slot in slots]
                    if move is Action.DRAW:
                        slots.append(ALL_CARDS)
            if isinstance(move, Play):
                fit = fitting_after(move)
        unseen = ALL_CARDS & ~mask_of(view.hand) & ~mask_of(view.discards)
        return cls(unseen, tuple(slot & unseen for slot in slots))

    def chance_of_none(self, cards: Mask) -> float:
        """How likely it is that the opponent holds none of these cards."""
        chance = 1.0
        for taken, slot in enumerate(self.slots):
            others = (slot & ~cards).bit_count() - taken
            if others <= 0:
                return 0.0
            chance *= others / (slot.bit_count() - taken)
        return chance

    def deals(self, dice: Dice) -> Iterator[tuple[Mask, list[Mask]]]:
        """Endless guesses at the opponent's hand and the stock, whose last card is drawn next."""
        unseen = [1 << card.index for card in cards_in(self.unseen)]
        choices = [[card for card in unseen if card & slot] for slot in self.slots]
        fraction = dice.fraction
        while True:
            hand = 0
            for cards in choices:
                while (card := cards[int(fraction() * len(cards))]) & hand:
                    pass
                hand |= card
            yield hand, dice.shuffled([card for card in unseen if not card & hand])
