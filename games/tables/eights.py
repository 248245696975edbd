"""The Crazy Eights table: the player moves, and the computer answers in the same response."""

from dataclasses import replace
from typing import Any

from engine.cards import CARDS_BY_ID, SUITS_BY_LETTER
from engine.eights import coach
from engine.eights.game import Game
from engine.eights.levels import Level
from engine.eights.round import Action, IllegalMove, Move, Play, Seat, needs_suit
from games import searches
from games.preferences import LEVELS
from games.saves.eights import EightsSave
from games.searches import NEW_DEALS, Busy
from games.tables import eights_display, eights_words
from games.tables.reply import Reply
from games.tables.table import Table, unknown_command


class EightsTable(Table[EightsSave]):
    save_type = EightsSave
    template = "tables/eights.html"

    @property
    def level(self) -> Level:
        return self.player.preferences.level

    def first_deal(self, day_number: int) -> int:
        return 1 + day_number % NEW_DEALS

    def new_deal(self) -> int:
        return searches.any_deal()

    def news(self) -> str:
        return eights_words.news(self.save.game)

    def display(self, reply: Reply) -> dict[str, Any]:
        return eights_display.display(self.save.game, self.level, reply)

    def play(self, action: str) -> Reply:
        form = self.form
        actions = {
            "draw": self.draw,
            "pass": lambda: self.make(Action.PASS),
            "next-round": self.next_round,
            "hint": self.hint,
            "review": self.review,
        }
        try:
            if action in actions:
                return actions[action]()
            if form.get("tap") == "stock":
                return self.draw()
            if "tap" in form or "suit" in form:
                return self.tap(form.get("tap") or form.get("eight", ""), form.get("suit", ""))
            if "level" in form:
                return self.choose_level(form["level"])
        except IllegalMove as why:
            return Reply.refusal(why)
        if action in ("undo", "redo", "restart"):
            return Reply.refusal("Crazy Eights has no going back: it would reveal cards.")
        return unknown_command()

    def tap(self, card_id: str, suit_letter: str) -> Reply:
        table = self.save.game.round
        card, hand = CARDS_BY_ID.get(card_id), table.hands[Seat.PLAYER]
        if card is None or card not in hand:
            raise IllegalMove("Tap a card in your hand.")
        if table.result or not needs_suit(card, hand):
            return self.make(Play(card))
        suit = SUITS_BY_LETTER.get(suit_letter.upper())
        if suit is None:
            return Reply(f"Name a suit for {card.label}.", panel="suit", card=card.id)
        return self.make(Play(card, suit))

    def draw(self) -> Reply:
        game = self.save.game.after(Action.DRAW)
        while self.player.preferences.is_on("draw") and game.round.legal_moves() == [Action.DRAW]:
            game = game.after(Action.DRAW)
        return self._answered(game, plays=0)

    def make(self, move: Move) -> Reply:
        return self._answered(self.save.game.after(move), plays=isinstance(move, Play))

    def next_round(self) -> Reply:
        return self._answered(self.save.game.next_round(), plays=0)

    def choose_level(self, name: str) -> Reply:
        if name not in LEVELS:
            return Reply.refusal("The levels are easy, normal and hard.")
        self.player.store_preferences(self.player.preferences.updated({"level": name}))
        counts_as = f" This game will count as {self._easiest().value}." * self.save.at_stake
        return Reply(f"The computer now plays at {name}.{counts_as}")

    def hint(self) -> Reply:
        game = self.save.game
        if game.round.result:
            raise IllegalMove("This round is over.")
        self.note_hint()
        try:
            advice, caveat = searches.advise(game), ""
        except Busy:
            advice = coach.quick_advice(game.view(Seat.PLAYER))
            caveat = " The coach is busy, so this is only a quick suggestion."
        move = advice.move
        message = f"{eights_words.instruction(move)} {advice.reason}{caveat}"
        if not isinstance(move, Play):
            return Reply(message, hint=move.value)
        suit = "" if move.suit is None else move.suit.letter
        return Reply(message, offer="coach", hint=move.card.id, card=move.card.id, suit=suit)

    def review(self) -> Reply:
        if not self.save.game.round.result:
            raise IllegalMove("The review comes when the round is over.")
        try:
            lesson = searches.review(self.save.game)
        except Busy:
            return Reply("The coach is busy with other games. Ask again in a moment.")
        return Reply(lesson.text if lesson else "No choice of yours clearly cost you this round.")

    def _answered(self, game: Game, plays: int) -> Reply:
        before = self.save
        game = searches.computer_turn(game, self.level)
        self.keep(
            replace(
                before,
                game=game,
                played=True,
                easiest=self._easiest(),
                player_moves=before.player_moves + plays,
            )
        )
        return Reply(self.news(), flights=eights_display.flights(before.game, game), routine=True)

    def _easiest(self) -> Level:
        return min(self.save.easiest, self.level, key=list(Level).index)
