"""A subagent is a session of its own, whose export is looked for as `SESSION_ID.json`."""

from pathlib import Path

from explorer.errors import TraceError
from explorer.formats.agents.chat.reading import file_named, records_in
from explorer.formats.document import Document, Record
from explorer.formats.shapes.checks import ShapeError
from explorer.formats.shapes.lookup import Json, dig, objects_at, text_at
from explorer.trace.events import Gap


class WorkerFiles:
    """Each opens once, so that ids cannot lead in a circle."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._opened = {document.path}

    def records_of(self, session_id: str) -> list[Record | Gap]:
        path = file_named(self._document.path.parent, session_id, ".json")
        if path is None or path in self._opened:
            return []
        self._opened.add(path)
        companion = self._document.companion(path)
        try:
            return list(records_in(dig(companion.json, "messages"), companion.source("/messages")))
        except (TraceError, ShapeError) as failure:
            cause = failure.cause if isinstance(failure, TraceError) else str(failure)
            return [Gap(source=companion.source(1), reason=cause, damaged=True)]


def worker_id(part: Json) -> str:
    return text_at(part, "state", "metadata", "sessionId") if part.get("tool") == "task" else ""


def companions(document: Document) -> list[Path]:
    messages = objects_at(document.json, "messages") or objects_at(document.json)
    ids = (worker_id(part) for message in messages for part in objects_at(message, "parts"))
    return [path for id_ in ids if (path := file_named(document.path.parent, id_, ".json"))]
