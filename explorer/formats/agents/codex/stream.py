"""The output of `codex exec --json`."""

from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.agents.chat.reading import first_records
from explorer.formats.agents.chat.stream import Stream, mostly
from explorer.formats.agents.codex.items import call_in, result_in
from explorer.formats.document import Document, Record
from explorer.formats.format import Format
from explorer.formats.shapes.lookup import Json, expect_object, expect_text, object_at, text_at
from explorer.trace.events import Call, Think
from explorer.trace.json_values import as_text

_EVENTS = ("thread.", "turn.", "item.", "error")
_FOR_THE_USER = ("thread.started", "turn.completed", "turn.failed", "item.updated", "error")


def recognises(document: Document) -> bool:
    return mostly(document, lambda record: text_at(record, "type").startswith(_EVENTS)) and any(
        (record.get("type") == "thread.started" and "thread_id" in record)
        or (record.get("type") == "item.completed" and text_at(record, "item", "type"))
        for record in first_records(document)
    )


class _Exec(Stream):
    harness = "codex"

    def __init__(self, document: Document, opening: Record) -> None:
        super().__init__(document, opening)
        self.agent.unlogged(opening.source, "System prompt", "The output does not hold it.")
        self._group = ""  # The model call that is being read.
        self._started: dict[str, Call] = {}
        self._workers: dict[str, str] = {}  # Their names, by thread id.

    @staticmethod
    def session_of(record: Json) -> str:
        return text_at(record, "thread_id")

    def add(self, record: Json, source: str) -> None:
        kind = text_at(record, "type")
        if kind == "turn.started":
            self._group = ""
            self.agent.unlogged_prompt(source)
        elif kind in ("item.started", "item.completed"):
            item = expect_object(record.get("item"), '"item"')
            if logged := call_in(item) or _other_call(item):
                self._add_call(logged, item, kind == "item.completed", source)
            elif kind == "item.completed":
                self._add_words(item, record, source)
        elif kind not in _FOR_THE_USER:
            self.run.unknown(source, kind, record)

    def end_reply(self) -> None:
        self._group = ""

    def _add_words(self, item: Json, record: Json, source: str) -> None:
        kind = text_at(item, "type")
        if kind in ("agent_message", "reasoning"):
            reply, text = Message("assistant", source), expect_text(item.get("text"), '"text"')
            (reply.thoughts if kind == "reasoning" else reply.texts).append(text)
            if not (self._group and isinstance(self.agent.history[-1], Think)):
                self._group = self.run.new_id()
            self.agent.reply(reply, self._group)
        elif kind not in ("error", "todo_list"):
            self.run.unknown(source, kind, record)

    def _add_call(self, logged: ToolCall, item: Json, is_over: bool, source: str) -> None:
        is_search = logged.tool == "web_search"
        if is_search and not is_over:  # Its query is not known yet.
            return
        if logged.id not in self._started:
            self._group = self._group or self.run.new_id()
            call = self._started[logged.id] = self.agent.call(logged, source, self._group)
            if logged.tool == "spawn_agent":
                self.agent.hire("", source, call).log_is_missing(source)
        if not is_over:
            return
        call, self._group = self._started.pop(logged.id), ""
        if is_search:
            self.agent.open_calls.close(call)
            self.agent.call_gap(call, source, "Codex logs no result of web_search")
        elif states := object_at(item, "agents_states"):
            result = self.agent.answer(call, ToolResult(as_text(states)), source)
            result.author = self._workers.setdefault(next(iter(states)), call.worker or call.actor)
        else:
            self.agent.answer(call, result_in(item), source)


def _other_call(item: Json) -> ToolCall | None:
    if item.get("type") == "web_search":
        return ToolCall("web_search", {"query": item.get("query")}, text_at(item, "id"))
    if item.get("type") == "collab_tool_call":
        return ToolCall(text_at(item, "tool"), text_at(item, "prompt"), text_at(item, "id"))
    return None


FORMAT = Format(
    name="codex-exec",
    summary="The output of `codex exec --json`",
    recognised_by="JSON Lines of events such as `thread.started` and `item.completed`",
    recognises=recognises,
    read=_Exec.read,
)
