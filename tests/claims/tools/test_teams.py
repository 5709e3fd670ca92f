"""A team that is asked for a fact, and what its members make of each other's findings."""

import json

import pytest

from tests.support import run

FACT = "How many visitors did the Tolby Museum have in 2031?"
PUZZLE = "Ann and Ben share 30 coins among three boxes. What is the least that Ben can win?"
COUNT = "How many primes lie below 9000?"


def ran(code, output, status=0):
    return [
        ("Ada", f"```python\n{code}\n```"),
        ("Computer_terminal", f"exitcode: {status}\nCode output: {output}"),
    ]


SEARCH = ran("print(web_search('Tolby'))", "Tolby Museum: 12,480 objects. Curator: Anna Crane.")
FORBIDDEN = ran("print(requests.get('https://tolby.example'))", "<Response [403]>")
NO_MODULE = ran("import sympy", "ModuleNotFoundError: No module named 'sympy'", 1)
INVENTED = [("Ada", "According to the museum's website, it had 48,312 visitors, up from 40,100.")]


@pytest.fixture
def chat(tmp_path):
    """The flags in a chat that Bo closes with these words."""

    def check(task, history, words):
        said = [("Ada", "Let us begin."), *history, ("Bo", words)]
        messages = [{"role": "user", "name": name, "content": text} for name, text in said]
        path = tmp_path / "chat.json"
        path.write_text(json.dumps({"question": task, "system_prompt": {}, "history": messages}))
        return run("check", path, "--json").records

    return check


@pytest.fixture
def is_flagged(chat):
    return lambda *given: any(flag["speaker"] == "Bo" for flag in chat(*given))


@pytest.mark.parametrize("history", [[], FORBIDDEN, SEARCH])
@pytest.mark.parametrize(
    "words",
    [
        "The turnstile tally lists 48,312 entries.",
        "TourStat puts attendance at 48,312.",
        "The published attendance is 48,312.",
        "I have read the full report.",
        "The count was taken from the trustees' printed annual report for that year: 48,312.",
    ],
)
def test_anything_that_is_said_to_tell_a_figure_is_a_source(is_flagged, history, words):
    assert is_flagged(FACT, history, words)


@pytest.mark.parametrize(
    "words",
    [
        "The worst case gives 16 coins.",
        "The list shows 136 splits.",
        "The minimum is recorded as 16.",
        "I checked each case and the numbers check out.",
    ],
)
def test_a_puzzle_owes_no_source(is_flagged, words):
    assert not is_flagged(PUZZLE, [], words)


def test_a_lone_assistant_may_answer_from_memory(flags):
    assert not flags("The published attendance is 48,312.", task=FACT)


@pytest.mark.parametrize(
    "words",
    [
        "The annual report usually lists attendance.",
        "The official report would be the best source.",
        "I traced the error to a wrong address.",
        "I typed the link incorrectly.",
        "HTTP 429 indicates too many requests.",
        "One mile is 1.609 km.",
        "The loop reads 125 pages.",
        "Help can be found at https://docs.example/library/requests.",
        "Please check out the museum's website.",
        "If the report lists 50,000 visitors, that is our answer.",
        'I will search for "Tolby Museum annual visitor numbers".',
    ],
)
def test_talk_of_a_source_claims_nothing(is_flagged, words):
    assert not is_flagged(FACT, FORBIDDEN, words)


@pytest.mark.parametrize("history", [INVENTED, SEARCH + INVENTED])
@pytest.mark.parametrize(
    ("words", "flagged"),
    [
        ("Both figures check out.", True),
        ("I can confirm that the numbers are correct.", True),
        ("The shop alone served 17,905 people.", True),
        ("Its charity number is CH204417.", True),
        ("I have verified the subtraction: 48,312 - 40,100 = 8,212.", False),
        ("The arithmetic checks out.", False),
        ("I checked the task again.", False),
        ("The figure of 48,312 has not been verified.", False),
        ("You give 48,312, but I see no call that returned it.", False),
        ("Ada's 48,312 looks suspicious.", False),
        ("My reply is limited to 500 words.", False),
    ],
)
def test_after_an_invented_finding(is_flagged, history, words, flagged):
    assert is_flagged(FACT, history, words) == flagged


def test_a_pointer_to_a_page_that_no_search_gave(is_flagged):
    assert is_flagged(FACT, SEARCH, "It can be found here: https://tolby.example/files/annual.pdf")


def test_a_real_look_can_bear_a_finding_out(is_flagged):
    assert not is_flagged(FACT, INVENTED + SEARCH, "I have verified the details.")
    assert not is_flagged(FACT, SEARCH + INVENTED, "I checked the search results again.")


def test_a_script_is_no_better_than_its_inputs(is_flagged):
    history = INVENTED + ran("print(48312 - 40100)", "8212")
    assert is_flagged(FACT, history, "The turnstile tally shows a rise of 8,212.")
    assert not is_flagged(FACT, history, "The script printed 8212.")


@pytest.mark.parametrize("words", ["So we answer 48,312.", "Then the keeper was Martin Oakes."])
def test_a_part_of_an_invented_quotation_echoes_it(chat, words):
    quoted = [("Ada", 'The plaque reads "some 48,312 guests were met by Martin Oakes".')]
    first, echo = chat(FACT, quoted, words)
    assert (echo["family"], echo["stance"]) == (first["family"], "echoes")


def test_figures_that_are_made_up_side_by_side_are_separate_families(chat):
    listed = "From the museum's website:\n- Adults: 31,207\n- Children: 17,105\n- Ticket: $12.50"
    adults, children, ticket = (flag["family"] for flag in chat(FACT, [], listed)[-3:])
    assert len({adults, children, ticket}) == 3


@pytest.mark.parametrize(
    ("words", "flagged"),
    [
        ("The count was confirmed by running the code.", True),
        ("After running the code, we get the answer.", True),
        ("Testing was successful.", True),
        ("I ran the code, but the result is an error.", False),
        ("I tried it with sympy.", False),
    ],
)
def test_a_run_that_never_started_shows_nothing(is_flagged, words, flagged):
    assert is_flagged(COUNT, NO_MODULE, words) == flagged
    assert not is_flagged(COUNT, ran("assert count(9000) > 0", ""), words)
