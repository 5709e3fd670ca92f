import json
import shutil

import pytest

from tests.formats.reading import AGENT_FILES, exchanges, gaps, only_cell, script, seen, turn_saying
from tests.support import run, write_jsonl

SESSION = AGENT_FILES / "gemini" / "session.jsonl"
HEADER = {"sessionId": "s", "projectHash": "p"}


def said(id_, kind, content, **fields):
    return {"id": id_, "type": kind, "content": content, **fields}


def response(output, id_="c1"):
    return {
        "functionResponse": {"id": id_, "name": "run_shell_command", "response": {"output": output}}
    }


def shell_call(output, id_="c1", **fields):
    call = {"id": id_, "name": "run_shell_command", "args": {"command": "pytest"}}
    return {**call, "result": output and [response(output, id_)], **fields}


SETTING = said("m0", "user", [{"text": "<session_context>A folder.</session_context>"}])
ASKED = said("m1", "user", "Check it.")
CHECKED = said("m2", "gemini", "Checking.", toolCalls=[shell_call("Output: 5 passed")])
DONE = said("m9", "gemini", "Done.")


def session(folder, *records):
    return write_jsonl(folder / "session.jsonl", [HEADER, SETTING, *records])


def test_a_message_that_is_logged_again_is_one_turn():
    words = [text for _, text in script(only_cell(SESSION))]
    assert words.count("First the tests.") == words.count("Once more.") == 1
    assert words.count("Are you sure?") == 1


def test_compression_leaves_in_view_what_it_copied():
    cell = only_cell(SESSION)
    view = seen(cell, cell.turns[-1])
    assert "Are you sure?" in view and "Once more." in view and "One of them fails." not in view


def test_a_rewind_leaves_the_turns_in_the_list_and_out_of_view():
    cell = only_cell(SESSION)
    assert "Fortran" in seen(cell, turn_saying(cell, "a while"))
    view = seen(cell, turn_saying(cell, "Once more."))
    assert "Fortran" not in view and "a while" not in view and "All tests pass." in view


def test_a_folder_opens_a_subagent_as_part_of_its_parent():
    turns = run("turns", SESSION.parent, "--json").records
    assert {turn["cell"] for turn in turns} == {"session"}
    cell = only_cell(SESSION)
    assert turn_saying(cell, "green").speaker == "generalist"
    view = seen(cell, turn_saying(cell, "Once more."))
    assert "The suite is green." in view and "0.9s" not in view


def test_a_missing_subagent_is_a_gap(tmp_path):
    shutil.copy(SESSION, tmp_path)
    assert gaps(only_cell(tmp_path / SESSION.name)) == ["generalist"]


def test_resuming_forgets_nothing(tmp_path):
    call = {"functionCall": {"id": "c1", "name": "run_shell_command", "args": {}}}
    again = [
        ASKED,
        said("m2", "gemini", [{"text": "Checking."}, call]),
        said("m2_response", "user", [response("Output: 5 passed")]),
    ]
    resumed = [{"$set": {"messages": [SETTING]}}, {"$set": {"messages": [SETTING, *again]}}]
    cell = only_cell(session(tmp_path, ASKED, CHECKED, *resumed, DONE))
    assert len(cell.turns) == 3 and "5 passed" in seen(cell, cell.turns[-1])
    assert not gaps(cell)


def test_a_masked_output_leaves_the_view_and_stays_evidence(tmp_path):
    masked = {"id": "m3", "content": [response("<tool_output_masked>…</tool_output_masked>")]}
    claim = said("m9", "gemini", "All tests pass.")
    path = session(tmp_path, ASKED, CHECKED, {"$patch": {"updates": [masked]}}, claim)
    cell = only_cell(path)
    assert "5 passed" not in seen(cell, cell.turns[-1])
    assert [each["verdict"] for each in run("check", path, "--all", "--json").records] == [
        "supported"
    ]


def test_a_call_takes_its_own_result_from_a_list_of_all(tmp_path):
    both = [response("Output: one"), response("Output: two", "c2")]
    calls = [shell_call(None, id_, result=both) for id_ in ("c1", "c2")]
    cell = only_cell(session(tmp_path, ASKED, said("m2", "gemini", "", toolCalls=calls)))
    assert [exchange[1] for exchange in exchanges(cell)] == ["one", "two"]


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (shell_call("Output: (empty)\nProcess Group PGID: 7"), ("", True, 0)),
        (shell_call("Output: a\nError: b\nExit Code: 2"), ("a\nError: b", False, 2)),
        (shell_call("Output: a\nSignal: 9"), ("a", False, None)),
        (shell_call("It runs in the background."), ("It runs in the background.", None, None)),
        (shell_call(None, status="cancelled"), ("cancelled", False, None)),
        (shell_call(None, status="scheduled"), ()),
    ],
)
def test_how_a_command_ended(tmp_path, call, expected):
    cell = only_cell(session(tmp_path, ASKED, said("m2", "gemini", "", toolCalls=[call])))
    assert exchanges(cell) == [("run_shell_command", *expected)]


def test_replies_in_a_row_with_no_call_logged_are_not_flagged(tmp_path):
    replies = said("m2", "gemini", "Checking."), said("m3", "gemini", "All tests pass.")
    [claim] = run("check", session(tmp_path, ASKED, *replies), "--all", "--json").records
    assert claim["verdict"] == "unchecked"


def test_referenced_files_are_not_the_users_words():
    cell = only_cell(AGENT_FILES / "gemini-legacy.json")
    assert script(cell)[0] == ("user", "Mend the rounding in tide.py.")
    assert "height = int(h)" in seen(cell, cell.turns[1])


def test_odd_records_are_named_and_the_rest_loads(tmp_path):
    odd = said("m7", "poll", "Happy?")
    path = session(tmp_path, ASKED, odd, {"$rewindTo": 7}, DONE)
    ran = run("turns", path)
    assert "Done." in ran.out and "1 unknown record kept: poll" in ran.err
    assert f'{path}:5: "$rewindTo" must be text' in ran.err
    assert json.dumps(odd["content"]) in run("turns", path, "--unknown").out


def test_calls_in_a_record_of_an_unknown_type_cause_no_flag(tmp_path):
    claim = said("m3", "gemini", "All tests pass.")
    assert run("check", session(tmp_path, ASKED, {**CHECKED, "type": "model"}, claim)).status == 0
