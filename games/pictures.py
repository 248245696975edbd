"""The small picture of each game's table: a real deal, in miniature."""

from functools import cache
from typing import Any

from engine.eights.round import Round, Seat
from engine.solitaire.board import Board
from games.catalog import Listing

PICTURED_DEAL = 617


@cache
def picture(game: Listing) -> dict[str, Any]:
    if not game.variant:
        table = Round.dealt(PICTURED_DEAL, 1)
        return {"hand": table.hands[Seat.PLAYER], "discard": table.top}
    board = Board.dealt(game.variant, PICTURED_DEAL)
    return {
        "cells": [board.top(cell) for cell in game.variant.cells],
        "columns": [board.cards(column) for column in game.variant.columns],
    }
