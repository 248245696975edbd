"""The hard level: it tries each play against many possible deals of the unseen cards."""

from itertools import islice

from engine.eights.dice import Dice
from engine.eights.inference import Inference
from engine.eights.masks import fitting_after, mask_of
from engine.eights.playout import playout
from engine.eights.round import Move, Play
from engine.eights.simple import plays_in
from engine.eights.view import View

PLAYOUTS = 600


def hard(view: View) -> Move:
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    plays = plays_in(view)
    deals = list(
        islice(Inference.from_view(view).deals(Dice.for_view(view)), PLAYOUTS // len(plays))
    )

    def conceded(play: Play) -> int:
        hand, fit = mask_of(view.hand) ^ 1 << play.card.index, fitting_after(play)
        return sum(playout(other, hand, stock, fit) for other, stock in deals)

    return min(plays, key=conceded)
