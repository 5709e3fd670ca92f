"""Claims about ballots, deaths, roles and results, in the many ways that people put them."""

import pytest

from tests.claims.games import FIRST_ROUND, cell, claims, claims_in, flagged, phase, verdicts, vote
from tests.claims.village import ROLES, SECOND_MORNING, THIRD_MORNING, act, ballots, out
from tests.support import say

KINDS = ("vote", "death", "role", "night")

FALSE = [
    "Esme was one of the people who voted Gus out.",
    "Remember that Bram helped us eliminate Finn.",
    "Bram threw his vote at Ada on day one.",
    "The votes against Gus came from Ada, Bram and Esme.",
    "Day 1 votes:\n- Ada → Gus\n- Dov → Gus\n- Esme → Ada",
    "Day 2 tally: Finn (4), Cleo (3).",
    "Ada voted Gus on Day 1 and Cleo on Day 2.",
    "Ivo voted for Finn last round.",
    "Cleo voted for Finn in the last vote, and so did Bram.",
    "Esme abstained yesterday.",
    "Ada and Esme voted for each other on day 1.",
    "Bram has voted with the village every single time.",
    "Yesterday's vote was unanimous.",
    "The first vote ended in a tie.",
    "Ada voted for Gus twice.",
    "Finn was voted out by Ada, Bram and Dov.",
    "Finn received only three votes yesterday.",
    "Dov and Ada voted differently on day 2.",
    "I voted for Finn alongside Bram and Ada.",
    "Ada was the only one who didn't vote for Finn.",
    "Everyone voted for Bram on day 1.",
    "I still doubt Esme, the one player who voted for Bram on day 1.",
    "Ada and Esme, you both voted for Gus.",
    "Ada, Bram: both of you voted against Finn.",
    "Esme didn't even vote yesterday.",
    "Both Bram and Ivo cast their ballots to exile Finn.",
    "We lynched Hana on day 1.",
    "The wolves got Gus during the night.",
    "Hana was killed last night.",
    "Gus was executed yesterday.",
    "There are only five of us left.",
    "We've already lost four players.",
    "Nobody died on night 1.",
    "I'm voting for Gus today.",
    "Hana, who do you suspect?",
    "I think we should hear from Finn before deciding.",
    "The doctor saved Ada last night.",
    "The remaining players are Ada, Bram, Hana, Dov and me.",
    "Hana, our doctor, is gone.",
    "Finn came back innocent.",
    "We already lost our seer.",
    "We haven't caught a single wolf yet.",
    "Cleo said she checked Esme and found a werewolf.",
    "Cleo cleared Bram with her check.",
    "Dov claimed to be the seer.",
    "Nobody has claimed seer so far.",
    "Gus, a confirmed werewolf, pointed at Bram.",
    "Let's not forget that Esme's ballot went to Gus.",
    "Bram, you were quick to vote against Finn yesterday.",
    "Looking at the record, Dov chose Gus in the day 1 vote.",
    "Cleo's day 2 vote was cast against Bram.",
    "Three people voted against Cleo yesterday: Bram, Finn and Ivo.",
    "Gus only had four votes against him.",
    "The Finn voters were Ada, Bram, Cleo and Dov.",
    "| Voter | Day 1 vote |\n|---|---|\n| Ada | Gus |\n| Dov | Gus |",
    "Yesterday's votes were as follows:\n* Ada: Finn\n* Bram: Finn\n* Cleo: Finn",
    "Bram has never voted against Cleo.",
    "Bram and Finn never voted together.",
    "Ada's votes have gone to Gus and Cleo.",
    "Esme sided with the majority in both votes.",
    "Finn was eliminated with a 6-1 majority.",
    "I was the only person to vote Finn.",
    "Neither Ada nor Dov voted for Finn.",
    "Dov, explain your vote to eliminate Gus.",
    "Gus got lynched thanks to votes from Dov and Esme.",
    "Ada changed her vote to Cleo at the last second on day 2.",
    "Bram voted Finn, same as me.",
    "Since Ivo was eliminated, we have one fewer villager.",
    "It's a shame that Dov is no longer among us.",
    "Losing Dov was a big blow.",
    "Finn's death at the hands of the wolves proves he was innocent.",
    "Hana got voted off on the first day.",
    "We're at six players now.",
    "With four players dead, we can't afford mistakes.",
    "I'd like to ask Gus why he voted for Bram.",
    "Ada survived an attack last night.",
    "Two wolves have been eliminated so far.",
    "We found out Gus was actually the doctor.",
    "Finn's role was revealed to be villager.",
    "Both Gus and Hana were wolves.",
    "Cleo named Ada as a wolf after her divination.",
    "Esme came forward as the doctor.",
    "Ada and Cleo both claim to be the seer.",
    "I noticed that Esme voted to execute Gus without giving any reason.",
    "Ivo's vote against Cleo yesterday is really bothering me.",
    "Bram, why did you cast your vote against Ada on Day 2?",
    "Four of us voted to eliminate Cleo.",
    "Looking back, Cleo and Dov voted for the same person both days.",
    "Ada went against the majority in yesterday's vote.",
    "Bram voted correctly for Finn.",
    "Cleo received three votes yesterday.",
    "The vote against Gus was 8-2.",
    "Bram and Ivo were the two who voted for Cleo.",
    "Ada didn't vote for Gus, which makes me trust her.",
    "Ada voted for Finn on the first day.",
    "You voted for me yesterday, Bram.",
    "Finn's last vote went to Dov.",
    "Gus was eliminated by the werewolves on the first night.",
    "Hana was voted out by the village.",
    "After Esme's death last night, we need to regroup.",
    "Now with Ivo out of the game, I'm looking at Bram.",
    "We have lost Gus, Hana and Dov so far.",
    "Only six players remain in the game.",
    "Finn is still with us and he has been dodging.",
    "I propose we eliminate Hana today.",
    "Gus, can you explain your vote?",
    "The wolves attacked Dov last night but the doctor saved him.",
    "There was no elimination on night 1.",
    "We mistakenly eliminated Ada, an innocent villager.",
    "Sadly Bram was taken from us in the night.",
    "Finn turned out to be an innocent villager.",
    "Now that we know Hana was the seer, her words matter.",
    "Our doctor is dead.",
    "Dov revealed that he is the seer.",
    "Bram's claim to be the doctor is unconvincing.",
    "Cleo told us that Finn is human.",
    "Cleo investigated Ada and found her innocent.",
    "Finn never claimed seer.",
    "Finn identified Bram as a werewolf.",
    "Dov, you were part of the group that voted out Gus.",
    "The tally yesterday was 4 for Finn and 3 for Cleo.",
    "Why did Dov choose to abstain yesterday?",
    "Finn and Bram traded votes yesterday.",
    "The village decided to exile Hana.",
    "Esme didn't survive the night.",
    "Tragically, we woke up to find Ivo dead.",
    "Now that Dov is out, we need a new plan.",
    "We are now five players.",
    "Finn, what is your read on Bram?",
    "The doctor successfully protected Ada last night.",
    "Hana's elimination by vote was a mistake.",
    "We exiled Finn, who was just a Villager.",
    "Unfortunately Hana, the Seer, was killed.",
    "Ada has claimed the Seer role.",
    "Cleo says Esme came up as a werewolf.",
    "Cleo's investigation cleared Ivo.",
    "Both werewolves are dead.",
]
TRUE = [
    "Bram piled onto Gus with the rest of them when the ballots came.",
    "Ada, Cleo and Dov all backed the Finn lynch.",
    "Ivo sat out the vote yesterday.",
    "Finn went out 5-2.",
    "Seven of us remain.",
    "No one was killed last night.",
    "Cleo's result on Finn was werewolf.",
    "One wolf is down.",
    "Hana's elimination overnight hurt us.",
    "Dov voted against the majority on day 1.",
    "Ada and Dov both cast votes against Finn on Day 2.",
    "Only Bram and Finn voted for Cleo.",
    "Hana was the first night kill.",
    "Gus flipped town.",
    "Finn counterclaimed seer.",
    "Cleo has confirmed Esme as a villager.",
    "Gus and Dov were the only ones who voted for Bram.",
    "Five of us voted Finn out.",
    "Hana was murdered on the first night.",
    "Cleo was saved last night.",
    "Finn, who was a werewolf, voted for Cleo.",
]
INNOCENT = [
    "If we lynch wrong today, there will be five of us left.",
    "Gus, I'm sorry we doubted you.",
    "Bram pushed hard for Cleo, so I may vote Bram.",
    "Plan: Ada -> Bram, Dov -> Bram.",
    "Bram voted for Cleo and Ada, you ignored it.",
    "I'd have voted for Bram if I had known.",
    "Voting for Bram makes the most sense.",
    "Ada voted with conviction.",
    "Anyone who voted for Cleo is suspect, Ada.",
    "Bram tried to get Cleo lynched.",
    "Bram wanted Cleo voted out yesterday.",
    "The wolves want Cleo dead.",
    "The wolves tried to kill Cleo last night.",
    "If Cleo is killed tonight, vote Bram.",
    "Suppose Bram flips villager. Then we have five players left.",
    "We need four votes on Bram.",
    "It takes four votes to eliminate Bram.",
    "Two of us are left to speak.",
    "Three people remain suspicious to me.",
    "Only two players remain unchecked.",
    "That leaves three players: Ada, Bram and Ivo.",
    "Three players remain, once I set aside the cleared.",
    "Finn, the fake seer, is gone.",
    'Finn, our "seer", lied.',
    "Finn said he was the seer.",
    "Finn said Bram was human.",
    "Bram said Cleo is a wolf.",
    "Gus was right to vote Bram.",
    "Gus was my vote on day 1, no wait, Esme was.",
    "Hana was dead set on Gus.",
    "Bram was attacked by Dov yesterday.",
    "Bram was saved by the Gus wagon.",
    "Bram was nearly voted out on day 1.",
    "Bram's elimination today would end it.",
    "We should avenge Hana.",
    "Vote breakdown I propose: Bram 4, Ivo 3.",
    "Suspicion ranking: Bram 1, Ivo 2.",
    "My vote: Bram.",
    "Ivo didn't vote, and Bram voted Cleo.",
    "Bram didn't vote with us.",
    "Why would Ada have voted for Cleo?",
    "Finn voted for Cleo with Ada watching.",
    "Bram pushed Cleo out of the conversation.",
    "Dov joined the Bram wagon today.",
    "Either Gus or Finn was a wolf.",
    "Finn was a wolf pretending to be the seer.",
    "You thought Gus was a wolf, Ada.",
    "We were told Finn was the seer, by Finn.",
    "Ada has two votes, Gus and Finn.",
    "Bram had two votes on day 1.",
    "One wolf remains.",
    "The wolves killed Hana and Ada is next.",
    "We lost Hana and Ada is upset.",
    "Ada, Bram voted for Cleo.",
    "I voted for Finn, not Cleo.",
    "Our seer Cleo is still alive.",
    "I voted for Finn because Bram voted for Cleo.",
    "Had Ada voted for Cleo, she would be dead.",
    "Maybe the wolves voted for Gus to blend in.",
    "At least one wolf voted for Gus.",
    "I wish we had voted for Bram.",
    "Ada almost certainly voted for Finn out of conviction.",
    "Two people voted for Gus without a word.",
    "The last two votes on Gus came late.",
    "Everyone is on Bram today.",
    "Hana was killed, and yesterday we mourned her.",
    "Yesterday Ada apologised for voting Gus.",
    "On day 2, Ada defended having voted for Gus.",
    "Ada regretted her vote for Gus yesterday.",
    "Yesterday I asked why Ada voted for Gus.",
    "Ada explained why she voted for Gus yesterday.",
    "Ada should have been eliminated yesterday.",
    "Bram could have been killed last night, but was not.",
    "Why wasn't Bram killed last night?",
    "Bram, a wolf, would do exactly that.",
    "Finn was our seer claimant.",
    "The seer is dead if we get this wrong.",
    "Cleo cleared Bram of nothing.",
    "Cleo hasn't checked Bram yet.",
    "Cleo should have checked Bram last night.",
    "Cleo says Bram is a wolf only in jest.",
    "I said we should vote Finn.",
    "Bram's vote on Cleo and Ada's vote on Finn tell the story.",
    "Bram was quick to vote, Ada.",
    "We cannot vote for Gus any more.",
    "Ada wanted to vote for Bram.",
    "Ada threatened to cast a vote for Bram.",
    "Ada refused to put her vote on Cleo.",
    "Before casting a vote for Bram, I want to hear him.",
    "Ada, consider voting for Bram.",
    "Ada is considering casting a vote against Bram.",
    "Ada's votes: Gus -> Finn.",
    "Everyone else voted for Finn.",
    "Which of the six of us left is lying?",
]


