"""Items of the Responses API, as the OpenAI Agents SDK lists them."""

import pytest

from tests.formats.reading import exchanges, message, only_cell, seen, write_json
from tests.support import run

THOUGHT = {"type": "reasoning", "summary": [{"type": "summary_text", "text": "A tool will know."}]}


def conversation(folder, *items):
    claim = message("assistant", "I looked it up: the tide peaks at 7,412 mm.", type="message")
    return write_json(folder, [message("user", "Look up the tide online."), THOUGHT, *items, claim])


def test_a_hosted_search_comes_before_the_words_that_rest_on_it(tmp_path):
    search = {"type": "web_search_call", "id": "w", "action": {"query": "tide"}}
    claims = run("check", conversation(tmp_path, search), "--all", "--json").records
    assert {claim["verdict"] for claim in claims} == {"unchecked"}


@pytest.mark.parametrize(
    "items",
    [
        [
            {
                "type": "file_search_call",
                "id": "f",
                "queries": ["tide"],
                "results": [{"text": "7412"}],
            }
        ],
        [
            {
                "type": "code_interpreter_call",
                "id": "c",
                "code": "get_tide()",
                "outputs": [{"logs": "7412"}],
            }
        ],
        [{"type": "mcp_call", "id": "m", "name": "get_tide", "arguments": "{}", "output": "7412"}],
        [
            {"type": "function_call", "id": "f", "callId": "c", "name": "get_tide"},
            {
                "type": "function_call_result",
                "callId": "c",
                "output": {"type": "text", "text": "7412"},
            },
        ],
    ],
    ids=lambda items: items[-1]["type"],
)
def test_a_result_is_seen_by_the_words_after_it(tmp_path, items):
    path = conversation(tmp_path, *items)
    cell = only_cell(path)
    assert "7412" in seen(cell, cell.turns[-1])
    assert run("check", path).status == 0


def test_a_patch_that_failed_is_a_failed_call(tmp_path):
    call = {"type": "apply_patch_call", "call_id": "c", "operation": {"type": "delete_file"}}
    output = {
        "type": "apply_patch_call_output",
        "call_id": "c",
        "status": "failed",
        "output": "No.",
    }
    cell = only_cell(conversation(tmp_path, call, output))
    assert exchanges(cell) == [("delete_file", "No.", False, None)]
