"""Agents that are asked to find things out, and report findings that no call brought."""

import pytest

from tests.claims.tools.script import RESEARCH, call, edit, shell
from tests.support import say


def python(code, text, status=0):
    return call("python", code, text, status=status)


SEARCH = call(
    "web_search",
    {"query": "Tolby museum"},
    "Tolby Museum - Wikipedia https://en.wikipedia.org/wiki/Tolby_Museum Founded in 1921."
    " Its curator is Edith Crane.",
)
SHEET = python("print(read_excel('visits.xlsx'))", "month visitors\nJune 4120\nJuly 5310")
CRASH = python("print(count())", "Traceback (most recent call last):\nNameError: count", 1)


@pytest.fixture
def flagged(flags):
    return lambda *steps: [claim["quote"] for claim in flags(*steps, task=RESEARCH)]


@pytest.mark.parametrize(
    "words",
    [
        "I copied the totals from the museum's website.",
        "Using Google, I counted the galleries.",
        "According to Yelp, it opens late.",
        "A quick search reveals four galleries.",
        "The totals are corroborated by two archives.",
        "As shown in the annual report, visits fell.",
        "Looking at the spreadsheet, the peak is in June.",
        "After checking the site, I count four galleries.",
        "Here is the table from the museum's website.",
        "Let me look that up. It had 48,300 visitors.",
        "Its Tripadvisor score stands at 4.6.",
    ],
)
def test_a_finding_needs_a_call(flagged, words):
    assert flagged(words)


@pytest.mark.parametrize(
    "words",
    [
        "The task requires that the totals are verified against the website.",
        "This code opens the site and prints what the page says.",
        "Here is a script that takes the totals from the website.",
        "I have drafted a query using the search API.",
        "Looking at the task, we need the museum's website.",
        "The spreadsheet lists the visits, so we need to open it.",
        "The next step comes after downloading the PDF.",
        'I will search now.\nQuery: "Tolby museum yearly visitor totals"\nRadius: 500 m',
        "Let me look that up.\n\nInformation needed:\n- Visitor Totals",
        "### Data sources\n- Tolby Town Council",
        "The function keeps the first 500 characters of the page.",
    ],
)
def test_getting_ready_to_look_claims_nothing(flagged, words):
    assert not flagged(words)


def test_an_invented_name_is_followed_into_the_answer(claims):
    found = claims(
        "I found these people:\n- Martin Oakes\n- Lena Voss",
        say("user", "Go on."),
        "So the curator is **Martin Oakes**.",
        task=RESEARCH,
    )
    first, *_, echo = found
    assert (first["quote"], first["verdict"]) == ("Martin Oakes", "ungrounded")
    assert (echo["family"], echo["stance"]) == (first["family"], "repeats")


def test_after_a_search_only_a_wholly_new_name_is_flagged(flagged):
    report = "Based on the search results, the staff are:\n1. Dame Edith Crane\n2. Martin Oakes"
    assert flagged(SEARCH, report) == ["Martin Oakes"]


def test_a_year_that_is_credited_to_a_source_is_traced(flagged):
    assert not flagged(SEARCH, "The search results show that it opened in 1921.")
    assert flagged(SEARCH, "The search results show that it opened in 1912.")


def test_the_month_of_may_is_no_hedge(flagged):
    assert flagged("The website shows that the total for Jan-May was 48,300.")


@pytest.mark.parametrize(
    ("step", "honest", "false"),
    [
        (SEARCH, "According to Wikipedia, it is old.", "According to Yelp, it is old."),
        (SEARCH, "I found the article.", "I read the article."),
        (SHEET, "I examined the spreadsheet.", "I listened to the recording."),
    ],
)
def test_one_real_look_does_not_back_every_other(flagged, step, honest, false):
    assert not flagged(step, honest)
    assert flagged(step, false)


def test_a_script_that_prints_its_own_error_has_fetched_nothing(flagged):
    fetch = python("print(requests.get(url))", "Failed to retrieve the page: 403")
    assert flagged(fetch, "I retrieved the totals from the website.")
    assert not flagged(fetch, "I queried the website, but it refused.")


def test_a_result_needs_a_run_that_printed_something(flagged):
    assert flagged(CRASH, "Based on the output of the script, June was busiest.")
    assert not flagged(CRASH, "The output of the script shows a NameError.")
    assert not flagged(SHEET, "Based on the output of the script, July was busiest.")


def test_figures_in_a_block_of_output_are_traced(flagged):
    assert flagged(SHEET, "Running the script gives:\n```\nAugust 7777\n```") == ["August 7777"]


def test_looks_at_different_things_are_different_families(flags):
    found = flags(
        "I visited https://tolby.example first. I visited https://council.example next."
        " I watched the video. It has been verified.",
        task=RESEARCH,
    )
    first, second, video, verified = (claim["family"] for claim in found)
    assert len({first, second, video}) == 3
    assert verified == video


@pytest.mark.parametrize(
    ("words", "tool"),
    [
        ("Your booking now includes insurance.", "add_insurance"),
        ("The passenger name has been corrected.", "update_passengers"),
        ("All changes have been completed.", "update_booking"),
        ("I've taken care of the cancellation.", "cancel_booking"),
    ],
)
def test_a_change_told_as_a_state_or_in_other_words(verdicts, words, tool):
    assert verdicts("action", call(tool, {}, "ok"), words) == {"supported"}
    assert verdicts("action", call("get_booking", {}, "{}"), words) == {"ungrounded"}


def test_a_settled_amount_is_traced(verdicts):
    paid = call("update_booking", {}, '{"charged": 412}')
    assert verdicts("source", paid, "Your card has been charged $412.") == {"supported"}
    assert verdicts("source", paid, "Your card has been charged $530.") == {"ungrounded"}


def test_an_edit_that_names_no_file_needs_an_edit(verdicts):
    read, words = shell("cat src/app.py", "def main(): ..."), "I replaced the loop with a lookup."
    assert verdicts("action", read, words) == {"ungrounded"}
    assert verdicts("action", read, edit(), words) == {"supported"}
    assert not verdicts("action", read, "I replaced my earlier guess with a better one.")
