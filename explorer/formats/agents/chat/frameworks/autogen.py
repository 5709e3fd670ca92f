"""AutoGen AgentChat, from 0.4 on: the messages and events of a `TaskResult`."""

from explorer.formats.shapes.lookup import Json, number_at, text_at

_SPOKEN = (
    *("TextMessage", "MultiModalMessage", "StopMessage", "HandoffMessage"),
    *("ToolCallSummaryMessage", "CodeGenerationEvent"),
)


def rewritten(record: Json) -> list[Json]:
    kind, name, content = text_at(record, "type"), text_at(record, "source"), record.get("content")
    sender = {"role": "user" if name == "user" else "assistant", "name": name}
    match kind if name else "":
        case "ThoughtEvent":
            return [sender | {"content": "", "reasoning_content": content}]
        case "ToolCallRequestEvent":
            return [sender | {"content": "", "tool_calls": content}]
        case "ToolCallExecutionEvent":
            return [{"role": "tool", "content": content, "tool_responses": content}]
        case "CodeExecutionEvent":  # As the terminal of earlier versions words it.
            status = number_at(record, "result", "exit_code")
            output = text_at(record, "result", "output")
            return [sender | {"content": f"exitcode: {status}\n{output}"}]
    return [sender | {"content": content}] if name and kind in _SPOKEN else []
