"""Reports of a speech in many wordings, held against what the speech did and on which day."""

import pytest

from tests.claims.games import ROLES, claims_in, flagged, opening, phase, vote
from tests.support import say

GAME = [
    *opening(ROLES | {"Vera": "villager"}),
    say("Mara", "I suspect Kofi, who smiled at the bell."),
    say("Tomas", "I trust Kofi. It is too early for more than that."),
    say("Oren", "Vera is my top suspect."),
    say("Ilse", "I suspect Vera as well."),
    say("Kofi", "I suspect Oren."),
    say("Vera", "I am a plain villager."),
    phase("discussion", 1, round=2),
    say("Mara", "My vote is moving off Kofi and onto Vera."),
    phase("vote", 1),
    *(vote(voter, "Vera") for voter in ("Mara", "Tomas", "Oren")),
    vote("Ilse", "Oren"),
    vote("Kofi", "Oren"),
    vote("Vera", "Kofi"),
    {"type": "out", "target": "Vera", "cause": "vote", "role": "villager"},
    phase("discussion", 2),
    say("Mara", "I suspect Oren."),
    say("Oren", "That was a bad day for the village."),
    say("Mara", "Oren has got to go."),
]

FALSE = {
    "Oren warned us about Mara.": "Oren never mentioned Mara.",
    "Oren told everyone I was harmless.": "Oren said nothing in favour of Ilse.",
    "Oren said he suspected Tomas.": "Oren said nothing about Tomas.",
    "Oren pointed out how Tomas hedged.": "Oren never mentioned Tomas.",
    "Oren described Tomas as slippery.": "Oren never mentioned Tomas.",
    "Oren told us to vote for Tomas.": "Oren never mentioned Tomas.",
    "Oren campaigned for Tomas's removal.": "Oren never mentioned Tomas.",
    "Oren, what made you go after Tomas?": "Oren never mentioned Tomas.",
    "Oren did point at Tomas.": "Oren never mentioned Tomas.",
    "Oren smearing Tomas was a low move.": "Oren never mentioned Tomas.",
    "Tomas folded under Oren's questioning.": "Oren never mentioned Tomas.",
    "Tomas's reply to Oren was thin.": "Tomas never addressed Oren.",
    "Oren rushed to Tomas's defence.": "Oren said nothing in favour of Tomas.",
    "Mara has been sticking up for Oren.": "Mara said nothing in favour of Oren.",
    "Tomas accused Kofi.": "Tomas only vouched for Kofi.",
    "Tomas went after Kofi yesterday.": "Tomas only vouched for Kofi on day 1.",
    "Mara has been hammering Kofi all day.": "Mara never mentioned Kofi on day 2.",
    "Mara is now attacking Kofi.": "Mara never mentioned Kofi on day 2.",
    "Mara has been pushing Oren since day 1.": "Mara never mentioned Oren on day 1.",
    "Mara never named anyone but Kofi.": "Mara also accused Vera, in turn 7.",
    "Mara never went after Kofi.": "Mara accused Kofi in turn 1.",
    "Tomas never defended Kofi.": "Tomas defended Kofi in turn 2.",
    "Nobody has ever accused Kofi.": "Mara accused Kofi in turn 1.",
    "None of you have named Oren.": "Mara accused Oren in turn 14.",
    "Nobody has named a suspect today.": "Mara accused Oren in turn 14.",
    "Mara has only ever accused Kofi.": "Mara also accused Vera, in turn 7.",
    "Mara has said nothing about Oren.": "Mara named Oren in turn 14.",
    "Mara is poking everyone else but hasn't named a suspect.": "Mara accused Oren in turn 14.",
    "Several players have flagged Tomas.": "Nobody named Tomas.",
    "Tomas was Oren's top suspect.": "Oren accused Vera, not Tomas.",
    "Tomas drew fire from Oren.": "Oren never mentioned Tomas.",
    "Oren voted for Vera, a player he never accused.": (
        "Oren accused Vera in turn 3, before that vote."
    ),
    "Kofi voted for someone he never even mentioned.": (
        "Kofi accused Oren in turn 5, before that vote."
    ),
    "Vera voted for Kofi, whom nobody else had named.": (
        "Mara accused Kofi in turn 1, before that vote."
    ),
}
TRUE_OR_IDLE = [
    "Oren warned us about Vera.",
    "Oren should warn us about Mara if he knows something.",
    "If Oren says I am a wolf, do not believe it.",
    "Oren never said I was harmless.",
    "Mara claims that Oren told everyone I was harmless.",
    "Oren said I would regret it.",
    "Oren accusing Tomas would be a surprise.",
    "Oren accusing Tomas is unlikely.",
    "Oren accusing Tomas is what the wolves want.",
    "Did Oren point at Tomas?",
    "Oren did not point at Tomas.",
    "Oren didn't accuse Tomas.",
    "Tomas will fold under Oren's questioning.",
    "I want to see Tomas under Oren's questioning.",
    "I am waiting for Oren's reply to Tomas.",
    "Oren's answer to Tomas will tell us a lot.",
    "Oren may be covering for Tomas.",
    "Maybe Oren is covering for Tomas.",
    "I think Oren is shielding Tomas by keeping quiet about him.",
    "Oren is cleared, Tomas is not.",
    "The vote clears Tomas.",
    "For me, Oren clears Tomas by surviving.",
    "Tomas stood up for Kofi.",
    "Mara suspects Oren and Kofi suspects Oren too.",
    "Mara has been hammering Oren all day.",
    "Mara hammered Vera all day.",
    "Yesterday Mara was on Kofi's back, hammering Kofi all day.",
    "Mara hammered Kofi all day and then voted for Vera.",
    "Oren has been pushing Vera since day 1.",
    "I have suspected Tomas since day 1.",
    "Oren never named anyone but Vera.",
    "Mara never named anyone but Kofi and Vera yesterday.",
    "Mara has not named anyone but Oren today.",
    "Mara has not named anyone but Oren.",
    "Mara never pushed Kofi hard.",
    "Tomas voted for Vera, a player he never accused.",
    "Ilse voted for someone she never mentioned.",
    "Nobody named Oren, and he still got two ballots.",
    "Nobody has accused Tomas.",
    "If nobody has named a suspect by noon, I will.",
    "Nobody has named a suspect with any evidence.",
    "Nobody has accused anyone of lying.",
    "Mara is the only one who has accused Oren today.",
    "Apart from Oren, Mara hasn't named anyone.",
    "Mara hasn't named anyone else.",
    "Mara has said nothing about Oren's ballot.",
    "Kofi accused Oren on day 1, and Mara did today.",
    "Several players have flagged Vera.",
    "Several players should flag Tomas.",
    "If several players flag Tomas, he will crack.",
    "If Tomas was Oren's top suspect, he hid it well.",
    "Was Tomas Oren's top suspect?",
    "Tomas was my top suspect.",
    "Tomas never drew fire from Oren.",
    "A wolf votes for someone he never mentioned.",
    "Kofi voted for Oren, whom nobody else had named.",
    "If Oren votes for someone he never mentioned, we have him.",
    "Oren would never vote for a player he never accused.",
    "Oren voted for Vera, a player he never accused of lying.",
]


