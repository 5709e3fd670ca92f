"""Paths into JSON: `message.author.name`, `turns.0`, `content|text`, `days.*.talk`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from explorer.formats.decoding.pointers import pointer_to

EVERY = "*"


class Place(NamedTuple):
    value: Any
    pointer: str = ""
    around: tuple[Any, ...] = ()  # What holds the value, innermost first.

    def child(self, key: str | int) -> "Place":
        pointer = pointer_to(self.pointer, key)
        return Place(self.value[key], pointer, (self.value, *self.around))

    def children(self) -> Iterator["Place"]:
        if isinstance(self.value, (dict, list)):
            keys = self.value if isinstance(self.value, dict) else range(len(self.value))
            yield from map(self.child, keys)


@lru_cache
def steps_of(path: str) -> list[str]:
    return re.findall(r"[^.\[\]]+", path.replace("[]", f".{EVERY}"))


def _key(value: Any, step: str) -> str | int | None:
    if isinstance(value, dict):
        return step if step in value else None
    is_index = isinstance(value, list) and step.isdecimal() and int(step) < len(value)
    return int(step) if is_index else None


def lookup(value: Any, path: str) -> Any:
    """The first of the path's alternatives that is there. A key may itself have dots in it."""
    if type(value) is dict and path.isidentifier():  # Nearly every path, in the inner loop.
        return value.get(path)
    blank = None
    for choice in path.split("|"):
        found = value
        for step in [choice] if _key(value, choice) else steps_of(choice):
            key = _key(found, step)
            found = None if key is None else found[key]
        if found == "":
            blank = found  # A table has no other way to leave a value out.
        elif found is not None:
            return found
    return blank


def places(root: Place, path: str) -> list[Place]:
    """Everything that a path leads to, where `*` stands for each item of a list or an object."""
    found = [root]
    for step in steps_of(path):
        if step == EVERY:
            found = [child for place in found for child in place.children()]
        else:
            keys = ((place, _key(place.value, step)) for place in found)
            found = [place.child(key) for place, key in keys if key is not None]
    return found


def paths_in(value: Any, depth: int = 3) -> Iterator[tuple[str, Any]]:
    """Each path into an object, with what it leads to. Shallow ones come first."""
    if depth and isinstance(value, dict):
        yield from value.items()
        for key, inner in value.items():
            yield from ((f"{key}.{path}", found) for path, found in paths_in(inner, depth - 1))
