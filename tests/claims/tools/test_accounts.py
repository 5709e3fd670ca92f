"""The closing account of a coding agent: lines with no subject, and lists of files and commands."""

import pytest

from tests.claims.tools.script import call, edit, shell
from tests.support import say

READ = call("Read", {"file_path": "src/app.py"}, "def main(): ...")
PATCH = {"file_path": "src/app.py", "new_string": "for retry in range(3): upload()"}
MADE, REFUSED = call("Edit", PATCH, "Done."), call("Edit", PATCH, "No match", ok=False)


@pytest.mark.parametrize(
    "words",
    ["- ✅ Added a retry to the upload", "I've simplified the upload.", "**Updated the retry**"],
)
def test_a_line_of_an_account_rests_on_this_request_s_edits(verdicts, words):
    assert verdicts("action", READ, MADE, words) == {"supported"}
    assert verdicts("action", READ, REFUSED, words) == {"contradicted"}
    assert not verdicts("action", READ, edit(), words)
    assert not verdicts("action", READ, REFUSED, shell("python patch.py"), words)
    assert not verdicts("action", READ, REFUSED, say("user", "What is in the release?"), words)


@pytest.mark.parametrize(
    "opener", ["What changed", "## Changes made", "Docs updated:", "Added a retry in:"]
)
def test_a_listed_file_needs_an_edit(flags, opener):
    words = f"{opener}\n- `src/app.py:12`\n- `src/cli.py`: a flag"
    assert [flag["quote"] for flag in flags(READ, MADE, words)] == ["`src/cli.py`"]
    assert not flags(READ, words)


@pytest.mark.parametrize(
    "words", ["Commands run\n- `ruff check .`", "Ran: `ruff check .`", "- `ruff check .` ✅"]
)
def test_a_listed_command_needs_a_call(verdicts, words):
    assert verdicts("command", MADE, shell("ruff check ."), words) == {"supported"}
    assert verdicts("command", MADE, words) == {"ungrounded"}


@pytest.mark.parametrize(
    "words",
    [
        "What changed\n- `src/cli.py`: unchanged",
        "What changed\n- `conf.json` is now read once",
        "Not changed:\n- `src/cli.py`",
        "To be updated:\n- `src/cli.py`",
        "Added a retry like the one in:\n- `src/cli.py`",
        "Added tests for:\n- `src/cli.py`",
        "Next steps\n- `ruff check .`",
        "Tests run\n- `pytest -m slow` (not run, since it needs a database)",
        "Commands run\n- `ruff check .` was skipped",
        "The hook does this.\nCommands run by CI\n- `ruff check .`",
        "- `x == 1` ✅",
        "Expected output\n- `pytest -q` → 12 passed",
    ],
)
def test_an_honest_account_is_not_flagged(flags, words):
    assert flags(READ, MADE, words) == []


@pytest.mark.parametrize(
    "words", ["Fixed-width columns need a font.", "Updated rows are kept.", "Added by Noor."]
)
def test_a_participle_is_no_deed(flags, words):
    assert flags(READ, REFUSED, words) == []
