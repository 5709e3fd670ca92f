"""The Responses API's built-in tools, and the items of the OpenAI Agents SDK for JavaScript."""

from typing import Any

from explorer.formats.shapes.lookup import Json, dig, first_of, number_at, objects_at, text_at


def rewritten(record: Json) -> list[Any]:
    id_ = text_at(first_of(record, "call_id", "callId", "id"))
    match record.get("type"):
        case "shell_call" if isinstance(commands := dig(record, "action", "commands"), list):
            return [_call(id_, "shell", {"command": "\n".join(map(str, commands))})]
        case "shell_call_output" if outputs := objects_at(record, "output"):
            return [_shell_output(id_, outputs)]
        case "apply_patch_call":
            deletes = dig(record, "operation", "type") == "delete_file"
            return [
                _call(id_, "delete_file" if deletes else "apply_patch", record.get("operation"))
            ]
        case "apply_patch_call_output":
            return [_output(id_, record.get("output"), is_error=record.get("status") == "failed")]
        case "function_call" if "callId" in record:
            return [{**record, "call_id": id_}]
        case "function_call_result":
            return [_output(id_, record.get("output"))]
        case "code_interpreter_call" if outputs := objects_at(record, "outputs"):
            return [{**record, "output": list(map(_as_part, outputs))}]
        case "file_search_call" if record.get("results") is not None:
            return [{**record, "output": record["results"]}]
        case "mcp_call" if record.get("error"):
            return [{**record, "output": record["error"]}]
    return []


def _call(id_: str, tool: str, arguments: Any) -> Json:
    return {"type": "function_call", "call_id": id_, "name": tool, "arguments": arguments}


def _output(id_: str, output: Any, **fields: Any) -> Json:
    return {"type": "function_call_output", "call_id": id_, "output": output, **fields}


def _as_part(output: Json) -> Json:
    if "logs" in output:
        return {"type": "text", "text": output["logs"]}
    return {**output, "image_url": output.get("url")}


def _shell_output(id_: str, outputs: list[Json]) -> Json:
    """Like a script, the commands end as the last one does."""
    streams = [text_at(each, name) for each in outputs for name in ("stdout", "stderr")]
    outcome = outputs[-1].get("outcome")
    code = number_at(dig(outcome, "exit_code") or dig(outcome, "exitCode") or 0)
    ending = {"exit_code": code} if dig(outcome, "type") == "exit" else {"is_error": bool(outcome)}
    return _output(id_, "\n".join(filter(None, streams)), **ending)
