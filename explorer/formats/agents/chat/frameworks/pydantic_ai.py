"""Pydantic AI's `all_messages_json`, in which a request holds the parts of several roles."""

from typing import Any

from explorer.formats.agents.chat.frameworks import parts
from explorer.formats.shapes.lookup import Json, text_at
from explorer.trace.json_values import as_text


def rewritten(record: Json) -> list[Json]:
    kind, logged = record.get("kind"), record.get("parts")
    if kind not in ("request", "response") or not isinstance(logged, list):
        return []
    if kind == "response":
        content = list(map(_part, logged))
        return [{"role": "assistant", "model": record.get("model_name"), "content": content}]
    messages = list(map(_request_message, logged))
    # Every request repeats the instructions. They are shown where a person speaks.
    if record.get("instructions") and any(each["role"] == "user" for each in messages):
        messages.insert(0, {"role": "system", "content": record["instructions"]})
    return messages or [{"role": "system", "content": ""}]


def _request_message(part: Any) -> Json:
    match text_at(part, "part_kind"):
        case "user-prompt":
            content = [_user_content(item) for item in _listed(part.get("content"))]
            return {"role": "user", "content": content}
        case "tool-return" | "retry-prompt" if part.get("tool_name"):
            return {"role": "tool", "content": [_part(part)]}
        case "system-prompt":
            return {"role": "system", "content": part.get("content")}
        case "retry-prompt" | "retry-feedback":
            return {"role": "harness", "content": as_text(part.get("content"))}
    return {"role": "system", "content": [_part(part)]}


def _listed(content: Any) -> list[Any]:
    return content if isinstance(content, list) else [content]


def _user_content(item: Any) -> Any:
    if not isinstance(item, dict):
        return item
    kind = text_at(item, "kind")
    return item | {"type": {"text-content": "text", "binary": "file"}.get(kind, kind)}


def _part(part: Any) -> Any:
    if not isinstance(part, dict):
        return part
    kind, call_id = text_at(part, "part_kind"), part.get("tool_call_id")
    match kind.removeprefix("builtin-"):
        case "tool-call":
            return parts.call(call_id, part.get("tool_name"), part.get("args"))
        case "tool-return" | "retry-prompt":
            failed = kind == "retry-prompt" or part.get("outcome", "success") != "success"
            return parts.result(call_id, part.get("content"), failed=failed)
    return part | {"type": kind}
