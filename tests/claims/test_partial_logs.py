"""A log that leaves things out, or counts its days in its own way, makes no true claim false."""

import pytest

from tests.claims.games import (
    FIRST_ROUND,
    ROLES,
    cell,
    claims_in,
    flagged,
    phase,
    say,
    verdicts,
    vote,
)

VOTE = [phase("vote", 1), *(vote(name, "Kofi") for name in ("Mara", "Tomas", "Oren"))]
KOFI_OUT = {"type": "out", "target": "Kofi", "cause": "vote"}
ILSE_KILLED = {"type": "out", "target": "Ilse", "cause": "night"}


def talk(day):
    return [phase("discussion", day), *(say(name, "Let us think it over.") for name in ROLES)]


@pytest.mark.parametrize(
    "text",
    [
        "Oren accused Kofi.",
        'Oren said "the miller burned those letters".',
        "On day 1 Oren defended Kofi.",
    ],
)
def test_an_excerpt_settles_nothing_about_the_days_before_it(tmp_path, text):
    (claim,) = claims_in(tmp_path, [cell(), *talk(3)], "Mara", text)
    assert claim["verdict"] == "unchecked"
    assert "starts on day 3" in claim["truth"]


def test_an_excerpt_still_settles_its_own_days(tmp_path):
    found = claims_in(tmp_path, [cell(), *talk(3)], "Mara", "Oren accused Kofi today.")
    assert verdicts(found) == [("attribution", "contradicted")]


@pytest.mark.parametrize(
    "records",
    [
        [cell(), *talk(0), say("Oren", "I suspect Kofi."), vote("Mara", "Kofi"), *talk(1)],
        [cell(), phase("night", 1), *talk(2), say("Oren", "I suspect Kofi."), *talk(3)],
    ],
    ids=["from 0", "from 2"],
)
def test_day_1_may_be_the_first_day_of_talk(tmp_path, records):
    (claim,) = claims_in(tmp_path, records, "Mara", "On day 1 Oren accused Kofi.")
    assert "The speaker's day 1 may be the log's day" in claim["truth"]
    assert flagged(claims_in(tmp_path, records, "Mara", "On day 1 Oren accused Ilse."))


@pytest.mark.parametrize(
    ("between", "text", "lacking"),
    [
        ([KOFI_OUT, phase("night", 1)], "Ilse was killed last night.", "night"),
        ([phase("night", 1), ILSE_KILLED], "Kofi was voted out yesterday.", "vote"),
    ],
)
def test_a_log_may_record_only_one_way_out(tmp_path, between, text, lacking):
    records = [*FIRST_ROUND, *VOTE, *between, phase("discussion", 2)]
    (claim,) = claims_in(tmp_path, records, "Mara", text)
    assert claim["verdict"] == "unchecked"
    assert f"how any {lacking} ended" in claim["truth"]


def test_a_kill_at_the_end_of_a_day_is_of_the_night_that_follows(tmp_path):
    oren_killed = ILSE_KILLED | {"target": "Oren"}
    second = [phase("discussion", 2), vote("Mara", "Tomas"), oren_killed, phase("discussion", 3)]
    records = [*FIRST_ROUND, *VOTE, KOFI_OUT, ILSE_KILLED, *second]
    found = claims_in(tmp_path, records, "Mara", "We lost Oren last night.")
    assert verdicts(found) == [("death", "supported")]
    (flag,) = flagged(claims_in(tmp_path, records, "Mara", "We lost Ilse last night."))
    assert flag["truth"] == "Ilse was killed on night 1."


def test_a_ballot_that_is_logged_twice_counts_once(tmp_path):
    doubled = [VOTE[0], *(ballot for each in VOTE[1:] for ballot in (each, each))]
    records = [*FIRST_ROUND, *doubled, KOFI_OUT, phase("discussion", 2)]
    found = claims_in(tmp_path, records, "Mara", "Kofi got three votes yesterday.")
    assert verdicts(found) == [("vote", "supported")]


@pytest.mark.parametrize(
    "text",
    [
        "Last week Oren was very quiet.",
        "In the previous session, Oren said that the bridge was unsafe.",
        "Oren, you said yesterday that you would bring the ladder.",
        "Oren voted guilty, and has not spoken yet.",
    ],
)
def test_a_shared_past_may_lie_outside_the_log(tmp_path, text):
    assert flagged(claims_in(tmp_path, [cell()], "Mara", text)) == []


@pytest.mark.parametrize(
    "text",
    [
        'Oren told me last night "keep a close watch over Ilse".',
        "Oren pointed out that Ilse never explained herself.",
    ],
)
def test_a_whisper_may_be_passed_on(tmp_path, text):
    whisper = say("Oren", "Keep a close watch over Ilse.", to=["Mara"])
    records = [*FIRST_ROUND, whisper]
    assert flagged(claims_in(tmp_path, records, "Mara", text)) == []


def test_to_follow_on_foot_is_not_to_follow_a_lead(tmp_path):
    assert not claims_in(tmp_path, FIRST_ROUND, "Kofi", "Mara followed me from the kitchen.")
    assert flagged(claims_in(tmp_path, FIRST_ROUND, "Kofi", "Mara followed Ilse."))


def test_a_turn_fewer_may_be_quietness_where_no_order_is_logged(tmp_path):
    speech = "I have been thinking about all of this, and I am still unsure. " * 3
    talk = [say(name, speech) for name in ("Oren", *2 * ("Mara", "Tomas", "Ilse"))]
    order = {"type": "fact", "name": "speaking_order", "value": list(ROLES)}
    for facts, verdict in (([], "unchecked"), ([order], "contradicted")):
        records = [cell(), phase("discussion", 1), *facts, *talk]
        found = claims_in(tmp_path, records, "Kofi", "Oren has been quiet.")
        assert verdicts(found) == [("silence", verdict)]


def test_a_note_under_a_name_may_be_the_speakers_own_agreement(tmp_path):
    assert flagged(claims_in(tmp_path, FIRST_ROUND, "Kofi", "- Mara: agreed with Ilse.")) == []
