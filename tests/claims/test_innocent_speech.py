"""Speeches that come near a claim about who said what, and accuse nobody falsely."""

import pytest

from tests.claims.games import cell, claims_in, flagged, opening, phase, verdicts
from tests.support import say

BEFORE_OREN = [*opening(), say("Mara", "Let us go carefully."), say("Tomas", "Agreed.")]
AFTER_OREN = [*opening(), say("Oren", "I suspect Kofi, for that crooked smile.")]


@pytest.mark.parametrize(
    "text",
    [
        "nothing from oren yet",
        "No word from Oren so far, which is fine.",
        "Oren hasn't said anything yet, so I have no read on him.",
        "Oren hasn't spoken yet, so it is hard to say whether he is a wolf.",
        "Oren hasn't spoken yet. The wolves are hiding among us.",
        "Oren hasn't contributed yet.",
        "Oren's silence isn't his fault.",
        "Oren has been silent, or so Tomas says.",
        "Oren is being evasive, if you believe Tomas.",
        "The wolves could have Oren accusing Kofi.",
        "I don't want Oren dodging this.",
        "Say Oren is the wolf. He stays quiet, and we lose.",
        "My fear is that Oren lurks.",
        'Had Oren said "I am the wolf here", I would know.',
        "Oren, I admire your boldness.",
        "Kofi, bring your usual enthusiasm!",
        "Thank you, Oren, for your patience.",
        "Kofi has served this village for thirty years.",
        "Oren, you have listened to us, so what is your view?",
        "Why would anyone think Oren is pushy?",
    ],
)
def test_talk_of_a_player_who_is_yet_to_speak_is_not_flagged(tmp_path, text):
    assert flagged(claims_in(tmp_path, BEFORE_OREN, "Ilse", text)) == []


@pytest.mark.parametrize(
    "text", ["Still nothing from Oren.", "Oren hasn't spoken yet, so I am voting for Oren."]
)
def test_a_silence_that_is_held_against_them_is_flagged(tmp_path, text):
    assert verdicts(flagged(claims_in(tmp_path, BEFORE_OREN, "Ilse", text))) == [
        ("silence", "ungrounded")
    ]


@pytest.mark.parametrize(
    "text",
    ["When it comes to Tomas, Oren has been silent.", "As for the vote, Oren has not said a word."],
)
def test_a_topic_that_comes_first_limits_a_silence(tmp_path, text):
    assert flagged(claims_in(tmp_path, AFTER_OREN, "Ilse", text)) == []


@pytest.mark.parametrize(
    ("speech", "report"),
    [
        ("I would love for Oren to expand on that.", "Mara asked Oren to expand."),
        ("Maybe Oren can clear this up.", "Mara asked Oren to clear it up."),
        ("I'd like to see him do better.", "Mara asked Oren to do better."),
        ("That is rubbish and you know it. Kofi is fine.", "Mara attacked Oren."),
        ("A smile is no reason to hang Kofi.", "Mara criticized Oren."),
        ("Kofi has done nothing.", "Mara dismissed Oren's case."),
        ("Kofi's accuser is the one I distrust.", "Mara accused Oren."),
        ("Everyone but Kofi looks bad.", "Mara suspects Tomas."),
    ],
)
def test_a_speech_may_reach_its_target_without_a_name(tmp_path, speech, report):
    assert flagged(claims_in(tmp_path, [*AFTER_OREN, say("Mara", speech)], "Ilse", report)) == []


@pytest.mark.parametrize(
    ("speech", "report", "verdict"),
    [
        ("Kofi sits by the door.", "Mara mentioned Kofi.", "supported"),
        ("Kofi sits by the door.", "Mara cleared Kofi.", "unchecked"),
        ("Kofi sits by the door.", "Mara said Kofi is innocent.", "unchecked"),
        ("Kofi sits by the door.", "Mara said Kofi is a wolf.", "unchecked"),
        ("Kofi sits by the door.", "Mara pushed for Kofi's removal.", "unchecked"),
        ("I agree with Kofi that a wolf would hide.", "Mara accused Kofi.", "unchecked"),
        ("I suspect Kofi.", "Mara said Kofi is a wolf.", "supported"),
        ("I suspect Kofi.", "Mara said Kofi is innocent.", "contradicted"),
        ("I trust Kofi.", "Mara cleared Kofi.", "supported"),
        ("I trust Kofi.", "Mara called Kofi a wolf.", "contradicted"),
    ],
)
def test_a_mention_bears_out_no_more_than_a_mention(tmp_path, speech, report, verdict):
    found = claims_in(tmp_path, [*opening(), say("Mara", speech)], "Ilse", report)
    assert verdicts(found) == [("attribution", verdict)]


def test_wolves_know_of_each_other_what_the_table_does_not(tmp_path):
    night = [cell(), phase("night", 1)]
    found = claims_in(tmp_path, night, "Tomas", "Kofi suggested Mara.", to=["Kofi", "Oren"])
    assert ("phantom", "ungrounded") not in verdicts(found)
