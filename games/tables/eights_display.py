"""A game of Crazy Eights as markup. Until the round ends it names no hidden card."""

from typing import Any

from django.utils.safestring import SafeString

from engine.cards import Card, Cards, Rank, Suit
from engine.eights.describe import Turn, turns
from engine.eights.game import Game
from engine.eights.levels import Level
from engine.eights.round import Action, Play, Round, Seat, hand_points, needs_suit
from games.saves.eights import outcome_of
from games.saves.save import Status
from games.tables import eights_words, markup
from games.tables.reply import Reply

SUIT_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)
"""The colours alternate, so that the suits stand apart in a hand."""
DISCARDS_SHOWN = 3


def display(game: Game, level: Level, reply: Reply) -> dict[str, Any]:
    table, played = game.round, turns(game.round.history)
    moves, hand = table.legal_moves(), table.hands[Seat.PLAYER]
    computers = [turn for turn in played if turn.seat is Seat.COMPUTER]
    shown: dict[str, Any] = {
        "status": _status(game).value,
        "layout": "",
        "result": None,
        "round_number": game.round_number,
        "scores": game.scores,
        "levels": [(each.value, each is level) for each in Level],
        "opponent": _opponent(table),
        "opponent_count": len(table.hands[Seat.COMPUTER]),
        "said": computers[-1].words if computers else "",
        "stock": markup.stock(
            len(table.stock), "Draw a card", Action.DRAW in moves, reply.hint == "draw"
        ),
        "discard": _discard(table),
        "suit": table.suit,
        "suit_named": table.top.rank is Rank.EIGHT and not table.result,
        "hand": _hand(table, played, reply),
        "must_draw": Action.DRAW in moves,
        "must_pass": Action.PASS in moves,
        "plays": [f"{eights_words.SUBJECTS[turn.seat]} {turn.words}." for turn in played],
        "gone": [(suit, _ranks(table.discards, suit)) for suit in SUIT_ORDER],
    }
    if reply.panel == "suit":
        others = [card.suit for card in hand if card.rank is not Rank.EIGHT]
        shown["suits"] = [(suit, others.count(suit)) for suit in SUIT_ORDER]
    if table.result:
        shown["result"] = _result(game)
    return shown


def flights(before: Game, after: Game) -> str:
    """The cards that moved between two states, in order."""
    table, same_round = after.round, before.round_number == after.round_number
    events = table.history[len(before.round.history) :] if same_round else table.history
    order = [] if same_round else ["deal"]
    draws_left = sum(e.seat is Seat.COMPUTER and e.move is Action.DRAW for e in events)
    for seat, move, drawn in events:
        if isinstance(move, Play):
            order.append(f"card-{move.card.id}{':opponent' if seat is Seat.COMPUTER else ''}")
        elif drawn and seat is Seat.PLAYER:
            order.append(f"card-{drawn.id}:stock")
        elif drawn:
            order.append(f"back-{len(table.hands[seat]) - draws_left}:stock")
            draws_left -= 1
    return " ".join(order)


def _status(game: Game) -> Status:
    return outcome_of(game) or (Status.ROUND_OVER if game.round.result else Status.PLAYING)


def _sorted(hand: Cards) -> Cards:
    def place(card: Card) -> tuple[bool, int, int]:
        return card.rank is Rank.EIGHT, SUIT_ORDER.index(card.suit), card.rank

    return tuple(sorted(hand, key=place))


def _opponent(table: Round) -> SafeString:
    hand = table.hands[Seat.COMPUTER]
    cards = (
        map(markup.picture, _sorted(hand)) if table.result else map(markup.back, range(len(hand)))
    )
    return SafeString(markup.pile("opponent", "The computer’s hand", len(hand), cards))


def _discard(table: Round) -> SafeString:
    cards = [*map(markup.covered, table.discards[-DISCARDS_SHOWN:-1]), markup.picture(table.top)]
    label, marks = f"Discards, {table.suit.word} to follow", f' data-suit="{table.suit.letter}"'
    return SafeString(markup.pile("discard", label, len(table.discards), cards, marks))


def _hand(table: Round, played: list[Turn], reply: Reply) -> SafeString:
    hand = table.hands[Seat.PLAYER]
    playable = [] if table.result else table.playable(Seat.PLAYER)
    own_turns = [turn for turn in played if turn.seat is Seat.PLAYER]
    drawn = [event.drawn for event in own_turns[-1].events] if own_turns else []
    items = []
    for card in _sorted(hand):
        if card not in playable:
            marks = ' aria-disabled="true"'
        else:
            marks = ' data-moves="discard:"' + ' data-to="discard"' * (not needs_suit(card, hand))
        marks += " data-drawn" * (card in drawn) + " data-hinted" * (card.id == reply.card)
        items.append(markup.button(card, marks, ", just drawn" * (card in drawn)))
    return SafeString(markup.pile("hand", "Your hand", len(hand), items))


def _ranks(cards: Cards, suit: Suit) -> str:
    return " ".join(rank.label for rank in sorted(c.rank for c in cards if c.suit is suit))


def _result(game: Game) -> dict[str, Any]:
    hands, outcome = game.round.hands, game.round.result
    assert outcome
    owners = {Seat.COMPUTER: "Its hand", Seat.PLAYER: "Your hand"}
    sums = [
        f"{owner}: {eights_words.addition(_sorted(hands[seat]))}"
        for seat, owner in owners.items()
        if hands[seat]
    ]
    if outcome.blocked:
        low, high = sorted(map(hand_points, hands))
        sums.append(f"The lighter hand scores the difference: {high} − {low} = {outcome.points}")
    return {"ending": eights_words.ending(game), "score": eights_words.result(game), "sums": sums}
