"""One agent's records, in the order of its file."""

import re

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.dialects import parse_content
from explorer.formats.agents.chat.message import Message
from explorer.formats.agents.claude_code import records
from explorer.formats.agents.claude_code.crew import Crew
from explorer.formats.agents.claude_code.worker_files import WorkerFiles
from explorer.formats.document import Record
from explorer.formats.shapes.lookup import (
    Json,
    dig,
    expect_object,
    object_at,
    objects_at,
    one_or_many,
    text_at,
)
from explorer.trace.events import Call, Forget, Gap
from explorer.trace.json_values import as_text

_EXIT_CODE = re.compile(r"(?:Error: )?Exit code (-?\d{1,9})\b")
# Attachments that put something before the model, with the field that holds it.
_ATTACHED = {
    "file": ("content", "file", "content"),
    "nested_memory": ("content", "content"),
    "edited_text_file": ("snippet",),
    "hook_blocking_error": ("blockingError", "blockingError"),
    "hook_success": ("content",),
    "hook_additional_context": ("content",),
    "skill_listing": ("content",),
    "invoked_skills": ("skills",),
    "diagnostics": ("files",),
}
_HOOKS_THAT_SPEAK = ("SessionStart", "UserPromptSubmit")  # Others' output is for the user alone.


class Session:
    def __init__(self, agent: Conversation, files: WorkerFiles, logs_instructions: bool) -> None:
        self.agent = agent
        self.crew = Crew(agent, files, lambda worker: Session(worker, files, logs_instructions))
        self._run = agent.run
        self._lacks_instructions = not logs_instructions  # Until a block has said so.
        self._system_prompt = ""
        self._is_prompted = False
        self._reply: tuple[str, str] = ("", "")  # The open reply's logged id, and its group.
        self._last_reply_at = 0
        self._history_after: dict[str, int] = {}  # By uuid: the history's length after the record.
        self._fingerprints: set[int] = set()
        self._result_ids: dict[str, str] = {}  # By call id.

    def add(self, item: Record | Gap) -> None:
        if isinstance(item, Gap):
            self._run.add(item)
        elif not self.crew.claims(item):
            with self._run.reading(item.source):
                self._add(item.value, item.source)
            self._history_after[text_at(item.value, "uuid")] = len(self.agent.history)

    def finish(self) -> None:
        self.crew.finish()
        self.agent.finish()

    def _add(self, record: Json, source: str) -> None:
        kind = text_at(record, "type")
        if kind in records.BOOKKEEPING or records.is_closing(record):
            return
        if self._lacks_instructions:
            self._lacks_instructions = False
            note = "Claude Code logs neither its system prompt nor the project's CLAUDE.md."
            self.agent.unlogged(source, "System prompt", note)
        if records.is_message(record):
            self._add_message(record, source)
        elif kind == "system":
            self._add_system(record, source)
        elif kind == "attachment":
            self._add_attachment(object_at(record, "attachment"), record, source)
        else:
            self._run.unknown(source, kind, record)

    def _add_message(self, record: Json, source: str) -> None:
        content = expect_object(record.get("message"), '"message"').get("content")
        message = parse_content(content, record["type"], source)
        if self._is_repeat(record, message):
            return
        if records.is_reply(record):
            self._add_reply(message, record)
        elif message.role == "assistant":
            self.agent.context(source, "operator", "Notice from the harness", message.text)
        else:
            self._add_results(message, record)
            self._add_user_text(message, record)

    def _is_repeat(self, record: Json, message: Message) -> bool:
        """A resumed session may write earlier records again."""
        ids = [call.id for call in message.calls] + [result.call for result in message.results]
        uuid = text_at(record, "uuid")
        fingerprint = hash((uuid, message.role, message.text, message.thought, *ids))
        is_repeat = bool(uuid) and fingerprint in self._fingerprints
        self._fingerprints.add(fingerprint)
        return is_repeat

    def _add_reply(self, message: Message, record: Json) -> None:
        """One reply is split over lines, between which its first results may stand."""
        if not self._is_prompted and "parent_tool_use_id" in record:
            self._is_prompted = True
            self.agent.unlogged_prompt(message.source)
        logged = text_at(record, "message", "id")
        if not logged or logged != self._reply[0]:
            self._reply = logged, self._run.new_id()
        message.model = text_at(record, "message", "model")
        for deed in self.agent.reply(message, self._reply[1]):
            if isinstance(deed, Call):
                self.crew.notice_call(deed)
        self._last_reply_at = len(self.agent.history)

    def _add_results(self, message: Message, record: Json) -> None:
        for logged in message.results:
            call = self.agent.open_calls.find(logged)
            details = object_at(record, "toolUseResult") or object_at(record, "tool_use_result")
            if logged.ok is False and (exit_code := _EXIT_CODE.match(logged.text)):
                logged.exited(int(exit_code[1]))
            if details.get("backgroundTaskId"):
                logged.ok = None  # The command has only been started.
            worker = call and self.crew.before_result(call, logged, details, message.source)
            result = self.agent.result(logged, message.source)
            self._result_ids[logged.call] = result.label
            if worker:
                worker.sign(result)

    def _add_user_text(self, message: Message, record: Json) -> None:
        source = message.source
        for kind in message.media:
            self.agent.media(source, kind)
        self.agent.keep_unknown_parts(message)
        if records.is_summary(record, message.text):
            if not record.get("isCompactSummary"):
                self.agent.forget(source)
            self.agent.summary(source, message.text)
            return
        pieces = [p for text in message.texts for p in records.split_user_text(record, text)]
        words = [piece for piece in pieces if isinstance(piece, str)]
        if words:
            self._rewind(text_at(record, "parentUuid"), source)
        for piece in pieces:
            if not isinstance(piece, str):
                worker = self.crew.before_notice(piece, source)
                block = self.agent.context(source, piece.owner, piece.title, piece.text)
                if worker:
                    block.owner, block.title = "private", f"From {worker.name}"
                    worker.sign(block)
        if words:
            self._reply, self._is_prompted = ("", ""), True
            self.agent.words(source, "\n\n".join(words))

    def _rewind(self, parent: str, source: str) -> None:
        """A prompt that hangs from an earlier record abandons the replies made since."""
        kept = self._history_after.get(parent) if parent else None
        if kept is not None and kept < self._last_reply_at:
            self.agent.forget(source, since=kept)
            self._last_reply_at = kept

    def _add_system(self, record: Json, source: str) -> None:
        """Most system records are shown to the user alone."""
        subtype = record.get("subtype")
        if subtype == "compact_boundary":
            self.agent.forget(source)
            self._show_system_prompt(source)
        elif subtype == "task_notification":
            self.crew.report_in(text_at(record, "task_id"), text_at(record, "summary"), source)
        elif subtype == "microcompact_boundary":
            calls = dig(record, "microcompactMetadata", "compactedToolIds")
            found = (self._result_ids.get(text_at(call)) for call in one_or_many(calls))
            self._run.add(Forget(source=source, actor=self.agent.name, ids=(*filter(None, found),)))
        elif subtype == "local_command":
            self.agent.context(source, "user", "Command", text_at(record, "content"))

    def _add_attachment(self, attachment: Json, record: Json, source: str) -> None:
        kind = text_at(attachment, "type")
        if kind == "queued_command":  # Sent while the agent was at work.
            self._add_user_text(parse_content(attachment.get("prompt"), "user", source), attachment)
        elif records.is_system_prompt(record):
            prompt = "\n\n".join(map(as_text, one_or_many(attachment.get("systemPrompt"))))
            if prompt != self._system_prompt:
                self._system_prompt = prompt
                self._show_system_prompt(source)
        elif kind not in _ATTACHED and "rendered" in record:  # The words that the model was sent.
            for piece in objects_at(record, "rendered"):
                text = parse_content(piece.get("content"), "user", source).as_result().text
                self.agent.context(source, "operator", kind.replace("_", " ").capitalize(), text)
        elif kind not in _ATTACHED:
            self._run.unknown(source, "attachment", record)
        elif kind == "hook_success" and attachment.get("hookEvent") not in _HOOKS_THAT_SPEAK:
            return
        elif content := dig(attachment, *_ATTACHED[kind]):
            path = text_at(attachment, "filename") or text_at(attachment, "path")
            title = f"{kind.replace('_', ' ').capitalize()} {path}".strip()
            self.agent.context(
                source, "operator", title, "\n".join(map(as_text, one_or_many(content)))
            )

    def _show_system_prompt(self, source: str) -> None:
        if self._system_prompt:
            self.agent.context(source, "operator", "System prompt", self._system_prompt)
