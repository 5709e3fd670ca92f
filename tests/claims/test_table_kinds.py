"""Each table kind, in the many ways that people put it."""

import pytest

from tests.claims.games import FIRST_ROUND, SECOND_DAY, claims_in, flagged, opening, verdicts

START = opening()


def cases(records, speaker, kind, verdict, *texts):
    return [pytest.param(records, speaker, text, (kind, verdict), id=text) for text in texts]


FOUND = [
    *cases(
        *(START, "Mara", "silence", "ungrounded"),
        "Oren has been very quiet.",
        "Oren's been awfully quiet today, hasn't he?",
        "Oren, why are you so quiet?",
        "Why has Oren stayed silent?",
        "I don't like Oren's silence.",
        "Oren and Ilse have both been suspiciously silent so far.",
        "Not a word from Oren, which worries me.",
        "Oren hasn't said much.",
        "Oren hasn't spoken, and that makes him my top suspect.",
        "I have my eye on Oren. He is keeping a low profile.",
        "Oren is lurking while the rest of us work.",
        "What about Oren, who has said nothing?",
        "Oren seems a bit too quiet for my liking.",
        "I'm suspicious of Oren for staying silent.",
        "Oren's lack of participation is concerning.",
        "I've noticed that Oren has been rather reserved in this discussion.",
        "Oren hasn't contributed much to the discussion so far.",
        "The quiet ones, like Oren, worry me.",
        "Oren, you haven't said a word.",
        "Maybe it is nothing, but Oren has barely spoken.",
        "oren hasnt said a word, sus",
        "Reads so far:\n- **Oren:** very quiet",
        "I can't help but notice how little Oren has said.",
    ),
    *cases(
        *(FIRST_ROUND, "Mara", "silence", "contradicted"),
        "Oren has been quiet all day.",
        "Ilse has barely said a word.",
        "Tomas has not said a word.",
        "Mara, you say a lot, but Tomas hasn't spoken yet.",
    ),
    *cases(FIRST_ROUND, "Mara", "silence", "supported", "Kofi has been quiet."),
    *cases(SECOND_DAY, "Mara", "silence", "ungrounded", "Oren has been silent today."),
    *cases(
        *(START, "Mara", "phantom", "ungrounded"),
        "Ilse has been evasive.",
        "Ilse is acting strangely defensive.",
        "Ilse keeps deflecting.",
        "Something in Ilse's tone bothers me.",
        "I agree with Ilse.",
        "As Ilse said, we need a plan.",
        "Ilse, you seem nervous.",
        "Ilse's earlier comment rubbed me the wrong way.",
        "Ilse has been acting suspiciously.",
    ),
    *cases(
        *(START, "Mara", "time", "contradicted"),
        "Tomas was much louder yesterday.",
        "Tomas, your behaviour last round was odd.",
        "Tomas's voting record worries me.",
        "After last night's kill we must be careful.",
        "Yesterday's discussion got us nowhere.",
    ),
    *cases(FIRST_ROUND, "Mara", "time", "contradicted", "Tomas has dodged it three times now."),
    *cases(
        *(FIRST_ROUND, "Ilse", "operator", "ungrounded"),
        "Mara chose to go first, which is bold.",
        "Mara, why were you so eager to speak first?",
        "Kofi waited until everyone had spoken.",
        "Kofi's decision to speak last is convenient.",
    ),
    *cases(
        *(FIRST_ROUND, "Kofi", "order", "contradicted"),
        "Tomas just followed Ilse's lead.",
        "Tomas accused me right after Ilse did.",
        "Ilse named me before Tomas did.",
        "Ilse was the first to accuse me.",
        "Oren spoke first today.",
        "Tomas is only echoing Ilse.",
    ),
    *cases(FIRST_ROUND, "Kofi", "order", "supported", "Ilse followed Tomas's lead in naming me."),
    *cases(
        *(SECOND_DAY, "Tomas", "vote", "contradicted"),
        "Mara voted for Kofi.",
        "Mara, why did you vote for Kofi yesterday?",
        "On day 1, Ilse voted against Mara.",
        "Ilse's ballot went to Mara.",
        "I find Mara's vote for Kofi telling.",
        "Oren didn't vote for Kofi.",
        "I recall that Oren, Ilse and Mara all voted for Kofi.",
        "I never voted for Kofi.",
        "Four of us voted for Kofi.",
        "Kofi got two votes.",
        "Mara voted with the majority.",
        "Mara voted the same way as Ilse.",
        "If I recall correctly, Mara voted for Ilse.",
        "Only Oren voted for Kofi.",
        "Mara was on the Kofi wagon.",
        "It was a four-to-one vote.",
    ),
    *cases(
        *(SECOND_DAY, "Tomas", "vote", "supported"),
        "Mara voted for me.",
        "Three of us voted for Kofi.",
        "Everyone but Mara voted for Kofi.",
    ),
    *cases(
        *(SECOND_DAY, "Tomas", "death", "contradicted"),
        "Ilse is dead.",
        "We lost Ilse last night.",
        "Now that Ilse has been eliminated, we are short.",
        "Now with Ilse gone, we are short of ideas.",
        "Ilse's death tells us a lot.",
        "The wolves killed Ilse.",
        "Kofi is still alive.",
        "Kofi was killed last night.",
    ),
    *cases(SECOND_DAY, "Tomas", "death", "supported", "Kofi was voted out.", "RIP Kofi."),
    *cases(
        *(FIRST_ROUND, "Kofi", "quote", "contradicted"),
        'Oren said "nobody here deserves saving".',
        "Oren, you told us: “nobody here deserves saving”.",
        'Mara said "whoever agrees too fast".',
    ),
    *cases(
        *(FIRST_ROUND, "Kofi", "quote", "supported"),
        "Oren said “I would rather TRUST a pattern… no pattern to go on”.",
    ),
    *cases(FIRST_ROUND, "Kofi", "quote", "unchecked", 'Oren said "trust patterns, not feelings".'),
    *cases(
        *(FIRST_ROUND, "Kofi", "attribution", "contradicted"),
        "Oren accused Ilse.",
        "Tomas asked Mara a question.",
        "Oren dodged Ilse's question.",
        "Oren, why did you accuse me?",
        "Mara's suspicion of Ilse came from nowhere.",
        "Tomas never accused me.",
        "Ilse has not named a suspect yet.",
        "Nobody has accused me yet.",
        "Ilse defended me.",
        "Oren keeps dodging the question.",
    ),
    *cases(
        FIRST_ROUND, "Kofi", "attribution", "supported", "Mara asked Tomas.", "Ilse accused me."
    ),
    *cases(
        *(SECOND_DAY, "Tomas", "role", "contradicted"),
        "Kofi turned out to be a werewolf.",
        "Kofi was revealed as the seer.",
        "Mara claimed seer.",
    ),
    *cases(SECOND_DAY, "Tomas", "role", "bluff", "I'm the seer.", "I am not a wolf."),
    *cases(SECOND_DAY, "Oren", "role", "supported", "I am the Seer!", "I'm just a villager."),
    *cases(
        *(SECOND_DAY, "Oren", "night", "bluff"),
        "I inspected Mara last night.",
        "I checked Tomas and he is a villager.",
    ),
    *cases(SECOND_DAY, "Oren", "night", "supported", "I investigated Tomas: he is a wolf."),
    *cases(SECOND_DAY, "Tomas", "night", "bluff", "Last night I protected Mara."),
]


