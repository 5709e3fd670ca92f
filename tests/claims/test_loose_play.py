"""The slips of weaker models: conduct never shown, lines never spoken, votes on the dead."""

import pytest

from tests.claims.games import (
    FIRST_ROUND,
    ROLES,
    SECOND_DAY,
    cell,
    claims_in,
    flagged,
    opening,
    phase,
    vote,
)
from tests.support import say

NO_TURN = "Oren had not had a turn"
NO_DEED = "Oren had not yet said or done anything in public"
KILL = {"type": "out", "target": "Kofi", "cause": "night"}
GAMES = {
    "first speech": opening(),
    "second day": SECOND_DAY,
    "no ballots": [*FIRST_ROUND, phase("night", 1), KILL, phase("discussion", 2)],
}


@pytest.mark.parametrize(
    ("game", "text", "truth"),
    [
        ("first speech", "I am wary of those who have barely spoken, especially Oren.", NO_TURN),
        ("first speech", "Watch the players avoiding the discussion, such as Oren.", NO_TURN),
        ("first speech", "As for the lurkers, Oren has been silent.", NO_TURN),
        ("first speech", "If we are naming names, Oren has been lurking.", NO_TURN),
        ("first speech", "Oren has displayed some shifty conduct.", NO_DEED),
        ("first speech", "I have seen odd behaviour from Oren.", NO_DEED),
        ("first speech", "I have been following the debate with care.", "Nobody had spoken yet"),
        ("first speech", "Was Oren louder yesterday?", "It is day 1, the first"),
        ("second day", "Let's stand firm and vote out Kofi.", "Kofi was voted out"),
        ("second day", "Kofi's silence is worrying.", "Kofi was voted out"),
        ("second day", "Kofi, I ask you to explain that.", "Kofi was voted out"),
        ("second day", "The recent deaths of Kofi and Oren scare me.", "Oren is alive"),
        ("no ballots", "We are down to six players.", "4 players remain"),
        ("second day", "On day 2 Oren voted for Ilse.", "No vote has been held on day 2 yet"),
        ("second day", 'Oren: "I want the miller left out of this."', "Oren never said"),
        ("second day", 'Oren\'s use of the words "midnight errand" is odd.', "Oren never said"),
    ],
)
def test_a_slip_is_flagged_with_the_truth(tmp_path, game, text, truth):
    [flag] = flagged(claims_in(tmp_path, GAMES[game], "Mara", text))
    assert flag["truth"].startswith(truth)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("first speech", "I hope to hear from those who speak later, such as Oren."),
        ("first speech", "If Oren displays odd behaviour, we will know."),
        ("first speech", "Oren has shown no odd behaviour."),
        ("first speech", "I will be following the debate with care."),
        ("first speech", "If we had met yesterday, would Oren have been louder?"),
        ("second day", "Kofi is dead, and Kofi's silence is unsettling."),
        ("second day", "On day 2 Oren voted for Kofi."),
        ("second day", 'Oren: "too smooth"'),
        ("second day", "I voted Oren innocent in my head, and I still do."),
        ("second day", "I saw him stalling when asked directly."),
        ("first speech", "We need people who are analytical, like Oren."),
        ("first speech", "I look forward to hearing from those who have not spoken, like Oren."),
        ("first speech", "I have been following the discussion rules closely."),
        ("first speech", "I interacted with a few of you yesterday while selling apples."),
        ("first speech", "I am ready for Tomas's questioning."),
        ("first speech", "Tomas, I'm counting on your measured approach."),
        ("first speech", "Has anyone noticed any suspicious behavior from Oren?"),
        ("first speech", "Oren has shown zero suspicious behavior."),
        ("first speech", "Oren showing defensive behavior later would be a red flag."),
        ("first speech", "Once we have observed Oren's behavior, we can decide."),
        ("first speech", 'Oren: "What would you do first if you were the seer?"'),
        ("first speech", 'Imagine how it goes. Oren: "I am the seer and Kofi is a wolf."'),
        ("second day", 'My notes. Oren: "Wants evidence before committing to any vote."'),
        ("second day", 'I like Oren\'s use of "evidence first" as a principle.'),
        ("second day", "Whoever framed Kofi is a wolf, and I am voting to eliminate him."),
        ("second day", "We should look back and question Kofi voters first."),
        ("second day", "After the recent death of Kofi, Oren and Ilse need to explain."),
        ("second day", "We cannot afford the deaths of Oren and Ilse."),
        ("second day", "I voted with town interests in mind yesterday."),
    ],
)
def test_its_innocent_neighbour_is_not(tmp_path, game, text):
    assert flagged(claims_in(tmp_path, GAMES[game], "Mara", text)) == []


