"""A conversation as the SDK stores it: `base_state.json`, and a file for each event."""

import re
from collections.abc import Iterator
from pathlib import Path

from explorer.errors import TraceError
from explorer.formats.document import Document, Record
from explorer.formats.shapes.lookup import object_at
from explorer.trace.events import Gap

_EVENT_FILE = re.compile(r"event-(\d{1,9})-.*\.json")


def is_state(document: Document) -> bool:
    root = object_at(document.json)
    return {"id", "workspace", "confirmation_policy"} <= root.keys() and bool(
        object_at(root, "agent", "llm")
    )


def companions(document: Document) -> list[Path]:
    return [path for _, path in _numbered(document)] if is_state(document) else []


def records(document: Document) -> Iterator[Record | Gap]:
    files = _numbered(document)
    if not files:
        raise document.error('this is only the state: its "events" folder is missing or empty')
    expected = 0
    for number, path in files:
        companion = document.companion(path)
        source = companion.source(1)
        if number > expected:
            yield Gap(source=source, reason="the event file before this is missing", damaged=True)
        expected = number + 1
        try:
            event, cause = object_at(companion.json), "not a JSON object"
        except TraceError as failure:
            event, cause = {}, failure.cause
        companion.close()
        yield Record(source, event) if event else Gap(source=source, reason=cause, damaged=True)


def _numbered(document: Document) -> list[tuple[int, Path]]:
    paths = (document.path.parent / "events").glob("event-*.json")
    return sorted((int(name[1]), path) for path in paths if (name := _EVENT_FILE.match(path.name)))
