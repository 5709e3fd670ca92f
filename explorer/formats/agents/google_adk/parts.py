"""The content of an ADK event, as a message."""

from typing import Any

from explorer.formats.agents.chat.dialects import fields_as_text, parse_content
from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.shapes import lookup
from explorer.formats.shapes.lookup import Json, first_of, number_at, object_at, text_at
from explorer.trace.json_values import as_text

# ADK's own exchanges with the client, which no model sees.
_UNSEEN_TOOLS = ("adk_request_confirmation", "adk_request_credential", "adk_framework")


def field(record: Any, name: str) -> Any:
    """`model_dump()` writes `a_name`, and the server and the command line write `aName`."""
    first, *rest = name.split("_")
    return first_of(object_at(record), name, first + "".join(map(str.title, rest)))


def message_in(event: Json, role: str, source: str) -> Message:
    content = lookup.expect_object(event.get("content") or {}, '"content"')
    own, common = Message(role, source), []
    for value in lookup.expect_list(content.get("parts"), '"parts"'):
        part = lookup.expect_object(value, "a part")
        if not _took(own, part) and _holds_something(part):
            common.append(part)
    message = parse_content(common, role, source)
    message.calls = [c for c in message.calls + own.calls if c.tool not in _UNSEEN_TOOLS]
    # The tool answers again once the user has confirmed the call.
    held = object_at(field(event.get("actions"), "requested_tool_confirmations"))
    message.results = [r for r in own.results if r.tool not in _UNSEEN_TOOLS and r.call not in held]
    message.media += own.media
    message.model = text_at(field(event, "model_version"))
    spoken = field(event, "input_transcription") or field(event, "output_transcription")
    message.texts = message.texts or [text_at(spoken, "text")]
    return message


def _took(message: Message, part: Json) -> bool:
    if response := field(part, "function_response"):
        message.results.append(_result(lookup.expect_object(response, "a function's response")))
    elif code := field(part, "executable_code"):
        message.calls.append(ToolCall("python", text_at(code, "code")))
    elif ran := field(part, "code_execution_result"):
        is_ok = text_at(ran, "outcome") == "OUTCOME_OK"
        message.results.append(ToolResult(text_at(ran, "output"), tool="python", ok=is_ok))
    elif field(part, "file_data"):
        message.media.append("file")
    else:
        return False
    return True


def _holds_something(part: Json) -> bool:
    return any(value for key, value in part.items() if not key.startswith("thought"))


def _result(logged: Json) -> ToolResult:
    response = object_at(logged, "response")
    result = ToolResult("", text_at(logged, "id"), text_at(logged, "name"))
    result.has_media = bool(logged.get("parts"))
    if response.get("error") or field(response, "is_error") or response.get("status") == "error":
        result.ok = False
    result.exited(number_at(first_of(response, "returncode", "exit_code")))
    is_wrapped = response.keys() == {"result"}  # As ADK does to a value that is no object.
    result.text = as_text(response["result"]) if is_wrapped else fields_as_text(response)
    return result
