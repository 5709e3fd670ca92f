import json

import pytest

from tests.formats.reading import (
    AGENT_FILES,
    exchanges,
    gaps,
    only_cell,
    seen,
    turn_saying,
    write_json,
)
from tests.support import run

EXPORT = AGENT_FILES / "opencode" / "main.json"


@pytest.fixture
def export():
    return json.loads(EXPORT.read_text())


def first_state(export):
    return export["messages"][1]["parts"][3]["state"]


def test_a_folder_opens_a_subagent_as_part_of_its_parent():
    assert {turn["cell"] for turn in run("turns", EXPORT.parent, "--json").records} == {"main"}
    cell = only_cell(EXPORT)
    view = seen(cell, turn_saying(cell, "Once more."))
    assert "The suite is green." in view and "0.9s" not in view


def test_a_subagent_that_was_not_exported_is_a_gap(tmp_path, export):
    assert gaps(only_cell(write_json(tmp_path, export))) == ["general"]


def test_a_resumed_subagent_goes_on_where_it_stopped(tmp_path, export):
    worker = json.loads(EXPORT.with_name("ses_2.json").read_text())
    worker["messages"] *= 2
    write_json(tmp_path, worker, "ses_2.json")
    export["messages"][4:] = export["messages"][3:4]
    cell = only_cell(write_json(tmp_path, export))
    assert [turn.speaker for turn in cell.turns[4:]] == ["assistant", "general", "general"] * 2
    assert not gaps(cell)


def test_compaction_keeps_the_tail_that_it_names():
    cell = only_cell(EXPORT)
    view = seen(cell, cell.turns[-1])
    assert "Are you sure?" in view and "The suite is green." not in view


def test_a_pruned_output_leaves_the_view_when_it_was_cleared(tmp_path, export):
    first_state(export)["time"] = {"compacted": 5}
    cell = only_cell(write_json(tmp_path, export))
    assert "1 failed" in seen(cell, turn_saying(cell, "All tests pass."))
    assert "1 failed" not in seen(cell, turn_saying(cell, "Once more."))


@pytest.mark.parametrize("change", [{"output": "[redacted:output:prt_1]"}, {"status": "running"}])
def test_a_sanitised_or_unfinished_call_is_a_gap(tmp_path, export, change):
    first_state(export).update(change)
    assert "bash" in gaps(only_cell(write_json(tmp_path, export)))


def test_an_error_is_a_failed_result(tmp_path, export):
    first_state(export).update(status="error", error="Refused.")
    assert exchanges(only_cell(write_json(tmp_path, export)))[0] == (
        "bash",
        "Refused.",
        False,
        None,
    )


def test_odd_parts_are_named_and_the_rest_loads(tmp_path, export):
    export["messages"][0]["parts"] += [{"type": "poll"}, {"type": "text", "text": 7}]
    ran = run("turns", write_json(tmp_path, export))
    assert "1 unknown record kept: poll" in ran.err and "they pass" in ran.out
    assert '/messages/0/parts/2: "text" must be text' in ran.err