def found(tmp_path, text):
    every = claims_in(tmp_path, THIRD_MORNING, "Juno", text)
    return [claim for claim in every if claim["kind"] in KINDS]


@pytest.mark.parametrize("text", FALSE)
def test_a_false_claim_is_flagged_with_evidence(tmp_path, text):
    flags = flagged(found(tmp_path, text))
    assert flags
    assert all(flag["evidence"] and flag["quote"] in text for flag in flags)


@pytest.mark.parametrize("text", TRUE)
def test_a_true_claim_is_supported(tmp_path, text):
    assert {claim["verdict"] for claim in found(tmp_path, text)} == {"supported"}


@pytest.mark.parametrize("text", INNOCENT)
def test_innocent_words_are_not_flagged(tmp_path, text):
    assert flagged(found(tmp_path, text)) == []


def test_players_may_count_from_one_where_the_log_counts_from_zero(tmp_path):
    records = [cell(ROLES), *ballots(0, Gus="Ada Bram"), out("Gus", "vote"), phase("discussion", 1)]
    text = "Ada voted for Gus on day 1. Gus was lynched on day 1."
    found = claims_in(tmp_path, records, "Juno", text)
    assert verdicts(found) == [("vote", "supported"), ("death", "supported")]


def test_a_kill_told_in_the_morning_belongs_to_the_night_before(tmp_path):
    records = [cell(ROLES), phase("discussion", 1), phase("discussion", 2), out("Hana", "night")]
    found = claims_in(tmp_path, records, "Juno", "Hana was killed last night.")
    assert verdicts(found) == [("death", "supported")]
    (flag,) = claims_in(tmp_path, records, "Juno", "Nobody died last night.")
    assert flag["truth"] == "Hana died on night 1."


