"""The native format: JSON Lines, one record an event."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from explorer.formats.codec import MalformedRecordError, to_event
from explorer.formats.decoding.layout import HEAD_LINES
from explorer.formats.document import Document, Record
from explorer.formats.format import Format
from explorer.formats.prompts import with_prompts
from explorer.formats.references import with_sound_references
from explorer.trace.events import FORMAT_VERSION, CellStart, Deed, Event, Gap, Unknown
from explorer.trace.json_values import as_text
from explorer.trace.text import shorten

Sift = Callable[[Document], Iterator[Record | Gap]]


def recognises(document: Document) -> bool:
    """By a `cell` record or a line that is a deed, or else by having only sound records."""
    records = document.head_records or _listed_records(document)[:HEAD_LINES]
    kinds = [_kind_of(record) for record in records]
    telling = (CellStart, Deed) if document.head_records else CellStart
    if any(issubclass(kind, telling) for kind in kinds):
        return True
    return bool(kinds) and Unknown not in kinds


def read(document: Document) -> Iterator[Event]:
    if listed := _listed_records(document):
        return events_in((Record(f"/{at}", record) for at, record in enumerate(listed)), document)
    return events_in(document.records(), document)


def events_in(records: Iterator[Record | Gap], document: Document) -> Iterator[Event]:
    events = with_sound_references(_events(records, document), document.warn)
    has_prompts = '"prompt"' in document.head or any("prompt" in r for r in document.head_records)
    return with_prompts(events, expected=has_prompts)


def _listed_records(document: Document) -> list[dict[str, Any]]:
    """The records of a trace that was saved as one JSON list."""
    if document.head.lstrip().startswith("[") and '"type"' in document.head:
        listed: list[Any] = document.json or []
        if all(isinstance(record, dict) for record in listed):
            return listed
    return []


def _kind_of(record: dict[str, Any]) -> type[Event]:
    if record.get("type") == "cell":
        return CellStart
    try:
        return type(to_event(record, ""))
    except MalformedRecordError:
        return Unknown


def _events(records: Iterator[Record | Gap], document: Document) -> Iterator[Event]:
    for item in _past_the_preamble(records, document):
        if isinstance(item, Gap):
            if item.record == "cell" and item is not document.cut:
                yield CellStart(source=item.source)  # Or two cells would run together.
            yield item
            continue
        source, record = item
        if record.get("type") == "cell":
            _refuse_newer_version(record.get("version"), document, source)
        try:
            yield to_event(record, source)
        except MalformedRecordError as mistake:
            yield from _in_place_of(item, str(mistake), document)


def _past_the_preamble(
    records: Iterator[Record | Gap], document: Document
) -> Iterator[Record | Gap]:
    """Bad lines above the first `cell` record, such as a title, are no gap in that cell."""
    above: list[Gap] = []
    for item in records:
        if isinstance(item, Gap):
            above.append(item)
            continue
        if item.value.get("type") != "cell":
            return chain(above, [item], records)
        for gap in above:
            document.warn(gap.reason, gap.source)
        return chain([item], records)
    return iter(above)


def _refuse_newer_version(version: Any, document: Document, source: str) -> None:
    try:
        is_newer = float(version) > FORMAT_VERSION
    except (TypeError, ValueError):
        return  # Absent, or malformed and reported as that.
    if is_newer:
        cause = f"format version {shorten(as_text(version), 20)} is newer than this release reads"
        raise document.error(f"{cause} (version {FORMAT_VERSION}); upgrade Trace Explorer", source)


def _in_place_of(malformed: Record, mistake: str, document: Document) -> Iterator[Event]:
    source, record = malformed
    kind = record["type"].strip().lower()
    if kind == "claim":  # A note for the reader, whose loss hides nothing that happened.
        document.warn(mistake, source)
        yield Unknown(source=source, type=kind, raw=record)
        return
    if kind == "cell":
        name = record.get("name")
        yield CellStart(source=source, name=name if isinstance(name, str) else None)
    yield Gap(source=source, reason=mistake, damaged=True, record=kind, extra={"raw": record})


FORMAT = Format(
    name="native",
    summary="Trace Explorer's own format",
    recognised_by="JSON Lines with `cell`, `say` or `call` records",
    recognises=recognises,
    read=read,
)
