"""What AutoGen's `Console` prints from 0.4 on: a heading between dashes, then a message."""

import re
from collections.abc import Iterator

from explorer.formats.agents.chat.dialects import parse_message
from explorer.formats.agents.chat.printed import printed_objects
from explorer.formats.agents.chat.run import Run
from explorer.formats.agents.group_chat import GroupChat
from explorer.formats.document import Document
from explorer.formats.format import Format
from explorer.formats.shapes.lookup import Json, text_at
from explorer.trace.events import Event, Gap

# The type is left out before 0.5, and for one agent's last message.
_HEADING = re.compile(r"-{10} (?:(\w+(?:Message|Event)) \((.{1,64})\)|([\w.-]{1,64})) -{10}")
_TELLING = re.compile(r"^-{10} (?:\w+(?:Message|Event) \(.{1,64}\)|user) -{10}", re.MULTILINE)
_USAGE = re.compile(r"\[Prompt tokens: \d+, Completion tokens: \d+\]$|TaskResult\(messages=")
_STATISTICS = ("Number of messages: ", "Number of inner messages: ")
_SPOKEN_EVENTS = ("ModelClientStreamingChunkEvent", "CodeGenerationEvent")


def recognises(document: Document) -> bool:
    """Any log may have a word between dashes, so a heading must have a type or be the user's."""
    return bool(_TELLING.search(document.head))


def read(document: Document) -> Iterator[Event]:
    printed = list(_printed(document))
    run = Run(document.source(1), harness="autogen")
    # Some agents browse or run code without an event, so only a call shows that calls are logged.
    speakers = [{"name": sender} for _, _, sender, _ in printed]
    chat = GroupChat(run, speakers, document.source(1), has_terminal=False)
    outputs = None  # Those of the last message, which the next may only repeat.
    for source, kind, sender, body in printed:
        with run.reading(source):
            if (record := _record(kind, body)) is None:
                run.add(Gap(source=source, reason="these calls cannot be read", damaged=True))
            elif not record:
                run.unknown(source, kind, {"source": sender, "content": body})
            elif body != outputs:
                message = parse_message({"role": "assistant", "name": sender} | record, source)
                chat.add(message)
                outputs = "\n".join(result.text for result in message.results).strip() or None
    chat.finish()
    yield from run.take()


def _printed(document: Document) -> Iterator[tuple[str, str, str, str]]:
    """Each message's source, type, sender and body."""
    found: list[tuple[int, re.Match[str], list[str]]] = []
    for number, line in document.lines():
        if heading := _HEADING.match(line):
            found.append((number, heading, []))
        elif found and not _USAGE.match(line):
            found[-1][2].append(line.rstrip())
    for number, heading, lines in found:
        if not text_at(lines, 0).startswith(_STATISTICS):
            sender = heading[2] or heading[3]
            yield document.source(number), heading[1] or "", sender, "\n".join(lines).strip()


def _record(kind: str, body: str) -> Json | None:
    """Empty for an event that is nobody's words, and None for one that is damaged."""
    if body.startswith(("[FunctionCall(", "[FunctionExecutionResult(")):
        objects = printed_objects(body.partition("\n")[0])  # A tool's own prints may follow.
        if not objects:
            return None
        if body.startswith("[FunctionCall("):
            return {"tool_calls": objects}
        results = [each | {"is_error": each.get("is_error") or None} for each in objects]
        return {"role": "tool", "tool_responses": results}
    if kind == "ThoughtEvent":
        return {"reasoning_content": body}
    is_event = kind.endswith("Event") or body.startswith("[MemoryContent(")
    return {} if is_event and kind not in _SPOKEN_EVENTS else {"content": body}


FORMAT = Format(
    name="agentchat-console",
    summary="The console output of AutoGen 0.4 and later",
    recognised_by="`---------- TYPE (sender) ----------` or `---------- user ----------` lines",
    recognises=recognises,
    read=read,
)
