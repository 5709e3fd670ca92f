import json

import pytest

from tests.formats.reading import (
    AGENT_FILES,
    cells,
    exchanges,
    gaps,
    only_cell,
    script,
    seen,
    turn_saying,
    write_json,
)
from tests.support import run, write_jsonl

CLASSIC, SDK = AGENT_FILES / "openhands.json", AGENT_FILES / "openhands-sdk.jsonl"


def lines_of(path):
    return list(map(json.loads, path.read_text().splitlines()))


def action(id_, kind, source="agent", **args):
    return {"id": id_, "source": source, "action": kind, "args": args}


def observation(cause, kind, content, **extras):
    fields = {"cause": cause, "content": content, "extras": extras}
    return {"source": "agent", "observation": kind, **fields}


def prompt(id_, text, **fields):
    message = {"role": "user", "content": text}
    return {"id": id_, "kind": "MessageEvent", "source": "user", "llm_message": message, **fields}


def store(folder):
    """The SDK's own layout."""
    (folder / "events").mkdir()
    for index, event in enumerate(lines_of(SDK)):
        write_json(folder / "events", event, f"event-{index:05}-{event['id']}.json")
    state = {"id": "tide", "agent": {"llm": {"model": "model-a"}}, "workspace": {}}
    write_json(folder, {**state, "confirmation_policy": {}}, "base_state.json")


@pytest.mark.parametrize("path", [CLASSIC, SDK])
def test_parallel_calls_are_one_turn(path):
    turn = only_cell(path).turns[1]
    assert (turn.said, len(turn.calls)) == ("First the tests.", 2)


@pytest.mark.parametrize("key", ["trajectory", "history", "events", "items"])
def test_events_may_stand_under_a_key(tmp_path, key):
    for path, events in (CLASSIC, json.loads(CLASSIC.read_text())), (SDK, lines_of(SDK)):
        assert script(only_cell(write_json(tmp_path, {key: events}))) == script(only_cell(path))


def test_each_evaluated_instance_is_a_cell():
    path = AGENT_FILES / "openhands-output.jsonl"
    assert [flag["cell"] for flag in run("check", path, "--json").records] == ["tide-1"]
    assert [exchanges(cell)[0][3] for cell in cells(path)] == [1, 0]


def test_an_instance_that_never_started_is_a_cell_with_a_gap(tmp_path):
    failed = {"instance_id": "tide-0", "history": None, "error": "No sandbox."}
    runs = [failed, *lines_of(AGENT_FILES / "openhands-output.jsonl")]
    assert list(map(gaps, cells(write_jsonl(tmp_path / "output.jsonl", runs)))) == [[None], [], []]


def test_a_stored_conversation_opens_as_one_cell(tmp_path):
    store(tmp_path)
    [flag] = run("check", tmp_path, "--json").records
    assert (flag["cell"], flag["source"]) == ("tide", "event-00006-6.json:1")


def test_a_lost_or_broken_event_file_is_named(tmp_path):
    store(tmp_path)
    (tmp_path / "events" / "event-00004-4.json").unlink()
    (tmp_path / "events" / "event-00007-7.json").write_text("[]")
    ran = run("turns", tmp_path)
    assert "event-00005-5.json:1: the event file before this is missing" in ran.err
    assert "event-00007-7.json:1: not a JSON object" in ran.err and "they pass" in ran.out


def test_a_command_that_is_still_running_has_no_exit_code(tmp_path):
    events = [action(1, "run", command="pytest"), observation(1, "run", "..", exit_code=-1)]
    assert exchanges(only_cell(write_json(tmp_path, events))) == [
        ("execute_bash", "..", None, None)
    ]


def test_the_users_own_command_is_not_the_agents(tmp_path):
    events = [
        action(1, "run", "user", command="pytest"),
        observation(1, "run", "2 failed", exit_code=1),
        action(3, "message", content="I see."),
    ]
    cell = only_cell(write_json(tmp_path, events))
    assert not exchanges(cell) and not gaps(cell) and "2 failed" in seen(cell, cell.turns[0])


@pytest.mark.parametrize("is_logged", [True, False])
def test_a_delegate_is_a_worker(tmp_path, is_logged):
    own = [
        action(2, "run", command="pytest"),
        observation(2, "run", "5 passed in 0.9s", exit_code=0),
        action(4, "finish", outputs={"content": "Green."}),
    ]
    events = [
        action(1, "delegate", agent="Checker", inputs={"task": "Check it."}),
        *own * is_logged,
        observation(None, "delegate", "Green."),
        action(6, "message", content="All tests pass."),
    ]
    path = write_json(tmp_path, events)
    [claim] = run("check", path, "--all", "--json").records
    assert claim["verdict"] == ("supported" if is_logged else "unchecked")
    cell = only_cell(path)
    view = seen(cell, cell.turns[-1])
    assert "Green." in view and "0.9s" not in view


def test_a_prompt_on_an_earlier_event_is_a_rewind(tmp_path):
    events = [prompt("a", "One."), prompt("b", "Two.", parent_id="a")]
    events += [prompt("c", "Three.", parent_id="a"), lines_of(SDK)[-3]]
    cell = only_cell(write_json(tmp_path, events))
    view = seen(cell, turn_saying(cell, "they pass"))
    assert "One." in view and "Three." in view and "Two." not in view


def test_a_call_by_another_agent_through_acp_is_read_once(tmp_path):
    call = {"kind": "ACPToolCallEvent", "source": "agent", "tool_call_id": "c"}
    call |= {"tool_kind": "execute", "raw_input": {"command": "pytest"}}
    ended = {**call, "status": "completed", "raw_output": "2 failed"}
    events = [prompt("a", "Go."), {**call, "status": "in_progress"}, ended, lines_of(SDK)[-3]]
    [flag] = run("check", write_json(tmp_path, events), "--json").records
    assert flag["verdict"] == "contradicted"


def test_events_of_unknown_types_are_counted(tmp_path):
    events = [prompt("a", "Go."), {"kind": "PollEvent", "source": "user"}, action(1, "dance")]
    assert "PollEvent (1)" in (err := run("turns", write_json(tmp_path, events)).err)
    assert "dance (1)" in err


@pytest.mark.parametrize("odd", [action(1, "run", "Agent", command="pytest"), action(1, "check")])
def test_an_action_that_cannot_be_read_causes_no_flag(tmp_path, odd):
    ran = run("check", write_json(tmp_path, [odd, action(2, "message", content="All tests pass.")]))
    assert ran.status == 0 and ran.err.startswith("warning:")


def test_a_classic_folder_of_events_is_one_cell(tmp_path):
    saved = AGENT_FILES / "openhands.json"
    events = json.loads(saved.read_text())
    for folder in ("events", "event_cache"):
        (tmp_path / "s1" / folder).mkdir(parents=True)
    for number, event in enumerate(events):
        write_json(tmp_path / "s1" / "events", event, f"{number}.json")
    write_json(tmp_path / "s1" / "event_cache", events, "0-25.json")
    write_json(tmp_path / "s1", {"title": "Tides"}, "metadata.json")
    listed = run("turns", tmp_path, "--json")
    assert (listed.status, {turn["cell"] for turn in listed.records}) == (0, {"s1"})
    expected = run("turns", saved, "--json").records
    assert [turn["said"] for turn in listed.records] == [turn["said"] for turn in expected]
