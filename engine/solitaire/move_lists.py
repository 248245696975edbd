"""Playing a typed or pasted list of moves."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.solitaire.automatic import might_finish
from engine.solitaire.history import History
from engine.solitaire.notation import read_move
from engine.solitaire.refusals import MoveError
from engine.words import counted, quoted

LONGEST_LIST = 1000
FRUITLESS_SEARCH_LIMIT = 30
"""With twins the finish takes a search. After this many fail, only a list's last move gets one."""


class Played(NamedTuple):
    history: History
    trouble: str
    """Why the list stopped early, as a sentence; empty if it did not."""


def play_list(history: History, words: Sequence[str]) -> Played:
    """Each move is a step. The list stops at an illegal move, or when the game is won."""
    if len(words) > LONGEST_LIST:
        return Played(history, f"That list is too long: {LONGEST_LIST:,} moves at the most.")
    fruitless = 0
    for done, word in enumerate(words):
        if history.board.won:
            break
        auto_finish = fruitless < FRUITLESS_SEARCH_LIMIT or done == len(words) - 1
        try:
            history = history.moved(read_move(history.board, word), auto_finish=auto_finish)
        except MoveError as why:
            kept = f" Kept the {counted(done, 'move')} before it." if done else ""
            return Played(history, f"Stopped at move {done + 1}, {quoted(word)}: {why}{kept}")
        fruitless += might_finish(history.board)
    return Played(history, "")
