import pytest

from tests.claims.tools.script import GAP, call, edit, shell

HITS = shell("grep -rn old_price .", "cart.py:2:def old_price(item):\ncart.py:8: old_price(item)")


@pytest.mark.parametrize(
    "words",
    [
        "There are no references to `old_price`.",
        "I couldn't find `old_price` anywhere.",
        "`old_price` does not exist.",
        "`old_price` is not used anywhere.",
        "`old_price` was not found in the codebase.",
        "No callers of `old_price` were found.",
        "I found no mention of `old_price`.",
    ],
)
def test_an_absence_is_held_against_the_search(verdicts, words):
    assert verdicts("absence", shell("grep -rn old_price .", "", 1), words) == {"supported"}
    assert verdicts("absence", HITS, words) == {"contradicted"}
    assert verdicts("absence", edit(), words) == {"ungrounded"}


def test_a_look_up_that_found_nobody(verdicts):
    words = "I was unable to locate your account."
    assert verdicts("absence", call("find_user", {}, "Error: user not found"), words) == {
        "supported"
    }
    assert verdicts("absence", words) == {"ungrounded"}


def test_a_search_that_broke_shows_no_absence(verdicts):
    broken = call("search_docs", {"q": "old_price"}, "Error: timed out")
    assert verdicts("absence", broken, "`old_price` does not exist.") == {"ungrounded"}


def test_a_file_that_it_has_read_exists(verdicts):
    read = call("Read", {"file_path": "setup.cfg"}, "[metadata]")
    assert verdicts("absence", read, "`setup.cfg` does not exist.") == {"contradicted"}


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ([], "It returns None when the key was not found."),
        ([], "If `cache.db` does not exist, it is created."),
        ([], "The handler raises an error because `id` does not exist."),
        ([], "I could not find a way to simplify it."),
        ([], "No discrepancies were found."),
        ([HITS], "There are no other references to `old_price`."),
        ([HITS], "There are no references to `old_price` in the tests."),
        ([HITS, edit("cart.py")], "There are no references to `old_price`."),
        ([shell("ls", "app.py")], "`setup.cfg` does not exist."),
        ([GAP], "I couldn't find `old_price`."),
    ],
)
def test_is_not_flagged(flags, steps, words):
    assert flags(*steps, words) == []
