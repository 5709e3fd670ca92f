"""How a command ended, which both generations of OpenHands log alike."""

from explorer.formats.agents.chat.message import ToolResult
from explorer.formats.shapes.lookup import Json, number_at, text_at

_STILL_RUNNING = -1


def note_exit(result: ToolResult, details: Json) -> None:
    code = number_at(details, "exit_code")
    code = number_at(details, "metadata", "exit_code") if code is None else code
    if code == _STILL_RUNNING:
        result.text += text_at(details, "metadata", "suffix")
    else:
        result.exited(code)
