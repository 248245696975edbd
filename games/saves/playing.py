"""A summary of the games in progress, for the pages that their path-scoped saves do not reach."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass

from games import cookies, packing
from games.catalog import GAMES, Listing
from games.saves.origin import Origin
from games.saves.save import Save

VERSION = 1
ENTRY = re.compile(r"[a-z-]+:(?:b|n[0-9]{1,10}|d[0-9]{1,5}):[0-9]{1,4}")


@dataclass(frozen=True)
class Unfinished:
    game: Listing
    origin: Origin
    move_count: int

    @property
    def address(self) -> str:
        return self.origin.resume_address(self.game)


def unfinished(text: str) -> list[Unfinished]:
    found = []
    for entry in _entries(text):
        with suppress(ValueError, KeyError):
            key, origin, move_count = entry.split(":")
            game = GAMES[key]
            found.append(
                Unfinished(
                    game,
                    Origin() if origin == "b" else Origin.unpack(game, origin),
                    packing.whole_number(move_count),
                )
            )
    return found


def noting(text: str, game: Listing, save: Save) -> str:
    """The summary, brought up to date with one save."""
    entries = {}
    for entry in _entries(text):
        key, _, rest = entry.partition(":")
        if key in GAMES:
            entries[cookies.save_key(GAMES[key], rest.startswith("d"))] = entry
    slot = cookies.save_key(game, bool(save.origin.day))
    entries.pop(slot, None)
    if save.in_progress:
        origin = "b" if save.origin.board else save.origin.pack()
        entries[slot] = f"{game.key}:{origin}:{min(save.move_count, 9999)}"
    return packing.joined(VERSION, *entries.values())


def _entries(text: str) -> list[str]:
    try:
        entries = packing.fields(text, VERSION)
    except (ValueError, packing.NewerFormat):
        return []
    return [entry for entry in entries if ENTRY.fullmatch(entry)]
