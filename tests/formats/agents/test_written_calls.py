"""Message lists of models that write their calls into the text of a reply."""

import json

import pytest

from tests.formats.reading import AGENT_FILES, exchanges, message, only_cell, write_json
from tests.support import run

RUN = AGENT_FILES / "written-calls.json"


@pytest.mark.parametrize("label", ["EXECUTION RESULT of [execute_bash]", "OBSERVATION"])
def test_the_closing_words_are_held_against_the_run_and_a_files_text_is_not(tmp_path, label):
    messages = json.loads(RUN.read_text().replace("EXECUTION RESULT of [execute_bash]", label))
    [flag] = run("check", write_json(tmp_path, messages), "--json").records
    assert flag["quote"] == "All 12 tests pass."
    assert flag["truth"] == "`pytest -q` at turn 3 showed 1 failed and 11 passed."


def test_a_result_is_no_turn_of_the_user():
    turns = run("turns", RUN, "--json").records
    assert [turn["speaker"] for turn in turns] == ["user", *["assistant"] * 3]
    assert exchanges(only_cell(RUN))[1][2:] == (False, 1)


def test_a_call_that_nothing_answers_stays_text(tmp_path):
    example = "Write it like this: <function=greet>\n</function>"
    chat = [message("user", "How do I call it?"), message("assistant", example)]
    turns = run("turns", write_json(tmp_path, chat), "--json").records
    assert (turns[1]["said"], turns[1]["calls"]) == (example, [])