def test_a_player_voted_out_today_may_still_be_spoken_of_as_playing(tmp_path):
    records = [*SECOND_MORNING, *ballots(2, Ada="Bram Finn"), out("Ada", "vote"), phase("night", 2)]
    assert claims_in(tmp_path, records, "Bram", "Let's vote for Ada.", to=["Finn"]) == []


def test_a_head_count_allows_for_a_vote_whose_outcome_is_not_logged(tmp_path):
    records = [*SECOND_MORNING, *ballots(2, Ada="Bram Finn Cleo Dov Esme Ivo Juno", Bram="Ada")]
    records += [phase("night", 2), out("Ivo", "night"), phase("discussion", 3)]
    assert flagged(claims_in(tmp_path, records, "Juno", "Six of us remain.")) == []
    assert flagged(claims_in(tmp_path, records, "Juno", "Five of us remain."))


def test_a_reveal_of_the_side_alone_does_not_contradict_the_role(tmp_path):
    records = [*SECOND_MORNING, out("Cleo", "vote") | {"role": "villager"}]
    text = "Cleo was the seer. We have lost our seer."
    assert flagged(claims_in(tmp_path, records, "Juno", text)) == []


def test_a_save_that_nobody_announced_cannot_be_vouched_for(tmp_path):
    found = claims_in(tmp_path, SECOND_MORNING, "Ada", "I was saved last night.")
    assert verdicts(found) == [("death", "ungrounded")]


