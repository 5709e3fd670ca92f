"""Where a session's subagents keep their own logs."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from explorer.errors import TraceError
from explorer.formats.agents.chat.reading import PLAIN_ID, agent_ids_in, companion_records
from explorer.formats.agents.claude_code.records import prompt_of
from explorer.formats.document import Document, Record
from explorer.trace.events import Gap

# The harness's own side calls, whose files repeat the session.
_NOT_WORKERS = ("agent-acompact", "agent-aprompt_suggestion", "agent-aside_question")


class WorkerFiles:
    """In `<session>/subagents/` from version 2.1, beside the session before. Each opens once."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._opened = {document.path}

    def by_id(self, agent_id: str) -> Path | None:
        if not PLAIN_ID.fullmatch(agent_id):
            return None
        name, session = f"agent-{agent_id}.jsonl", self._document.path
        likely = (folder / name for folder in (_own_folder(session), *_shared_folders(session)))
        found = next(filter(Path.is_file, likely), None)
        found = found or next((path for path in self._own if path.name == name), None)
        return None if found in self._opened else found

    def by_task(self, task: str) -> Path | None:
        """For a worker that was cut short, whose id never reached its parent."""
        unopened = (path for path in self._prompts if path not in self._opened)
        return next((path for path in unopened if task and task in self._prompts[path]), None)

    def strays(self, folder: str = "") -> Iterator[Path]:
        """Files in the session's own folder, or in one named subfolder, that no call has led to."""
        paths = _files_under(self._document.path)
        wanted = (path for path in paths if not folder or path.parent.name == folder)
        return (path for path in wanted if path not in self._opened)

    def open(self, path: Path) -> list[Record | Gap]:
        self._opened.add(path)
        return companion_records(self._document, path)

    @cached_property
    def _own(self) -> list[Path]:
        return _files_under(self._document.path)

    @cached_property
    def _prompts(self) -> dict[Path, str]:
        return {path: _first_prompt(path) for path in self._own}


def companions(document: Document) -> list[Path]:
    session = document.path
    found = _files_under(session)
    found += _own_folder(session).rglob("*.meta.json")
    found += _own_folder(session).rglob("journal.jsonl")
    found += _own_folder(session).glob("model-calls/*")
    for folder in _shared_folders(session):
        if not session.name.startswith("agent-") and any(folder.glob("agent-*.jsonl")):
            ids = agent_ids_in(document)
            found += filter(Path.is_file, (folder / f"agent-{id_}.jsonl" for id_ in ids))
    return found


def _shared_folders(session: Path) -> tuple[Path, Path]:
    """Other sessions' workers may lie here too. People who copy a session often flatten it."""
    return session.parent, session.parent / "subagents"


def _own_folder(session: Path) -> Path:
    return session.parent / session.name.partition(".jsonl")[0] / "subagents"


def _files_under(session: Path) -> list[Path]:
    paths = _own_folder(session).rglob("agent-*.jsonl")
    return sorted(p for p in paths if p.is_file() and not p.name.startswith(_NOT_WORKERS))


def _first_prompt(path: Path) -> str:
    try:
        return next(filter(None, map(prompt_of, Document(path).head_records)), "")
    except TraceError:
        return ""  # The file is reported when it is read as a stray.
