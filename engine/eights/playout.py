"""A round played to its end in a few microseconds, with every card known.

This restates the rules of `Round` on masks; the tests hold the two to the same results.
"""

from engine.eights.masks import EIGHTS, FITTING_ON, SUITS, Mask, blocked_margin, points_in

FITTING_NAMED = tuple(suit | EIGHTS for suit in SUITS)


def playout(mover: Mask, waiter: Mask, stock: list[Mask], fit: Mask) -> int:
    """The points that `mover` scores, negative if it loses, when both sides follow `tips`."""
    left = len(stock)
    sign = 1
    while waiter:
        playable = mover & fit
        while not playable and left:
            left -= 1
            mover |= stock[left]
            playable = mover & fit
        if plain := playable & ~EIGHTS:
            index = plain.bit_length() - 1
            if others := plain & ~SUITS[index & 3]:
                longest = (mover & SUITS[index & 3]).bit_count()
                while others:
                    rival = others.bit_length() - 1
                    suit = SUITS[rival & 3]
                    others &= ~suit
                    if (length := (mover & suit).bit_count()) > longest:
                        index, longest = rival, length
            mover ^= 1 << index
            fit = FITTING_ON[index]
        elif playable:
            mover ^= 1 << playable.bit_length() - 1
            longest = 0
            for suit in SUITS:
                if (length := (mover & suit).bit_count()) >= longest:
                    fit, longest = suit | EIGHTS, length
        elif not waiter & fit:
            return sign * blocked_margin(mover, waiter)
        mover, waiter, sign = waiter, mover, -sign
    return -sign * points_in(mover)
