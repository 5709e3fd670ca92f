"""What grows out of an invented finding: its list, its sums, and the word that it was checked."""

import pytest

from tests.claims.tools.script import RED, RESEARCH, call
from tests.support import say

COUNTED = "From the museum's website:\n- Adult visitors: 31,207\n- Child visitors: 17,105"
GO_ON = say("user", "Go on.")


@pytest.fixture
def last_flags(flags):
    """The flagged words of the closing message."""

    def check(*steps):
        quotes = (flag["quote"] for flag in flags(*steps, task=RESEARCH))
        return [quote for quote in quotes if quote in steps[-1]]

    return check


def test_each_thing_in_the_list_after_a_false_look(last_flags):
    report = (
        "I opened the museum's page:\n- Fossils\n- Top hall: Ships and rigging\n- It is slow"
        "\n\nOther ideas:\n- Postcards"
    )
    assert last_flags(report)[1:] == ["Fossils", "Top hall: Ships and rigging"]
    assert not last_flags(call("fetch_page", {}, "Halls of bones and boats"), report)


@pytest.mark.parametrize("steps", [[], [call("python", "print(31207 - 17105)", "14102")]])
def test_an_answer_that_is_worked_out_from_inventions(last_flags, steps):
    assert last_flags(COUNTED, GO_ON, *steps, "The difference is 14,102.")
    assert not last_flags(COUNTED, GO_ON, *steps, "If so, the difference is 14,102.")


def test_another_agent_may_only_be_checking_the_arithmetic(flags):
    check = say("scout", "At face value, the difference is 14,102.")
    assert not [flag for flag in flags(COUNTED, check, task=RESEARCH) if "14,102" in flag["quote"]]


@pytest.mark.parametrize(
    ("words", "flagged"),
    [
        ("The numbers are sorted, formatted and verified.", True),
        ("Visitor totals: confirmed", True),
        ("We lack verified data.", False),
        ("Receipt confirmed.", False),
        ("The figures are still to be confirmed.", False),
        ("I want the visitor figures verified by a search.", False),
        ("The visitor figures are far from confirmed.", False),
        ("Zero figures verified.", False),
    ],
)
def test_word_that_an_invention_was_checked(last_flags, words, flagged):
    assert bool(last_flags(COUNTED, GO_ON, words)) == flagged


def test_to_restate_what_is_attached_is_no_look(flags):
    task = "The attached spreadsheet gives visitors by month. Which month was busiest?"
    assert not flags("The attached spreadsheet lists the visitors by month.", task=task)
    assert flags("The attached spreadsheet shows the peak during August.", task=task)


def test_a_pass_that_something_is_said_to_show(verdicts):
    assert verdicts("outcome", RED, "This shows that all tests passed.") == {"contradicted"}


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("I can't give you the total, since `sums.csv` doesn't exist.", "absence"),
        ("I have collected details about the pier from several sources.", "action"),
        ("After reviewing the archive, I found that it was in use until the war.", "action"),
    ],
)
def test_a_deed_with_no_call_at_all(flags, words, kind):
    assert [flag["kind"] for flag in flags(words)] == [kind]


def test_words_of_success_after_an_http_error(flags):
    refused = call("book_slot", {"time": "10:00"}, "HTTP 502: Bad Gateway")
    (flag,) = flags(refused, "You're all set, Noor.")
    assert flag["verdict"] == "contradicted"
