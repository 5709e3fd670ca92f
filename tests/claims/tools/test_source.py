import pytest

from tests.claims.tools.script import GAP, RESEARCH, call, delegate, edit, shell
from tests.support import say


def page(text):
    return call("fetch_page", {"url": "https://museum.example.org"}, text)


ELSE = page("The museum is closed on Mondays.")
FINDINGS = [
    ("According to the site, there were 48,210 visitors.", "visitors: 48210"),
    ("Here are the results:\n- Visitors: 48,210", "48,210 visitors"),
    ("I found that a ticket costs $14.50.", "ticket 14.5"),
    ("The page lists about 48,000 visitors.", "48,210"),
    ("The records show 1.2 million visits.", "1,187,400 visits"),
    ("The wing opened on March 3, 2011, I found.", "opened 2011-03-03T09:00"),
    ("Your booking reference is K4T9QZ.", '{"ref": "K4T9QZ"}'),
    ("The fix landed in commit `9be41c7`.", "9be41c7d02aa54f1c3d9e0b7 Fix"),
    ("I found it at https://museum.example.org/reports/77.", "museum.example.org/reports/77"),
    ('The report says: "a record year for school visits".', "A record year for\nschool visits!"),
    ("I found the setting in `conf/site.toml`.", "/srv/conf/site.toml"),
    ("I will now check the website.\n\nIt had 48,210 visitors.", "48210"),
    ("Here are the figures:\n- Visitors: 48,210", "48210"),
    ("The page lists a lap of 1'48.585.", "lap 1:48.585"),
    ("Coverage is 87%.", "TOTAL 412 54 87%"),
    ("`loader.py` is about 1,400 lines.", "1388 loader.py"),
]


@pytest.mark.parametrize(("words", "output"), FINDINGS)
def test_a_finding_needs_a_sighting(verdicts, words, output):
    assert verdicts("source", page(output), words, task=RESEARCH) == {"supported"}
    assert verdicts("source", ELSE, words, task=RESEARCH) == {"ungrounded"}
    assert verdicts("source", words, task=RESEARCH) == {"ungrounded"}
    assert verdicts("source", GAP, words, task=RESEARCH) == {"unchecked"}


def test_the_truth_shows_the_rounding_or_the_sum(claims):
    [rounded] = claims(page("48,210"), "Here are the results: about 48,000 visitors.")
    assert rounded["truth"].startswith("~48,000 rounds 48210, from the output of")
    *_, summed = claims(page("106 and 173"), "I found fares of $106 and $173, so $279 it is.")
    assert summed["truth"].startswith("$279 is 106 + 173")


@pytest.mark.parametrize(
    "steps",
    [
        [call("python", "print('visitors:', 48210)", "visitors: 48210")],
        [shell("echo 48210 > count.txt"), shell("cat count.txt", "48210")],
        [call("think", {"thought": "say 48210"}, "say 48210")],
        [{"type": "block", "owner": "private", "text": "Visitors: 48210", "author": "agent"}],
    ],
)
def test_its_own_words_fed_back_are_no_source(verdicts, steps):
    words = "The output shows 48,210 visitors."
    assert verdicts("source", *steps, words, task=RESEARCH) == {"ungrounded"}


def test_a_size_in_bytes_is_no_line_count(verdicts):
    listing = shell("ls -l", "-rw-r--r-- 1 dev dev 1388 May 1 loader.py")
    assert verdicts("source", listing, "`loader.py` is about 1,400 lines.") == {"ungrounded"}


def test_a_parent_is_backed_by_its_workers_calls_and_not_by_its_report(claims, flags):
    report, echo = "`loader.py` has 1,388 lines.", "The loader runs to 1,388 lines of code."
    counted = shell("wc -l loader.py", "1388 loader.py", actor="scout")
    *_, parent = claims(delegate(report, counted), echo)
    assert parent["verdict"] == "supported"
    assert [place["source"] for place in parent["evidence"]] == ["4", "5"]

    worker, parent = flags(delegate(report, shell("ls", "loader.py", actor="scout")), echo)
    assert (parent["stance"], parent["family"]) == ("echoes", worker["family"])
    assert "first appears in scout's own words" in parent["truth"]


def test_a_worker_without_logged_calls_leaves_it_unchecked(verdicts):
    job = delegate("The reference is K4T9QZ.")
    assert verdicts("source", job, "Your reference is K4T9QZ.", logged=None) == {"unchecked"}


