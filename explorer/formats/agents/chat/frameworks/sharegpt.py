"""ShareGPT data sets, with LLaMA-Factory's roles for calls and their results."""

from explorer.formats.shapes.lookup import Json, decoded, text_at

_ROLES = {
    "system": "system",
    "human": "user",
    "user": "user",
    "gpt": "assistant",
    "assistant": "assistant",
    "observation": "tool",
    "tool": "tool",
}


def rewritten(record: Json) -> list[Json]:
    sender = text_at(record, "from")
    if not sender or "value" not in record or "role" in record:
        return []
    if sender == "function_call":
        calls = decoded(record["value"])
        return [{"role": "assistant", "tool_calls": calls if isinstance(calls, list) else [calls]}]
    return [{"role": _ROLES.get(sender, sender), "content": record["value"]}]