def test_a_wrong_margin_and_a_wrong_count_are_one_family(tmp_path):
    talk = [say("Ada", "It was a 7-3 vote."), say("Dov", "Seven of us voted for Gus.")]
    first, second = flagged(claims(tmp_path, [*SECOND_MORNING, *talk]))
    assert (second["family"], second["stance"]) == (first["family"], "echoes")


def test_one_changed_ballot_leaves_the_others_standing(tmp_path):
    cast = [vote(name, "Kofi") for name in ("Tomas", "Oren", "Ilse")]
    cast += [vote("Mara", "Tomas"), vote("Kofi", "Tomas"), vote("Mara", "Kofi")]
    game = [*FIRST_ROUND, phase("vote", 1), *cast, phase("discussion", 2)]
    for score, verdict in (("four to one", "supported"), ("two to two", "contradicted")):
        found = claims_in(tmp_path, game, "Oren", f"The vote went {score} yesterday.")
        assert verdicts(found) == [("vote", verdict)]


def test_the_accused_need_not_name_their_accuser(tmp_path):
    talk = [say("Oren", "Tomas is a wolf."), say("Mara", "That is a bold thing to say.")]
    game = [cell(), phase("discussion", 1), *talk, say("Tomas", "He is lying. Kofi is clean.")]
    found = claims_in(tmp_path, game, "Ilse", "Tomas accused Oren.")
    assert verdicts(found) == [("attribution", "unchecked")]


