"""Argument types that the Crazy Eights commands share."""

from argparse import ArgumentTypeError


def positive(typed: str) -> int:
    try:
        number = int(typed)
    except ValueError:
        number = 0
    if number < 1:
        raise ArgumentTypeError(f"expected a whole number of 1 or more, not {typed!r}")
    return number
