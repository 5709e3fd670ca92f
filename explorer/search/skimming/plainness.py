"""Which native records could be left out without changing how any other is read."""

from typing import Any

from explorer.formats.codec import MalformedRecordError, to_event
from explorer.search.skimming.parsed_lot import ParsedLot, Value

_PLAIN_TYPES = ("say", "vote", "phase")
_REFERRING_TYPES = ("forget", "claim")
_REFERRING_FIELDS = frozenset(("saw", "prompt"))


class NeedsEveryRecordError(Exception):
    """A record refers to earlier ones, which may have been left out."""


class Plainness:
    """Ask about each record once, in order."""

    def __init__(self) -> None:
        self._shapes: dict[tuple[object, ...], bool] = {}
        self._ids: set[str] = set()

    def is_plain(self, value: Value) -> bool:
        kind = value.get("type")
        if kind == "cell":
            self._ids.clear()
        if "id" in value:
            self._note_ids([value["id"]])
        if kind in _PLAIN_TYPES and self._has_plain_shape(value):
            return True
        if kind in _REFERRING_TYPES or not _REFERRING_FIELDS.isdisjoint(value):
            raise NeedsEveryRecordError
        return False

    def are_all_plain(self, lot: ParsedLot, actors: set[str]) -> bool:
        """In shapes that have been met before, and by these actors: the commonest lot."""
        try:
            shapes = {
                (value["type"], *value, *map(type, value.values()))
                for value in lot.values
                # Most records are bare speeches, which need no shape.
                if len(value) != 3
                or value["type"] != "say"
                or not (type(value["actor"]) is type(value["text"]) is str)
            }
        except (KeyError, TypeError):
            return False
        if not all(map(self._shapes.get, shapes)) or set(lot.column("actor")) - actors - {None}:
            return False
        if any("id" in shape for shape in shapes):
            self._note_ids([value["id"] for value in lot.values if "id" in value])
        return True

    def _has_plain_shape(self, value: Value) -> bool:
        """The codec is asked about one record of each shape, so a malformed one is never plain."""
        shape = (value["type"], *value, *map(type, value.values()))
        if (is_plain := self._shapes.get(shape)) is None:
            is_plain = self._shapes[shape] = _stands_alone(value)
        return is_plain

    def _note_ids(self, ids: list[Any]) -> None:
        expected = len(self._ids) + len(ids)
        self._ids.update(map(str, ids))
        if len(self._ids) < expected:  # The warning about a repeated id names its first use.
            raise NeedsEveryRecordError


def _stands_alone(value: Value) -> bool:
    # A shape says nothing of what a list or an object holds.
    if any(isinstance(member, (list, dict)) for member in value.values()):
        return False
    try:
        to_event(value, "")
    except MalformedRecordError:
        return False
    is_tied = "turn" in value or not _REFERRING_FIELDS.isdisjoint(value)
    return not is_tied and type(value.get("text", "")) is str