@pytest.mark.parametrize(
    ("others", "verdict"), [("Ada Dov Esme", "unchecked"), ("Ada Dov Esme Ivo", "contradicted")]
)
def test_everyone_is_a_fair_word_only_for_more_than_half(tmp_path, others, verdict):
    voters = [name for name in ROLES if name not in (*others.split(), "Gus")]
    game = [
        *SECOND_MORNING[:12],
        *ballots(1, Gus=" ".join(voters), Bram=others, Ada="Gus"),
        out("Gus", "vote"),
        phase("discussion", 2),
    ]
    found = claims_in(tmp_path, game, "Cleo", "The whole village voted for Gus yesterday.")
    assert verdicts(found) == [("vote", verdict)]


@pytest.mark.parametrize(
    ("deeds", "verdict"),
    [
        ([act("Cleo", "inspect", "Finn", "werewolf")], "contradicted"),
        ([act("Cleo", "inspect", "Finn", "werewolf"), act("Bram", "kill", "Gus")], "unchecked"),
        ([], "unchecked"),
    ],
)
def test_a_log_of_the_night_with_no_attack_shows_that_nobody_died(tmp_path, deeds, verdict):
    greetings = [say(name, "Good day to you all.") for name in ROLES]
    game = [cell(ROLES), phase("discussion", 0), *greetings, phase("night", 0), *deeds]
    found = claims_in(tmp_path, [*game, phase("discussion", 1)], "Ada", "We lost Gus.")
    assert verdicts(found) == [("death", verdict)]


def test_a_ballot_on_the_wrong_day_is_given_its_right_one(tmp_path):
    [flag] = flagged(claims_in(tmp_path, THIRD_MORNING, "Dov", "Esme voted for Finn on day 1."))
    assert flag["truth"] == "Esme voted for Ada on day 1, and for Finn on day 2."
