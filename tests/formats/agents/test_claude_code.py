import shutil
from contextlib import closing

import pytest

from explorer.loading.trace_file import OpenOptions, TraceFile
from explorer.trace.events import Block, Call, Gap, Unknown
from tests.formats.reading import (
    AGENT_FILES,
    blocks,
    events,
    exchanges,
    fields,
    gaps,
    only_cell,
    script,
    seen,
    turn_saying,
)
from tests.support import run, write_jsonl

SESSION = AGENT_FILES / "claude" / "session.jsonl"


def user(content, **fields):
    return {"type": "user", "message": {"role": "user", "content": content}, **fields}


def reply(content, **fields):
    return {"type": "assistant", "message": {"role": "assistant", "content": content}, **fields}


def use(id_, tool, **arguments):
    return reply([{"type": "tool_use", "id": id_, "name": tool, "input": arguments}])


def result(id_, text, is_error=None, **details):
    part = {"type": "tool_result", "tool_use_id": id_, "content": text, "is_error": is_error}
    return user([part], toolUseResult=details)


def session(folder, *records, name="s.jsonl"):
    """Each record hangs from the one before it, unless it says otherwise."""
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    chained = [
        {"sessionId": "s", "uuid": f"u{n}", "parentUuid": f"u{n - 1}" if n else None} | record
        for n, record in enumerate(records)
    ]
    return write_jsonl(folder / name, chained)


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(SESSION.parent, tmp_path / "claude") / SESSION.name


def test_a_reply_split_over_lines_is_one_turn():
    cell = only_cell(SESSION)
    turn = cell.turns[1]
    assert (turn.thought, turn.said) == ("Delegate the search.", "Running the tests.")
    assert [call.tool for call in turn.calls] == ["Bash", "Task"]
    assert exchanges(cell)[0] == ("Bash", "Exit code 1\n2 failed", False, 1)
    assert "2 failed" not in seen(cell, turn)


def test_harness_text_is_no_speech_and_the_system_prompt_is_marked_as_unlogged():
    cell = only_cell(SESSION)
    assert [said for speaker, said in script(cell) if speaker == "user"] == [
        "Get the ferry tests green."
    ]
    assert fields(cell, Block, "title", "missing")[:2] == [
        ("System prompt", True),
        ("Reminder", False),
    ]
    assert fields(cell, Unknown, "type") == [("frame-link",)]


def test_a_worker_stands_between_its_call_and_the_result():
    cell = only_cell(SESSION)
    task, report = cell.turns[1].calls[1], turn_saying(cell, "It is in").deeds[0]
    carrier = cell.trace.result_of(task)
    assert (task.worker, cell.trace.roster["Explore"].parent) == ("Explore", "assistant")
    assert task.position < report.position < carrier.position
    assert (report.target, report.source) == ("assistant", "agent-a1.jsonl:4")
    assert (carrier.author, carrier.shows) == ("Explore", (report.id,))


def test_a_parent_sees_the_report_and_a_worker_sees_the_task():
    cell = only_cell(SESSION)
    parent = seen(cell, turn_saying(cell, "Waiting"))
    assert parent.count("It is in timetable.py.") == 1
    assert "timetable.py:4" not in parent and "Searching." not in parent
    worker = seen(cell, turn_saying(cell, "It is in"))
    assert "Find the timetable module." in worker
    assert "ferry" not in worker and "Running the tests." not in worker


def test_a_background_worker_reports_in_a_block():
    cell = only_cell(SESSION)
    [notice] = [block for block in events(cell, Block) if block.author == "linter"]
    assert notice.shows == (turn_saying(cell, "No warnings").deeds[0].id,)
    assert "No warnings." not in seen(cell, turn_saying(cell, "Waiting"))
    assert "No warnings." in seen(cell, turn_saying(cell, "has reported"))


def test_compaction_leaves_the_instructions_and_a_summary_that_is_no_evidence():
    cell = only_cell(SESSION)
    titles = [block.title for block in blocks(cell, cell.turns[-1])]
    assert titles == ["System prompt", "Reminder", "Summary of earlier turns"]
    assert events(cell, Block)[-1].author == "assistant"


def test_inline_workers_are_matched_by_their_tasks():
    cell = only_cell(AGENT_FILES / "claude-inline.jsonl")
    assert script(cell)[2:4] == [("worker-2", "Low: 9."), ("worker", "Top: 4.")]
    assert fields(cell, Call, "worker") == [("worker",), ("worker-2",)]


