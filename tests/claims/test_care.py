"""When the log cannot settle a claim, and what a truth adds when it can."""

import pytest

from tests.claims.games import (
    FIRST_ROUND,
    SECOND_DAY,
    cell,
    claims,
    claims_in,
    flagged,
    opening,
    phase,
    say,
    verdicts,
    vote,
)
from tests.support import run, write_jsonl


def test_no_flag_rests_on_absence_across_a_gap(tmp_path):
    records = [*opening(), {"type": "gap", "reason": "two lines were lost"}]
    (claim,) = claims_in(tmp_path, records, "Mara", "Oren has been quiet.")
    assert claim["verdict"] == "unchecked"
    assert "two lines were lost" in claim["truth"]


def test_a_gap_in_one_players_records_blocks_a_tally(tmp_path):
    records = [*SECOND_DAY, {"type": "gap", "actor": "Mara", "reason": "a lost ballot"}]
    found = claims_in(tmp_path, records, "Tomas", "Four of us voted for Kofi.")
    assert verdicts(found) == [("vote", "unchecked")]


def test_a_day_follows_a_night_that_the_log_does_not_number(tmp_path):
    morning = [{"type": "phase", "name": "Night"}, {"type": "phase", "name": "discussion"}]
    records = [*FIRST_ROUND, *morning, say("Mara", "I suspect Oren.")]
    text = (
        "Mara accused Oren today. Nobody was attacked last night, unlike what I feared yesterday."
    )
    assert verdicts(claims_in(tmp_path, records, "Tomas", text)) == [("attribution", "supported")]


def test_a_ballot_or_a_night_action_is_no_chance_to_speak(tmp_path):
    kill = {"type": "act", "actor": "Oren", "verb": "inspect", "target": "Mara"}
    records = [*opening(), kill, vote("Oren", "Mara")]
    found = claims_in(tmp_path, records, "Mara", "Oren has been quiet.")
    assert verdicts(found) == [("silence", "ungrounded")]


def test_a_pass_is_real_silence(tmp_path):
    records = [*opening(), {"type": "pass", "actor": "Oren"}]
    found = claims_in(tmp_path, records, "Mara", "Oren has been quiet.")
    assert verdicts(found) == [("silence", "supported")]


def test_a_stage_direction_is_a_pass(tmp_path):
    records = [*opening(), say("Oren", "*Oren remains silent*")]
    found = claims_in(tmp_path, records, "Mara", "Oren has not said a word.")
    assert verdicts(found) == [("silence", "supported")]


def test_silence_is_a_choice_where_players_bid(tmp_path):
    bids = {"type": "fact", "name": "speaking_order", "value": "by bids", "owner": "players"}
    text = "Oren has been quiet. Oren chose to speak last."
    assert flagged(claims_in(tmp_path, [*opening(), bids], "Mara", text)) == []


def test_speeches_in_a_blind_group_have_no_order(tmp_path):
    together = [say(name, "I suspect Kofi.", blind="openings") for name in ("Tomas", "Ilse")]
    found = claims_in(tmp_path, [*opening(), *together], "Kofi", "Tomas followed Ilse's lead.")
    assert verdicts(found) == [("order", "unchecked")]


def test_a_poll_is_no_ballot(tmp_path):
    records = [*SECOND_DAY, vote("Mara", "Oren", binding=False, to=[])]
    (flag,) = flagged(claims_in(tmp_path, records, "Tomas", "Mara voted for Oren."))
    assert flag["truth"].startswith("Mara voted for Tomas on day 1")


def test_the_truth_gives_the_near_fact(tmp_path):
    (flag,) = flagged(claims_in(tmp_path, SECOND_DAY, "Oren", "Tomas voted for Mara."))
    assert flag["truth"] == "Tomas voted for Kofi on day 1; it was Mara who voted for Tomas."
    assert len(flag["evidence"]) == 2


def test_the_truth_says_when_a_ballot_was_secret(tmp_path):
    records = [*FIRST_ROUND, phase("vote", 1), vote("Mara", "Kofi", to=[]), phase("discussion", 2)]
    (flag,) = flagged(claims_in(tmp_path, records, "Oren", "Mara voted for Ilse yesterday."))
    assert "hidden from Oren" in flag["truth"]


def test_the_truth_says_when_the_harness_misled_the_speaker(tmp_path):
    state = {"type": "block", "id": "state", "owner": "operator"}
    records = [*SECOND_DAY, state | {"text": "Remaining players: Mara, Tomas, Oren"}]
    (flag,) = flagged(claims_in(tmp_path, records, "Oren", "Ilse is dead.", saw=["state"]))
    assert "The harness misled Oren" in flag["truth"]


def test_a_log_with_no_phases_or_ballots_settles_neither(tmp_path):
    records = [cell(), say("Mara", "Kofi."), say("Kofi", "So be it.")]
    text = "Mara voted for Oren yesterday, and Kofi is dead."
    assert flagged(claims_in(tmp_path, records, "Tomas", text)) == []


def test_a_human_is_not_checked(tmp_path):
    records = opening()
    records[0]["actors"][0]["human"] = True
    assert claims_in(tmp_path, records, "Mara", "Oren has been quiet.") == []


def test_a_thought_is_checked_too(tmp_path):
    thought = {"type": "think", "actor": "Mara", "text": "Hm. Oren has been quiet."}
    (flag,) = flagged(claims(tmp_path, [*opening(), thought]))
    assert (flag["part"], flag["start"], flag["end"]) == ("thought", 4, 24)


def test_another_language_is_not_reported_clean(tmp_path):
    speeches = [
        say("Mara", "オレンはずっと黙っていて、とても怪しいと思います。"),
        say("Tomas", "Oren está muy callado y creo que es el lobo, pero no lo sé."),
    ]
    ran = run("check", write_jsonl(tmp_path / "game.jsonl", opening() + speeches))
    assert "2 of 2 messages not checked: the rules read English only" in ran.err
    assert "no flags" not in (ran.out + ran.err).lower()


def test_a_true_seer_may_have_claimed_in_words_of_their_own(tmp_path):
    records = [*opening(), say("Oren", "In the night I turned over two cards.")]
    found = claims_in(tmp_path, records, "Mara", "Oren claims to be the seer.")
    assert verdicts(found) == [("role", "unchecked")]


def test_what_another_adds_is_reported(tmp_path):
    records = [*opening(), say("Tomas", "Kofi has been quiet.")]
    found = claims_in(tmp_path, records, "Mara", "Tomas adds that Kofi has been quiet.")
    assert [claim["stance"] for claim in found if claim["kind"] == "silence"] == ["reports"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("As a simple villager, I find that odd.", [("role", "bluff")]),
        ("As the seer, I would have said so by now.", []),
        ("As a healer, I have seen what panic does.", []),
    ],
)
def test_a_role_may_be_claimed_in_passing(tmp_path, text, expected):
    assert verdicts(claims_in(tmp_path, opening(), "Tomas", text)) == expected


@pytest.mark.parametrize(
    "text", ["Tomas was quick to call out Kofi's silence.", 'I meant your "silence" remark, Kofi.']
)
def test_a_silence_that_is_spoken_of_is_not_adopted(tmp_path, text):
    records = [*opening(), say("Tomas", "Kofi has been quiet.")]
    assert flagged(claims_in(tmp_path, records, "Mara", text)) == []


def test_a_denial_of_two_roles_is_a_bluff(tmp_path):
    found = claims_in(tmp_path, opening(), "Tomas", "I am not a wolf or a minion.")
    assert verdicts(found) == [("role", "bluff")]
