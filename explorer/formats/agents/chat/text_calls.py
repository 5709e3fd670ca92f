"""The calls of agents that write them into their message, and log no `tool_calls`."""

import re
from itertools import pairwise

from explorer.formats.agents.chat.dialects import parse_output
from explorer.formats.agents.chat.message import Message, ToolCall, ToolResult
from explorer.formats.shapes.lookup import Json, decoded, objects_at, text_at

_FUNCTION = re.compile(r"<function=([\w.-]+)>")
_PARAMETER = re.compile(r"([\w.-]+)>")
_KEYSTROKES = re.compile(r"<keystrokes[^<>]*>")
_RESULT_LABEL = re.compile(r"(?:EXECUTION RESULT of \[[\w.-]+\]|OBSERVATION):\n?")
_EXIT_CODE = re.compile(
    r"\AExit code (-?\d{1,9})\b|^\[(?:The command completed|Command finished) "
    r"with exit code (-?\d{1,9})\.?\]$",
    re.MULTILINE,
)


def calls_in(text: str) -> list[ToolCall]:
    keystrokes = _terminus_keystrokes(text)
    if any(keys.strip() for keys in keystrokes):
        # The terminal is read once, after all of them, so they are one call.
        return [ToolCall("bash", "\n".join(keys.rstrip("\n") for keys in keystrokes))]
    return _openhands_calls(text)


def note_stated_exit(result: ToolResult) -> None:
    if exit_code := _EXIT_CODE.search(result.text):
        result.exited(int(exit_code[1] or exit_code[2]))


def are_written_in(records: list[Json]) -> bool:
    """Whether a reply holds `<function=...>`, and the next message is labelled as its result."""
    texts = (parse_output(record.get("content")).text for record in records)
    return any(_FUNCTION.search(a) and _RESULT_LABEL.match(b) for a, b in pairwise(texts))


def lift_out(message: Message) -> None:
    """Make a written call, or its result, a real one. What a file is to hold is no speech."""
    text = message.text
    if message.role == "user" and (label := _RESULT_LABEL.match(text)):
        result = message.as_result()
        result.text = result.text[label.end() :]
        note_stated_exit(result)
        message.role, message.results, message.texts, message.media = "tool", [result], [], []
    elif message.role == "assistant" and (calls := _openhands_calls(text)):
        before, _, rest = text.partition("<function=")
        words = [before, rest.partition("</function>")[2]]
        if calls[0].tool == "finish":
            words.append(text_at(calls.pop().input, "message"))
        message.calls, message.texts = calls, [each.strip() for each in words]


def _terminus_keystrokes(text: str) -> list[str]:
    commands = objects_at(decoded(text[text.find("{") : text.rfind("}") + 1]), "commands")
    tagged = [rest.partition("</keystrokes>")[0] for rest in _KEYSTROKES.split(text)[1:]]
    return [text_at(command, "keystrokes") for command in commands] or tagged


def _openhands_calls(text: str) -> list[ToolCall]:
    function = _FUNCTION.search(text)
    if function is None:
        return []
    body = text[function.end() :].partition("</function>")[0]
    arguments = {
        name[1]: piece[name.end() :].partition("</parameter>")[0]
        for piece in body.split("<parameter=")[1:]
        if (name := _PARAMETER.match(piece))
    }
    return [ToolCall(function[1], arguments)]
