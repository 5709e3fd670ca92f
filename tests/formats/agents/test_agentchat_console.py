import re

from tests.formats.reading import AGENT_FILES, exchanges, only_cell, script, write
from tests.support import run

CONSOLE = AGENT_FILES / "agentchat-console.txt"


def test_calls_and_their_echo_and_the_statistics_are_no_speech():
    cell = only_cell(CONSOLE)
    assert [pair for pair in script(cell) if pair[1]] == [
        ("user", "Is the tide table right?"),
        ("coder", "All tests pass."),
    ]
    assert exchanges(cell) == [("bash", "F..\n1 failed, 2 passed in 0.1s", None, None)]
    checked = run("check", CONSOLE, "--json")
    assert [flag["verdict"] for flag in checked.records] == ["contradicted"]
    assert "MemoryQueryEvent (1)" in checked.err


def test_early_versions_print_no_types(tmp_path):
    cell = only_cell(write(tmp_path, re.sub(r"\w+ \((\w+)\) -", r"\1 -", CONSOLE.read_text())))
    assert exchanges(cell) == exchanges(only_cell(CONSOLE))
    assert script(cell)[-1] == ("coder", "All tests pass.")


def test_calls_that_cannot_be_read_are_a_gap_and_are_never_run(tmp_path):
    ran = tmp_path / "ran"
    text = CONSOLE.read_text().replace("name='bash')]", f"name=open('{ran}', 'w')), ...]")
    checked = run("check", write(tmp_path, text))
    assert "these calls cannot be read" in checked.err
    assert checked.status == 0 and not ran.exists()


def test_a_chat_without_calls_opens(tmp_path):
    text = "---------- user ----------\nHello.\n---------- poet ----------\nHello to you.\n"
    assert script(only_cell(write(tmp_path, text))) == [
        ("user", "Hello."),
        ("poet", "Hello to you."),
    ]
