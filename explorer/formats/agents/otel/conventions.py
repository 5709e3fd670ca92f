"""A span's messages and tool data, under each convention's attribute names."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from explorer.formats.agents.chat.dialects import (
    parse_call,
    parse_content,
    parse_message,
    parse_output,
)
from explorer.formats.agents.chat.message import Message, Prompt, ToolCall, ToolResult
from explorer.formats.agents.chat.printed import printed_objects
from explorer.formats.agents.otel.spans import Span
from explorer.formats.shapes.lookup import (
    Json,
    decoded,
    dig,
    first_of,
    flag_at,
    object_at,
    objects_at,
    text_at,
)
from explorer.trace.json_values import as_text

_ADK = "gcp.vertex.agent"
_MODEL_KEYS = ("gen_ai.response.model", "gen_ai.request.model", "llm.model_name")
_ARGUMENT_KEYS = (
    *("gen_ai.tool.call.arguments", "gen_ai.tool.args", f"{_ADK}.tool_call_args"),
    *("tool_arguments", "input.value", "traceloop.entity.input", "gen_ai.retrieval.query.text"),
)
_OUTPUT_KEYS = (
    *("gen_ai.tool.call.result", "gen_ai.output", f"{_ADK}.tool_response"),
    *("tool_response", "output.value", "traceloop.entity.output", "gen_ai.retrieval.documents"),
)
_HIDDEN = "__REDACTED__"
_PRINTED_CALL = "ResponseFunctionToolCall("  # A tracer of the OpenAI Agents SDK logs it as text.


def prompt_of(span: Span) -> Prompt:
    attributes = _with_details(span)
    request = decoded(attributes.get(f"{_ADK}.llm_request"))
    records = (
        _numbered_messages(attributes, "llm.input_messages.")
        or _numbered_messages(attributes, "gen_ai.prompt.")
        or objects_at(decoded(first_of(attributes, "gen_ai.input.messages", "gen_ai.prompt")))
        or objects_at(request, "contents")
        or _event_messages(span)
    )
    messages = [parse_message({"role": "user"} | record, span.source) for record in records]
    system = decoded(attributes.get("gen_ai.system_instructions"))
    system = system or dig(request, "config", "system_instruction")
    if system and messages and messages[0].role != "system":
        messages.insert(0, parse_content(system, "system", span.source))
    return Prompt([message for message in messages if message.text != _HIDDEN])


def output_of(span: Span) -> Message | None:
    """The first choice, or None where the instrumentation captured no content."""
    return next(_outputs(span))


def exchange_of(span: Span) -> tuple[str, list[Message]]:
    """What an agent was asked and all that it replied, as its own span has them."""
    asked = [message.text for message in prompt_of(span).added if message.role == "user"]
    task, answer = (_plain_text(span, side) for side in ("input", "output"))
    replies = list(filter(None, _outputs(span, only=("", "assistant", "model"))))
    if answer and not replies:
        replies = [Message("assistant", span.source, [answer])]
    return asked[-1] if asked else task, replies


def _outputs(span: Span, only: tuple[str, ...] = ()) -> Iterator[Message | None]:
    attributes = _with_details(span)
    records = (
        _numbered_messages(attributes, "llm.output_messages.")
        or _numbered_messages(attributes, "gen_ai.completion.")
        or objects_at(decoded(first_of(attributes, "gen_ai.output.messages", "gen_ai.completion")))
        or _any_agent_output(attributes.get("gen_ai.output"))
        or [object_at(decoded(attributes.get(f"{_ADK}.llm_response")), "content") or _choice(span)]
    )
    for record in (each for each in records if not only or text_at(each, "role") in only):
        output = parse_message(record | {"role": "assistant"}, span.source)
        output.model = text_at(first_of(attributes, *_MODEL_KEYS))
        for text in [text for text in output.texts if text.startswith(_PRINTED_CALL)]:
            if calls := printed_objects(text):
                output.calls += map(parse_call, calls)
                output.texts.remove(text)
        has_content = output.calls or (output.text or output.thought) not in ("", _HIDDEN)
        yield output if has_content else None


def _plain_text(span: Span, side: str) -> str:
    """A function's arguments or state, logged as JSON, are nobody's words."""
    text = text_at(decoded(span.attributes.get(f"{side}.value")))
    return "" if text == _HIDDEN else text


def call_of(span: Span) -> ToolCall:
    attributes = span.attributes
    name = first_of(attributes, "gen_ai.tool.name", "tool.name", "traceloop.entity.name")
    arguments = decoded(first_of(attributes, *_ARGUMENT_KEYS))
    id_ = first_of(attributes, "gen_ai.tool.call.id", "tool_call.id", "tool.id")
    return ToolCall(text_at(name) or span.name, arguments, text_at(id_))


def result_of(span: Span) -> ToolResult | None:
    documents = _numbered(span.attributes, "retrieval.documents.")
    output = "\n\n".join(as_text(document.get("document.content")) for document in documents)
    output = output or first_of(span.attributes, *_OUTPUT_KEYS)
    if output is None and span.error is None:
        return None
    result = parse_output(output or span.error or "")
    wrapped = decoded(output)
    if objects_at(wrapped, "content"):  # An MCP result.
        result = parse_output(wrapped["content"])
    if span.error is not None or flag_at(wrapped, "isError"):
        result.ok = False
    return result


def _with_details(span: Span) -> Json:
    """Some instrumentations put the content on an event of the span."""
    merged: Json = {}
    for name, attributes in span.events:
        if name.startswith(("gen_ai.client.inference", "gen_ai.content.")):
            merged |= attributes
    return merged | span.attributes


def _numbered(attributes: Json, prefix: str) -> list[Json]:
    """The keys `<prefix>N.rest`, as one object for each N, in numeric order."""
    items: dict[tuple[int, str], Json] = defaultdict(dict)
    for key, value in attributes.items():
        if key.startswith(prefix):
            number, _, rest = key.removeprefix(prefix).partition(".")
            if number.isdecimal():
                items[len(number), number][rest] = value
    return [items[number] for number in sorted(items)]


def _numbered_messages(attributes: Json, prefix: str) -> list[Json]:
    return [_chat_message(_without(item, "message.")) for item in _numbered(attributes, prefix)]


def _without(item: Json, *prefixes: str) -> Json:
    for prefix in prefixes:
        item = {key.removeprefix(prefix): value for key, value in item.items()}
    return item


def _chat_message(item: Json) -> Json:
    parts = [_without(part, "message_content.") for part in _numbered(item, "contents.")]
    calls = [_without(call, "tool_call.", "function.") for call in _numbered(item, "tool_calls.")]
    if "function_call_name" in item:
        arguments = item.get("function_call_arguments_json")
        calls.append({"name": item["function_call_name"], "arguments": arguments})
    content = item.get("content", [piece.get("") for piece in _numbered(item, "content.")] or None)
    # OpenLLMetry writes a list of parts as a string of JSON.
    if text_at(decoded(content), 0, "type") in ("text", "tool_use", "tool_result", "image_url"):
        content = decoded(content)
    return item | {"content": parts or content, "tool_calls": calls}


def _any_agent_output(output: Any) -> list[Json]:
    calls = [call for call in objects_at(decoded(output)) if "tool.name" in call]
    if calls:
        return [{"tool_calls": [_without(call, "tool.") for call in calls]}]
    return [] if output is None else [{"content": as_text(output)}]


def _event_messages(span: Span) -> list[Json]:
    """The older convention: one event for each message, such as `gen_ai.user.message`."""
    return [
        _event_message(attributes) | {"role": name.split(".")[1]}
        for name, attributes in span.events
        if name.startswith("gen_ai.") and name.endswith(".message")
    ]


def _choice(span: Span) -> Json:
    choices = (attributes for name, attributes in span.events if name == "gen_ai.choice")
    return _event_message(next(choices, {}))


def _event_message(attributes: Json) -> Json:
    body = object_at(decoded(attributes.get("gen_ai.event.content"))) or attributes
    body = object_at(decoded(body.get("message"))) or body
    content = first_of(body, "content", "message")
    parts = objects_at(decoded(content))
    return body | {"content": parts or content, "tool_calls": decoded(body.get("tool_calls"))}
