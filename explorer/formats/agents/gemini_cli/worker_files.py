"""Where a session's subagents keep their own logs: `SESSION_ID/AGENT_ID.jsonl` beside it."""

from pathlib import Path

from explorer.formats.agents.chat.reading import (
    PLAIN_ID,
    agent_ids_in,
    companion_records,
    file_named,
)
from explorer.formats.document import Document, Record
from explorer.formats.shapes.lookup import text_at
from explorer.trace.events import Gap


class WorkerFiles:
    """Each opens once, so that ids cannot lead in a circle."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._folder = _folder_of(document)
        self._opened = {document.path}

    def records_of(self, agent_id: str) -> list[Record | Gap]:
        path = self._folder and file_named(self._folder, agent_id, ".jsonl")
        if path is None or path in self._opened:
            return []
        self._opened.add(path)
        return companion_records(self._document, path)


def companions(document: Document) -> list[Path]:
    """A file that no call names, as after an interruption, opens as a session of its own."""
    folder = _folder_of(document)
    if folder is None or not folder.is_dir():
        return []
    ids = agent_ids_in(document)
    return [path for id_ in ids if (path := file_named(folder, id_, ".jsonl"))]


def _folder_of(document: Document) -> Path | None:
    session = text_at(document.head_records, 0, "sessionId") or text_at(document.json, "sessionId")
    return document.path.parent / session if PLAIN_ID.fullmatch(session) else None
