"""The solver at a solitaire's table: Hint, the verdict, Rewind and Show me."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.solitaire import describe, lines, solver
from engine.solitaire.history import History
from engine.solitaire.notation import write_move
from engine.solitaire.piles import STOCK
from engine.solitaire.solver import Answer, Verdict
from games import searches
from games.saves.codes import pack_line
from games.searches import Busy
from games.tables.reply import Reply

if TYPE_CHECKING:
    from games.tables.solitaire import SolitaireTable

BUSY = "The solver is busy with other games. Ask again in a moment."
UNDECIDED = "The solver can’t tell whether this can be won."
BRIEF_SHARE = 0.02
"""Of the usual budget, for a warning offline, where a tap would have to wait behind it."""


def hint(table: SolitaireTable) -> Reply:
    board = table.board
    table.note_hint()
    try:
        answer = _ask(table)
    except Busy:
        guess = solver.suggest(board)
        answer = Answer(Verdict.UNKNOWN, (guess,) if guess else (), 0)
        opinion = "The solver is busy, so this is only a quick suggestion."
    else:
        if answer.verdict is Verdict.UNWINNABLE:
            return _lost(table.history, answer)
        opinion = "This game can be won." if answer.verdict is Verdict.WINNABLE else UNDECIDED
        if board.cards(STOCK):
            opinion += " Hints see the order of the stock."
    if not answer.moves:
        return Reply(f"No move stands out. {opinion}", offer="rewind", verdict="unknown")
    move = answer.moves[0]
    return Reply(
        f"{describe.instruction(board, move)} {opinion}",
        offer="hint",
        line=pack_line(answer.moves),
        hint=write_move(board, move),
        verdict=answer.verdict.value,
    )


def verdict(table: SolitaireTable) -> Reply:
    try:
        answer = _ask(table)
    except Busy:
        return Reply(BUSY, verdict=Verdict.UNKNOWN.value)
    if answer.verdict is Verdict.WINNABLE:
        return Reply("This game can be won.", offer="show", verdict=answer.verdict.value)
    return _no_win(table.history, answer)


def warning(table: SolitaireTable) -> Reply | None:
    """Word that the game is lost, if that can be proved. It changes nothing."""
    share = BRIEF_SHARE if table.form["watch"] == "briefly" else 1
    with suppress(Busy):
        if not table.board.won and (answer := _ask(table, share)).verdict is Verdict.UNWINNABLE:
            return _lost(table.history, answer, share)
    return None


def rewind(table: SolitaireTable) -> Reply:
    history, start = table.history, table.history.attempt_start
    try:
        turning = searches.last_winnable(history.boards[start : history.cursor + 1])
    except Busy:
        return Reply(BUSY, offer="rewind")
    if turning is None:
        table.note_hint()
        return Reply("The solver found no winnable position to go back to.", offer="afresh")
    cursor, line = start + turning.index, pack_line(turning.moves)
    if cursor == history.cursor:
        table.note_hint()
        message = "No need to rewind: this game can still be won."
    else:
        earlier = history.at(cursor)
        table.keep(replace(table.save, history=earlier, hinted=True))
        what = describe.carried(earlier.board, history.steps[cursor][0])
        effect = "lost the game" if turning.proved else "is where the solver lost sight of a win"
        message = f"Move {earlier.move_count + 1}, {what}, {effect}. From here it can be won."
    return Reply(message, offer="show", line=line, verdict=Verdict.WINNABLE.value)


def show(table: SolitaireTable) -> Reply:
    if table.displaced and not table.form.get("sure"):
        message = f"It will replace your game in progress ({table.displaced.origin.label})."
        return Reply(message, panel="confirm-show")
    try:
        answer = _ask(table)
    except Busy:
        return Reply(BUSY, offer="show")
    if answer.verdict is not Verdict.WINNABLE:
        return _no_win(table.history, answer)
    table.note_hint()
    message = "Playing the solution. A game finished this way is not a win."
    return Reply(message, offer="showing", line=pack_line(answer.moves))


def step(table: SolitaireTable) -> Reply:
    """One move of Show me. It is the solver's move, so it neither begins nor wins a game."""
    line = table.line
    if not line or not lines.wins(table.board, line):
        return show(table)
    history = table.history.moved(line[0])
    table.keep(replace(table.save.assisted_to(history), hinted=True))
    reply = table.stepped(line[1:])
    reply.offer = "" if history.board.won else "showing"
    return reply


ACTIONS: dict[str, Callable[[SolitaireTable], Reply]] = {
    "hint": hint,
    "verdict": verdict,
    "rewind": rewind,
    "show": show,
    "step": step,
}


def _ask(table: SolitaireTable, share: float = 1) -> Answer:
    """The kept line stands while it is the best we have, so that hints never go in circles."""
    board, kept = table.board, table.line
    end = lines.ending(board, kept) if kept else None
    if end and end.won:
        return Answer(Verdict.WINNABLE, kept, 0)
    answer = searches.solve(board, share)
    if end and answer.verdict is Verdict.UNKNOWN:
        return Answer(Verdict.UNKNOWN, kept, answer.positions)
    return answer


def _no_win(history: History, answer: Answer) -> Reply:
    if answer.verdict is Verdict.UNWINNABLE:
        return _lost(history, answer)
    offer = "rewind" if history.attempt else ""
    return Reply(UNDECIDED, offer=offer, verdict=answer.verdict.value)


def _lost(history: History, answer: Answer, share: float = 1) -> Reply:
    at_opening = Verdict.UNWINNABLE if history.board == history.opening else None
    left = share - answer.positions / solver.table_budget(history.board.variant)
    with suppress(Busy):
        at_opening = at_opening or searches.solve(history.opening, left).verdict
    if at_opening is Verdict.UNWINNABLE:
        message, offer = "This deal could never be won, however it was played.", "new"
    elif at_opening is Verdict.WINNABLE:
        message, offer = "This game can no longer be won.", "rewind"
    else:
        message, offer = "This game can’t be won from here.", "rewind"
    return Reply(message, offer=offer, verdict=Verdict.UNWINNABLE.value)
