"""Who is in a mapped cell, and who hears each record."""

import re
from collections import defaultdict
from collections.abc import Iterator

from explorer.formats.field_map.kinds import is_secret, is_team
from explorer.formats.field_map.paths import Place, lookup
from explorer.formats.field_map.spec import FieldMap
from explorer.formats.narration.labels import is_narrator, name_key
from explorer.trace.events import Actor
from explorer.trace.json_values import as_text

EVERYONE = ("all", "everyone", "everybody", "public", "broadcast", "*", "")
CHAT_ROLES = ("assistant", "user", "system")  # Say how a model was called, not what it played.
_OPEN_CHANNELS = (*EVERYONE, "day", "general", "main", "town", "village", "global")
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_BETWEEN_NAMES = re.compile(r"[,;|]")


class Company:
    def __init__(self, field_map: FieldMap) -> None:
        self._map = field_map
        self._operators = field_map.operators | {""}
        self._players: dict[str, Actor] = {}  # By `name_key`.
        self._names_by_id: dict[str, str] = {}  # Where the roster gives both.
        self._channels: dict[str, dict[str, None]] = defaultdict(dict)  # Who speaks in each.

    @property
    def actors(self) -> tuple[Actor, ...]:
        return tuple(self._players.values())

    def find(self, name: str | None) -> str | None:
        player = self._players.get(name_key(self._name_of(name or "")))
        return player.name if player else None

    def gather(self, rows: list[Place]) -> None:
        for player, entry in self._listed_players(rows[0]):
            self._admit(player, entry)
            if (key := lookup(entry.value, "id")) is not None:
                self._names_by_id[as_text(key)] = player
        for row in rows:
            self.admit_speaker(row)
            for listener in self._recipients(row) or ():
                if not is_team(listener):
                    self._admit(listener, Place(None))

    def admit_speaker(self, row: Place) -> Actor | None:
        """The actor, if it is new."""
        name = self._map.word("actor", row)
        newcomer = self._admit(name, row)
        if (speaker := self.find(name)) and (channel := self._channel(row)):
            self._channels[channel][speaker] = None
        return newcomer

    def listeners(self, row: Place) -> tuple[str, ...] | None:
        """None if the record does not narrow them."""
        channel = self._channel(row)
        if is_team(channel):
            return tuple(self._channels[channel])
        if (names := self._recipients(row)) is not None:
            return tuple(self.find(name) or name for name in names)
        if is_secret(channel):
            return tuple(filter(None, [self.find(self._map.word("target", row))]))
        return tuple(self._channels.get(channel, ())) or None

    def is_among_a_team(self, row: Place) -> bool:
        return is_team(self._channel(row))

    def _channel(self, row: Place) -> str:
        """Empty for the open table. A team's name may also stand in `to` or in `type`."""
        channel = self._map.word("channel", row).lower()
        if channel in _FLAGS:
            is_open = _FLAGS[channel] == ("public" in self._map.path("channel").lower())
            channel = "" if is_open else "private"
        kind = self._map.word("type", row)
        groups = [name for name in self._recipients(row) or () if not self.find(name)]
        if any(map(is_team, (channel, kind, *groups))):
            return "wolves"
        if is_secret(kind):
            return "private"
        return "" if channel in _OPEN_CHANNELS else channel

    def _recipients(self, row: Place) -> list[str] | None:
        value = self._map.get("to", row)
        if value is None:
            return None
        if isinstance(value, str) and value and not self.find(value):
            # A table holds a list as text.
            listed = value.strip("[]") if value.startswith("[") else value
            value = [name.strip(" '\"") for name in _BETWEEN_NAMES.split(listed) if name.strip()]
        names = [as_text(name).strip() for name in (value if isinstance(value, list) else [value])]
        return None if any(name.casefold() in EVERYONE for name in names) else names

    def _listed_players(self, row: Place) -> Iterator[tuple[str, Place]]:
        """From an object of players by name, a list of objects with names, or a list of names."""
        path = self._map.path("players")
        tables = (lookup(holder, path) for holder in (*row.around, row.value) if path)
        table = next((table for table in tables if isinstance(table, (dict, list))), [])
        for key, entry in table.items() if isinstance(table, dict) else enumerate(table):
            name = key if isinstance(table, dict) else entry
            if isinstance(entry, dict):
                name = lookup(entry, f"{self._map.path('actor')}|name|displayName") or name
            if isinstance(name, (str, int)):
                yield as_text(self._map.translated("actor", name)), Place(entry)

    def _name_of(self, word: str) -> str:
        return word if name_key(word) in self._players else self._names_by_id.get(word, word)

    def _admit(self, name: str, facts: Place) -> Actor | None:
        name = self._name_of(name)
        if name.casefold() in self._operators or is_narrator(name):
            return None
        is_new = name_key(name) not in self._players
        player = self._players.setdefault(name_key(name), Actor(name=name))
        role = self._map.word("role", facts).lower()
        player.role = player.role or (role if role not in CHAT_ROLES else None) or None
        player.model = player.model or self._map.word("model", facts) or None
        return player if is_new else None
