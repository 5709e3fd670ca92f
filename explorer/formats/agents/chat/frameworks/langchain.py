"""LangChain and LangGraph: `messages_to_dict`, `dumpd` and `model_dump`."""

from explorer.formats.shapes.lookup import Json, dig, first_of, object_at, text_at

_ROLES = {
    "system": "system",
    "human": "user",
    "ai": "assistant",
    "AIMessageChunk": "assistant",  # A streamed reply, saved once its pieces were added up.
    "tool": "tool",
    "function": "tool",
}


def rewritten(record: Json) -> list[Json]:
    fields = object_at(first_of(record, "data", "kwargs")) or record
    role = _ROLES.get(text_at(fields, "type") or text_at(record, "type"))
    if role is None or "role" in fields or "content" not in fields:
        return []
    as_sent = object_at(fields, "additional_kwargs")
    return [
        {
            "role": role,
            "name": fields.get("name"),
            "model": dig(fields, "response_metadata", "model_name"),
            "content": fields["content"],
            "reasoning_content": as_sent.get("reasoning_content"),
            "tool_calls": _calls(fields) or as_sent.get("tool_calls"),
            "function_call": None if _calls(fields) else as_sent.get("function_call"),
            "tool_call_id": fields.get("tool_call_id"),
            "is_error": fields.get("status") == "error" or None,
        }
    ]


def _calls(fields: Json) -> object:
    """A call whose arguments could not be parsed is answered too, with an error."""
    valid, invalid = fields.get("tool_calls"), fields.get("invalid_tool_calls")
    return valid + invalid if isinstance(valid, list) and isinstance(invalid, list) else valid
