"""The largest cookies that the site ever writes."""

from dataclasses import replace
from datetime import date
from functools import cache
from random import Random

from engine.daily import day_index
from engine.solitaire.rules import legal_moves
from games import cookies
from games.catalog import GAMES
from games.preferences import OPTIONS, Preferences
from games.saves import playing
from games.saves.eights import EightsSave
from games.saves.origin import Origin
from games.saves.solitaire import SolitaireSave
from games.stats.dailies import Dailies
from games.stats.game_stats import GameStats, categories
from games.stats.record import Record

TEN_YEARS = day_index(date(2035, 12, 31)) + 1
LAST_DAY = date(2035, 12, 31)


@cache
def longest_save(game, origin):
    """A solitaire whose steps fill the budget: aimless moves, with a restart now and then."""
    save = replace(SolitaireSave.fresh(game, origin), played=True, revision=999, seconds=9999)
    room = cookies.room(cookies.save_key(game, bool(origin.day)), cookies.SAVE_BUDGET)
    dice, history = Random(1), save.history
    while len(replace(save, history=history).pack(9999)) < room - 3 or not history.move_count:
        moves = list(legal_moves(history.board))
        going_on = moves and history.move_count < 60
        history = history.moved(dice.choice(moves)) if going_on else history.restarted()
    return replace(save, history=history)


def ten_years_of_stats(game):
    record = Record(*[99_999] * 7, recent="W" * 20)
    dailies = Dailies(2**TEN_YEARS - 1, TEN_YEARS, TEN_YEARS - 1, TEN_YEARS)
    return GameStats(dict.fromkeys(categories(game), record), dailies)


def fill(visitor, day, stamp):
    """Gives a visitor every cookie at its longest."""
    jar, summary = {}, ""
    for game in GAMES.values():
        for origin in (Origin(8_589_934_591), Origin.daily(game, day)):
            if game.variant:
                save = longest_save(game, origin)
            else:
                save = replace(EightsSave.fresh(game, origin), played=True, player_moves=999)
            key = cookies.save_key(game, bool(origin.day))
            jar[key] = save.pack(cookies.room(key, cookies.SAVE_BUDGET))
            summary = playing.noting(summary, game, save)
        key = cookies.stats_key(game)
        jar[key] = ten_years_of_stats(game).pack(cookies.room(key, cookies.STATS_BUDGET))
    longest = {key: max(option.values[1:], key=len) for key, option in OPTIONS.items()}
    jar |= {cookies.PLAYING: summary, cookies.SETTINGS: Preferences.of(longest).pack()}
    visitor.cookies |= {key: f"{value}~{stamp}" for key, value in jar.items()}
    visitor.paths |= cookies.PATHS
