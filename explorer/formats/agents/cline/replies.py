"""A reply, whose calls and reasoning may be written into its text as XML."""

import re
from dataclasses import replace

from explorer.formats.agents.chat.message import Message, ToolCall
from explorer.formats.shapes.lookup import decoded, dig, text_at
from explorer.trace.prose import vocabulary

# Tools that only carry words to the user, with the parameter that holds them.
SPEAKING = {
    "attempt_completion": "result",
    "ask_followup_question": "question",
    **dict.fromkeys(("plan_mode_respond", "plan_mode_response", "act_mode_respond"), "response"),
}
SUMMARISING = ("summarize_task", "condense")
_ACTING = vocabulary(
    """execute_command read_file write_to_file replace_in_file apply_diff apply_patch edit_file
    insert_content search_and_replace search_files codebase_search list_files delete_file
    list_code_definition_names browser_action web_fetch web_search use_mcp_tool access_mcp_resource
    load_mcp_documentation new_task use_subagents use_skill switch_mode fetch_instructions
    update_todo_list focus_chain run_slash_command generate_image new_rule report_bug"""
)
_OPENING = re.compile(
    rf"<(thinking)>|<({'|'.join(sorted({*_ACTING, *SPEAKING, *SUMMARISING}))})>(?=\s*</?\w+>)"
)
_PARAMETER = re.compile(r"<(\w+)>")
_PATH = re.compile(r"<path>([^<>\n]+)</path>")


def with_written_calls(reply: Message) -> Message:
    """Calls are cut out, or a file that one writes would be checked as the agent's own words."""
    text, position = reply.text, 0
    texts, thoughts, calls = [], list(reply.thoughts), []
    while opening := _OPENING.search(text, position):
        texts.append(text[position : opening.start()].strip())
        closing = f"</{opening[1] or opening[2]}>"
        end = text.find(closing, opening.end())
        if end < 0 and opening[1]:  # Reasoning that is never closed ends at the next call.
            following = _OPENING.search(text, opening.end())
            end, closing = following.start() if following else len(text), ""
        end = len(text) if end < 0 else end
        body, position = text[opening.end() : end], end + len(closing)
        if opening[1]:
            thoughts.append(body.strip())
        else:
            calls.append(ToolCall(opening[2], _parameters(body)))
    texts.append(text[position:].strip())
    calls = list(map(_unwrapped, reply.calls or calls))
    return replace(reply, texts=texts, thoughts=thoughts, calls=calls)


def _parameters(body: str) -> dict[str, str]:
    found, position = {}, 0
    while opening := _PARAMETER.search(body, position):
        closing = f"</{opening[1]}>"
        # A file's content may hold any tag, so it runs to the last that could close it.
        end = (body.rfind if opening[1] == "content" else body.find)(closing, opening.end())
        end = len(body) if end < 0 else end
        found[opening[1]], position = body[opening.end() : end].strip(), end + len(closing)
    if len(paths := _PATH.findall(found.get("args", ""))) == 1:  # Roo's form for several files.
        found["path"] = paths[0]
    return found


def _unwrapped(call: ToolCall) -> ToolCall:
    if call.tool != "use_mcp_tool" or not text_at(call.input, "tool_name"):
        return call
    tool = f"mcp__{text_at(call.input, 'server_name')}__{text_at(call.input, 'tool_name')}"
    return ToolCall(tool, decoded(dig(call.input, "arguments")), call.id)