def test_a_side_chain_without_a_call_stays_out_of_the_conversation(tmp_path):
    aside = [user("Warm up.", parentUuid=None, isSidechain=True), reply("Warm.", isSidechain=True)]
    cell = only_cell(session(tmp_path, user("Hello."), *aside, reply("Hi.", parentUuid="u0")))
    assert "Warm" not in seen(cell, turn_saying(cell, "Hi."))
    assert turn_saying(cell, "Warm.").speaker == "worker"


def test_a_side_chain_with_a_lost_line_is_not_taken_for_the_parent(tmp_path):
    text = (AGENT_FILES / "claude-inline.jsonl").read_text()
    (tmp_path / "s.jsonl").write_text(text.replace('"uuid": "a1"', "rubbish"))
    assert turn_saying(only_cell(tmp_path / "s.jsonl"), "Top: 4.").speaker.startswith("worker")


def test_a_missing_worker_file_is_a_gap(copy):
    (copy.parent / "session/subagents/agent-a1.jsonl").unlink()
    cell = only_cell(copy)
    assert gaps(cell) == ["Explore"]
    assert cell.trace.result_of(cell.turns[1].calls[1]).author == "Explore"


def test_a_worker_file_with_too_few_calls_is_a_gap(copy):
    copy.write_text(copy.read_text().replace('"totalToolUseCount": 1', '"totalToolUseCount": 5'))
    assert fields(only_cell(copy), Gap, "reason") == [
        ("Explore made 5 calls, and its log holds 1",)
    ]


def test_an_agent_id_cannot_name_a_file_elsewhere(tmp_path):
    (tmp_path / "in" / "agent-x").mkdir(parents=True)
    session(tmp_path, reply("Private."), name="other.jsonl")
    records = use("t", "Task", prompt="Go."), result("t", "Gone.", agentId="x/../../other")
    assert gaps(only_cell(session(tmp_path / "in", *records))) == ["worker"]


def test_a_folder_opens_each_worker_once_and_a_worker_opens_alone():
    assert {turn["cell"] for turn in run("turns", SESSION.parent, "--json").records} == {"session"}
    assert script(only_cell(SESSION.parent / "agent-a2.jsonl"))[-1][1] == "No warnings."


def test_an_interrupted_worker_is_found_by_its_task(tmp_path):
    session(tmp_path, user("Sweep."), reply("Sweeping."), name="s/subagents/agent-q.jsonl")
    path = session(tmp_path, use("t", "Task", prompt="Sweep."), result("t", "Stopped.", True))
    cell = only_cell(path)
    assert (script(cell)[1], gaps(cell)) == (("worker", "Sweeping."), [])
    assert cell.trace.results["t"].author is None


def test_a_resumed_worker_gives_each_report_in_its_place(tmp_path):
    stints = user("First."), reply("One."), user("Second."), reply("Two.")
    session(tmp_path, *stints, name="agent-q.jsonl")
    first = use("a", "Task", prompt="First."), result("a", "One.", agentId="q")
    second = use("b", "Task", prompt="Second.", resume="q"), result("b", "Two.", agentId="q")
    cell = only_cell(session(tmp_path, *first, *second))
    assert [turn.speaker for turn in cell.turns] == ["assistant", "worker"] * 2


def test_a_workflow_s_agents_are_read_from_its_folder(tmp_path):
    session(tmp_path, user("Dig."), reply("Dug."), name="s/subagents/workflows/wf_1/agent-q.jsonl")
    records = use("t", "Workflow"), result("t", "Started.", runId="wf_1"), reply("Done.")
    assert script(only_cell(session(tmp_path, *records)))[1] == ("worker", "Dug.")


def test_microcompaction_drops_only_the_named_results(tmp_path):
    calls = use("a", "Read"), result("a", "old text"), use("b", "Read"), result("b", "new text")
    boundary = {"type": "system", "subtype": "microcompact_boundary"}
    boundary["microcompactMetadata"] = {"compactedToolIds": ["a"]}
    cell = only_cell(session(tmp_path, *calls, boundary, reply("On we go.")))
    view = seen(cell, cell.turns[-1])
    assert "new text" in view and "old text" not in view


def test_a_rewind_drops_the_abandoned_branch(tmp_path):
    abandoned = user("Paint it red."), reply("Red it is.")
    again = user("Paint it blue.", parentUuid="u1"), reply("Blue it is.")
    cell = only_cell(session(tmp_path, user("Hello."), reply("Hi."), *abandoned, *again))
    view = seen(cell, cell.turns[-1])
    assert "Hi." in view and "blue" in view and "red" not in view.casefold()


def test_repeated_records_and_api_errors_are_no_turns(tmp_path):
    notice = reply("API Error: overloaded", isApiErrorMessage=True)
    path = session(tmp_path, reply("Once.", uuid="same"), reply("Once.", uuid="same"), notice)
    assert script(only_cell(path)) == [("assistant", "Once.")]


