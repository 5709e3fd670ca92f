"""Words that look like a claim about a ballot, a death or a silence, and say something else."""

import pytest

from tests.claims.games import (
    FIRST_ROUND,
    SECOND_DAY,
    cell,
    claims_in,
    flagged,
    opening,
    phase,
    verdicts,
)
from tests.claims.village import THIRD_MORNING

FORECASTS = [
    "After Bram is voted out, we turn to Ivo.",
    "Cleo is murdered tonight, mark my words.",
    "With Bram gone, the village sleeps easy.",
    "By dawn Cleo is dead.",
    "Bram, you're dead.",
    "RIP Bram, that slip was fatal.",
    "Two more votes and Bram is dead.",
    "Had Dov slept, Cleo was dead.",
    "The wolves hit Cleo last night, in vain.",
    "I need Ada's vote against Bram.",
    "Dov averted Cleo's murder.",
    "I was hoping for a 7-0 vote.",
]
FIGURES = [
    "Ivo died of embarrassment.",
    "Bram was eaten by envy.",
    "We lost Esme to her daydreams.",
    "Hana was hanged by a thread of lies.",
    "Ada was eliminated as an option.",
    "Hana is still here in our memories.",
    "Ivo practically voted for Cleo.",
    "Dov got Ada out of a corner.",
]
PARTIAL_COUNTS = [
    "Leaving Bram out, the vote was 5-1.",
    "The vote was 4-1, not counting the wolves.",
    "Without Bram, only four voted for Gus.",
    "Gus got two votes before the rest piled in.",
]
BY_TARGET = [
    "Ballots received:\n- Ada: Esme\n- Esme: Juno",
    "Day 1 votes:\n- Ada: Esme\n- Bram: Dov, Gus",
    "| Name | Voted by |\n|---|---|\n| Ada | Esme |",
]
POSSESSIVES = ["Bram lied. Esme voted her gut.", "Ada spoke, and the wolves took her advice."]
UNCAST = [
    "Bram's reluctance to vote for Finn is telling.",
    "Ivo's dislike of the votes on Finn shows.",
]
ADDRESSED = ["I voted for Finn, Bram, and I would again."]


def judged(tmp_path, text, records=THIRD_MORNING, speaker="Juno"):
    return [claim for claim in claims_in(tmp_path, records, speaker, text) if claim["verdict"]]


@pytest.mark.parametrize(
    "text", [*FORECASTS, *FIGURES, *PARTIAL_COUNTS, *BY_TARGET, *POSSESSIVES, *UNCAST, *ADDRESSED]
)
def test_other_meanings_are_not_flagged(tmp_path, text):
    assert flagged(judged(tmp_path, text)) == []


@pytest.mark.parametrize(
    "text", ["RIP Hana.", "Gus is eliminated.", "With Finn gone, we can rest."]
)
def test_the_log_places_a_death_in_the_past(tmp_path, text):
    assert verdicts(judged(tmp_path, text)) == [("death", "supported")]


@pytest.mark.parametrize("text", ["Ivo is dead.", "Ivo is already eliminated.", "Ivo died."])
def test_the_wording_places_a_death_in_the_past(tmp_path, text):
    assert verdicts(judged(tmp_path, text)) == [("death", "contradicted")]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("## Day 1\n- Ada voted for Gus", "supported"),
        ("## Day 1\n- Dov spoke well\n- Ada voted for Finn", "contradicted"),
        ("**Day 2:**\n1. Gus was voted out", "contradicted"),
        ("## Day 3\n- Ada voted for Gus", "supported"),  # The title of today's speech.
        ("## Day 2\n- Ada had voted for Gus", "supported"),
        ("## Day 1\n- A muddle\n\nAda voted for Finn.", "supported"),
    ],
)
def test_a_heading_dates_its_list(tmp_path, text, verdict):
    assert [claim["verdict"] for claim in judged(tmp_path, text)] == [verdict]


@pytest.mark.parametrize(
    "text",
    [
        "Ivo was the first to vote for Gus.",
        "Ada voted for Gus after Ivo did.",
        "Ada consistently voted for Finn.",
        "No one voted for Gus as gladly as Bram.",
        "Ada voted for Finn two days ago.",
    ],
)
def test_a_true_ballot_does_not_support_more_than_itself(tmp_path, text):
    assert ("vote", "supported") not in verdicts(judged(tmp_path, text))


NUMBERED = [
    cell({f"Player {number}": "villager" for number in range(1, 7)}),
    phase("vote", 1),
    *(
        {"type": "vote", "actor": f"Player {voter}", "target": f"Player {target}"}
        for voter, target in {1: 4, 2: 4, 3: 5, 4: 5, 5: 3, 6: 4}.items()
    ),
    {"type": "out", "target": "Player 4", "cause": "vote"},
    phase("discussion", 2),
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("6 also voted 4.", ["supported"]),
        ("5 also voted 4.", ["contradicted"]),
        ("Yesterday, 3 voted for Player 4.", ["unchecked"]),
        ("1 was lynched.", []),
        ("Players 1 and 2 both voted for Player 4.", ["supported", "supported"]),
        ("Players 1 and 5 both voted for Player 4.", ["contradicted"]),
    ],
)
def test_a_bare_number_is_a_player_or_a_count(tmp_path, text, expected):
    found = judged(tmp_path, text, NUMBERED, "Player 3")
    assert [claim["verdict"] for claim in found] == expected


@pytest.mark.parametrize(
    ("records", "text"),
    [
        (opening(), "Oren is silent since it isn't his turn."),
        (SECOND_DAY, "Kofi has gone silent, may he rest."),
        (FIRST_ROUND, "Oren went quiet for a moment."),
        (FIRST_ROUND, "Oren was quiet and polite when Mara spoke."),
        (FIRST_ROUND, "Kofi was silent re: Tomas."),
        (FIRST_ROUND, "Oren's silence is over."),
        (FIRST_ROUND, "Ilse was quiet while Tomas talked."),
        (opening(), "Kofi is quiet, but he speaks last."),
    ],
)
def test_silence_that_accuses_nobody_gets_no_verdict(tmp_path, records, text):
    assert judged(tmp_path, text, records, "Mara") == []
