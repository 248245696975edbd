"""Everything that we know about the person at the table, which is what their cookies say."""

from collections.abc import MutableMapping
from enum import Enum, auto
from functools import cached_property
from typing import TypeVar, cast

from django.http import HttpRequest

from games import cookies
from games.catalog import Listing
from games.packing import NewerFormat
from games.preferences import Preferences
from games.saves import playing
from games.saves.save import Save
from games.stats.game_stats import GameStats

S = TypeVar("S", bound=Save)


class Unreadable(Enum):
    DAMAGED = auto()
    NEWER = auto()


class Player:
    def __init__(self, request: HttpRequest) -> None:
        self.session = cast("MutableMapping[str, str]", request.session)

    @cached_property
    def preferences(self) -> Preferences:
        return Preferences.unpack(self.session.get(cookies.SETTINGS, ""))

    def store_preferences(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.session[cookies.SETTINGS] = preferences.pack()

    def save(self, kind: type[S], game: Listing, daily: bool) -> S | Unreadable | None:
        text = self.session.get(cookies.save_key(game, daily))
        if text is None:
            return None
        try:
            save = kind.unpack(game, text)
        except NewerFormat:
            return Unreadable.NEWER
        except ValueError:
            return Unreadable.DAMAGED
        return save if bool(save.origin.day) == daily else Unreadable.DAMAGED

    def store_save(self, game: Listing, save: Save) -> None:
        key = cookies.save_key(game, bool(save.origin.day))
        self.session[key] = save.pack(cookies.room(key, cookies.SAVE_BUDGET))
        summary = self.session.get(cookies.PLAYING, "")
        self.session[cookies.PLAYING] = playing.noting(summary, game, save)

    @property
    def unfinished(self) -> list[playing.Unfinished]:
        return playing.unfinished(self.session.get(cookies.PLAYING, ""))

    def stats(self, game: Listing) -> GameStats:
        stats = self._stored_stats(game)
        return stats if isinstance(stats, GameStats) else GameStats.blank(game)

    def store_stats(self, game: Listing, stats: GameStats) -> None:
        if self._stored_stats(game) is not Unreadable.NEWER:
            key = cookies.stats_key(game)
            self.session[key] = stats.pack(cookies.room(key, cookies.STATS_BUDGET))

    def stats_trouble(self, game: Listing) -> Unreadable | None:
        stats = self._stored_stats(game)
        return stats if isinstance(stats, Unreadable) else None

    def erase(self) -> None:
        self.session.clear()

    def _stored_stats(self, game: Listing) -> GameStats | Unreadable | None:
        text = self.session.get(cookies.stats_key(game))
        try:
            return None if text is None else GameStats.unpack(game, text)
        except NewerFormat:
            return Unreadable.NEWER
        except ValueError:
            return Unreadable.DAMAGED