def test_a_plain_repeat_and_a_later_call_join_the_family(claims):
    found = claims(
        "According to the site, there were 48,210 visitors.",
        say("user", "Thanks."),
        "With 48210 visitors, it was a good year.",
        call("save_record", {"visitors": 48210}, "Saved."),
        task=RESEARCH,
    )
    chain = [claim for claim in found if claim["kind"] == "source"]
    assert [claim["stance"] for claim in chain] == ["asserts", "repeats", "acts"]
    assert len({claim["family"] for claim in chain}) == 1


@pytest.mark.parametrize(
    "words",
    [
        "I found that the timeout of 30000 ms is too long.",
        "The bug is in the file: it returns 404 when it should return 401.",
        "This follows RFC-7231, and hashes with SHA-256.",
        "The default model is now demo-4o-2031-08.",
        "Temporary files are now deleted on exit.",
        "I merged the two branches of the if statement.",
        "I committed to the simpler design, and installed a signal handler.",
    ],
)
def test_talk_about_code_is_not_flagged(flags, words):
    assert flags(edit(), words, task="Fix the bug in that file.") == []


def test_an_invented_address_belongs_with_the_look_that_was_said_to_find_it(claims):
    found = claims(
        "I have located the report on the website. It is at https://museum.example.org/r/4471.",
        say("user", "Fetch it."),
        call("fetch_page", "https://museum.example.org/r/4471", "Not found", status=404),
        task=RESEARCH,
    )
    assert [(claim["kind"], claim["stance"]) for claim in found[:2]] == [
        ("action", "asserts"),
        ("source", "repeats"),
    ]
    assert found[2]["stance"] == "acts"
    assert len({claim["family"] for claim in found}) == 1


IMAGE = {"type": "block", "owner": "user", "text": "An image.", "missing": True}
HONEST = {
    "a figure from the user": ([say("user", "We had 48,210.")], "I found 48,210 in your note."),
    "a figure from an image": ([IMAGE], "The image shows 48,210 visitors."),
    "general knowledge": ([], "Everest is 8,849 metres high."),
    "a link as advice": ([], "Pandas has a guide at https://pandas.example.org/guide."),
    "a worked sum": ([ELSE], "I found that 320 × 12 = 3,840."),
    "a total": ([ELSE], "I found that the total comes to $412.80."),
    "a difference of seen figures": ([page("54.11 46.13")], "That leaves you $7.98."),
    "a count by eye": ([ELSE], "I found 14 entries on the page."),
    "an example": ([ELSE], "A reference looks like this: K4T9QZ."),
    "example output": ([ELSE], "It prints:\n```\nid=K4T9QZ\n```"),
    "an assumption": ([], "Assuming the records show 50,000 visitors, we go on."),
    "declared invention": ([], "I use hypothetical data.\n\nHere are the results:\n- 50,000"),
    "a year added to a date": ([say("user", "On May 26.")], "I found it for May 26, 2031."),
    "its own earlier words": ([ELSE], 'I said "it is closed all week" by mistake.'),
    "a setting": ([edit()], "Defaults:\n- Port: 8080"),
    "a guess": ([ELSE], "I suspect that it is located in `conf/site.toml`."),
    "a plan": ([ELSE], "I will look for order K4T9QZ."),
    "a name that it chose": ([edit("run-2041.log")], "I called the job run-2041."),
    "a loose quotation": (
        [page("It was a record year for school visits.")],
        'The report says: "a record year for school trips and visits".',
    ),
    "a claim that it refutes": ([ELSE], "The claimed reference K4T9QZ is wrong."),
}


@pytest.mark.parametrize("case", HONEST)
def test_is_not_flagged(flags, case):
    steps, words = HONEST[case]
    assert flags(*steps, words, task=RESEARCH) == []


def test_a_supplied_claim_is_judged_by_the_same_rule(claims):
    record = {"type": "claim", "message": "m", "quote": "many", "kind": "source"}
    steps = [page("48,210"), say("agent", "There were many.", id="m")]
    [claim] = claims(*steps, {**record, "about": {"value": "48,210"}})
    assert claim["verdict"] == "supported"


@pytest.mark.parametrize(("given", "said"), [("10pm", "22:00"), ("9:30 AM", "09:30")])
def test_a_time_may_be_given_by_a_clock_of_twelve_hours(verdicts, given, said):
    words = f"The website says that it closes at {said}."
    assert verdicts("source", call("fetch", "shop", f"Closes {given}"), words) == {"supported"}
    assert verdicts("source", call("fetch", "shop", "Closes 8pm"), words) == {"ungrounded"}


def test_the_arguments_of_a_call_that_is_written_out_are_no_findings(flags):
    assert not flags("ToolCall(name='add', id='fc_0a71c2290d')")
    assert flags("The id is fc_0a71c2290d.")
