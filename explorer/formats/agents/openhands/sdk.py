"""The events of the OpenHands SDK, each of which names its `kind`."""

from typing import Any

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.dialects import parse_content, parse_message, parse_output
from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.agents.chat.shown import Shown
from explorer.formats.agents.openhands.shell import note_exit
from explorer.formats.shapes.lookup import (
    Json,
    decoded,
    dig,
    expect_list,
    expect_object,
    expect_text,
    first_of,
    object_at,
    objects_at,
    text_at,
)
from explorer.trace.events import Call

_TALK = ("SystemPromptEvent", "MessageEvent", "ActionEvent", "ObservationEvent")
# Known, and never part of what a model saw or said.
_BOOKKEEPING = frozenset(
    {"ConversationStateUpdateEvent", "ConversationErrorEvent", "CondensationRequest", "TokenEvent"}
    | {"PauseEvent", "InterruptEvent", "StreamingDeltaEvent", "LLMCompletionLogEvent"}
    | {"HookExecutionEvent", "SecurityAnalysisEvent"}
)


def is_event(value: Any) -> bool:
    kind = text_at(value, "kind")
    return (kind in _TALK or kind in _BOOKKEEPING) and "source" in value


class Player:
    def __init__(self, agent: Conversation) -> None:
        self._agent, self._shown = agent, Shown(agent)
        self._reply: tuple[str, str] = ("", "")  # The open reply's logged id, and its group.

    def add(self, event: Json, source: str) -> None:
        kind, id_ = text_at(event, "kind"), text_at(event, "id") or source
        if kind == "MessageEvent" and event.get("source") == "user":
            self._shown.rewind_to(text_at(event, "parent_id"), source)
        with self._shown.by(id_):
            if kind == "ActionEvent":
                self._add_action(event, source)
            elif kind not in _BOOKKEEPING:
                self._reply = "", ""
                self._add_other(kind, event, source)

    def _add_other(self, kind: str, event: Json, source: str) -> None:
        match kind:
            case "SystemPromptEvent":
                parts = [event.get("system_prompt"), event.get("dynamic_context")]
                self._agent.add(parse_content(parts, "system", source))
            case "MessageEvent":
                self._add_message(event, source)
            case "ObservationEvent":
                observation = expect_object(event.get("observation"), '"observation"')
                self._answer(event, _result_of(observation), source)
            case "AgentErrorEvent" | "UserRejectObservation":
                text = text_at(event, "error") or text_at(event, "rejection_reason")
                self._answer(event, ToolResult(text, ok=False), source)
            case "Condensation":
                self._condense(event, source)
            case "ACPToolCallEvent":
                self._add_foreign_call(event, source)
            case _:
                self._agent.run.unknown(source, kind, event)

    def _add_message(self, event: Json, source: str) -> None:
        message = parse_message(event.get("llm_message"), source)
        if message.role == "user" and event.get("source") != "user":
            message.role = "harness"
        self._agent.add(message)
        self._add_extension(event, source)

    def _add_extension(self, event: Json, source: str) -> None:
        """Skills and rules that a message or a result has set off."""
        self._agent.add(parse_content(event.get("extended_content"), "harness", source))

    def _add_action(self, event: Json, source: str) -> None:
        """The parallel calls of one reply are a row of events, of which the first has its words."""
        message = parse_content(event.get("thought"), "assistant", source)
        blocks = [text_at(block, "thinking") for block in objects_at(event, "thinking_blocks")]
        message.thoughts = [text_at(event, "reasoning_content") or "\n\n".join(blocks)]
        tool = expect_text(event.get("tool_name"), '"tool_name"')
        arguments = _arguments_of(event)
        if tool == "finish":
            message.texts.append(text_at(arguments, "message"))
        else:
            message.calls = [ToolCall(tool, arguments, text_at(event, "tool_call_id"))]
        logged = text_at(event, "llm_response_id")
        if not logged or logged != self._reply[0]:
            self._reply = logged, self._agent.run.new_id()
        for deed in self._agent.reply(message, self._reply[1]):
            if isinstance(deed, Call) and _delegates(deed):
                name = text_at(arguments, "subagent_type").replace("general-purpose", "")
                self._agent.hire_unlogged(name, deed)

    def _answer(self, event: Json, logged: ToolResult, source: str) -> None:
        logged.call, logged.tool = text_at(event, "tool_call_id"), text_at(event, "tool_name")
        if logged.tool == "finish":
            return  # It only repeats the message.
        self._agent.result(logged, source)
        self._add_extension(event, source)

    def _add_foreign_call(self, event: Json, source: str) -> None:
        """Another agent's call, run through ACP. It is logged at each change of its status."""
        if event.get("status") in ("pending", "in_progress"):
            return
        tool = text_at(event, "tool_kind") or text_at(event, "title")
        call = ToolCall(tool, event.get("raw_input"), text_at(event, "tool_call_id"))
        self._agent.reply(Message("assistant", source, calls=[call]))
        result = parse_output(first_of(event, "raw_output", "content"))
        result.ok = False if event.get("is_error") or event.get("status") == "failed" else None
        self._answer(event, result, source)

    def _condense(self, event: Json, source: str) -> None:
        forgotten = expect_list(event.get("forgotten_event_ids"), '"forgotten_event_ids"')
        self._shown.drop(map(text_at, forgotten), source)
        if summary := text_at(event, "summary"):
            self._shown.replace_summary(text_at(event, "id") or source, summary, source)


def _arguments_of(event: Json) -> Any:
    call = object_at(event, "tool_call", "function") or object_at(event, "tool_call")
    action = {key: value for key, value in object_at(event, "action").items() if key != "kind"}
    return decoded(call.get("arguments")) or action


def _delegates(call: Call) -> bool:
    return call.tool == "task" or (call.tool == "delegate" and bool(dig(call.input, "tasks")))


def _result_of(observation: Json) -> ToolResult:
    content = first_of(observation, "content", "output", "message")
    if objects_at(content):
        result = parse_content(content, "tool", "").as_result()
    else:
        result = parse_output(observation if content is None else content or "")
    if error := text_at(observation, "error"):
        result.text = f"{result.text}\n{error}".lstrip()
    note_exit(result, observation)
    if error or observation.get("is_error"):
        result.ok = False
    return result
