"""mini-swe-agent's trajectories: commands in fences (v1) or as tool calls (v2)."""

import re
from collections.abc import Iterator
from typing import Any

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.dialects import fields_as_text, parse_content, parse_message
from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.agents.chat.reading import whole_document
from explorer.formats.agents.chat.run import Run
from explorer.formats.document import Document
from explorer.formats.format import Format
from explorer.formats.shapes.lookup import (
    Json,
    decoded,
    dig,
    number_at,
    object_at,
    objects_at,
    placed_items,
    text_at,
)
from explorer.trace.events import Call, Event
from explorer.trace.json_values import as_text

_RETURN_CODE = re.compile(r"<returncode>(-?\d{1,9})</returncode>")
_SUBMITS = "COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"
_TAGS_WITHIN = 2000  # An exception's text may stand before the return code.
# In order of preference: a reply that uses the newer fence may quote the older one.
_OPENINGS = (re.compile(r"```mswea_bash_command\s*?\n"), re.compile(r"```bash\s*?\n"))


def recognises(document: Document) -> bool:
    root = document.json
    if text_at(root, "trajectory_format").startswith("mini-swe-agent"):
        return True
    # A cut file has lost its `trajectory_format`, and the oldest ones are a bare list.
    return bool(dig(root, "info", "mini_version")) or any(
        record.get("role") == "user" and _text_of(record).startswith("<returncode>")
        for record in objects_at(root, "messages") or objects_at(root)
    )


def _text_of(record: Json) -> str:
    return text_at(record, "content") or text_at(record, "content", 0, "text")


@whole_document
def read(document: Document) -> Iterator[Event]:
    root = document.json
    items, place = (root, "") if isinstance(root, list) else (dig(root, "messages"), "/messages")
    place, task = document.source(place), text_at(root, "instance_id")
    run = Run(f"{place}/0", task, task=task, exit_status=text_at(root, "info", "exit_status"))
    model = text_at(root, "info", "config", "model", "model_name")
    agent = Conversation.start(run, f"{place}/0", model=model, public=True)
    for source, record in placed_items(items, place, '"messages"'):
        with run.reading(source):
            _add(agent, _parse(record, source), record)
    agent.finish()
    yield from run.take()


def _parse(record: Any, source: str) -> Message:
    if text_at(record, "object") != "response":
        return parse_message(record, source)
    # With the Responses API, a reply is logged as the whole response.
    items = objects_at(record, "output")
    parts = [part for item in items for part in _parts_of(item)]
    return parse_content(parts, "assistant", source)


def _parts_of(item: Json) -> list[Json]:
    return objects_at(item, "content") if item.get("type") == "message" else [item]


def _add(agent: Conversation, message: Message, record: Json) -> None:
    if message.role == "assistant":
        agent.reply(_completed(message, record))
    elif message.role == "exit":
        agent.context(message.source, "operator", "End of the run", message.text)
    elif message.role not in ("user", "tool"):
        agent.add(message)
    elif message.results or agent.open_calls:
        for result in message.results or [message.as_result()]:
            if not _is_submission(agent.open_calls.find(result), record):
                result.exited(_return_code(result, record))
            result.text = _unwrapped(result.text)
            agent.result(result, message.source)
    elif agent.last_say:
        agent.context(message.source, "operator", "Message from the harness", message.text)
    else:
        agent.context(message.source, "user", "Task", message.text)


def _completed(reply: Message, record: Json) -> Message:
    """Add what stands in `extra` or in the text: the model, its reasoning and its command."""
    response = dig(record, "extra", "response")
    reply.model = reply.model or text_at(response, "model") or text_at(record, "model")
    if not reply.thought:
        raw = dig(response, "choices", 0, "message")
        reply.thoughts = [text_at(raw, "reasoning_content") or text_at(raw, "reasoning")]
    if not reply.calls:
        actions = dig(record, "extra", "actions")
        parsed = [text_at(action, "command") for action in objects_at(actions)]
        commands = _fenced(reply.text) if actions is None else parsed
        reply.calls = [ToolCall("bash", command) for command in commands]
    return reply


def _fenced(text: str) -> list[str]:
    """The command, by the harness's own rule: it runs nothing unless there is exactly one."""
    for opening in _OPENINGS:
        commands, end = [], 0
        while (start := opening.search(text, end)) and (end := text.find("\n```", start.end())) > 0:
            commands.append(text[start.end() : end].strip())
        if commands:
            return commands if len(commands) == 1 else []
    return []


def _is_submission(call: Call | None, record: Json) -> bool:
    """The command that submits ends the run, and is then logged as if it had never run."""
    is_padding = dig(record, "extra", "exception_info") == "action was not executed"
    return is_padding and call is not None and _SUBMITS in as_text(call.input)


def _unwrapped(text: str) -> str:
    """The default template writes an output as JSON, whose escapes hide its lines."""
    fields = object_at(decoded(text))
    return text if fields.pop("returncode", None) is None else fields_as_text(fields)


def _return_code(result: ToolResult, record: Json) -> int | None:
    if (code := number_at(record, "extra", "returncode")) is not None:
        return code
    if result.text.startswith("<") and (tag := _RETURN_CODE.search(result.text, 0, _TAGS_WITHIN)):
        return int(tag[1])
    return number_at(decoded(result.text), "returncode")


FORMAT = Format(
    name="mini-swe-agent",
    summary="mini-swe-agent trajectories, v1 and v2",
    recognised_by="`trajectory_format`, or messages with `<returncode>`",
    recognises=recognises,
    read=read,
)
