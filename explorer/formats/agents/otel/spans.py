"""Spans, out of whichever container an exporter put them in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from explorer.formats.shapes.lookup import Json, dig, first_of, object_at, objects_at, text_at
from explorer.trace.json_values import as_text

_CONTAINERS = (
    *("resourceSpans", "resource_spans", "batches", "trace", "data"),
    *("scopeSpans", "scope_spans", "instrumentationLibrarySpans", "spans", "child_spans"),
)
_ID_KEYS = ("spanId", "spanID", "span_id")
_START_KEYS = ("startTimeUnixNano", "start_time_unix_nano", "startTime", "start_time", "timestamp")
_END_KEYS = ("endTimeUnixNano", "end_time_unix_nano", "endTime", "end_time")
_ERROR_CODES = ("2", "ERROR", "STATUS_CODE_ERROR")


@dataclass(eq=False)
class Span:
    source: str
    record: Json
    trace: str
    id: str
    parent: str
    name: str
    attributes: Json

    @property
    def start(self) -> tuple[int, str]:
        return _sortable(first_of(self.record, *_START_KEYS))

    def lasts_through(self, other: "Span") -> bool:
        end, other_end = (_sortable(first_of(span.record, *_END_KEYS)) for span in (self, other))
        return self.start <= other.start < other_end <= end

    @property
    def error(self) -> str | None:
        """The failure's words, perhaps none, if the span failed."""
        status = object_at(self.record, "status")
        code = first_of(status, "code", "status_code") or self.record.get("status_code")
        code = code or self.attributes.get("otel.status_code")
        if text_at(code).upper() not in _ERROR_CODES and self.attributes.get("error") is not True:
            return None
        words = first_of(status, "message", "description") or self.record.get("status_message")
        return as_text(words or self.attributes.get("otel.status_description"))

    @property
    def events(self) -> list[tuple[str, Json]]:
        return [
            (text_at(event, "name"), _attributes(event.get("attributes")))
            for event in objects_at(self.record, "events")
        ]


def spans_in(value: Any, place: str) -> Iterator[Span]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from spans_in(item, f"{place}/{index}")
    elif isinstance(value, dict):
        if span := _as_span(value, place.removesuffix(":")):
            yield span
        for key in _CONTAINERS:
            yield from spans_in(value.get(key), f"{place}/{key}")


def _sortable(time: Any) -> tuple[int, str]:
    """Sorts whole numbers, logged as text or not, and ISO dates."""
    text = as_text(time)
    return (len(text) if text.isdigit() else 0), text


def _as_span(record: Json, source: str) -> Span | None:
    id_ = first_of(record, *_ID_KEYS) or dig(record, "context", "span_id")
    name = first_of(record, "name", "operationName", "span_name")
    if id_ is None or not isinstance(name, str):
        return None
    trace = first_of(record, "traceId", "traceID", "trace_id") or dig(record, "context", "trace_id")
    parent = (
        first_of(record, "parentSpanId", "parentSpanID", "parent_span_id", "parent_id")
        or dig(record, "parent", "span_id")
        or dig(record, "references", 0, "spanID")
    )
    attributes = _attributes(first_of(record, "attributes", "tags", "span_attributes"))
    return Span(source, record, as_text(trace), as_text(id_), as_text(parent), name, attributes)


def _attributes(value: Any) -> Json:
    """Flat keys with plain values, from a list of pairs or from an object, nested or not."""
    if isinstance(value, dict):
        return dict(_flattened(value, ""))
    return {text_at(pair, "key"): _plain(pair.get("value")) for pair in objects_at(value)}


def _flattened(value: Any, key: str) -> Iterator[tuple[str, Any]]:
    """Phoenix exports dotted keys as a tree. A tool's arguments and result stay whole."""
    items: Any = ()
    if isinstance(value, dict) and not key.startswith("gen_ai.tool.call."):
        items = value.items()
    elif isinstance(value, list) and key.startswith(("llm.", "retrieval.")):
        items = enumerate(value)
    elif key:
        yield key, value
    for step, item in items:
        yield from _flattened(item, f"{key}.{step}" if key else step)


def _plain(value: Any) -> Any:
    """OTLP wraps each value in an object whose one key is its type."""
    if not isinstance(value, dict):
        return value
    if "arrayValue" in value:
        return list(map(_plain, objects_at(value, "arrayValue", "values")))
    if "kvlistValue" in value:
        return _attributes(objects_at(value, "kvlistValue", "values"))
    return next(iter(value.values()), None)
