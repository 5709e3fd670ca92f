"""A user message, which holds results, the harness's notes and a person's words, all as text."""

import re
from collections.abc import Iterator

from explorer.formats.agents.chat.message import ToolResult

_HEADER = re.compile(r"\[([\w.-]+)(?:[ :].{0,20000}?)??\] Result:\s*", re.DOTALL)
_NOT_RUN = re.compile(r"Tool \[([\w.-]+)\] was not executed|Skipping tool \[([\w.-]+)")
_NOTE = re.compile(
    r"\s*(?:<environment_details>|\[TASK RESUMPTION\]|\[ERROR\]|# (?:task_progress|TODO LIST)"
    r"|<explicit_instructions|<hook_context|New (?:instructions for task|message to respond)"
    r"|The user (?:has )?(?:provided|approved)|<(?:task|user_message|feedback)>)"
)
_DETAILS = "<environment_details>"
_WORDS = re.compile(r"<(task|user_message|feedback|answer)>")
_FAILURE = re.compile(
    r"The tool execution failed|The user denied this operation|Unable to apply (?:all )?diff"
    r"|Task was interrupted before|\{\s*\"status\": ?\"(?:error|denied)\""
)
_FINISHED = re.compile(r"Command (?:executed|failed)\b")
_EXIT_CODE = re.compile(r"exit code:? (-?\d{1,9})\b", re.IGNORECASE)


def pieces_of(texts: list[str], awaits_result: bool) -> Iterator[ToolResult | str]:
    """A result is a heading, with the texts that follow it as far as the next note."""
    result: ToolResult | None = None
    for index, text in enumerate(texts):
        header, not_run = _HEADER.match(text), _NOT_RUN.match(text)
        is_note = text.startswith(_DETAILS) or (result and result.text and _NOTE.match(text))
        if result and (header or not_run or is_note):
            yield result
            result = None
        if header:
            result = ToolResult(text[header.end() :], tool=header[1])
        elif not_run:
            yield ToolResult(text, tool=not_run[1] or not_run[2], ok=False)
        elif result:
            result.text = f"{result.text}\n{text}" if result.text else text
        elif index == 0 and awaits_result and not _NOTE.match(text):
            result = ToolResult(text)  # One with an image has no heading.
        else:
            yield text
    if result:
        yield result


def tidy(result: ToolResult, tool: str) -> None:
    """Take off the harness's wording, and keep what it says of how the call ended."""
    if header := _HEADER.match(result.text):
        result.text = result.text[header.end() :]
    if _FAILURE.match(result.text):
        result.ok = False
    elif tool == "execute_command" and _FINISHED.match(result.text):
        preamble, label, output = result.text.partition("\nOutput:")
        if code := _EXIT_CODE.search(preamble):
            result.exited(int(code[1]))
        if label and (code or "\n" not in preamble):
            result.text = output.removeprefix("\n")


def split_words(text: str) -> tuple[str, str]:
    """What a person wrote, and the harness's text around it."""
    opening = None if text.lstrip().startswith(_DETAILS) else _WORDS.search(text, 0, 500)
    if opening is None:
        return "", text
    words, _, after = text[opening.end() :].partition(f"</{opening[1]}>")
    return words.strip(), (text[: opening.start()] + after).strip()
