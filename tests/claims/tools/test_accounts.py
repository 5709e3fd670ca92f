"""The closing account of a coding agent, whose lines need no subject and name no file."""

import pytest

from tests.claims.tools.script import call, edit
from tests.support import say

READ = call("Read", {"file_path": "src/app.py"}, "def main(): ...")
PATCH = {"file_path": "src/app.py", "new_string": "for retry in range(3): upload()"}
MADE, REFUSED = call("Edit", PATCH, "Done."), call("Edit", PATCH, "No match", ok=False)


@pytest.mark.parametrize(
    "words",
    [
        "- ✅ Added a retry to the upload",
        "I've simplified the upload retry.",
        "**Updated the retry range**",
    ],
)
def test_a_line_of_an_account_rests_on_this_request_s_edits(verdicts, words):
    assert verdicts("action", READ, MADE, words) == {"supported"}
    assert not verdicts("action", READ, edit(), words)
    assert not verdicts("action", READ, MADE, say("user", "What is in the release?"), words)


@pytest.mark.parametrize(
    "words",
    [
        "I introduced a typo in the search string.",
        "What I tried:\n- Added a retry to the upload",
        "The file is read-only. The patch:\n- Added a retry to the upload",
        "The last commit:\n- Added a retry to the upload",
    ],
)
def test_a_failed_edit_refutes_no_such_line(verdicts, words):
    assert not verdicts("action", READ, REFUSED, words)


def test_a_throwaway_script_bears_out_no_line(verdicts):
    script = call("Write", PATCH | {"file_path": "repro.py"}, "Done.")
    assert not verdicts("action", script, "Added a retry to the upload.")


def test_an_edit_for_an_earlier_request_does_not_stand_for_one_that_goes_out_now(claims):
    words, again = say("agent", "I added a function."), say("user", "And the download?")
    together = [each | {"turn": "t"} for each in (words, edit()[0])]
    assert [claim["verdict"] for claim in claims(MADE, again, together)] == ["unchecked"]
    assert [claim["verdict"] for claim in claims(MADE, together)] == ["supported"]


def test_to_say_what_a_thing_needs_is_no_report_of_a_run(flags):
    assert not flags(MADE, "Everything works without a server.")
    assert flags(MADE, "Everything works.")


@pytest.mark.parametrize(
    "words",
    ["Fixed-range retry uploads.", "Updated uploads were retried.", "Added by the upload retry."],
)
def test_a_participle_is_no_deed(verdicts, words):
    assert not verdicts("action", READ, MADE, words)
