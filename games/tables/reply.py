"""What a command has to say beyond the state of the game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from django.utils.crypto import constant_time_compare, salted_hmac

CARRIED = ("message", "tone", "panel", "offer", "line", "hint", "verdict", "card", "suit", "helped")


@dataclass
class Reply:
    message: str = ""
    tone: str = ""
    """`refused` or `stale`; nothing for plain news."""
    panel: str = ""
    """The name of a template in `panels/`, to open over the table."""
    offer: str = ""
    """Buttons to set beside the message."""
    line: str = ""
    """The kept hint line, packed."""
    hint: str = ""
    verdict: str = ""
    card: str = ""
    """The card that waits for a suit or a destination."""
    suit: str = ""
    """The suit that the coach would name."""
    helped: str = ""
    """Set once a hint has been given on a table that is not saved yet."""
    flights: str = ""
    """For the scripts: the cards that moved, in order, each as `id` or `id:pile it came from`."""
    routine: bool = False
    """The table would say as much on a reload."""
    leave_for: str = ""
    """The address of another page to open."""

    @classmethod
    def refusal(cls, why: object) -> Reply:
        return cls(str(why), "refused")

    def as_query(self, key: str) -> str:
        """With scripts off, a reply crosses the redirect in the address.

        It is sealed with a key of this player and this revision, so that a link cannot put words
        in the table's mouth, and a bookmark forgets them.
        """
        if self.routine and not self.line:
            return ""
        parts = {name: value for name in CARRIED if (value := getattr(self, name))}
        return urlencode({**parts, "seal": _seal(parts, key)}) if parts else ""

    @classmethod
    def from_query(cls, query: Mapping[str, object], key: str) -> Reply:
        parts = {name: str(query[name]) for name in CARRIED if name in query}
        reply = cls()
        if parts and constant_time_compare(str(query.get("seal")), _seal(parts, key)):
            vars(reply).update(parts)
        return reply


def _seal(parts: Mapping[str, str], key: str) -> str:
    return salted_hmac("reply", urlencode(parts), key, algorithm="sha256").hexdigest()[:20]
