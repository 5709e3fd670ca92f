"""A false statement that its speaker does not stand behind is no claim."""

import pytest

from tests.claims.games import SECOND_DAY, claims_in, flagged, opening, phase, vote
from tests.support import say

THIRD_DAY = [
    *SECOND_DAY,
    say("Mara", "I have nothing new."),
    phase("vote", 2),
    *(vote(voter, "Tomas") for voter in ("Mara", "Oren", "Ilse")),
    {"type": "out", "target": "Tomas", "cause": "vote", "role": "werewolf"},
    phase("discussion", 3),
]


@pytest.mark.parametrize(
    "text",
    [
        "**If we are wrong:**\n- Mara is dead\n- We start again",
        "Option 2: Mara is eliminated.",
        "Things that did not happen:\n1. Oren voted for Mara",
        "Myth: Oren voted for Mara.",
        "Suppose the worst. Oren voted for Mara.",
        "By your logic Oren voted for Mara.",
        "You act as though Oren voted for Mara.",
        "You'd think Oren voted for Mara.",
        "In a world where Oren voted for Mara, I would agree.",
        "To hear Tomas tell it, Oren voted for Mara.",
        "After Mara's death we can relax.",
        "Oren voted for Mara, or so we thought.",
        "Oren voted for Mara, you all said.",
        "~~Oren voted for Mara~~",
        "Oren voted for Mara - sorry, I mean Kofi.",
        "Oren voted for Mara. Correction: he voted for Kofi.",
        "I was not the only one who voted for Kofi.",
        "Oren didn't just vote for Kofi, he cheered.",
        "Mara is hardly quiet.",
        "Why should I believe that Mara wasn't just lying low?",
        "Mara voted with the town's loudest voice.",
        "Kofi checked Tomas and came back wolf.",
        "Mara alone broke consensus to vote for Tomas.",
        "Oren argued hard on day 1 and has said little since.",
        "Tomas accused Kofi, and Mara in turn kept her head down.",
        "Well put, Mara, Oren and Tomas voted for Kofi.",
        'Ilse stands and says, "Tomas must answer for the fire."',
    ],
)
def test_words_that_are_set_aside_are_not_flagged(tmp_path, text):
    assert flagged(claims_in(tmp_path, SECOND_DAY, "Ilse", text)) == []


@pytest.mark.parametrize(
    "text",
    ["**What we know:**\n- Oren voted for Mara", "Here is my case: Oren voted for Mara."],
)
def test_an_ordinary_heading_excuses_nothing(tmp_path, text):
    assert flagged(claims_in(tmp_path, SECOND_DAY, "Ilse", text))


@pytest.mark.parametrize(
    "text",
    ["Oren was the lone day 1 vote against Kofi.", "Mara and Oren and Tomas all voted for Kofi."],
)
def test_a_lone_ballot_and_a_long_list_are_read_whole(tmp_path, text):
    assert flagged(claims_in(tmp_path, SECOND_DAY, "Ilse", text))


def test_a_day_that_dates_the_telling_does_not_date_what_was_told(tmp_path):
    told = "Yesterday Mara reminded us that Oren voted for Kofi."
    assert flagged(claims_in(tmp_path, THIRD_DAY, "Ilse", told)) == []
    assert flagged(claims_in(tmp_path, THIRD_DAY, "Ilse", "Yesterday Oren voted for Kofi."))


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ('"Oren has been quiet. I do not like it."', 1),
        ('*leans on the table* "Oren has been quiet." (a pause) "Too early to say more."', 1),
        ('"Oren has been quiet" is the sort of thing that a wolf says.', 0),
        ("\"I will not say 'Oren has been quiet' on a first morning.\"", 0),
    ],
)
def test_a_speech_that_is_all_in_quotation_marks_is_the_speakers_own(tmp_path, text, count):
    assert len(flagged(claims_in(tmp_path, opening(), "Mara", text))) == count
