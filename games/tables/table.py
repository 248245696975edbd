"""What the five tables share: finding the game, guarding the save, and keeping the stats."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from engine.shuffle import LAST_DEAL
from games import clock
from games.catalog import Listing
from games.packing import whole_number
from games.player import Player, Unreadable
from games.saves.origin import Origin, read_deal_number
from games.saves.save import LONGEST_CLOCK, Save
from games.stats.game_stats import GameStats
from games.tables.reply import Reply

S = TypeVar("S", bound=Save)
Form = Mapping[str, str]

LONGEST_UNTIMED_PAUSE = 120
"""With scripts off we cannot tell thinking from being away, so a pause counts for this at most."""
NEWER = "Your saved game comes from a newer version of Card Table, and can’t be opened here."


@dataclass(frozen=True)
class Visit:
    """What an address asks for."""

    address: str
    origin: Origin | None = None
    """`None` asks for the game in progress."""
    moves: str = ""

    @property
    def daily(self) -> bool:
        return bool(self.origin and self.origin.day)

    @property
    def is_position(self) -> bool:
        return bool(self.moves or (self.origin and self.origin.board))


class Table(ABC, Generic[S]):
    save_type: type[S]
    template: str

    def __init__(self, player: Player, game: Listing, visit: Visit, form: Form) -> None:
        self.player, self.game, self.form = player, game, form
        self.address, self.visit = visit.address, visit
        self.stats = player.stats(game)
        self.stored = stored = player.save(self.save_type, game, visit.daily)
        self.trouble = ""
        if (
            isinstance(stored, Save)
            and not visit.is_position
            and visit.origin in (None, stored.origin)
        ):
            self.save: S = stored
        else:
            self.save = self.dealt(visit.origin or self._first_origin())

    @property
    def adopted(self) -> bool:
        """Whether the game on show is the saved one. A link's game is not, until a move."""
        return self.save is self.stored

    @property
    def revision(self) -> int:
        return self.stored.revision if isinstance(self.stored, Save) else 0

    @property
    def displaced(self) -> S | None:
        """The game in progress that a move here would replace."""
        stored = self.stored
        if isinstance(stored, Save) and not self.adopted and stored.in_progress:
            return stored
        return None

    @property
    def displaced_address(self) -> str:
        return self.displaced.origin.resume_address(self.game) if self.displaced else ""

    @property
    def needs_consent(self) -> bool:
        if self.visit.daily and self.displaced:
            return not self.displaced.counted
        return self.stored is Unreadable.NEWER

    def dealt(self, origin: Origin) -> S:
        won_before = origin.day is not None and origin.day in self.stats.dailies
        return replace(
            self.save_type.fresh(self.game, origin),
            unranked=self.visit.is_position or won_before,
            hinted=bool(self.form.get("helped")),
        )

    def greeting(self) -> Reply:
        """What the table says when it has been asked nothing."""
        if self.stored is Unreadable.NEWER:
            return Reply(NEWER, panel="replace")
        if self.needs_consent and self.displaced:
            loss = " Replacing it counts as a loss." * self.displaced.at_stake
            message = f"You haven’t finished the {self.displaced.origin.label}.{loss}"
            return Reply(message, panel="replace")
        notes = [self.trouble] if self.trouble else []
        if self.stored is Unreadable.DAMAGED:
            notes.append("Your saved game was damaged, so here is a fresh deal.")
        if self.displaced:
            notes.append(self._caution())
        elif self.visit.daily and self.save.unranked and not self.save.played:
            notes.append("You have won this daily already, so it won’t count again.")
        return Reply(" ".join(notes) or self.news(), offer="resume" if self.displaced else "")

    def answer(self) -> Reply:
        """Carries out the form's one command."""
        form = self.form
        if form.get("seen", str(self.revision)) != str(self.revision):
            return self._stale()
        reply = self._command(form.get("action", ""))
        if self.save.hinted and not self.adopted:
            reply.helped = "yes"
        if self.displaced and not reply.panel and self._caution() not in reply.message:
            reply.message += f" {self._caution()}"
        return reply

    def _caution(self) -> str:
        assert self.displaced
        return f"A move here will replace your game in progress ({self.displaced.origin.label})."

    def _stale(self) -> Reply:
        if self.adopted:
            return Reply("This game moved on in another tab. Here it is as it stands.", "stale")
        reply = self.greeting()
        message = f"Your saved game changed in another tab, so nothing moved. {reply.message}"
        return replace(reply, message=message, tone="stale")

    def _command(self, action: str) -> Reply:
        if action == "new":
            return self._new_game()
        if action == "start" and self.needs_consent:
            self.keep(self.save)
            return Reply(self.news(), flights="deal", routine=True)
        if action == "share":
            return Reply(self.news(), panel="share")
        if "deal" in self.form:
            return self._go_to_deal(self.form["deal"])
        if action == "cancel" or self.needs_consent:
            return self.greeting()
        return self.play(action)

    def keep(self, save: S) -> None:
        """Stores the game's next state, and enters it in the stats."""
        stats, before = self.stats, self.save
        if not self.adopted and isinstance(self.stored, Save):
            stats = stats.abandoning(self.stored)
        if before.in_progress:
            save = replace(save, seconds=self._clock_reading())
        elif not before.played and save.origin.day == clock.today():
            save = replace(save, begun_on_its_day=True)
        self._store(save, stats.following(before, save, clock.today()))
        if self.visit.is_position:
            self.address = self.game.address

    def note_hint(self) -> None:
        if self.save.hinted:
            return
        # Saving a link's game would replace the one in progress, so the form remembers instead.
        if self.adopted or self.stored is None or (self.visit.daily and not self.displaced):
            self.keep(replace(self.save, hinted=True))
        else:
            self.save = replace(self.save, hinted=True)

    def _store(self, save: S, stats: GameStats) -> None:
        counted = save.counted or bool(save.outcome)
        self.save = self.stored = replace(save, revision=self.revision + 1, counted=counted)
        self.player.store_save(self.game, self.save)
        if stats != self.stats:
            self.stats = stats
            self.player.store_stats(self.game, stats)

    def _new_game(self) -> Reply:
        if self.visit.daily:
            free = type(self)(self.player, self.game, Visit(self.game.address), self.form)
            reply = free._new_game()
            return reply if reply.panel else Reply(leave_for=self.game.address)
        stored = self.stored
        if not self.form.get("sure"):
            if stored is Unreadable.NEWER:
                return Reply(NEWER, panel="confirm-new")
            if isinstance(stored, Save) and stored.at_stake:
                message = f"Your unfinished game ({stored.origin.label}) would count as a loss."
                return Reply(message, panel="confirm-new")
        stats = self.stats.abandoning(stored) if isinstance(stored, Save) else self.stats
        self._store(self.save_type.fresh(self.game, Origin(self.new_deal())), stats)
        self.address = self.game.address
        return Reply(self.news(), flights="deal", routine=True)

    def _go_to_deal(self, typed: str) -> Reply:
        try:
            return Reply(leave_for=Origin(read_deal_number(typed)).address(self.game))
        except ValueError as why:
            return Reply.refusal(why)

    def _first_origin(self) -> Origin:
        # The form names the deal that it showed, in case midnight has passed since.
        with suppress(ValueError):
            if shown := whole_number(self.form.get("shown", ""), LAST_DEAL):
                return Origin(shown)
        return Origin(self.first_deal(clock.day_number()))

    def _clock_reading(self) -> int:
        seconds = self.save.seconds
        with suppress(ValueError):
            if "clock" in self.form:
                seconds = whole_number(self.form["clock"])
            else:
                pause = clock.now() - whole_number(self.form.get("since", ""))
                seconds += min(pause, LONGEST_UNTIMED_PAUSE)
        return min(max(seconds, self.save.seconds), LONGEST_CLOCK)

    @abstractmethod
    def play(self, action: str) -> Reply:
        """Carries out a command of this kind of game."""

    @abstractmethod
    def news(self) -> str:
        """Where the game stands, in a sentence or two."""

    @abstractmethod
    def first_deal(self, day_number: int) -> int:
        """A deal for a player with no save, chosen without a search."""

    @abstractmethod
    def new_deal(self) -> int: ...

    @abstractmethod
    def display(self, reply: Reply) -> dict[str, Any]:
        """What `template` shows."""


def unknown_command() -> Reply:
    return Reply.refusal("That is not something this table can do.")
