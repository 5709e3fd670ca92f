"""Finds a mapped log's records, and cuts them into cells."""

from collections.abc import Iterator
from itertools import chain, groupby, islice

from explorer.errors import suggestion
from explorer.formats.decoding.delimited import read_rows
from explorer.formats.document import Document
from explorer.formats.field_map.cell import MappedCell
from explorer.formats.field_map.outcomes import with_outcomes
from explorer.formats.field_map.paths import EVERY, Place, lookup, paths_in, places, steps_of
from explorer.formats.field_map.records import (
    LOOK_AHEAD,
    SAMPLE,
    Row,
    as_rows,
    first_lines,
    record_lists,
)
from explorer.formats.field_map.spec import REQUIRED, FieldMap
from explorer.formats.narration.night_talk import heard_by_those_awake
from explorer.formats.shapes.node import guarded
from explorer.trace.events import Event, Gap
from explorer.trace.json_values import as_text
from explorer.trace.text import shorten

MOST_KEYS_LISTED = 30


def read(field_map: FieldMap, document: Document) -> Iterator[Event]:
    if document.json is not None:
        root = Place(document.json)
        yield from _cells(field_map, document, _rows_in(root, field_map, document))
    elif not document.head_records:
        if document.flaw or not first_lines(document):
            cause = "--map reads JSON, JSON Lines and CSV with a header; this is none of them"
            raise document.flaw or document.error(cause)
        yield from _cells(field_map, document, as_rows(read_rows(document.lines())))
    elif field_map.path("records"):
        yield from _a_cell_a_line(field_map, document)
    else:
        rows = as_rows(document.records())
        is_live = document.follow or document.is_pipe
        look_ahead = len(document.head_records) if is_live else LOOK_AHEAD
        yield from _cells(field_map, document, rows, look_ahead)


def _a_cell_a_line(field_map: FieldMap, document: Document) -> Iterator[Event]:
    for item in document.records():
        if isinstance(item, Gap):
            yield item
        else:
            rows = _rows_in(Place(item.value, f"{item.source}:"), field_map, document)
            yield from _cells(field_map, document, rows)


def _rows_in(root: Place, field_map: FieldMap, document: Document) -> Iterator[Place]:
    path = field_map.path("records")
    if not path and isinstance(root.value, dict):
        if lookup(root.value, field_map.path("actor")) is not None:
            return iter([root._replace(pointer="1")])  # JSON Lines of one line.
        path = _likeliest_records(root, field_map)
    lists = [place for place in places(root, path) if isinstance(place.value, (list, dict))]
    if not lists:
        choices = [found for found, _ in record_lists(root.value) if found][:MOST_KEYS_LISTED]
        hint = suggestion(path, choices) if choices else "the file holds no list of objects"
        place = root.pointer.rstrip(":") or None
        raise document.error(f"the map's records={path} leads to no list; {hint}", place)
    if EVERY in steps_of(path) and (field_map.path("votes") or field_map.path("out")):
        return with_outcomes(root, path, field_map)
    return (row for place in lists for row in place.children())


def _likeliest_records(root: Place, field_map: FieldMap) -> str:
    """The list with the most records that have an actor."""
    actor = field_map.path("actor")
    counts = {
        path: sum(lookup(row, actor) is not None for row in rows)
        for path, rows in record_lists(root.value)
    }
    return max(counts, key=counts.__getitem__, default="")


def _cells(
    field_map: FieldMap, document: Document, rows: Iterator[Row], look_ahead: int = LOOK_AHEAD
) -> Iterator[Event]:
    first = list(islice(rows, look_ahead))
    _check_paths(field_map, document, [row for row in first if isinstance(row, Place)])
    name = ""

    def cell_of(row: Row) -> str:
        """A gap, or a record that names no cell, stays in the cell before it."""
        nonlocal name
        if isinstance(row, Place):
            name = _cell_name(field_map, row) or name
        return name

    for cell_name, grouped in groupby(chain(first, rows), cell_of):
        yield from _cell(field_map, cell_name, grouped, look_ahead)


def _cell(field_map: FieldMap, name: str, rows: Iterator[Row], look_ahead: int) -> Iterator[Event]:
    opening = list(islice(rows, look_ahead))
    known = [row for row in opening if isinstance(row, Place)]
    cell = MappedCell(field_map)
    start = guarded(cell.start(name or None, known)) if known else ()
    records = (
        guarded(cell.events(row)) if isinstance(row, Place) else [row]
        for row in chain(opening, rows)
    )
    events = chain(start, chain.from_iterable(records))
    names_listeners = any(field_map.word(key, row) for row in known for key in ("to", "channel"))
    return events if names_listeners else heard_by_those_awake(events)


def _cell_name(field_map: FieldMap, row: Place) -> str:
    steps = steps_of(field_map.path("records"))
    if field_map.path("cell") == EVERY and EVERY in steps:
        return row.pointer.split("/")[steps.index(EVERY) + 1]
    return as_text(field_map.get("cell", row))


def _check_paths(field_map: FieldMap, document: Document, rows: list[Place]) -> None:
    """A key that no record has is a slip of the pen, or at least worth a word."""
    keys = list(dict.fromkeys(path for row in rows[:SAMPLE] for path, _ in paths_in(row.value)))
    for name, path in field_map.paths.items():
        if name in ("records", "players", "operator") or path in ("", EVERY) or not rows:
            continue
        if all(field_map.get(name, row) is None for row in rows):
            hint = suggestion(path, keys[:MOST_KEYS_LISTED]) if keys else "none has any key"
            cause = f"no record has the map's {name}={shorten(path, 60)}; {shorten(hint, 300)}"
            if name in REQUIRED:
                raise document.error(cause)
            document.warn(cause)
    for row in rows:
        if isinstance(speaker := field_map.get("actor", row), dict) and speaker:
            inner = shorten(f"{field_map.path('actor')}.{next(iter(speaker))}", 60)
            document.warn(f"the actor is an object, not a name; try actor={inner}", row.pointer)
            break
