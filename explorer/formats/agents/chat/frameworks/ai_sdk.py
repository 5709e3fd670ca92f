"""Vercel's AI SDK: model messages, and UI messages, each of which holds several steps."""

from typing import Any

from explorer.formats.agents.chat.frameworks import parts
from explorer.formats.shapes.lookup import Json, dig, first_of, objects_at, text_at

_FAILED_OUTPUTS = ("error-text", "error-json", "execution-denied")
_OUTPUTS = ("text", "json", "content", *_FAILED_OUTPUTS)
_FAILED_STATES = ("output-error", "output-denied")


def rewritten(record: Json) -> list[Json]:
    if any("toolCallId" in part for part in objects_at(record, "content")):
        return [record | {"content": list(map(_model_part, record["content"]))}]
    if any(_is_tool(part) or _starts_step(part) for part in objects_at(record, "parts")):
        return _steps(record)
    return []


def _model_part(part: Any) -> Any:
    kind = text_at(part, "type")
    if kind == "tool-call":
        return _call(part)
    if kind != "tool-result":
        return part
    output = first_of(part, "output", "result")
    failed = bool(part.get("isError")) or text_at(output, "type") in _FAILED_OUTPUTS
    if "output" in part and text_at(output, "type") in _OUTPUTS:
        output = first_of(output, "value", "reason")
    return parts.result(part.get("toolCallId"), output, failed=failed)


def _steps(record: Json) -> list[Json]:
    """A step is one model call, and then the results of its tools."""
    steps: list[list[Any]] = [[]]
    for part in record["parts"]:
        if _starts_step(part):
            steps.append([])
        else:
            steps[-1].append(dig(part, "toolInvocation") or part)
    messages: list[Json] = []
    for step in steps:
        content = [_call(part) if _is_tool(part) else part for part in step]
        messages.append({"role": record.get("role"), "content": content})
        if results := [_result(part) for part in step if _is_tool(part) and _has_ended(part)]:
            messages.append({"role": "tool", "content": results})
    return messages


def _starts_step(part: Any) -> bool:
    return text_at(part, "type") == "step-start"


def _is_tool(part: Any) -> bool:
    return isinstance(part, dict) and ("toolCallId" in part or "toolInvocation" in part)


def _has_ended(part: Json) -> bool:
    return part.get("state") in ("output-available", "result", *_FAILED_STATES)


def _call(part: Json) -> Json:
    tool = part.get("toolName") or text_at(part, "type").removeprefix("tool-")
    return parts.call(part.get("toolCallId"), tool, first_of(part, "input", "args"))


def _result(part: Json) -> Json:
    output = first_of(part, "output", "result", "errorText")
    return parts.result(part.get("toolCallId"), output, failed=part["state"] in _FAILED_STATES)
