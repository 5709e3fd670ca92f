"""What Gemini CLI's messages hold, and who wrote each piece."""

import re
from collections.abc import Iterator
from typing import Any

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.dialects import parse_content
from explorer.formats.agents.chat.message import Message, ToolResult
from explorer.formats.shapes.lookup import (
    Json,
    dig,
    first_of,
    object_at,
    objects_at,
    one_or_many,
    text_at,
)
from explorer.trace.json_values import as_text

SETTING = "<session_context>"
MASK = "<tool_output_masked>"
REFERENCED_FILES = "\n--- Content from referenced files ---"
HARNESS_OPENINGS = (
    SETTING,
    "<hook_context>",
    "System: ",
    "Here is the user's editor context",
    "Here is a summary of changes in the user's editor context",
)

_OUTCOMES = {"success": True, "error": False, "cancelled": False}
_MEDIA = ("inlineData", "fileData")
_UNTRUSTED = "<untrusted_context>\n", "\n</untrusted_context>"
_OUTPUT_LABEL = re.compile(r"(?:Command: .*?\nDirectory: [^\n]*\n)?Output: ", re.DOTALL)
_CLOSING_FIELDS = ("Error", "Exit Code", "Signal", "Background PIDs", "Process Group PGID")
_EXIT_CODE = re.compile(r"-?\d{1,9}")


def parse(record: Json, source: str) -> Message:
    """A message without its results, which `results_in` reads."""
    role = "assistant" if record.get("type") == "gemini" else "user"
    parts = [part for part in one_or_many(record.get("content")) if not _is_blank(part)]
    message = parse_content(parts, role, source)
    message.model, message.results = text_at(record, "model"), []
    thoughts = [
        "\n".join(filter(None, (text_at(thought, "subject"), text_at(thought, "description"))))
        for thought in objects_at(record, "thoughts")
    ]
    message.thoughts = thoughts or message.thoughts
    return message


def is_summary(message: Message) -> bool:
    """Told by its end, since the model may think aloud before its snapshot."""
    return message.role == "user" and message.text.rstrip("` \n").endswith("</state_snapshot>")


def add_prompt(agent: Conversation, message: Message) -> None:
    """What a person typed, apart from what the harness added."""
    source = message.source
    agent.keep_unknown_parts(message)
    typed = []
    for text in message.texts:
        if text.startswith(HARNESS_OPENINGS) or text == "Please continue.":
            agent.context(source, "operator", "Message from the harness", text)
        else:
            typed.append(text)
    words, _, files = "".join(typed).partition(REFERENCED_FILES)
    for kind in message.media:
        agent.media(source, kind)
    if words.strip():
        agent.words(source, words)
    if files:
        agent.context(source, "operator", "Referenced files", files.strip())


def results_in(content: Any) -> Iterator[ToolResult]:
    """Each function response, with the images and files that follow it."""
    parts = objects_at(one_or_many(content))
    for index, part in enumerate(parts):
        if logged := object_at(part, "functionResponse"):
            result = _result_of(logged)
            following = object_at(parts, index + 1)
            result.has_media = bool(logged.get("parts") or first_of(following, *_MEDIA))
            yield result


def result_of_call(call: Json) -> ToolResult | None:
    """A call's record may hold the results of all the calls made with it."""
    logged, id_ = call.get("result"), text_at(call, "id")
    results = list(results_in(logged))
    result = next((each for each in results if each.call in (id_, "")), None)
    if result is None and logged and not results:
        result = parse_content(logged, "tool", "").as_result()
    outcome = _OUTCOMES.get(text_at(call, "status"))
    if result is None and outcome is False:
        result = ToolResult(text_at(call, "resultDisplay") or text_at(call, "status"))
    if result and outcome is False:
        result.ok = False
    return result


def _result_of(logged: Json) -> ToolResult:
    response, tool = logged.get("response"), text_at(logged, "name")
    output, error = dig(response, "output"), dig(response, "error")
    texts = [as_text(each) for each in (output, error) if each is not None] or [as_text(response)]
    text = "\n".join(texts)
    if text.startswith(_UNTRUSTED[0]):
        text = text.removeprefix(_UNTRUSTED[0]).removesuffix(_UNTRUSTED[1])
    result = ToolResult(text, text_at(logged, "id"), tool, ok=not error)
    if tool == "run_shell_command" and not error:
        _unwrap_shell(result)
    return result


def _unwrap_shell(result: ToolResult) -> None:
    """The tool succeeds whatever the command does, and newer versions leave out exit code 0."""
    result.ok = None
    label = _OUTPUT_LABEL.match(result.text)
    if label is None:
        return
    output, fields = result.text[label.end() :], {}
    for name in reversed(_CLOSING_FIELDS):
        rest, _, last_line = output.rpartition("\n")
        # A command's own last line may start with "Error: ", so only an empty field is cut off.
        if last_line.startswith("Error: (none)" if name == "Error" else f"{name}: "):
            output, fields[name] = rest, last_line.partition(": ")[2]
    result.text = "" if output == "(empty)" else output
    code = fields.get("Exit Code", "" if "Signal" in fields else "0")
    if _EXIT_CODE.fullmatch(code):
        result.exited(int(code))
    elif fields.get("Signal", "(none)") != "(none)":
        result.ok = False


def _is_blank(part: Any) -> bool:
    return isinstance(part, dict) and part.get("text") == ""