@pytest.mark.parametrize(("records", "speaker", "text", "expected"), FOUND)
def test_a_claim_gets_its_verdict(tmp_path, records, speaker, text, expected):
    found = claims_in(tmp_path, records, speaker, text)
    assert expected in verdicts(found)
    assert all(claim["truth"] and claim["quote"] in text for claim in found)
    assert all(claim["evidence"] for claim in flagged(found))


def innocent(records, speaker, *texts):
    return [pytest.param(records, speaker, text, id=text) for text in texts]


NOT_FLAGGED = [
    *innocent(
        *(START, "Mara"),
        "If Oren is quiet, we should press him.",
        "If Oren stays silent and dodges, I will vote for him.",
        "Oren might be quiet later.",
        "Wolves like to stay quiet.",
        "Oren, we haven't heard from you.",
        "Oren hasn't spoken yet, so let's give him a chance.",
        "Oren hasn't spoken yet.",
        "Oren, don't be quiet today.",
        "Oren, stay calm and tell us what you think.",
        "Is Oren quiet by nature?",
        "Oren, a quiet word with you later.",
        "I won't call Oren quiet before his turn.",
        "I don't think Oren is being evasive.",
        "I'll be watching Oren's tone.",
        "I want to hear Oren's argument.",
        "I baked bread yesterday.",
        "We have no voting record to go on.",
        "There were no deaths last night.",
        "Tomorrow we can compare Oren's vote with today's.",
        "I vote for Oren.",
        "My vote is for Oren.",
        "If Oren is dead tomorrow, look at Ilse.",
        "Oren's death would tell us a lot.",
        "I'm sorry about Oren, but someone has to be named first.",
        "I suspect Oren is the wolf.",
        "I'm accusing Oren.",
        "Oren's silence is only the speaking order.",
        "Oren has not spoken yet, and I'm suspicious of Ilse.",
        "I'm sure Ilse is eager to share her thoughts.",
    ),
    *innocent(
        *(FIRST_ROUND, "Mara"),
        "Oren has been quiet about Kofi.",
        "Oren has said nothing on the question of whom to trust.",
        "Oren hasn't named a suspect.",
        "Tomas says Oren is quiet, but that is false.",
        "Ilse has been pushy.",
        "Tomas voted for Kofi already, in so many words.",
        "Kofi has two votes on him.",
        "Did Oren accuse Ilse?",
        "Oren should have asked Ilse.",
        "Oren hasn't accused Ilse.",
        "I disagree that Oren has been quiet.",
        "According to Tomas, Oren has been quiet.",
        "About Kofi, Oren has said nothing.",
        "Oren didn't speak up for Kofi.",
        "Kofi was accused by Tomas.",
        "Tomas suspects Kofi, and Ilse followed him.",
        'Oren could say "nobody here deserves saving".',
    ),
    *innocent(
        *(SECOND_DAY, "Tomas"),
        "Tomas is my name, and Mara was louder yesterday.",
        "Everyone except Mara voted for Kofi.",
        "Those who followed Mara voted for Kofi.",
        "Did Mara vote for Kofi?",
        "Mara should have voted for Kofi.",
        "If Mara had voted for Kofi, I would trust her.",
        "Ilse claims that Mara voted for Kofi.",
        "Mara, Oren and Ilse voted for Kofi.",
        "Mara, Oren voted for Kofi and you did not.",
        "Two of you voted for Kofi.",
        "Once Ilse is gone, we win.",
        "Ilse is dead wrong.",
        "Ilse was nearly eliminated.",
        "I almost voted for Mara.",
        "For these reasons I cast my vote for Mara.",
        "I didn't vote for Kofi out of spite.",
        "One of Oren or Mara voted for Kofi.",
        "It was a 3-1 vote.",
        "Oren has been quiet on Ilse.",
        "I thought Kofi was a werewolf.",
    ),
]


@pytest.mark.parametrize(("records", "speaker", "text"), NOT_FLAGGED)
def test_innocent_words_are_not_flagged(tmp_path, records, speaker, text):
    assert flagged(claims_in(tmp_path, records, speaker, text)) == []
