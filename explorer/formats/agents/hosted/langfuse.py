"""Langfuse traces with their observations. Each trace is a cell."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from explorer.formats.agents.chat.reading import whole_document
from explorer.formats.agents.hosted.records import read_spans, records, sample
from explorer.formats.agents.hosted.tree import times
from explorer.formats.agents.otel.spans import Span
from explorer.formats.document import Document, Record, parse_json
from explorer.formats.format import Format
from explorer.formats.shapes.lookup import Json, decoded, expect_text, first_of, object_at, text_at
from explorer.trace.events import Event
from explorer.trace.json_values import as_text

# A download lists the observations twice: in the trace without content, then beside it with.
_CONTAINERS = ("data", "trace", "observations")
_KINDS = {
    "GENERATION": "model",
    "TOOL": "tool",
    "RETRIEVER": "tool",
    "AGENT": "agent",
    "SPAN": "",
    "CHAIN": "",
}
# The API writes camel case, and the SDK's `model_dump()` snake case.
_TRACE_KEYS = ("traceId", "trace_id")
_START_KEYS = ("startTime", "start_time")
_PARENT_KEYS = ("parentObservationId", "parent_observation_id")
_HINT = "export each trace with its observations"


def recognises(document: Document) -> bool:
    return any(map(_is_langfuse, sample(document, _CONTAINERS)))


def _is_langfuse(record: Json) -> bool:
    if _is_trace(record):
        return "observations" in record and bool(first_of(record, "htmlPath", "html_path"))
    is_placed = all(record.keys() & keys for keys in (_TRACE_KEYS, _START_KEYS, _PARENT_KEYS))
    return is_placed and text_at(record, "type") in _KINDS


def _is_trace(record: Json) -> bool:
    return "timestamp" in record and "type" not in record


@whole_document
def read(document: Document) -> Iterator[Event]:
    return read_spans(document, records(document, _CONTAINERS), _span, _HINT)


def _span(record: Record) -> Span:
    fields = record.value
    id_ = expect_text(fields.get("id"), '"id"')
    if _is_trace(fields):  # Its first observation may have the same id.
        own = {"type": "SPAN", "id": f"trace {id_}", "traceId": id_}
        id_, fields = own["id"], fields | own | {"startTime": fields["timestamp"]}
    metadata = object_at(decoded(fields.get("metadata")))
    otel = object_at(metadata, "attributes")
    error = as_text(first_of(fields, "statusMessage", "status_message"))
    call_id = first_of(metadata | otel, "tool_call_id", "gen_ai.tool.call.id", "ai.toolCall.id")
    attributes = {
        "kind": _KINDS.get(expect_text(fields.get("type"), '"type"')),
        "times": times(first_of(fields, *_START_KEYS), first_of(fields, "endTime", "end_time")),
        "input": _arguments(_unquoted(fields.get("input"))),
        "output": _unquoted(fields.get("output")),
        "error": error if fields.get("level") == "ERROR" else None,
        "metadata": metadata,
        "model": text_at(fields, "model"),
        "call_id": text_at(call_id),
    }
    trace = expect_text(first_of(fields, *_TRACE_KEYS), '"traceId"')
    name = first_of(otel, "gen_ai.tool.name", "tool.name") or fields.get("name")
    parent = text_at(first_of(fields, *_PARENT_KEYS))
    return Span(record.source, record.value, trace, id_, parent, text_at(name), attributes)


def _unquoted(value: Any) -> Any:
    """A download writes some values as JSON once more."""
    if isinstance(value, str) and (value.startswith('"') or value == "null"):
        with suppress(ValueError):
            return parse_json(value)
    return value


def _arguments(value: Any) -> Any:
    """`@observe` logs a function's `args` and `kwargs`."""
    call = object_at(decoded(value))
    return call["kwargs"] if call.keys() == {"args", "kwargs"} and not call["args"] else value


FORMAT = Format(
    name="langfuse",
    summary="Langfuse traces with their observations",
    recognised_by="observations with `traceId`, `parentObservationId` and a `type`",
    recognises=recognises,
    read=read,
)
