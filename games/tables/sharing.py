"""What a table offers to send to a friend."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlencode

from engine.solitaire.board_text import write_board
from engine.solitaire.notation import write_moves
from engine.words import counted
from games.catalog import Listing
from games.clock import stopwatch
from games.saves.eights import EightsSave
from games.saves.save import Save, Status
from games.saves.solitaire import SolitaireSave

LONGEST_MOVE_LINK = 200
"""In moves. Beyond it, the board itself makes the shorter link."""


class Shareable(NamedTuple):
    label: str
    text: str
    link: str = ""

    @property
    def whole(self) -> str:
        return f"{self.text} {self.link}".strip()


def shareables(game: Listing, save: Save, absolute: Callable[[str], str]) -> list[Shareable]:
    origin, found = save.origin, []
    if origin.board:
        deal_link = absolute(board_address(game, write_board(origin.board)))
    else:
        deal_link = absolute(origin.address(game))
    if save.outcome:
        found.append(
            Shareable("Your result", f"{game.name} {origin.label}: {_result(save)}", deal_link)
        )
    found.append(Shareable("This deal", "", deal_link))
    if isinstance(save, SolitaireSave) and not save.outcome:
        if save.move_count:
            found.append(Shareable("This position", "", absolute(_position_address(game, save))))
        # The text of a board with a stock would give away its order.
        if not save.history.board.variant.has_stock:
            found.append(Shareable("The board as text", write_board(save.history.board)))
    return found


def board_address(game: Listing, text: str) -> str:
    return f"{game.address}board/?{urlencode({'board': text.strip()}, safe=':')}"


def _position_address(game: Listing, save: SolitaireSave) -> str:
    history, moves = save.history, save.history.attempt
    if not save.origin.deal or not len(moves) == history.move_count <= LONGEST_MOVE_LINK:
        return board_address(game, write_board(history.board))
    query = urlencode({"moves": write_moves(history.opening, moves)})
    return f"{game.address}deal/{save.origin.deal}/?{query}"


def _result(save: Save) -> str:
    hints = "with hints" if save.hinted else "no hints"
    if isinstance(save, EightsSave):
        yours, theirs = save.game.scores
        verb = "won" if save.outcome is Status.WON else "lost"
        return f"{verb} {yours}–{theirs} against {save.category}, {hints}"
    moves = counted(save.move_count, "move")
    if save.shown or save.unranked:
        return f"solved in {moves}"
    return f"won in {moves}, {stopwatch(save.seconds)}, {hints}"
