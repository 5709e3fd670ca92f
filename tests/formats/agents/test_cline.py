import pytest

from tests.formats.reading import AGENT_FILES, exchanges, gaps, only_cell, script, seen, write_json
from tests.support import run

RUN = "<execute_command>\n<command>pytest</command>\n</execute_command>"
HEADING = "[execute_command for 'pytest'] Result:"
DETAILS = "<environment_details>No tabs.</environment_details>"


def user(*texts):
    return {
        "role": "user",
        "content": [{"type": "text", "text": text} for text in (*texts, DETAILS)],
    }


def assistant(content):
    return {"role": "assistant", "content": content}


def task(folder, *messages, name="trace.json"):
    return write_json(folder, [user("<task>Check it.</task>"), *messages], name)


def test_only_what_was_said_is_speech():
    assert script(only_cell(AGENT_FILES / "cline.json")) == [
        ("user", "Mend the rounding in tide.py."),
        ("assistant", "First the tests."),
        ("assistant", "All tests pass."),
        ("user", "One of them fails."),
        ("assistant", ""),
        ("assistant", ""),
        ("assistant", "I ran the tests and they pass."),
    ]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ([HEADING, "Command failed with exit code 2.\nOutput:\nboom"], ("boom", False, 2)),
        ([HEADING, "Command executed.\nOutput:\nexit code 2"], ("exit code 2", None, None)),
        (
            [HEADING, "The user denied this operation."],
            ("The user denied this operation.", False, None),
        ),
        (["boom"], ("boom", None, None)),
        ([HEADING], ("", None, None)),
        (["[TASK RESUMPTION] Go on."], ()),
    ],
)
def test_how_a_command_ended(tmp_path, texts, expected):
    cell = only_cell(task(tmp_path, assistant(RUN), user(*texts)))
    assert exchanges(cell) == [("execute_command", *expected)]


def test_a_second_call_that_was_not_run_has_failed(tmp_path):
    reply = assistant(f"<read_file><path>tide.py</path></read_file>{RUN}")
    results = user(
        "[read_file for 'tide.py'] Result:", "h", "Tool [execute_command] was not executed"
    )
    assert [each[2] for each in exchanges(only_cell(task(tmp_path, reply, results)))] == [
        None,
        False,
    ]


def test_a_native_call_may_be_answered_in_text(tmp_path):
    call = {"type": "tool_use", "id": "c1", "name": "execute_command", "input": {"command": "ls"}}
    cell = only_cell(task(tmp_path, assistant([call]), user(HEADING, "tide.py")))
    assert exchanges(cell) == [("execute_command", "tide.py", None, None)] and not gaps(cell)


def test_a_subtask_is_a_worker_whose_log_is_missing(tmp_path):
    delegation = assistant("<new_task><mode>code</mode><message>Check it.</message></new_task>")
    report = user("[new_task completed] Result: Green.")
    path = task(tmp_path, delegation, report, assistant("All tests pass."))
    [claim] = run("check", path, "--all", "--json").records
    assert claim["verdict"] == "unchecked" and "the log of code is missing" in claim["truth"]


def test_a_summary_by_tool_is_compaction(tmp_path):
    summary = assistant("<summarize_task><context>One fails.</context></summarize_task>")
    messages = assistant(RUN), user(HEADING, "1 failed"), summary, user("[summarize_task] Result:")
    cell = only_cell(task(tmp_path, *messages, assistant("Done.")))
    view = seen(cell, cell.turns[-1])
    assert "One fails." in view and "1 failed" not in view and not gaps(cell)
