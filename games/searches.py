"""The door to every long computation, so that searches cannot crowd out taps.

Each process runs one optional search at a time and turns the next away. The hard opponent has a
door of its own, at which turns wait: a game must not depend on how busy the server was.
"""

import hashlib
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Lock

from django.core.cache import cache

from engine.eights import coach
from engine.eights.game import Game
from engine.eights.levels import Level, strategy
from engine.eights.round import Seat
from engine.solitaire import solver
from engine.solitaire.board import Board
from engine.solitaire.proved import proved_deals
from engine.solitaire.solver import Answer, Turning, Verdict
from engine.solitaire.variants import Variant
from games.saves.codes import pack_board, pack_line, unpack_line

NEW_DEALS = 1_000_000
"""New games come from the first million deals, whose numbers are easy to pass on."""
KEEP_ANSWERS_SECONDS = 3600

optional_search = Lock()
hard_turn = Lock()


class Busy(Exception):
    """Another search is running."""


@contextmanager
def _door() -> Iterator[None]:
    if not optional_search.acquire(blocking=False):
        raise Busy
    try:
        yield
    finally:
        optional_search.release()


def solve(board: Board, share: float = 1) -> Answer:
    """Raises `Busy`. `share` is how much of one request's budget it may spend."""
    digest = hashlib.sha256(pack_board(board).encode()).hexdigest()[:32]
    key = f"solved:{board.variant.key}:{digest}"
    if known := cache.get(key):
        verdict, line = known.split(":")
        return Answer(Verdict(verdict), unpack_line(line), 0)
    with _door():
        answer = solver.solve(board, max(int(solver.table_budget(board.variant) * share), 1))
    if share == 1 or answer.verdict is not Verdict.UNKNOWN:
        cache.set(key, f"{answer.verdict.value}:{pack_line(answer.moves)}", KEEP_ANSWERS_SECONDS)
    return answer


def last_winnable(boards: Sequence[Board]) -> Turning | None:
    with _door():
        return solver.last_winnable(boards, solver.table_budget(boards[0].variant))


def any_deal() -> int:
    return 1 + secrets.randbelow(NEW_DEALS)


def winnable_deal(variant: Variant, other_than: int) -> int:
    try:
        with _door():
            budget = solver.table_budget(variant)
            found = solver.find_winnable_deal(variant, iter(any_deal, None), budget)
    except Busy:
        found = None
    return found or secrets.choice([deal for deal in proved_deals(variant) if deal != other_than])


def computer_turn(game: Game, level: Level) -> Game:
    if level is not Level.HARD:
        return game.after_turn(Seat.COMPUTER, strategy(level))
    with hard_turn:
        return game.after_turn(Seat.COMPUTER, strategy(level))


def advise(game: Game) -> coach.Advice:
    with _door():
        return coach.advise(game.view(Seat.PLAYER))


def review(game: Game) -> coach.Lesson | None:
    with _door():
        return coach.review(game.decisions(Seat.PLAYER))
