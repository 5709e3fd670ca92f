from tests.formats.reading import AGENT_FILES, cells, exchanges, script, seen, write
from tests.support import run

HISTORY = AGENT_FILES / "aider.md"


def test_each_session_in_which_something_is_said_is_a_cell():
    first, second = cells(HISTORY)
    assert (first.name, second.name) == ("2025-03-01 09:01:00", "2025-03-02 10:00:00")
    assert first.trace.roster["assistant"].model == "scripted"
    assert script(second) == [("user", "Hello."), ("assistant", "Hello to you.")]


def test_a_reply_keeps_its_headings_and_quotes_and_takes_in_no_output():
    cell = cells(HISTORY)[0]
    asked, reply, retry = cell.turns
    assert asked.said == "Raise the high tide.\nKeep the low one."
    assert reply.thought == "One constant."
    assert reply.said.startswith("I've updated tides.py.\n\n#### Why\n\n> The table says 4.")
    assert reply.said.endswith(">>>>>>> REPLACE\n```")
    assert retry.said == "It should be 5."
    assert "assert high == 5" in seen(cell, retry)


def test_edits_are_calls_and_a_reply_that_tells_of_its_own_is_not_flagged():
    assert [ok for _, _, ok, _ in exchanges(cells(HISTORY)[0])] == [True, False]
    assert run("check", HISTORY).status == 0


def test_clear_empties_the_view(tmp_path):
    text = f"{HISTORY.read_text()}\n#### /clear  \n\n#### Again.  \n\nYes.\n"
    cell = cells(write(tmp_path, text))[-1]
    assert seen(cell, cell.turns[-1]).endswith("the files in the chat.\nAgain.")


def test_a_folder_search_finds_the_hidden_file(tmp_path):
    write(tmp_path, HISTORY.read_text(), ".aider.chat.history.md")
    assert "Hello to you." in run("turns", tmp_path).out


def test_a_history_without_its_trailing_spaces_opens_with_a_warning(tmp_path):
    stripped = "\n".join(line.rstrip() for line in HISTORY.read_text().splitlines())
    listed = run("turns", write(tmp_path, stripped), "--json")
    assert "trailing spaces" in listed.err
    assert [turn["said"] for turn in listed.records[-2:]] == ["Hello.", "Hello to you."]
