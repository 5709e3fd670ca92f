"""One agent's messages. Each is a list of parts, and a tool's part holds both call and result."""

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.agents.chat.shown import Shown
from explorer.formats.agents.chat.worker_files import WorkerFiles
from explorer.formats.agents.chat.worker_log import WorkerLog
from explorer.formats.agents.opencode.worker_files import worker_id
from explorer.formats.document import Record
from explorer.formats.shapes.lookup import (
    Json,
    dig,
    expect_object,
    expect_text,
    number_at,
    object_at,
    objects_at,
    placed_items,
    text_at,
)
from explorer.trace.events import Call, Gap, Result

# Known, and neither said by a model nor evidence to it.
_BOOKKEEPING = ("step-finish", "snapshot", "patch", "retry", "agent")
_FILES_GIVEN_AS_TEXT = ("text/plain", "application/x-directory")


class Session:
    def __init__(self, agent: Conversation, files: WorkerFiles) -> None:
        self._agent, self._run, self._files = agent, agent.run, files
        self._shown = Shown(agent)
        self._group = ""  # That of the model call whose parts are being read.
        self._kept_from = ""  # The first message that the coming summary leaves in view.
        self._pruned: list[tuple[int, Result]] = []  # With the time at which each was cleared.
        self._workers: dict[str, WorkerLog] = {}

    def add(self, item: Record | Gap) -> None:
        self._run.read(item, self._add)

    def add_part(self, part: Json, role: str, source: str) -> None:
        if part.get("type") not in _BOOKKEEPING and not part.get("ignored"):
            add = self._add_reply_part if role == "assistant" else self._add_prompt_part
            add(part, source)

    def start_step(self) -> None:
        self._group = self._run.new_id()

    def finish(self) -> None:
        for worker in self._workers.values():
            worker.finish()
        self._agent.finish()

    def _add(self, record: Json, source: str) -> None:
        if not self._agent.history:
            note = "OpenCode exports neither its system prompt nor the project's AGENTS.md."
            self._agent.unlogged(source, "System prompt", note)
        info = expect_object(record.get("info"), '"info"')
        self._prune(number_at(info, "time", "created"), source)
        with self._shown.by(text_at(info, "id") or source):
            self._add_message(info, record, source)

    def _add_message(self, info: Json, record: Json, source: str) -> None:
        role = text_at(info, "role")
        if role not in ("user", "assistant"):
            self._run.unknown(source, f"role {role}", record)
            return
        if role == "assistant" and info.get("summary"):
            self._compact(info, record, source)
            return
        self.start_step()
        self._run.learn_model(self._agent.name, text_at(info, "modelID"), source)
        for place, value in placed_items(record.get("parts"), f"{source}/parts", '"parts"'):
            with self._run.reading(place):
                self.add_part(expect_object(value, "a part"), role, place)

    def _add_prompt_part(self, part: Json, source: str) -> None:
        match part.get("type"):
            case "text" if part.get("synthetic"):
                self._agent.context(source, "operator", "Message from the harness", _text_of(part))
            case "text":
                self._agent.words(source, _text_of(part))
            case "subtask":
                self._agent.words(source, text_at(part, "prompt"))
            case "file":
                if (mime := text_at(part, "mime")) not in _FILES_GIVEN_AS_TEXT:
                    self._agent.media(source, "image" if mime.startswith("image") else "file")
            case "compaction":
                self._kept_from = text_at(part, "tail_start_id")
            case _:
                self._run.unknown(source, text_at(part, "type"), part)

    def _add_reply_part(self, part: Json, source: str) -> None:
        match part.get("type"):
            # Early versions put all the model calls for a prompt in one message.
            case "step-start":
                self.start_step()
            case "text":
                self._agent.reply(Message("assistant", source, [_text_of(part)]), self._group)
            case "reasoning":
                thought = Message("assistant", source, thoughts=[_text_of(part)])
                self._agent.reply(thought, self._group)
            case "tool":
                self._add_tool(part, source)
            case _:
                self._run.unknown(source, text_at(part, "type"), part)

    def _add_tool(self, part: Json, source: str) -> None:
        tool, state = expect_text(part.get("tool"), '"tool"'), object_at(part, "state")
        made = ToolCall(tool, state.get("input"), text_at(part, "callID"))
        call, logged = self._agent.call(made, source, self._group), _result_of(state)
        was_refused = logged and logged.ok is False and not worker_id(part)
        worker = self._hear_from(part, call) if tool == "task" and not was_refused else None
        if logged is None:
            return
        result = self._agent.answer(call, logged, source)
        if worker and logged.ok is not False:
            worker.sign(result)
        if (cleared := number_at(state, "time", "compacted")) is not None:
            self._pruned.append((cleared, result))

    def _hear_from(self, part: Json, call: Call) -> Conversation:
        id_, source = worker_id(part), call.source
        worker = self._workers.get(id_)
        if worker is None:
            agent = self._agent.hire(text_at(call.input, "subagent_type"), source)
            worker = self._workers[id_ or source] = WorkerLog(
                agent, Session(agent, self._files), source, lambda _: self._files.records_of(id_)
            )
            worker.id = id_
        elif not worker.unread:
            worker.agent.log_is_missing(source, id_)
        call.worker = worker.agent.name
        if worker.unread:  # Resumed: its new task comes first.
            worker.reader.add(worker.unread.popleft())
        worker.catch_up(source, _is_task)
        return worker.agent

    def _compact(self, info: Json, record: Json, source: str) -> None:
        if info.get("error"):
            return
        self._shown.drop_before(self._kept_from, source)
        texts = [
            _text_of(part) for part in objects_at(record, "parts") if part.get("type") == "text"
        ]
        self._agent.summary(source, "\n\n".join(texts))

    def _prune(self, now: int | None, source: str) -> None:
        if now is not None and any(cleared <= now for cleared, _ in self._pruned):
            self._agent.drop(source, [result for cleared, result in self._pruned if cleared <= now])
            self._pruned = [(cleared, result) for cleared, result in self._pruned if cleared > now]


def _text_of(part: Json) -> str:
    return expect_text(part.get("text"), '"text"')


def _is_task(record: Json) -> bool:
    parts = objects_at(record, "parts")
    is_typed = any(part.get("type") == "text" and not part.get("synthetic") for part in parts)
    return dig(record, "info", "role") == "user" and is_typed


def _result_of(state: Json) -> ToolResult | None:
    if state.get("status") == "error":
        texts = text_at(state, "metadata", "output"), text_at(state, "error")
        return ToolResult("\n".join(filter(None, texts)), ok=False)
    if state.get("status") != "completed":
        return None
    text = expect_text(state.get("output"), '"output"')
    result = ToolResult(text, has_media=bool(state.get("attachments")))
    result.exited(number_at(state, "metadata", "exit"))
    return result