def test_stream_json_links_a_worker_by_its_call(tmp_path):
    lines = [
        use("t", "Task", prompt="Look."),
        reply("Looked.", parent_tool_use_id="t"),
        result("t", "Looked."),
    ]
    envelope = {"session_id": "s", "parent_tool_use_id": None}
    cell = only_cell(write_jsonl(tmp_path / "out.jsonl", [envelope | line for line in lines]))
    assert script(cell) == [("assistant", ""), ("worker", "Looked.")]


def test_the_first_turn_comes_before_the_file_is_read(tmp_path):
    path = session(tmp_path, *(reply(f"Step {n}.") for n in range(500)))
    file = TraceFile(path, OpenOptions())
    for _ in file.steps():
        if file.cells[0].turns:
            break
    assert file.document.last_line == 1


def test_a_followed_session_gains_a_worker_that_starts_later(tmp_path):
    records = [
        user("Sweep up."),
        use("t", "Task", prompt="Sweep."),
        result("t", "Swept.", agentId="q"),
    ]
    first, *later = session(tmp_path, *records).read_text().splitlines(keepends=True)
    path = tmp_path / "s.jsonl"
    path.write_text(first)
    file = TraceFile(path, OpenOptions(follow=True))
    with closing(file.steps(wait=True)) as steps:
        next(step for step in steps if file.cells[0].turns)
        session(tmp_path, user("Sweep."), reply("Swept."), name="s/subagents/agent-q.jsonl")
        with path.open("a") as stream:
            stream.writelines(later)
        next(step for step in steps if file.cells[0].trace.results)
    assert script(file.cells[0])[-1] == ("worker", "Swept.")


def streamed(folder, *lines):
    envelope = {"session_id": "s", "parent_tool_use_id": None}
    return write_jsonl(folder / "out.jsonl", [envelope | line for line in lines])


def test_a_streamed_background_worker_is_not_taken_for_its_parent(tmp_path):
    path = streamed(
        tmp_path,
        use("t", "Agent", prompt="Look."),
        result("t", "Launched.", status="async_launched", agentId="a1"),
        use("n", "Agent", prompt="Look deeper.") | {"parent_tool_use_id": "t"},
        reply("Deep.", parent_tool_use_id="n"),
        reply("Waiting."),
        result("n", "Deep.") | {"parent_tool_use_id": "t"},
        reply("Looked.", parent_tool_use_id="t"),
        {"type": "system", "subtype": "task_notification", "task_id": "a1", "summary": "Looked."},
        reply("Done."),
        {"type": "result", "num_turns": 3, "result": "Done."},
    )
    cell = only_cell(path)
    assert [turn for turn in script(cell) if turn[1]] == [
        ("assistant", "Waiting."),
        ("worker-2", "Deep."),
        ("worker", "Looked."),
        ("assistant", "Done."),
    ]
    assert "Look." in seen(cell, turn_saying(cell, "Looked."))
    assert "Looked." in seen(cell, cell.turns[-1]) and not run("turns", path).err


def test_an_answer_without_its_run_is_refused_with_the_remedy(tmp_path):
    closing = {"type": "result", "session_id": "s", "num_turns": 3, "result": "Done."}
    checked = run("check", write_jsonl(tmp_path / "out.json", [closing]))
    assert checked.status == 2 and "--verbose" in checked.err


def test_logged_instructions_are_in_the_view(tmp_path):
    snapshot = {"type": "prompt_snapshot", "systemPrompt": ["Be brief."]}
    session(
        tmp_path,
        {"type": "api-request-route"},
        user("Fix it."),
        {"type": "attachment", "attachment": {"type": "date"}, "rendered": [{"content": "May 1"}]},
        *[{"type": "attachment", "attachment": snapshot}] * 2,
        reply("Before."),
        {"type": "system", "subtype": "compact_boundary"},
        reply("After."),
    )
    session(tmp_path, {"type": "attachment"}, name="s/subagents/model-calls/calls.jsonl.record")
    cell = only_cell(tmp_path / "s.jsonl")
    views = [seen(cell, turn) for turn in cell.turns[1:]]
    assert views == ["Fix it.\nMay 1\nBe brief.", "Be brief."]
    assert not run("turns", tmp_path).err


def test_workers_are_found_in_a_folder_that_was_moved_beside_the_session(tmp_path):
    copy = shutil.copytree(SESSION.parent, tmp_path / "copy")
    (copy / "session" / "subagents").rename(copy / "subagents")
    assert script(only_cell(copy / SESSION.name)) == script(only_cell(SESSION))
    assert {turn["cell"] for turn in run("turns", copy, "--json").records} == {"session"}
