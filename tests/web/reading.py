import json

from engine.solitaire.proved import proved_deals
from engine.solitaire.variants import VARIANTS


def backup(visitor):
    return json.loads(visitor.request("GET", "/stats/backup/").body)


def record(visitor, key, line="all"):
    return backup(visitor)["games"][key]["records"][line]


def played_and_won(visitor, key, line="all"):
    return record(visitor, key, line)["played"], record(visitor, key, line)["won"]


def a_winnable_deal(key):
    return proved_deals(VARIANTS[key])[0]
