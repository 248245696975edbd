"""Advice during a round, and a lesson after it. The coach sees only what the player sees."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.eights.hard import hard
from engine.eights.masks import suit_after
from engine.eights.round import Action, Move, Play
from engine.eights.simple import normal
from engine.eights.view import View


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: str


@dataclass(frozen=True, slots=True)
class Lesson:
    played: Play
    better: Play
    text: str


def advise(view: View) -> Advice:
    """What hard would do in the player's place, and why."""
    return _explained(view, hard(view))


def quick_advice(view: View) -> Advice:
    """Advice without any search, for when the server is busy."""
    return _explained(view, normal(view))


def review(decisions: Sequence[tuple[View, Move]]) -> Lesson | None:
    """The first choice between two last cards that hard would have made otherwise."""
    for view, move in decisions:
        if isinstance(move, Play) and len(view.hand) == 2 and not view.stock_count:
            better = hard(view)
            if isinstance(better, Play) and better != move:
                return Lesson(move, better, f"{better.card.label} beats {move.card.label}.")
    return None


def _explained(view: View, move: Move) -> Advice:
    if isinstance(move, Play):
        return Advice(move, f"{move.card.label} leaves {suit_after(move).word} to follow.")
    if move is Action.DRAW:
        return Advice(move, "Nothing in your hand fits, so draw.")
    return Advice(move, "Nothing fits and the stock is empty, so pass.")
