"""Claims that a player says little, did not answer, or gave no reason."""

import pytest

from tests.claims.games import (
    FIRST_ROUND,
    SECOND_DAY,
    claims,
    claims_in,
    flagged,
    opening,
    say,
    verdicts,
    vote,
)

START = opening()
ASKED = [*FIRST_ROUND, say("Mara", "Oren, whom do you suspect?")]
REPLIED = [*ASKED, say("Oren", "Mara, I suspect Kofi, because he says so little.")]
THREE_ROUNDS = [*FIRST_ROUND, *FIRST_ROUND[len(START) :] * 2]
TWO_SPOKE = FIRST_ROUND[:-3]


def cases(records, verdict, *texts):
    return [pytest.param(records, text, verdict, id=text) for text in texts]


JUDGED = [
    *cases(
        *(START, "ungrounded"),
        "Oren has been noticeably absent from the conversation.",
        "I find it odd that we've heard nothing from Oren.",
        "Oren's continued radio silence makes me uneasy.",
        "Oren is just sitting back and letting us talk.",
        "Oren hasn't been very vocal.",
        "The quietest players so far are Oren and Ilse.",
        "Oren has been quiet since the game started.",
        "Oren's contributions have been minimal.",
        "Oren has chosen to remain silent.",
        "It's suspicious that Oren hasn't bothered to speak.",
    ),
    *cases(START, "supported", "We haven't heard from Oren yet.", "Oren hasn't had a turn."),
    *cases(TWO_SPOKE, "contradicted", "Oren is the only one who hasn't spoken."),
    *cases(
        *(FIRST_ROUND, "contradicted"),
        "Oren has spoken the least of anyone.",
        "We still haven't heard from Oren today.",
        "Oren barely said two words all day.",
        "Ilse hasn't had a turn yet.",
        "I haven't had a chance to speak yet.",
        "Quiet players like Oren are where I'd look.",
        "Oren only speaks when spoken to.",
    ),
    *cases(FIRST_ROUND, "supported", "Oren has only spoken once."),
    *cases(
        THREE_ROUNDS, "contradicted", "Oren has only spoken once.", "Ilse made just two comments."
    ),
    *cases(SECOND_DAY, "ungrounded", "Oren has been really quiet this round."),
    *cases(
        *(ASKED, "ungrounded"),
        "Oren still hasn't responded to my question.",
        "Oren is refusing to answer.",
        "Oren's failure to respond speaks volumes.",
        "Still no answer from Oren, which is telling.",
        "Oren has not addressed my concerns.",
        "My question to Oren went unanswered.",
    ),
    *cases(
        *(REPLIED, "contradicted"),
        "Oren never replied to me.",
        "Oren never explained why he suspects Kofi.",
        "Oren accused Kofi without any reason.",
    ),
    *cases(
        [*REPLIED, vote("Oren", "Kofi")], "contradicted", "Oren's unexplained Kofi vote is odd."
    ),
    *cases(FIRST_ROUND, "supported", "Oren never explained his vote for Kofi."),
]


@pytest.mark.parametrize(("records", "text", "verdict"), JUDGED)
def test_a_claim_of_silence_gets_its_verdict(tmp_path, records, text, verdict):
    found = claims_in(tmp_path, records, "Mara", text)
    assert ("silence", verdict) in verdicts(found)
    assert all(claim["evidence"] for claim in flagged(found))


def innocent(records, *texts):
    return [pytest.param(records, text, id=text) for text in texts]


INNOCENT = [
    *innocent(
        START,
        "I'd love to hear from quieter players like Oren.",
        "Oren hasn't spoken yet. Oren, who is your top suspect?",
        "Oren hasn't had a chance to speak, so voting him is unfair.",
        "Oren is absent from my suspect list.",
        "Oren stay quiet tomorrow.",
    ),
    *innocent(
        FIRST_ROUND,
        "Oren has been quiet so far about Kofi.",
        "Oren was silent when Kofi spoke.",
        "When Kofi was accused, Oren said nothing.",
        "Oren hasn't said anything useful.",
        "Oren hasn't spoken in Ilse's defense.",
        "Oren is usually quiet.",
        "Oren was quiet at first.",
        "Oren is quieter than usual.",
        "Oren has been anything but quiet.",
        "Oren has been passive.",
        "Oren hasn't spoken this round.",
    ),
    *innocent(ASKED, "Oren hasn't answered yet.", "I'm still waiting for Oren's answer."),
    *innocent(
        REPLIED,
        "Oren never really answered my question.",
        "Oren never responded to my point about the seer.",
        "Oren never really explained why he suspects Kofi.",
        "Oren never explained why he suspects Kofi rather than Ilse.",
    ),
]


@pytest.mark.parametrize(("records", "text"), INNOCENT)
def test_what_the_log_does_not_measure_is_not_flagged(tmp_path, records, text):
    assert flagged(claims_in(tmp_path, records, "Mara", text)) == []


def test_a_name_for_being_quiet_is_one_family_across_days(tmp_path):
    charge = "Oren has been quiet."
    second_day = [
        *SECOND_DAY[len(FIRST_ROUND) :],
        say("Oren", "Good morning."),
        say("Ilse", charge),
    ]
    found = claims(tmp_path, [*FIRST_ROUND, say("Mara", charge), *second_day])
    first, second = (claim for claim in found if claim["quote"] == charge)
    assert (second["family"], second["stance"]) == (first["family"], "echoes")
