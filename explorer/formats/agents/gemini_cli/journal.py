"""The lines of a session, which add messages, write them again, and edit the history."""

from collections import defaultdict
from typing import Any

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.message import Message
from explorer.formats.agents.chat.worker_files import WorkerFiles
from explorer.formats.agents.gemini_cli import records
from explorer.formats.agents.gemini_cli.calls import Calls
from explorer.formats.agents.gemini_cli.session import Session
from explorer.formats.document import Record
from explorer.formats.shapes.lookup import (
    Json,
    expect_list,
    expect_object,
    expect_text,
    objects_at,
    text_at,
)
from explorer.trace.events import Gap

_FOR_THE_USER = ("info", "warning", "error")
_ACKNOWLEDGEMENT = "Got it. Thanks for the additional context!"


class Journal:
    """To compress or mask its history, the harness logs what it keeps again, under new ids."""

    def __init__(self, agent: Conversation, files: WorkerFiles) -> None:
        self._agent, self._run = agent, agent.run
        self._calls = Calls(agent, files, lambda worker: Journal(worker, files))
        self._session = Session(agent, self._calls)
        self._originals: dict[str, str] = {}  # By every id: the one under which it was read.
        self._history: dict[str, None] = {}  # The ids that the model is now sent.
        self._edited_at = ""  # The last edit of the history that the view has yet to follow.
        self._by_text: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._copied: set[str] | None = None  # While copies are being logged: their originals.

    def add(self, item: Record | Gap) -> None:
        self._run.read(item, self._add)

    def finish(self) -> None:
        self._calls.finish()
        self._agent.finish()

    def _add(self, record: Json, source: str) -> None:
        if not self._agent.history:
            note = "Gemini CLI logs neither its system prompt nor the project's GEMINI.md."
            self._agent.unlogged(source, "System prompt", note)
        if "$rewindTo" in record:
            target, ids = expect_text(record["$rewindTo"], '"$rewindTo"'), list(self._history)
            self._keep(ids[: ids.index(target) if target in ids else 0], source)
        elif "$patch" in record:
            self._patch(expect_object(record["$patch"], '"$patch"'), source)
        elif "$set" in record or "projectHash" in record:
            messages = expect_object(record.get("$set", record), '"$set"').get("messages")
            if messages is not None:
                self._replace(messages, source)
        else:
            self._add_message(record, source)

    def _add_message(self, record: Json, source: str) -> None:
        kind, id_ = text_at(record, "type"), text_at(record, "id") or source
        self._history[id_] = None
        if kind in _FOR_THE_USER:
            for medium in records.parse(record, source).media if id_ not in self._originals else ():
                self._agent.media(source, medium)
            self._originals[id_] = id_
        elif kind in ("user", "gemini"):
            message = records.parse(record, source)
            if id_ not in self._originals:
                self._originals[id_] = self._original_of(message, record) or id_
                if self._originals[id_] == id_:
                    self._add_new(message, id_)
            self._session.add_calls(message, record, self._originals[id_])
        else:
            self._run.unknown(source, kind, record)
            if record.get("toolCalls"):
                self._run.gap(source, "a record of an unknown type holds calls", self._agent.name)

    def _add_new(self, message: Message, id_: str) -> None:
        if self._copied is not None and message.text == _ACKNOWLEDGEMENT:
            message = Message("user", message.source)  # The harness puts it in the model's mouth.
        self._by_text[message.role, message.text].append(id_)
        if self._copied is None:
            self._update_view()
        self._session.add(message, id_)

    def _original_of(self, message: Message, record: Json) -> str | None:
        is_setting_again = message.text.startswith(records.SETTING) and self._by_text
        if message.role == "assistant" and isinstance(record.get("content"), str):
            self._copied = None  # A model's own reply is logged as text, and a copy as parts.
        elif self._copied is None and (is_setting_again or records.is_summary(message)):
            self._copied = set()
        if message.calls:
            return self._calls.message_of(message.calls[0].id)
        if self._copied is None or not message.text:
            return None
        namesakes = reversed(self._by_text[message.role, message.text])
        original = next((id_ for id_ in namesakes if id_ not in self._copied), None)
        self._copied.add(original or "")
        return original

    def _replace(self, messages: Any, source: str) -> None:
        ids = [text_at(each, "id") for each in objects_at(expect_list(messages, '"messages"'))]
        self._copied = set()
        for message in messages:
            with self._run.reading(source):
                self._add_message(expect_object(message, "a message"), source)
        self._keep(ids, source)

    def _patch(self, patch: Json, source: str) -> None:
        for update in (patch, *objects_at(patch, "updates")):
            self._session.add_results(update, source)
        removed = set(map(text_at, expect_list(patch.get("removeIds"), '"removeIds"')))
        self._keep([id_ for id_ in self._history if id_ not in removed], source)

    def _keep(self, ids: list[str], source: str) -> None:
        self._history, self._edited_at, self._copied = dict.fromkeys(ids), source, None

    def _update_view(self) -> None:
        """Not at each edit, because the harness empties and refills its history on resuming."""
        if self._edited_at:
            kept = {self._originals.get(id_) for id_ in self._history}
            shown = self._session.shown
            shown.drop([id_ for id_ in shown.ids() if id_ not in kept], self._edited_at)
            self._edited_at = ""
