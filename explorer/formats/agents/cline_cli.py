"""The `SESSION.messages.json` of Cline's CLI, with its subagents' files beside it."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from explorer.errors import TraceError
from explorer.formats.agents.chat import reading
from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.dialects import parse_message, parse_output
from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.agents.chat.run import Run
from explorer.formats.document import Document, Record
from explorer.formats.format import Format
from explorer.formats.shapes.lookup import Json, decoded, dig, object_at, objects_at, text_at
from explorer.trace.events import Call, Event, Gap

_Log = list[Record | Gap]
_AGENTS = ("lead", "subagent", "teammate")
_USER_INPUT = re.compile(r"</?user_(?:input|command)\b[^<>]*>")
_EXIT_CODE = re.compile(r"Command exited with code (-?\d{1,9})")
_SUBMIT = "submit_and_exit"  # It only carries words to the user.


def recognises(document: Document) -> bool:
    root = object_at(document.json)
    return {"sessionId", "updated_at", "messages"} <= root.keys() and root.get("agent") in _AGENTS


def _worker_files(document: Document) -> list[Path]:
    beside = sorted(filter(Path.is_file, document.path.parent.glob("agent_*.messages.json")))
    session = text_at(document.json, "sessionId")
    return [path for path in beside if session and _parent_of(path) == session]


def _parent_of(path: Path) -> str:
    try:
        return text_at(Document(path).json, "origin", "parentThreadId")
    except TraceError:
        return ""  # Its worker becomes a gap, and a folder search names the file.


def companions(document: Document) -> list[Path]:
    folder, session = document.path.parent, text_at(document.json, "sessionId")
    notes = (reading.file_named(folder, session, end) for end in (".json", ".compaction.json"))
    return [*filter(None, notes), *_worker_files(document)]


@reading.whole_document
def read(document: Document) -> Iterator[Event]:
    place = document.source("/messages")
    run = Run(f"{place}/0", harness="cline")
    agent = Conversation.start(run, f"{place}/0")
    if prompt := text_at(document.json, "system_prompt"):
        agent.context(document.source("/system_prompt"), "operator", "System prompt", prompt)
    unread = [reading.companion_messages(document, path) for path in _worker_files(document)]
    _Session(agent, unread).play(reading.records_in(dig(document.json, "messages"), place))
    while unread:  # Workers that no call led to.
        _Session(agent.hire("", f"{place}/0"), unread).play(unread.pop(0))
    yield from run.take()


class _Session:
    def __init__(self, agent: Conversation, unread: list[_Log]) -> None:
        self._agent, self._unread = agent, unread
        self._batches: dict[str, int] = {}  # How many commands each `run_commands` call holds.

    def play(self, items: Iterable[Record | Gap]) -> None:
        for item in items:
            self._agent.run.read(item, self._add)
        self._agent.finish()

    def _add(self, record: Json, source: str) -> None:
        message = parse_message(record, source)
        if message.role == "assistant":
            message.model = text_at(record, "modelInfo", "id")
            self._add_reply(message)
            return
        for logged in message.results:
            if logged.tool != _SUBMIT:
                self._add_result(logged, message.source)
        if text_at(record, "metadata", "kind").startswith("compaction"):
            message.role = "summary"
        elif message.text.startswith("[SYSTEM]"):
            message.role = "harness"
        message.results, message.texts = [], [_USER_INPUT.sub("", message.text)]
        self._agent.add(message)

    def _add_reply(self, reply: Message) -> None:
        reply.texts += [text_at(c.input, "summary") for c in reply.calls if c.tool == _SUBMIT]
        calls = (call for call in reply.calls if call.tool != _SUBMIT)
        reply.calls = [each for call in calls for each in self._one_by_one(call)]
        for deed in self._agent.reply(reply):
            if isinstance(deed, Call) and deed.tool == "spawn_agent":
                self._read_worker(deed)
            elif isinstance(deed, Call) and deed.tool == "team_run_task":
                self._agent.hire_unlogged(text_at(deed.input, "agentId"), deed)

    def _one_by_one(self, call: ToolCall) -> list[ToolCall]:
        """Each command of a batch ends in its own way, so each is a call."""
        commands = dig(call.input, "commands") if call.tool == "run_commands" else None
        commands = [commands] if isinstance(commands, str) else commands
        if not (commands and isinstance(commands, list)):
            return [call]
        self._batches[call.id] = len(commands)
        inputs = (each if isinstance(each, dict) else {"command": each} for each in commands)
        return [ToolCall(call.tool, each, call.id) for each in inputs]

    def _read_worker(self, call: Call) -> None:
        worker, task = self._agent.hire_for_report("", call), text_at(call.input, "task")
        if prompt := text_at(call.input, "systemPrompt"):
            worker.context(call.source, "private", "System prompt", prompt, self._agent.name)
        log = next((log for log in self._unread if task and _task_of(log) == task), None)
        if log is None:
            worker.log_is_missing(call.source)
        else:
            self._unread.remove(log)
            _Session(worker, self._unread).play(log)

    def _add_result(self, logged: ToolResult, source: str) -> None:
        value, commands = decoded(logged.text), self._batches.pop(logged.call, 0)
        entries = [each for each in objects_at(value) or objects_at([value]) if "success" in each]
        if commands:
            self._add_batch(logged, entries, commands, source)
            return
        if entries and all("query" in entry for entry in entries):
            parts = list(map(_outcome, entries))
            logged.text = "\n\n".join(
                f"{e['query']}\n{p.text}" for e, p in zip(entries, parts, strict=True)
            )
            logged.ok = parts[0].ok if len({part.ok for part in parts}) == 1 else None
            logged.has_media = any(part.has_media for part in parts)
        self._agent.result(logged, source)

    def _add_batch(self, logged: ToolResult, entries: list[Json], size: int, source: str) -> None:
        is_itemised = len(entries) == size
        for each in map(_command_result, entries) if is_itemised else [logged] * size:
            each.call = logged.call
            if size > 1 and not is_itemised and (call := self._agent.open_calls.find(each)):
                self._agent.call_gap(call, source, "the log holds one output for several commands")
            self._agent.result(each, source)


def _task_of(log: _Log) -> str:
    first = log[0].value if log and isinstance(log[0], Record) else None
    return text_at(first, "content", 0, "text")


def _outcome(entry: Json) -> ToolResult:
    result = parse_output(entry.get("result") or text_at(entry, "error"))
    result.ok = bool(entry["success"])
    return result


def _command_result(entry: Json) -> ToolResult:
    result = _outcome(entry)
    if code := _EXIT_CODE.match(text_at(entry, "error")):
        result.exited(int(code[1]))
    return result


FORMAT = Format(
    name="cline-cli",
    summary="Sessions of Cline's CLI (`SESSION.messages.json`), with their subagents",
    recognised_by="`messages` beside `sessionId`, `updated_at` and an `agent` such as `lead`",
    recognises=recognises,
    read=read,
    companions=companions,
)
