"""Tables of deal numbers that ship with the engine, with one column for each game."""

import csv
from functools import cache
from importlib.resources import files


@cache
def read_deals(file_name: str, game_key: str) -> tuple[int, ...]:
    """One game's column. Raises `KeyError` for a game that the table lacks."""
    text = files(__name__).joinpath(file_name).read_text(encoding="ascii")
    header, *rows = csv.reader(text.splitlines())
    place = {key: place for place, key in enumerate(header)}[game_key]
    return tuple(int(row[place]) for row in rows)
