"""One line on what is good about a move. Each is a fact that the player could check."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from engine.cards import DECK, Rank, Suit
from engine.eights.inference import Inference
from engine.eights.masks import EIGHTS, SUITS, Mask, fitting, mask_of, suit_after
from engine.eights.options import Option, options
from engine.eights.round import Action, Move, Play
from engine.eights.view import View
from engine.words import counted

NEARLY_OUT = 3
"""With this many cards or fewer, the computer is close to going out."""


def reason_for(view: View, move: Move) -> str:
    if move is Action.DRAW:
        return "Nothing in your hand fits."
    if move is Action.PASS:
        return "Nothing in your hand fits, and the stock is empty."
    if len(view.hand) == 1:
        return f"{move.card.label} is your last card, so you go out."
    if len(view.legal_moves()) == 1:
        return f"{move.card.label} is the only card that fits."
    facts = _Facts.of(view, move)
    return next(filter(None, (reason(facts) for reason in _REASONS)), _answers_left(facts))


def endgame_reason(margin: int) -> str:
    if margin > 0:
        outcome = f"wins you at least {counted(margin, 'point')}"
    elif margin < 0:
        outcome = f"holds it to {counted(-margin, 'point')} at most"
    else:
        outcome = "keeps it from scoring"
    return f"The computer holds every card you haven’t seen, and best play from here {outcome}."


@dataclass(frozen=True, slots=True)
class _Facts:
    view: View
    option: Option
    rivals: list[Option]
    """The other plays of the same kind: other cards short of an 8, or other suits to name."""
    kept: Mask
    inference: Inference

    @classmethod
    def of(cls, view: View, play: Play) -> Self:
        hand, option = mask_of(view.hand), Option.of(play)
        rivals = [
            rival
            for rival in options(hand, fitting(view.top, view.suit))
            if (rival.play.suit is None) == (play.suit is None) and rival.fit != option.fit
        ]
        return cls(view, option, rivals, hand ^ option.card, Inference.proven(view))

    @property
    def is_eight(self) -> bool:
        return self.option.play.card.rank is Rank.EIGHT

    @property
    def held(self) -> int:
        """Cards kept in the suit that the play leaves to follow, its 8 aside."""
        return (self.kept & SUITS[self.option.suit]).bit_count()

    def answers(self, option: Option) -> int:
        return (self.inference.possible & option.fit).bit_count()

    @property
    def holding(self) -> str:
        """`you hold 3 more`."""
        more = "" if self.is_eight else " more"
        suit = self.option.suit
        aside = f" besides 8{suit.sign}" if self.kept & EIGHTS & _whole(suit) else ""
        return f"you hold {self.held}{more}{aside}"


def _eight_unloaded(facts: _Facts) -> str | None:
    view = facts.view
    by_choice = facts.is_eight and facts.kept & fitting(view.top, view.suit) & ~EIGHTS
    if not by_choice or view.opponent_count > NEARLY_OUT:
        return None
    left = counted(view.opponent_count, "card")
    return f"The computer is down to {left}, and an 8 left in your hand would cost 50 points."


def _suit_lacked(facts: _Facts) -> str | None:
    suit = facts.option.suit
    if facts.inference.possible & _whole(suit) or suit not in _suits_drawn_on(facts.view):
        return None
    holding = f", and {facts.holding}" if facts.held else ""
    return f"The computer drew on {suit.word} and has none now{holding}."


def _no_answer(facts: _Facts) -> str | None:
    if facts.answers(facts.option):
        return None
    return "The computer can hold nothing that follows this."


def _eight_saved(facts: _Facts) -> str | None:
    if facts.rivals:
        return None
    return "Nothing else fits but an 8, and an 8 will fit at any time."


def _longest_suit(facts: _Facts) -> str | None:
    suit = facts.option.suit
    length = facts.held if facts.is_eight else facts.held + 1
    others = [(facts.kept & _whole(other)).bit_count() for other in Suit if other is not suit]
    if not facts.held or length <= max(others):
        return None
    return f"{suit.word.capitalize()} are your longest suit: {facts.holding}."


def _fewest_answers(facts: _Facts) -> str | None:
    answers = facts.answers(facts.option)
    if any(facts.answers(rival) <= answers for rival in facts.rivals):
        return None
    rivals = "any other suit" if facts.is_eight else "any other card short of an 8"
    return f"This leaves the computer {counted(answers, 'possible answer')}, fewer than {rivals}."


def _most_points(facts: _Facts) -> str | None:
    shed = facts.option.points
    if any(rival.points >= shed for rival in facts.rivals):
        return None
    return f"This sheds {shed} points, more than any other card that fits, short of an 8."


def _suit_kept(facts: _Facts) -> str | None:
    if not facts.held:
        return None
    return f"The suit to follow will be {facts.option.suit.word}, and {facts.holding}."


def _answers_left(facts: _Facts) -> str:
    unseen = facts.inference.unseen
    fits = (unseen & facts.option.fit).bit_count()
    return f"Of the {counted(unseen.bit_count(), 'card')} you haven’t seen, {fits} can follow this."


_REASONS: tuple[Callable[[_Facts], str | None], ...] = (
    _eight_unloaded,
    _suit_lacked,
    _no_answer,
    _eight_saved,
    _longest_suit,
    _fewest_answers,
    _most_points,
    _suit_kept,
)
"""The most telling first."""


def _whole(suit: Suit) -> Mask:
    return mask_of(card for card in DECK if card.suit is suit)


def _suits_drawn_on(view: View) -> set[Suit]:
    suit, drawn_on = view.discards[0].suit, set()
    for seat, move, _ in view.history:
        if isinstance(move, Play):
            suit = suit_after(move)
        elif move is Action.DRAW and seat is not view.seat:
            drawn_on.add(suit)
    return drawn_on
