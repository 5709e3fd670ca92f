"""The reply that lies behind an action of classic OpenHands."""

from explorer.formats.agents.chat.dialects import parse_message
from explorer.formats.agents.chat.message import Message, ToolCall
from explorer.formats.shapes.lookup import Json, dig, expect_object, object_at, text_at

# What the model calls each action, for logs that do not keep its response.
TOOLS = {
    "run": "execute_bash",
    "run_ipython": "execute_ipython_cell",
    "read": "read_file",
    "write": "write_file",
    "edit": "edit_file",
    "browse": "web_read",
    "browse_interactive": "browser",
    "call_tool_mcp": "mcp",
    "task_tracking": "task_tracker",
    "think": "think",
    "delegate": "delegate",
}
SPEECH = ("message", "finish", "reject")
_SETTINGS = ("thought", "blocking", "hidden", "confirmation_state", "security_risk", "impl_source")


def reply_of(event: Json, source: str) -> tuple[Message, bool]:
    """With whether it is a further call of the reply before. Then its words are left out."""
    kind, args = event["action"], expect_object(event.get("args"), '"args"')
    response = dig(event, "tool_call_metadata", "model_response")
    logged = object_at(response, "choices", 0, "message")
    whole = parse_message({**logged, "role": "assistant"}, source)
    call_id = text_at(event, "tool_call_metadata", "tool_call_id")
    ids = [call.id for call in whole.calls]
    is_further = call_id in ids[1:]
    reply = Message("assistant", source, model=text_at(response, "model"))
    if not is_further:
        said_beside = "" if kind == "think" else text_at(args, "thought")
        reply.texts = whole.texts if logged else [said_beside]
        reply.thoughts = whole.thoughts
    if kind in SPEECH:
        said = text_at(args, "content") or text_at(args, "final_thought")
        said = said or text_at(args, "outputs", "content") or text_at(args, "outputs", "reason")
        reply.texts = list(dict.fromkeys([*reply.texts, said]))
    else:
        reply.calls = [whole.calls[ids.index(call_id)] if call_id in ids else _call_of(event, args)]
    return reply, is_further


def _call_of(event: Json, args: Json) -> ToolCall:
    kind, metadata = event["action"], object_at(event, "tool_call_metadata")
    id_ = text_at(metadata, "tool_call_id")
    if kind == "call_tool_mcp":
        return ToolCall(text_at(args, "name") or TOOLS[kind], args.get("arguments"), id_)
    hidden = () if kind == "think" else _SETTINGS
    given = {key: value for key, value in args.items() if value and key not in hidden}
    return ToolCall(TOOLS[kind], given, id_)
