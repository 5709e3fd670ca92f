"""Where a log keeps its records: in lists within JSON, a line each, or as the rows of a table."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from explorer.formats.decoding.delimited import read_rows
from explorer.formats.document import Document, Record
from explorer.formats.field_map.paths import EVERY, Place
from explorer.trace.events import Gap

LOOK_AHEAD = 2_000  # Records read before a cell starts, to learn who is in it.
SAMPLE = 50
DEEPEST_LIST = 5

Row = Place | Gap


def as_rows(items: Iterable[Record | Gap]) -> Iterator[Row]:
    return (Place(item.value, item.source) if isinstance(item, Record) else item for item in items)


def first_lines(document: Document) -> list[dict[str, Any]]:
    """The first records of JSON Lines or of a table, without waiting for more."""
    if not document.head_records:
        items = read_rows(enumerate(document.head.split("\n"), 1))
    elif document.follow or document.is_pipe:
        return document.head_records
    else:
        items = document.records()
    return [item.value for item in islice(items, LOOK_AHEAD) if isinstance(item, Record)]


def record_lists(value: Any) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """Each list of objects, with its path. Lists at the same path in a list's items are joined."""
    return _lists_in([value], "", DEEPEST_LIST)


def _lists_in(values: list[Any], path: str, depth: int) -> Iterator[tuple[str, list[Any]]]:
    if depth < 0:
        return
    items = [item for value in values if isinstance(value, list) for item in value]
    if objects := [item for item in items if isinstance(item, dict)]:
        yield path, objects
    inner: dict[str, list[Any]] = {EVERY: items[:SAMPLE]} if items else {}
    for value in values:
        for key, child in value.items() if isinstance(value, dict) else ():
            if isinstance(child, (dict, list)):
                inner.setdefault(key, []).append(child)
    for key, children in inner.items():
        yield from _lists_in(children, f"{path}.{key}" if path else key, depth - 1)
