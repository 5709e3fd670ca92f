"""A conversation stored as a file for each event, known by `base_state.json` or its first event."""

import re
from collections.abc import Iterator
from pathlib import Path

from explorer.errors import TraceError
from explorer.formats.agents.openhands import classic
from explorer.formats.document import Document, Record
from explorer.formats.shapes.lookup import object_at
from explorer.trace.events import Gap

_EVENT_FILE = re.compile(r"(?:event-)?(\d{1,9})(?:-.*)?\.json")
_BESIDE_CLASSIC_EVENTS = ("event_cache/*.json", "metadata.json", "init.json", "*.pkl")


def is_state(document: Document) -> bool:
    root = object_at(document.json)
    return {"id", "workspace", "confirmation_policy"} <= root.keys() and bool(
        object_at(root, "agent", "llm")
    )


def is_first_event(document: Document) -> bool:
    """Classic OpenHands keeps no state that could stand for the folder."""
    return document.path.name == "0.json" and classic.is_event(document.json)


def companions(document: Document) -> list[Path]:
    if is_first_event(document):
        session = document.path.absolute().parent.parent
        beside = [path for pattern in _BESIDE_CLASSIC_EVENTS for path in session.glob(pattern)]
        return beside + [path for _, path in _numbered(document)]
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
    folder = document.path.parent
    paths = folder.glob("*.json") if is_first_event(document) else folder.glob("events/event-*")
    named = ((_EVENT_FILE.fullmatch(path.name), path) for path in paths)
    return sorted((int(name[1]), path) for name, path in named if name)
