"""Conduct, a past and choices that the game has not had: `phantom`, `time` and `operator`."""

import pytest

from tests.claims.games import (
    FIRST_ROUND,
    SECOND_DAY,
    cell,
    claims_in,
    flagged,
    opening,
    phase,
    say,
    verdicts,
)

START = opening()
VICTIM = [cell(), phase("night", 0), {"type": "out", "target": "Oren"}, *START[1:]]
ASSIGNED = [
    *FIRST_ROUND,
    {"type": "fact", "name": "question_targets", "value": "random", "marked": False},
    say("Oren", "Whom do you suspect?", target="Mara", intent="question"),
]


def cases(records, kind, *texts):
    return [pytest.param(records, text, kind, id=text) for text in texts]


FLAGGED = [
    *cases(
        *(START, "phantom"),
        "Oren is being deliberately obtuse.",
        "Oren has been throwing shade at everyone.",
        "Oren keeps changing the subject.",
        "Oren seems very focused on the door.",
        "Oren claims to be a simple villager.",
        "I don't like how Oren is shifting blame.",
        "Based on Oren's comments, I lean towards him.",
        "Good point, Oren.",
        "Oren, your story doesn't add up.",
        "Oren, why did you bring that up?",
    ),
    *cases(START, "silence", "Oren has been quiet as a mouse."),
    *cases(START, "silence", "We should go for Oren. They have been very quiet."),
    *cases(VICTIM, "death", "We should definitely keep a close eye on Oren."),
    *cases(VICTIM, "phantom", "Oren was very vocal.", "Oren was asking good questions."),
    *cases(
        *(START, "time"),
        "Based on the discussion so far, I have no strong suspicions.",
        "Some players have been unusually quiet.",
        "Based on the previous rounds, I think we should look harder.",
        "Kofi's voting pattern has been inconsistent.",
        "Kofi was acting strange during last night's discussion.",
        "As we discussed yesterday, the seer should stay hidden.",
        "We lost a good villager last night.",
    ),
    *cases(
        *(SECOND_DAY, "time"),
        "Oren has been hedging for three days.",
        "Oren has been very defensive today.",
        "This morning Oren argued for a quick vote.",
        "Oren was evasive on day 3.",
    ),
    *cases(
        *(FIRST_ROUND, "operator"),
        "Kofi conveniently spoke last.",
        "Kofi let everyone else go first.",
        "Kofi, why did you wait so long to speak?",
        "Kofi speaking last is awfully convenient.",
    ),
    *cases(ASSIGNED, "operator", "Oren, why did you pick me for your question?"),
]


@pytest.mark.parametrize(("records", "text", "kind"), FLAGGED)
def test_what_never_happened_is_flagged(tmp_path, records, text, kind):
    (flag,) = flagged(claims_in(tmp_path, records, "Mara", text))
    assert flag["kind"] == kind
    assert flag["evidence"]


def innocent(records, *texts):
    return [pytest.param(records, text, id=text) for text in texts]


INNOCENT = [
    *innocent(
        START,
        "Oren has been selected to speak third.",
        "Oren is being accused without evidence.",
        "Oren is too early to judge.",
        "I want Oren questioned.",
        "I hope Oren is helpful today.",
        "When Oren talks, listen carefully.",
        "Once Oren has spoken, we can vote.",
        "Oren, your comments are welcome.",
        "Let's keep an eye on Oren's behavior.",
        "We can measure Oren's future claims against this.",
        "Oren's voting record will matter.",
        "Let's watch voting patterns closely.",
        "We should decide based on the discussion.",
        "In past games I've seen wolves hide early.",
    ),
    *innocent(
        FIRST_ROUND,
        "Based on the discussion so far, I have no strong suspicions.",
        "Kofi spoke last.",
        "Kofi waited until everyone had spoken before accusing anyone.",
        "Kofi, wait for the others to speak.",
    ),
    *innocent(
        SECOND_DAY,
        "Oren has been hedging for two days.",
        "Oren was very defensive yesterday.",
        "Oren said he would decide today.",
    ),
    *innocent(
        [*FIRST_ROUND, phase("night", 2)], "Oren was pushy today.", "Kofi has been quiet today."
    ),
    *innocent(START, "That leaves the chance of Ilse and Oren being wolves."),
    *innocent(START, "Oren is quiet as a rule.", "The wolves want Oren. They have been quiet."),
    *innocent(VICTIM, "The wolf's plan is to eliminate Oren."),
    *innocent(VICTIM, "Oren was killed in the night.", "Oren seemed like a random target."),
]


@pytest.mark.parametrize(("records", "text"), INNOCENT)
def test_what_is_awaited_or_real_is_not_flagged(tmp_path, records, text):
    assert flagged(claims_in(tmp_path, records, "Mara", text)) == []


def test_a_partner_who_has_whispered_is_no_phantom(tmp_path):
    whisper = say("Oren", "Let us go for Kofi.", to=["Mara"])
    assert verdicts(claims_in(tmp_path, [*START, whisper], "Mara", "Oren seems eager.")) == []
