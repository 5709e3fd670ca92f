"""Amazon Bedrock's Converse API, which Strands agents save as it is."""

from typing import Any

from explorer.formats.agents.chat.frameworks import parts
from explorer.formats.shapes.lookup import Json, dig, object_at, objects_at
from explorer.trace.json_values import as_text

_MEDIA = ("image", "document", "video", "audio")
_OWN_BLOCKS = frozenset({"toolUse", "toolResult", "reasoningContent", "cachePoint", *_MEDIA})


def rewritten(record: Json) -> list[Json]:
    """A block has no `type`: its one key says what it is."""
    if all(
        "type" in each or _OWN_BLOCKS.isdisjoint(each) for each in objects_at(record, "content")
    ):
        return []
    blocks = [each for each in record["content"] if dig(each, "cachePoint") is None]
    return [record | {"content": list(map(_part, blocks))}]


def _part(block: Any) -> Any:
    if use := object_at(block, "toolUse"):
        return parts.call(use.get("toolUseId"), use.get("name"), use.get("input"))
    if reply := object_at(block, "toolResult"):
        output = list(map(_output, objects_at(reply, "content"))) or reply.get("content") or ""
        return parts.result(reply.get("toolUseId"), output, failed=reply.get("status") == "error")
    if reasoning := object_at(block, "reasoningContent"):
        return parts.thought(dig(reasoning, "reasoningText", "text"))
    return _media(block) or block


def _output(block: Json) -> Json:
    text = as_text(block.get("text", block.get("json", block)))
    return _media(block) or {"type": "text", "text": text}


def _media(block: Any) -> Json | None:
    return next(({"type": kind, "source": block} for kind in _MEDIA if dig(block, kind)), None)