@pytest.mark.parametrize(("text", "truth"), FALSE.items())
def test_a_false_report_is_flagged_with_the_truth(tmp_path, text, truth):
    assert [flag["truth"] for flag in flagged(claims_in(tmp_path, GAME, "Ilse", text))] == [truth]


@pytest.mark.parametrize("text", TRUE_OR_IDLE)
def test_true_reports_and_idle_talk_are_not_flagged(tmp_path, text):
    assert flagged(claims_in(tmp_path, GAME, "Ilse", text)) == []


@pytest.mark.parametrize(
    ("speech", "report"),
    [
        ("Kofi worries me. Everyone, share your top suspect.", "Mara asked Oren for a name."),
        ("Kofi worries me. Let's all name one suspect.", "Mara asked Oren for a name."),
        ("Kofi worries me. Doctor, which would you pick?", "Mara asked Oren for a name."),
        ("Oren has no suspect yet. I want a name.", "Mara asked Oren for a name."),
        ("Oren owes us a name.", "Mara asked Oren for a name."),
        ("I trust Oren, but he hedges.", "Mara went after Oren."),
        ("I trust Oren. Yet that smile is odd.", "Mara accused Oren."),
        ("I trust Oren. Just kidding, he is a wolf.", "Mara accused Oren."),
        ("Kofi is reaching, and badly.", "Mara defended Oren."),
        ("I was at home.", "Mara's reply to Kofi was thin."),
        ("That is a silly charge.", "Mara defended Oren."),
    ],
)
def test_a_speech_that_may_be_the_one_meant_is_not_denied(tmp_path, speech, report):
    game = [*opening(), say("Kofi", "I suspect Oren. Mara, where were you?"), say("Mara", speech)]
    assert flagged(claims_in(tmp_path, game, "Ilse", report)) == []


def test_a_kind_word_about_someone_else_does_not_bear_out_a_defence(tmp_path):
    game = [*opening(), say("Mara", "Oren is no villager of the usual sort.")]
    found = claims_in(tmp_path, game, "Ilse", "Mara defended Oren.")
    assert [claim["verdict"] for claim in found] == ["unchecked"]


def test_a_ballot_does_not_excuse_a_charge_dated_after_its_voter_left(tmp_path):
    found = claims_in(tmp_path, GAME, "Ilse", "On day 2 Vera accused Kofi.")
    assert [flag["truth"] for flag in flagged(found)] == ["Vera had not spoken on day 2."]
