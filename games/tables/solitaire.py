"""A solitaire's table: moving cards, and going back and forth in the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

from engine.cards import CARDS_BY_ID
from engine.solitaire import describe, lines, taps
from engine.solitaire.automatic import safe_moves
from engine.solitaire.board import Board
from engine.solitaire.history import History
from engine.solitaire.lines import Line
from engine.solitaire.move_lists import play_list
from engine.solitaire.notation import read_move, split_moves
from engine.solitaire.piles import PILES_BY_NAME, TURN_STOCK, Move
from engine.solitaire.proved import proved_deals
from engine.solitaire.refusals import MoveError, UnreadableMove
from engine.solitaire.stuck import is_stuck
from engine.words import counted
from games import searches
from games.saves.codes import pack_line, unpack_line
from games.saves.origin import Origin
from games.saves.solitaire import SolitaireSave
from games.tables import advice, solitaire_display
from games.tables.reply import Reply
from games.tables.table import Table, unknown_command

LONGEST_LINE = 800
"""In characters, two to a move."""


class SolitaireTable(Table[SolitaireSave]):
    save_type = SolitaireSave
    template = "tables/solitaire.html"

    @property
    def history(self) -> History:
        return self.save.history

    @property
    def board(self) -> Board:
        return self.save.history.board

    @cached_property
    def line(self) -> Line:
        """The hint line that the form kept. It may be anything: replay it before trusting it."""
        return unpack_line(self.form.get("line", "")[:LONGEST_LINE])

    def dealt(self, origin: Origin) -> SolitaireSave:
        save = super().dealt(origin)
        history, self.trouble = play_list(save.history, split_moves(self.visit.moves))
        return replace(save, history=history)

    def first_deal(self, day_number: int) -> int:
        assert self.game.variant
        proved = proved_deals(self.game.variant)
        return proved[day_number % len(proved)]

    def new_deal(self) -> int:
        if self.player.preferences.is_on("winnable"):
            return searches.winnable_deal(self.board.variant, other_than=self.save.origin.deal)
        return searches.any_deal()

    def news(self) -> str:
        history = self.history
        if self.board.won:
            how = "Solved" if self.save.shown else "You won"
            return f"{how} in {counted(history.move_count, 'move')}."
        if history.cursor:
            news = describe.report(history.boards[history.cursor - 1], history.last_step)
        else:
            news = f"{self.save.origin.label.capitalize()}. Tap a card to move it."
        return f"{news} No move leads anywhere now." if is_stuck(self.board) else news

    def display(self, reply: Reply) -> dict[str, Any]:
        return solitaire_display.display(self.history, reply)

    def answer(self) -> Reply:
        before = self.board
        reply = super().answer()
        if self.board == before and not reply.line and reply.tone != "stale":
            reply.line = pack_line(self.line)
        return reply

    def play(self, action: str) -> Reply:
        actions: dict[str, Callable[[SolitaireTable], Reply]] = {
            "undo": SolitaireTable.undo,
            "redo": SolitaireTable.redo,
            "restart": SolitaireTable.restart,
            **advice.ACTIONS,
        }
        try:
            if self.board.won and action not in ("undo", "restart"):
                return Reply.refusal("This game is won. Deal a new one?")
            if action in actions:
                return actions[action](self)
            if action == "collect":
                return self.collect()
            if action == "draw" or self.form.get("tap") == "stock":
                return self.make(TURN_STOCK)
            if "tap" in self.form:
                return self.tap(self.form["tap"])
            if "move" in self.form:
                return self.typed(split_moves(self.form["move"]))
        except MoveError as why:
            return Reply.refusal(why)
        return unknown_command()

    def tap(self, card_id: str) -> Reply:
        if card_id not in CARDS_BY_ID:
            raise UnreadableMove("That card is not on the table.")
        card, board = CARDS_BY_ID[card_id], self.board
        source, size = taps.find(board, card)
        if onto := PILES_BY_NAME.get(self.form.get("onto", "")):
            return self.make(Move(source, onto, size))
        # A tap on the card that a hint lights up makes the hinted move, wherever that leads.
        if self.form.get("hint") and (line := self.line) and line[0][::2] == (source, size):
            return self.make(line[0])
        if self.form.get("pick") and taps.can_move(board, card):
            return Reply(f"Where does {card.label} go?", panel="destination", card=card.id)
        return self.make(taps.tap(board, card))

    def typed(self, words: list[str]) -> Reply:
        if not words:
            raise UnreadableMove("Type a move first: where from, then where to, such as 3h.")
        if len(words) == 1:
            onto = PILES_BY_NAME.get(self.form.get("onto", ""))
            return self.make(read_move(self.board, words[0], onto))
        history, trouble = play_list(self.history, words)
        made = history.cursor - self.history.cursor
        if made:
            save = self.save.assisted_to(history)
            # A game that a list finishes is left out of the stats altogether.
            self.keep(save if self.save.counted else replace(save, played=not save.shown))
        if trouble:
            return Reply.refusal(trouble)
        return Reply(f"Played {counted(made, 'move')}. {self.news()}")

    def make(self, move: Move) -> Reply:
        rest = lines.rest_after(self.board, self.line, move)
        applies_hint = rest is not None and "hint" in self.form
        auto_play = self.player.preferences.is_on("auto") and not applies_hint
        history = self.history.moved(move, auto_play=auto_play)
        return self.advance(history, rest if rest and len(history.last_step) == 1 else ())

    def collect(self) -> Reply:
        moves = safe_moves(self.board)
        if not moves:
            return Reply.refusal("No card can safely go up just now.")
        return self.advance(self.history.moved(*moves))

    def advance(self, history: History, line: Line = ()) -> Reply:
        """Goes on to a history that is one step further."""
        self.keep(
            replace(self.save, history=history, played=self.save.played or not self.save.counted)
        )
        return self.stepped(line)

    def stepped(self, line: Line) -> Reply:
        return Reply(
            self.news(),
            line="" if self.board.won else pack_line(line),
            flights=solitaire_display.flights(self.history),
            routine=True,
        )

    def undo(self) -> Reply:
        history = self.history
        if not history.can_undo:
            folded = history.checkpoint.board != history.opening
            return Reply.refusal("Undo reaches no further back." if folded else "Nothing to undo.")
        step, line = history.last_step, self.line
        self.go_to(history.cursor - 1)
        what = f"moving {describe.carried(self.board, step[0])}" if step else "the restart"
        return Reply(f"Undid {what}.", line=pack_line((*step, *line)) if step and line else "")

    def redo(self) -> Reply:
        if not self.history.can_redo:
            return Reply.refusal("Nothing to redo.")
        step, line = self.history.steps[self.history.cursor], self.line
        rest = line[len(step) :] if step and line[: len(step)] == step else ()
        return self.advance(self.history.at(self.history.cursor + 1), rest)

    def restart(self) -> Reply:
        if self.board == self.history.opening and not self.history.move_count:
            return Reply.refusal("This is the start of the deal already.")
        save = replace(self.save, history=self.history.restarted())
        if save.shown:
            # The solver's finish was no win, so one by hand can still be.
            save = replace(save, counted=False, shown=False, hinted=True)
        self.keep(save)
        return self.stepped(())

    def go_to(self, cursor: int) -> None:
        history = self.history.at(cursor)
        # Undoing such a restart leads back to the solver's finish.
        won = history.board.won and not self.save.counted
        self.keep(self.save.assisted_to(history) if won else replace(self.save, history=history))
