"""Small pieces of English that the games' messages share."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Sequence[str]) -> str:
    """`a, b and c`."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def quoted(typed: str, longest: int = 20) -> str:
    """Something that a player typed, cut short enough to repeat in a message."""
    return f"“{typed}”" if len(typed) <= longest else f"“{typed[:longest]}…”"
