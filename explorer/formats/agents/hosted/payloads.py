"""The messages and results in a span's input and output, as each client library logs them."""

import re
from typing import Any

from explorer.formats.agents.chat.dialects import (
    parse_call,
    parse_content,
    parse_message,
    parse_output,
    parse_result,
    role_of,
)
from explorer.formats.agents.chat.frameworks import langchain, standard
from explorer.formats.agents.chat.message import Message, ToolResult
from explorer.formats.shapes.lookup import (
    Json,
    decoded,
    dig,
    first_of,
    flag_at,
    object_at,
    objects_at,
    one_or_many,
    text_at,
)
from explorer.trace.json_values import as_text

_MASK = re.compile(
    r"[\W_]*(fully )?(masked|redacted|hidden)[\W_]*|\*{3,}"
    r"|[<\[](fully )?(masked|redacted|truncated)\b[^<>\[\]]*[>\]]",
    re.IGNORECASE,
)
_PROMPT_KEYS = ("messages", "input", "contents", "prompts", "prompt")
_SYSTEM_KEYS = ("system", "instructions", "system_instruction")
_REPLY_PATHS: tuple[tuple[str | int, ...], ...] = (
    *(("generations", 0, 0, key) for key in ("message", "text")),
    *((choices, 0, key) for choices in ("choices", "generations") for key in ("message", "text")),
    ("candidates", 0, "content"),
    *((key,) for key in ("output", "message", "messages", "content", "completion")),
)


def is_withheld(value: Any) -> bool:
    """LangSmith hides a value as an empty object. A mask function leaves a placeholder."""
    return value in (None, {}) or (isinstance(value, str) and bool(_MASK.fullmatch(value)))


def prompt_in(value: Any, source: str) -> list[Message]:
    """Empty if the input is withheld, or is no request to a model."""
    request = decoded(value)
    items = first_of(request, *_PROMPT_KEYS) if isinstance(request, dict) else request
    if isinstance(dig(items, 0), list):  # LangChain logs a batch of one.
        items = items[0]
    if is_withheld(items):
        return []
    records = [
        {"role": "user", "content": i} if isinstance(i, str) else i for i in one_or_many(items)
    ]
    if not all(map(_is_message, records)):
        return []
    messages = [m for record in records if not _is_schema(record) for m in _parsed(record, source)]
    system = first_of(object_at(request, "config") | object_at(request), *_SYSTEM_KEYS)
    if system and messages and messages[0].role != "system":
        messages.insert(0, parse_content(system, "system", source))
    return messages


def reply_in(value: Any, source: str) -> Message | None:
    """The first choice. None if the output is withheld, or is no reply of a model."""
    value = decoded(value)
    while isinstance(value, dict) and not _is_message(value):
        value = next(filter(None, (dig(value, *path) for path in _REPLY_PATHS)), None)
    if is_withheld(value):
        return None
    items = map(_typed_call, one_or_many(value))
    records = [{"role": "assistant", "content": i} if isinstance(i, str) else i for i in items]
    if not records or not all(map(_is_message, records)):
        return None
    reply = Message("assistant", source)
    # The Responses API gives one reply as several items.
    for piece in (message for record in records for message in _parsed(record, source)):
        if piece.role == "user":  # The history is logged with the reply.
            reply = Message("assistant", source)
            continue
        reply.texts += piece.texts
        reply.thoughts += piece.thoughts
        reply.calls += piece.calls
        reply.results += piece.results
        reply.unknown += piece.unknown
    return reply


def result_in(value: Any) -> ToolResult | None:
    if isinstance(value, dict) and list(value) == ["output"]:
        value = value["output"]
    if is_withheld(value):
        return None
    wrapped = decoded(value)
    # A LangGraph tool may answer with a command that adds its message to the state.
    for record in reversed(objects_at(wrapped, "update", "messages") or [object_at(wrapped)]):
        for message in langchain.rewritten(_typed(record)):
            if message["role"] == "tool":
                return None if is_withheld(message["content"]) else parse_result(message)
    result = parse_output(value)
    if flag_at(wrapped, "isError") or flag_at(wrapped, "is_error"):  # An MCP result.
        result.ok = False
    return result


def _is_message(value: Any) -> bool:
    """A reply in JSON may have a `role` or a `type` of its own."""
    if not isinstance(value, dict):
        return False
    if "role" in value:
        return any(key in value for key in ("content", "parts", "tool_calls", "function_call"))
    kind = text_at(value, "type")
    is_item = kind in ("text", "reasoning", "thinking", "tool_use") or "_call" in kind
    return is_item or bool(langchain.rewritten(_typed(value)))


def _is_schema(record: Json) -> bool:
    """Langfuse appends each tool's definition to a LangChain prompt, as a tool message."""
    is_bare = record.keys() == {"role", "content"} and record["role"] == "tool"
    return is_bare and isinstance(record["content"], dict)


def _typed(record: Json) -> Json:
    """LangChain for JavaScript gives a message's type only as the name of its class."""
    path = record.get("id")
    if not (record.get("lc") and isinstance(path, list) and path):
        return record
    kind = as_text(path[-1]).partition("Message")[0].lower()
    return record | {"kwargs": object_at(record, "kwargs") | {"type": kind}}


def _typed_call(item: Any) -> Any:
    """Vercel's AI SDK has its own names for the fields of a call."""
    if not text_at(item, "toolName"):
        return item
    return item | {"type": "tool_call", "name": item["toolName"], "id": item.get("toolCallId")}


def _parsed(logged: Json, source: str) -> list[Message]:
    as_sent = logged.get("additional_kwargs")
    if "role" in logged and isinstance(as_sent, dict):
        logged = logged | {"tool_calls": logged.get("tool_calls") or as_sent.get("tool_calls")}
        if not role_of(logged):  # Langfuse for JavaScript puts a tool's name in place of its role.
            logged |= {"role": "tool", "name": logged["role"]}
    messages = []
    for record in standard([_typed(logged)]):
        calls = list(map(_typed_call, objects_at(record, "tool_calls")))
        message = parse_message(record | {"tool_calls": calls} if calls else record, source)
        # A streamed call's arguments are whole only in `tool_calls`, not in the content.
        whole = {call.id: call for call in map(parse_call, calls) if call.id}
        message.calls = [whole.get(call.id, call) for call in message.calls]
        messages.append(message)
    return messages
