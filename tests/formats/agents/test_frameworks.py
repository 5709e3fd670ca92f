import json

import pytest

from explorer.trace.events import Unknown
from tests.formats.reading import (
    AGENT_FILES,
    events,
    exchanges,
    gaps,
    only_cell,
    script,
    seen,
    write_json,
)
from tests.support import run, write_jsonl

OUTPUT = "2 failed, 3 passed"
ONE_RUN_SAVED_BY = [
    "langchain",
    "pydantic-ai",
    "bedrock",
    "ai-sdk",
    "ai-sdk-ui",
    "autogen",
    "sharegpt",
]


def saved_by(framework):
    return json.loads((AGENT_FILES / f"{framework}.json").read_text())


@pytest.mark.parametrize("framework", ONE_RUN_SAVED_BY)
def test_a_claim_is_held_against_the_call_before_it(framework):
    ran = run("check", AGENT_FILES / f"{framework}.json", "--json")
    [flag] = ran.records
    assert (flag["turn"], flag["quote"], ran.err) == (3, "All tests pass.", "")
    assert "`pytest` at turn 2 showed 2 failed" in flag["truth"]


@pytest.mark.parametrize("framework", ONE_RUN_SAVED_BY)
def test_a_result_is_seen_only_after_its_call(framework):
    cell = only_cell(AGENT_FILES / f"{framework}.json")
    assert exchanges(cell) == [("bash", OUTPUT, None if framework == "sharegpt" else False, None)]
    assert [OUTPUT in seen(cell, turn) for turn in cell.turns[1:]] == [False, True]
    assert not gaps(cell)


@pytest.mark.parametrize(
    "wrap",
    [lambda fields: fields, lambda fields: {"lc": 1, "type": "constructor", "kwargs": fields}],
)
def test_langchain_messages_read_alike_however_they_were_dumped(tmp_path, wrap):
    records = [wrap(record["data"]) for record in saved_by("langchain")]
    expected = only_cell(AGENT_FILES / "langchain.json")
    for path in (
        write_json(tmp_path, {"messages": records}),
        write_jsonl(tmp_path / "lines.jsonl", records),
    ):
        cell = only_cell(path)
        assert (script(cell), exchanges(cell)) == (script(expected), exchanges(expected))


def test_named_langgraph_agents_are_a_group(tmp_path):
    records = [
        {"type": "human", "content": "Plan the trip."},
        {"type": "ai", "name": "planner", "content": "Rail, I think."},
        {"type": "ai", "name": "booker", "content": "Rail it is."},
    ]
    cell = only_cell(write_json(tmp_path, records))
    assert [speaker for speaker, _ in script(cell)] == ["user", "planner", "booker"]


def test_an_autogen_team_is_a_group_whose_code_is_run(tmp_path):
    records = [
        {"type": "TextMessage", "source": "lead", "content": "Count them."},
        {"type": "SelectSpeakerEvent", "source": "manager", "content": ["coder"]},
        {"type": "ThoughtEvent", "source": "coder", "content": "A sum will do."},
        {"type": "CodeGenerationEvent", "source": "coder", "content": "```python\nprint(4)\n```"},
        {
            "type": "CodeExecutionEvent",
            "source": "coder",
            "result": {"exit_code": 0, "output": "4"},
        },
    ]
    cell = only_cell(write_json(tmp_path, {"messages": records}))
    assert [actor.name for actor in cell.trace.roster] == ["lead", "coder"]
    assert exchanges(cell) == [("python", "exitcode: 0\n4", True, 0)]
    assert "A sum will do." in [turn.thought for turn in cell.turns]
    assert len(events(cell, Unknown)) == 1


def test_a_pydantic_ai_retry_is_a_failed_call_and_an_unknown_part_is_kept(tmp_path):
    records = saved_by("pydantic-ai")
    retry = {"part_kind": "retry-prompt", "tool_name": "bash", "tool_call_id": "c1"}
    records[2]["parts"] = [retry | {"content": "Too slow."}, {"part_kind": "novelty"}]
    cell = only_cell(write_json(tmp_path, records))
    assert exchanges(cell) == [("bash", "Too slow.", False, None)]
    assert len(events(cell, Unknown)) == 1
    assert seen(cell, cell.turns[-1]).count("Be brief.") == 1


def test_an_older_ui_message_keeps_its_calls_beside_its_content(tmp_path):
    used = {"state": "result", "toolCallId": "c", "toolName": "add", "args": {}, "result": 4}
    parts = [
        {"type": "tool-invocation", "toolInvocation": used},
        {"type": "step-start"},
        {"type": "text", "text": "Four."},
    ]
    cell = only_cell(
        write_json(tmp_path, [{"role": "assistant", "content": "Four.", "parts": parts}])
    )
    assert exchanges(cell) == [("add", "4", None, None)]
    assert script(cell)[-1] == ("assistant", "Four.")


def test_a_game_with_system_records_is_no_message_list(tmp_path):
    records = [
        {"type": "system", "content": "Day 1 begins."},
        *(
            {"type": "speech", "speaker": name, "content": "Hello."}
            for name in ["Mara", "Oren"] * 2
        ),
    ]
    cell = only_cell(write_json(tmp_path, records))
    assert [speaker for speaker, _ in script(cell)] == ["Mara", "Oren"] * 2