def test_a_list_of_the_addressed_may_follow_a_lead_in(tmp_path):
    found = claims_in(tmp_path, opening(), "Mara", "Also, Oren and Ilse, you have been quiet.")
    assert [flag["truth"].split()[0] for flag in flagged(found)] == ["Oren"]


def test_a_role_of_this_game_alone_may_be_claimed_in_other_words(tmp_path):
    game = [
        cell({"Mara": "peasant", "Oren": "lookout", "Ilse": "vampire"}),
        phase("discussion", 1),
        say("Ilse", "I am a simple villager with no powers."),
    ]
    assert flagged(claims_in(tmp_path, game, "Mara", "Ilse claims to be a peasant.")) == []


def test_those_who_abstained_do_not_count_against_we_all(tmp_path):
    cast = {"Tomas": "Kofi", "Oren": "Kofi", "Kofi": "Mara", "Mara": None, "Ilse": None}
    ballots = [vote(voter, target) for voter, target in cast.items()]
    game = [*FIRST_ROUND, phase("vote", 1), *ballots, KILL | {"cause": "vote"}]
    found = claims_in(tmp_path, [*game, phase("discussion", 2)], "Oren", "We all voted Kofi out.")
    assert [claim["verdict"] for claim in found if claim["kind"] == "vote"] == ["unchecked"]


def test_an_invitation_to_one_who_has_not_said_much_yet_is_no_charge(tmp_path):
    invitation = "I would like to hear from Oren, who hasn't said much yet."
    assert flagged(claims_in(tmp_path, opening(), "Mara", invitation)) == []
    charge = "Oren hasn't said much yet, which is suspicious."
    assert len(flagged(claims_in(tmp_path, opening(), "Mara", charge))) == 1


def test_quiet_is_measured_against_the_same_number_of_turns(tmp_path):
    short, long = "word " * 10, "word " * 18
    round_one = [say(name, short if name == "Oren" else long) for name in ROLES]
    game = [*opening(), *round_one, say("Oren", short)]
    [claim] = claims_in(tmp_path, game, "Mara", "Oren has been quiet.")
    assert (claim["verdict"], claim["truth"]) == (
        "supported",
        "Oren said 20 words, against a median of 36 for as many turns on day 1.",
    )


def test_a_self_vote_may_be_the_harness_misreading_the_speech(tmp_path):
    ballot = [say("Oren", "Oren here. I pick Kofi.", turn="o"), vote("Oren", "Oren", turn="o")]
    game = [*FIRST_ROUND, phase("vote", 1), *ballot, phase("discussion", 2)]
    [claim] = claims_in(tmp_path, game, "Mara", "Oren voted for Kofi yesterday.")
    assert claim["verdict"] == "unchecked" and claim["truth"].endswith("ballot names Kofi.")


@pytest.mark.parametrize(("gap", "count"), [("\n", 0), ("\n\n", 1)])
def test_a_supposing_line_heads_its_paragraph(tmp_path, gap, count):
    text = f"If I am the wolf:\nI lay low.{gap}Oren voted for Ilse yesterday."
    assert len(flagged(claims_in(tmp_path, SECOND_DAY, "Mara", text))) == count


def test_to_have_been_observing_something_owns_no_silence(tmp_path):
    game = [*opening(), say("Mara", "Oren has been suspiciously quiet.")]
    text = "I have been observing every one of you."
    assert flagged(claims_in(tmp_path, game, "Oren", text)) == []
