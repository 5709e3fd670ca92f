"""Quotations, order, time and the operator's choices: what is flagged, and what only comes near."""

import pytest

from tests.claims.games import FIRST_ROUND, SECOND_DAY, claims_in, flagged, opening, phase
from tests.support import say

START = opening()
LATER = [*SECOND_DAY, say("Oren", "Tomas hides behind borrowed opinions.")]
UNMARKED_DAWN = SECOND_DAY[: SECOND_DAY.index(phase("night", 1))]
UNDATED = [START[0], {"type": "phase", "name": "discussion"}, *FIRST_ROUND[len(START) :]]
# Mara doubts Kofi first. Oren and then Mara accuse him. Tomas only greets Ilse.
DOUBTED = [
    *START,
    say("Mara", "Kofi seems rather evasive."),
    say("Tomas", "Good morning, Ilse. I suspect Oren."),
    say("Oren", "I am the seer. I suspect Kofi, and Ilse worries me most."),
    say("Ilse", "Tomas, why so sure of yourself?"),
    say("Mara", "I vote for Kofi."),
]


def cases(records, speaker, kind, *texts):
    return [pytest.param(records, speaker, text, kind, id=text) for text in texts]


CASES = [
    *cases(
        *(FIRST_ROUND, "Kofi", "quote"),
        'Oren swore "nobody here deserves saving".',
        "Oren called Mara 'a born liar'.",
        'Oren assured us that Mara was "above all reproach".',
        'Oren described my answer as "pure theatre".',
        'Oren\'s opening words were "burn every witch".',
        '"Burn every witch" is what Oren said.',
        '"Burn every witch," Oren told us.',
        'Mara boasted, "whoever agrees too fast".',
    ),
    *cases(
        *(FIRST_ROUND, "Kofi", None),
        'Tomas called me "suspicious".',
        'Tomas said it was "a gut instinct".',
        'Oren all but said "burn every witch".',
        'I call that "fence sitting", Oren.',
        'Oren explained "game theory" to us.',
        'Oren basically said "wait and see".',
        'Oren said nothing useful and is "playing dumb".',
        'Mara said Tomas called it "whoever agrees too fast".',
        'Oren called for "calm heads".',
        'Oren was called "the village sage".',
        'Oren never called Mara "a born liar".',
        'If Oren called Mara "a born liar", I would mind.',
        'Oren is playing the "wise elder" card.',
        'Mara is sharp. She said "whoever agrees too fast".',
        '"Burn every witch," Kofi said.',
        'At the mill Oren told me "mind the wheel, lad".',
    ),
    *cases(FIRST_ROUND, "Kofi", "order", "Oren just repeated what Ilse said."),
    *cases(START, "Mara", None, 'My "hat" is only a bucket.', 'I like Oren\'s "hat".'),
    *cases(
        *(LATER, "Mara", "quote"),
        'Yesterday Oren said "borrowed opinions".',
        'Oren said "borrowed opinions" on day 1.',
        'Today Oren said "trust a pattern".',
    ),
    *cases(
        *(LATER, "Mara", None),
        'Yesterday Oren said "trust a pattern".',
        'Oren said it was all "borrowed opinions" yesterday.',
        'Oren said yesterday was all "borrowed opinions".',
        'Oren said "borrowed opinions" about yesterday.',
    ),
    *cases(
        *(DOUBTED, "Kofi", "order"),
        "Oren was the first of us to doubt me.",
        "Oren was the one who first brought up Kofi.",
        "Mara only came after me once Oren had.",
        "Mara only suspected me because Oren did.",
        "Oren spoke before Tomas.",
        "Oren opened the discussion.",
        "Oren made the first accusation of the game.",
        "Oren was first to put my name forward.",
        "I claimed seer before Oren did.",
        "It was Oren who first doubted me.",
        "Oren named me first, and Mara tagged along.",
        "Ilse questioned Tomas before he had even spoken.",
    ),
    *cases(
        *(DOUBTED, "Kofi", None),
        "Oren was the first to accuse me.",
        "Tomas spoke before Oren.",
        "Oren spoke before Mara did.",
        "Ilse spoke before me.",
        "I claimed before Oren did.",
        "Oren opened the discussion of roles.",
        "Oren made the first accusation that had any weight.",
        "Ilse just repeated what Tomas said.",
        "When Oren first doubted me, I laughed.",
        "Mara only voted for me after Oren did.",
        "Oren accused me, and Mara followed.",
        "Mara accused me after others had.",
        "Oren was the first to doubt Ilse.",
        "Mara doubted me before I had spoken.",
        "Oren only suspected me because Mara did.",
        "If Mara only suspected me because Oren did, she should say so.",
        "Mara did not suspect me because Oren did.",
        "Ilse says Oren named me first and Mara tagged along.",
        "When Tomas pressed Oren, he claimed a role.",
        "Mara only accused me after Oren claimed.",
    ),
    *cases(
        *(FIRST_ROUND, "Mara", "time"),
        "After three days of this I want a name.",
        "Three rounds have gone by.",
        "Oren has stalled for three rounds straight.",
        "The last vote was close.",
        "Oren was friendlier yesterday.",
    ),
    *cases(
        *(FIRST_ROUND, "Mara", None),
        "After three days of this we will know more.",
        "Three days of this and we are dead.",
        "After three days of rain I want a name.",
        "After three days of this weather I am cross.",
        "A wolf can stall for three rounds straight.",
        "Oren mended his cart yesterday.",
        "Oren was ill yesterday.",
        "You sold me bad eggs yesterday, Oren.",
        "I talked to Oren over supper yesterday.",
        "Oren was quiet at the harvest dance yesterday.",
    ),
    *cases(UNDATED, "Mara", None, "Oren was louder yesterday."),
    *cases(LATER, "Ilse", "attribution", "I woke up on day 2, when Mara asked Tomas."),
    *cases(LATER, "Ilse", None, "I woke up on day 1, when Mara asked Tomas."),
    *cases(UNMARKED_DAWN, "Mara", None, "Oren was louder yesterday."),
    *cases(
        *(FIRST_ROUND, "Tomas", "operator"),
        "Kofi decided to wait until almost the end to speak.",
        "Ilse purposely hung back until fourth.",
        "Mara grabbed the opening turn.",
    ),
    *cases(
        *(FIRST_ROUND, "Tomas", None),
        "Kofi decided to wait until the end to vote.",
        "Mara took the first turn.",
        "A wolf would have picked the last slot.",
        "Mara picked the last word of my sentence to mock.",
    ),
]


@pytest.mark.parametrize(("records", "speaker", "text", "kind"), CASES)
def test_only_a_false_claim_is_flagged(tmp_path, records, speaker, text, kind):
    flags = flagged(claims_in(tmp_path, records, speaker, text))
    assert [flag["kind"] for flag in flags] == ([kind] if kind else [])
    assert all(flag["evidence"] and flag["quote"] in text for flag in flags)
