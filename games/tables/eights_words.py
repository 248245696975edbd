"""What the Crazy Eights table says."""

from engine.cards import Cards
from engine.eights.describe import turns
from engine.eights.game import Game
from engine.eights.round import Action, Move, Play, Seat, hand_points, points
from engine.words import counted, listed

SUBJECTS = {Seat.PLAYER: "You", Seat.COMPUTER: "The computer"}


def news(game: Game) -> str:
    table = game.round
    latest = turns(table.history)[-2:]
    if table.result:
        last = latest[-1]
        return f"{SUBJECTS[last.seat]} {last.words}. {result(game)} {ending(game)}".strip()
    if not latest:
        said = [f"Round {game.round_number}: you lead, on {table.top.label}."]
    elif latest[-1].seat is Seat.PLAYER:
        drawn = [event.drawn.label for event in latest[-1].events if event.drawn]
        what = listed(drawn) if len(drawn) <= 3 else f"{len(drawn)} cards, the last {drawn[-1]}"
        said = [f"You drew {what}."]
    else:
        said = [f"{SUBJECTS[turn.seat]} {turn.words}." for turn in latest]
    if not table.playable(Seat.PLAYER):
        said.append("Nothing fits, so draw." if table.stock else "Nothing fits, so pass.")
    return " ".join(said)


def instruction(move: Move) -> str:
    if not isinstance(move, Play):
        return "Draw a card." if move is Action.DRAW else "Pass."
    naming = "" if move.suit is None else f" and name {move.suit.word}"
    return f"Play {move.card.label}{naming}."


def result(game: Game) -> str:
    outcome = game.round.result
    assert outcome
    if outcome.winner is None:
        return "The round is blocked and tied, so nobody scores."
    who = "You score" if outcome.winner is Seat.PLAYER else "The computer scores"
    return f"{'The round is blocked. ' * outcome.blocked}{who} {counted(outcome.points, 'point')}."


def ending(game: Game) -> str:
    if game.winner is None:
        return ""
    who = "You win" if game.winner is Seat.PLAYER else "The computer wins"
    return f"{who} the game, {max(game.scores)} to {min(game.scores)}."


def addition(hand: Cards) -> str:
    """`K♠ 4♣ make 10 + 4 = 14`"""
    cards = " ".join(card.label for card in hand)
    if len(hand) == 1:
        return f"{cards} makes {hand_points(hand)}"
    return f"{cards} make {' + '.join(str(points(card)) for card in hand)} = {hand_points(hand)}"
