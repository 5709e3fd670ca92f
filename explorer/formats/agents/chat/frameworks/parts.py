"""The content parts that frameworks are rewritten to, which are Anthropic's."""

from typing import Any

from explorer.formats.shapes.lookup import Json


def thought(text: Any) -> Json:
    return {"type": "thinking", "thinking": text}


def call(call_id: Any, tool: Any, arguments: Any) -> Json:
    return {"type": "tool_use", "id": call_id, "name": tool, "input": arguments}


def result(call_id: Any, output: Any, *, failed: bool) -> Json:
    """To a framework, a command that ran has succeeded, so only a failure is passed on."""
    return {"type": "tool_result", "id": call_id, "content": output, "is_error": failed or None}
