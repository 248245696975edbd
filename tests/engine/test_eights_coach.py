"""The coach says only what is true, and blames only what clearly cost points."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import pytest

from engine.cards import Card, Rank, Suit
from engine.eights.coach import advise, quick_advice, review
from engine.eights.game import Game
from engine.eights.hard import hard
from engine.eights.inference import Inference
from engine.eights.masks import cards_in, suit_after
from engine.eights.reasons import reason_for
from engine.eights.round import Action, Move, Play, Round, Seat, fits, points
from engine.eights.simple import easy, normal
from tests.engine.eights_positions import (
    after,
    on_turn,
    opening,
    play,
    positions,
    small_endgames,
    steps,
    true_margin,
)


@dataclass
class Scene:
    """A move on the true table, hidden cards and all."""

    game: Game
    move: Move

    @property
    def table(self) -> Round:
        return self.game.round

    @property
    def play(self) -> Play:
        assert isinstance(self.move, Play)
        return self.move

    @property
    def playable(self) -> list[Card]:
        return self.table.playable(self.table.turn)

    @property
    def plain(self) -> list[Card]:
        return [card for card in self.playable if card.rank is not Rank.EIGHT]

    @property
    def kept(self) -> list[Card]:
        return [card for card in self.table.hands[self.table.turn] if card is not self.play.card]

    @property
    def theirs(self) -> list[Card]:
        return list(self.table.hands[self.table.turn.other])

    @property
    def unseen(self) -> list[Card]:
        return [*self.theirs, *self.table.stock]

    def answers(self, among: list[Card], move: Play | None = None) -> list[Card]:
        move = move or self.play
        return [card for card in among if fits(card, move.card, suit_after(move))]

    def holds(self, suit: str, count: str | None, eight: str | None) -> bool:
        kept = sum(card.suit.word == suit.lower() for card in self.kept)
        named = suit_after(self.play).word == suit.lower()
        return named and (count is None or kept == int(count) + bool(eight))

    def they_drew_on(self, suit: str) -> bool:
        return any(
            move is Action.DRAW and view.suit.word == suit
            for view, move in self.game.decisions(self.table.turn.other)
        )


def is_longest(scene: Scene, suit: str, count: str, eight: str | None) -> bool:
    hand = scene.kept if scene.play.suit is not None else [*scene.kept, scene.play.card]
    lengths = {each.word: sum(card.suit is each for card in hand) for each in Suit}
    return lengths.pop(suit.lower()) > max(lengths.values()) and scene.holds(suit, count, eight)


def leaves_fewest(scene: Scene, count: str) -> bool:
    possible = cards_in(Inference.proven(on_turn(scene.game)).possible)
    if scene.play.suit is None:
        rivals = [Play(card) for card in scene.plain]
    else:
        rivals = [Play(scene.play.card, suit) for suit in Suit]
    rivals.remove(scene.play)
    fewest_otherwise = min(len(scene.answers(possible, rival)) for rival in rivals)
    return len(scene.answers(possible)) == int(count) < fewest_otherwise


def sheds_most(scene: Scene, shed: str) -> bool:
    rivals = [points(card) for card in scene.plain if card is not scene.play.card]
    return points(scene.play.card) == int(shed) > max(rivals)


HOLDING = r"you hold (\d+)(?: more)?( besides 8.)?"
CLAIMS: dict[str, Callable[..., bool]] = {
    r"Nothing in your hand fits": lambda scene: not scene.playable,
    r"Nothing in your hand fits, and the stock is empty": (
        lambda scene: not scene.playable and not scene.table.stock
    ),
    r"(\S+) is your last card, so you go out": (
        lambda scene, label: scene.play.card.label == label and not scene.kept
    ),
    r"(\S+) is the only card that fits": (
        lambda scene, label: [card.label for card in scene.playable] == [label]
    ),
    r"The computer is down to (\d) cards?, and an 8 left in your hand would cost 50 points": (
        lambda scene, count: len(scene.theirs) == int(count) and points(scene.play.card) == 50
    ),
    rf"The computer drew on (\w+) and has none now(?:, and {HOLDING})?": (
        lambda scene, suit, count, eight: (
            scene.they_drew_on(suit)
            and all(card.suit.word != suit for card in scene.theirs)
            and scene.holds(suit, count, eight)
        )
    ),
    r"The computer can hold nothing that follows this": (
        lambda scene: not scene.answers(scene.theirs)
    ),
    r"Nothing else fits but an 8, and an 8 will fit at any time": (
        lambda scene: scene.plain == [scene.play.card] and len(scene.playable) > 1
    ),
    rf"(\w+) are your longest suit: {HOLDING}": is_longest,
    r"This leaves the computer (\d+) possible answers?, fewer than any other .*": leaves_fewest,
    r"This sheds (\d+) points, more than any other card that fits, short of an 8": sheds_most,
    rf"The suit to follow will be (\w+), and {HOLDING}": Scene.holds,
    r"Of the (\d+) cards? you haven’t seen, (\d+) can follow this": (
        lambda scene, unseen, count: (
            (len(scene.unseen), len(scene.answers(scene.unseen))) == (int(unseen), int(count))
        )
    ),
}


@cache
def reasons() -> list[tuple[Scene, str]]:
    """The reason for every legal move, good or bad, in many positions."""
    return [
        (Scene(game, move), reason_for(on_turn(game), move))
        for game in positions(30)
        for move in game.round.legal_moves()
    ]


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_reason_is_true_whenever_it_is_given(claim: str) -> None:
    given = [
        (scene, found) for scene, text in reasons() if (found := re.fullmatch(rf"{claim}\.", text))
    ]
    assert given
    for scene, found in given:
        assert CLAIMS[claim](scene, *found.groups()), found.string


def test_no_reason_goes_unchecked() -> None:
    for _, text in reasons():
        assert any(re.fullmatch(rf"{claim}\.", text) for claim in CLAIMS), text


def test_what_the_coach_promises_in_an_endgame_is_true() -> None:
    signs = set()
    for game in small_endgames(120, most_cards=13):
        advice = advise(on_turn(game))
        margin = true_margin(game.round.turn, game.round.after(advice.move))
        promise = f"at least {margin} point" if margin > 0 else f"holds it to {-margin} point"
        assert (promise if margin else "keeps it from scoring") in advice.reason
        signs.add(margin > 0)
    assert signs == {True, False}


def test_advice_is_what_hard_would_do() -> None:
    for game in positions(2):
        assert advise(on_turn(game)).move == hard(on_turn(game))


def test_quick_advice_does_not_search(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delattr("engine.eights.lookahead.Lookahead.margins")
    monkeypatch.delattr("engine.eights.endgame.Endgame.solve")
    for game in positions(8):
        advice = quick_advice(on_turn(game))
        assert advice.move in game.round.legal_moves()
        assert advice.reason == reason_for(on_turn(game), advice.move)


def test_the_review_names_a_wasted_eight() -> None:
    game = opening("3C 8S KH 6H 7H 9H TH", "AD AH AS 2D 5H 3H 4D", "9C")
    first, second = on_turn(game), on_turn(after(game, "3C 3H"))
    lesson = review([(first, hard(first)), (second, play("8S:D"))])
    assert lesson
    assert (lesson.played, lesson.better) == (play("8S:D"), hard(second))
    assert lesson.text.startswith(
        f"On your turn 2 you played 8♠ naming diamonds on 3♥. {lesson.better.card.label} was worth"
    )


def test_the_review_does_not_mistake_noise_for_a_lesson() -> None:
    # Clubs and diamonds mirror each other here, so neither nine can be the better.
    view = on_turn(opening("9C 9D 4C 4D KC KD 2S", "AD AH AS 2D 5H 3H 4H", "9H"))
    assert review([(view, play("9C"))]) is None
    assert review([(view, play("9D"))]) is None


def test_the_review_never_blames_a_hint() -> None:
    for deal in 1, 2:
        *_, finished = steps(Game.dealt(deal), hard, normal)
        assert review(finished.decisions(Seat.PLAYER)) is None


def test_the_review_of_forced_moves_is_empty() -> None:
    forced = [game for game in positions(2) if len(game.round.legal_moves()) == 1]
    assert review([(on_turn(game), game.round.legal_moves()[0]) for game in forced]) is None
    assert review([]) is None


def test_the_review_names_the_costliest_endgame_mistake_and_its_exact_cost() -> None:
    def cost(game: Game, move: Move) -> int:
        seat = game.round.turn
        return true_margin(seat, game.round) - true_margin(seat, game.round.after(move))

    made = [(game, easy(on_turn(game))) for game in small_endgames(120, most_cards=10)]
    game, move = max(made, key=lambda each: cost(*each))
    lesson = review([(on_turn(game), move) for game, move in made])
    assert lesson
    assert lesson.played == move
    assert cost(game, lesson.better) == 0
    assert f"worth {cost(game, move)} points more" in lesson.text
