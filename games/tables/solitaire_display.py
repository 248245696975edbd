"""A solitaire's board as markup, with every legal move marked for the scripts."""

from functools import cache
from typing import Any

from django.utils.html import json_script
from django.utils.safestring import SafeString

from engine.cards import CARDS_BY_ID, DECK
from engine.solitaire import describe, taps
from engine.solitaire.automatic import next_safe_move
from engine.solitaire.board import Board
from engine.solitaire.history import History
from engine.solitaire.notation import write_move
from engine.solitaire.piles import FOUNDATION, STOCK, WASTE, Move, Pile
from engine.solitaire.rules import moves_of, play, run_length
from engine.solitaire.stuck import is_stuck
from engine.solitaire.variants import Variant
from games.saves.codes import unpack_line
from games.saves.save import Status
from games.tables import markup
from games.tables.reply import Reply

FANNED_IN_WASTE = 3


def display(history: History, reply: Reply) -> dict[str, Any]:
    board = history.board
    variant = board.variant
    hinted = unpack_line(reply.line[:2])[0] if reply.hint else None

    def row(piles: tuple[Pile, ...]) -> SafeString:
        return SafeString("".join([_pile(board, pile, hinted) for pile in piles]))

    status = Status.WON if board.won else Status.STUCK if is_stuck(board) else Status.PLAYING
    shown: dict[str, Any] = {
        "status": status.value,
        "layout": _layout(variant),
        "stock": "",
        "cells": row(variant.cells),
        "foundations": row(variant.foundations),
        "columns": row(variant.columns),
        "can_undo": history.can_undo,
        "can_redo": history.can_redo,
        "move_count": history.move_count,
        "can_collect": next_safe_move(board) is not None,
    }
    if variant.has_stock:
        lit = hinted is not None and hinted.source is STOCK
        shown["stock"] = markup.stock(len(board.cards(STOCK)), "Turn a card", hinted=lit)
        shown["waste"] = row((WASTE,))
        shown["waste_count"] = len(board.cards(WASTE))
    if reply.panel == "destination":
        moves = moves_of(board, *board.locate(CARDS_BY_ID[reply.card]))
        shown["destinations"] = {write_move(board, m): describe.carried(board, m) for m in moves}
    return shown


def flights(history: History) -> str:
    """The cards of the last step, in the order that they moved."""
    if not history.last_step:
        return "deal"
    board, order = history.boards[history.cursor - 1], []
    for move in history.last_step:
        card_id = f"card-{board.moving(move)[0].id}"
        order.append(f"{card_id}:stock" if move.source is STOCK else card_id)
        board = play(board, move)
    return " ".join(order)


@cache
def builds_on(variant: Variant) -> SafeString:
    """For each face, the faces that it may lie on: a long press lights them up."""
    parents = {card.code: sorted({p.code for p in variant.parents[card]}) for card in DECK}
    return json_script(parents, "builds-on")


def _pile(board: Board, pile: Pile, hinted: Move | None) -> str:
    cards, movable = board.piles[pile.slot], run_length(board, pile)
    resting = cards[: len(cards) - movable]
    if pile.kind is FOUNDATION:
        items = [markup.covered(card) for card in resting]
    elif pile is WASTE:
        items = [markup.picture(card) for card in resting[: 1 - FANNED_IN_WASTE]]
        items += [markup.button(card) for card in resting[1 - FANNED_IN_WASTE :]]
    else:
        items = [markup.button(card) for card in resting]
    for size in range(movable, 0, -1):
        items.append(markup.button(cards[-size], _marks(board, pile, size, hinted)))
    lit = " data-hinted" if hinted and hinted.target is pile else ""
    return markup.pile(pile.name, _label(pile, not cards), len(cards), items, lit)


def _marks(board: Board, pile: Pile, size: int, hinted: Move | None) -> str:
    moves = moves_of(board, pile, size)
    targets = " ".join([f"{move.target.name}:{write_move(board, move)}" for move in moves])
    if hinted in moves:
        return f' data-moves="{targets}" data-to="{hinted.target.name}" data-hinted'
    tapped = taps.preferred(board, moves)
    return f' data-moves="{targets}"' + (f' data-to="{tapped.target.name}"' if tapped else "")


@cache
def _label(pile: Pile, empty: bool) -> str:
    return pile.label.capitalize() + (", empty" if empty else "")


@cache
def _layout(variant: Variant) -> str:
    """Classes that tell the style sheet how many cards lie side by side."""
    top = len(variant.cells) + len(variant.foundations) + 3 * variant.has_stock
    crowded = " crowded" if top > variant.column_count else ""
    return f"columns-{variant.column_count} across-{max(top, variant.column_count)}{crowded}"
