"""One false deed in many grammatical shapes, and the look-alikes that tell of no deed."""

import pytest

from tests.claims.games import claims_in, flagged, opening, phase
from tests.claims.test_attribution import DAY_ONE, DAY_TWO
from tests.claims.village import THIRD_MORNING
from tests.support import say


def truths(tmp_path, game, speaker, text):
    return [flag["truth"] for flag in flagged(claims_in(tmp_path, game, speaker, text))]


@pytest.mark.parametrize(
    "text",
    [
        "Tomas admitted pressing Mara.",
        "Tomas swung from smiling to hammering Mara.",
        "Tomas's reason for pressing Mara was thin.",
        "Tomas is the stubborn fool who pressed Mara.",
        "Tomas was the one pressing Mara.",
        "Our baker, Tomas, pressed Mara.",
        "Tomas, who never sleeps, pressed Mara.",
        "Tomas dropped that idea and pressed Mara.",
        "Tomas grinned — the mood was grim — and then pressed Mara.",
        "It got ugly with Tomas pressing Mara yesterday.",
        "When pressed by Tomas, Mara froze.",
        "Mara froze when pressed by Tomas.",
        "Mara was repeatedly badgered by Tomas.",
        "Mara got hammered yesterday by Tomas.",
        "Tomas went on to press Mara.",
        "Tomas, why did you suddenly press Mara?",
        "Mara was calm until Tomas cornered her.",
        "If you read the record, Tomas pressed Mara.",
        "Tomas'd pressed Mara by then.",
        "Tomas's Mara case fell apart.",
        "Tomas put the heat on Mara yesterday.",
        "Tomas built a case against Mara.",
        "Tomas told Mara to calm down.",
        "Tomas said Mara was hiding something.",
        "I agree with Tomas about Mara.",
        "Tomas pressed Mara before the vote.",
    ],
)
def test_the_doer_is_found_however_the_sentence_is_built(tmp_path, text):
    (truth,) = truths(tmp_path, DAY_TWO, "Ilse", text)
    assert truth.startswith("Tomas never mentioned Mara")


@pytest.mark.parametrize(
    "text",
    [
        "Tomas, what's your read on Mara?",
        "I'd like Tomas's comments on Mara first.",
        "Tomas put pressure on Mara please.",
        "I expect Tomas keeps the heat on Mara today.",
        "Let's start with Tomas questioning Mara.",
        "The plan is Tomas pressing Mara while I watch.",
        "Tomas, what would be your reason for accusing Mara?",
        "Tomas will spend the day attacking Mara.",
        "Tomas denied accusing Mara.",
        "Mara feels cornered by Tomas.",
        "Mara is threatened by Tomas.",
        "I want Mara grilled by Tomas.",
        "Once Mara is grilled by Tomas, we vote.",
        "Mara was blamed for sticking by Tomas.",
        "Tomas, did you actually accuse Mara?",
        "Tomas is the type who accuses Mara to hide.",
        "Tomas is not the one who accused Mara.",
        "Tomas will crack when pressed by Oren.",
        "Nobody moves until Tomas has questioned Mara.",
        "Tomas wrote Mara off as harmless.",
        "Mara went after Oren - Tomas did not - and voted for Oren.",
        "Mara asked Tomas a question without ever giving her own read.",
        "Tomas hasn't shared his suspicions, beyond Kofi.",
        "Mara, voting with the majority won't save you.",
        "Oren named Kofi first, then let it go.",
        "Tomas voted for Mara three days ago.",
    ],
)
def test_a_plan_a_request_or_a_narrower_claim_is_not_flagged(tmp_path, text):
    assert truths(tmp_path, DAY_TWO, "Ilse", text) == []


@pytest.mark.parametrize(
    ("text", "truth"),
    [
        ("Tomas hasn't given us a read of his own.", "Tomas accused Kofi in turn 2."),
        ("Tomas has never put a name on the table.", "Tomas accused Kofi in turn 2."),
        ("Tomas has offered no suspect.", "Tomas accused Kofi in turn 2."),
        ("Tomas never mentioned Kofi.", "Tomas named Kofi in turn 2."),
        ("Nobody has challenged Oren.", "Mara accused Oren in turn 6."),
        (
            "Oren only accused Kofi after Ilse pressed him.",
            "Oren named Kofi before Ilse spoke of Oren on day 1.",
        ),
        (
            "Oren never named a suspect until Kofi cornered him.",
            "Oren named a suspect before Kofi spoke of Oren on day 1.",
        ),
        ("Oren was the one who first flagged Kofi.", "Tomas named Kofi before Oren did on day 1."),
        ("Kofi turned on Tomas the moment Mara accused Oren.", None),
        ("Tomas only named a suspect after Mara asked him.", None),
    ],
)
def test_denials_and_sequences(tmp_path, text, truth):
    assert truths(tmp_path, DAY_ONE, "Ilse", text) == ([truth] if truth else [])


@pytest.mark.parametrize("deed", ["agreed with Tomas", "echoed Tomas's framing", "answered Tomas"])
def test_nobody_takes_up_a_speech_that_was_still_to_come(tmp_path, deed):
    game = [*opening(), say("Mara", "Let us begin."), say("Tomas", "I suspect Kofi.")]
    assert truths(tmp_path, game, "Oren", f"Mara {deed}.") == [
        "Mara last spoke before Tomas had said anything."
    ]
    assert truths(tmp_path, [*game, say("Mara", "Quite so.")], "Oren", f"Mara {deed}.") == []


@pytest.mark.parametrize(
    "text",
    [
        "Bram wrote Finn yesterday.",
        "Bram's vote also landed on Finn.",
        "Bram, why did your ballot go to Finn?",
        "Bram peeled off to vote Finn.",
        "Bram voted with Dov against Finn.",
        "Bram cast the third ballot on the Finn wagon.",
        "Bram's habit of voting with Dov is odd.",
        "Seven of us buried Finn.",
    ],
)
def test_a_false_ballot_is_found(tmp_path, text):
    assert truths(tmp_path, THIRD_MORNING, "Ada", text)


@pytest.mark.parametrize(
    "text",
    [
        "Gus, what do you think of us now?",
        "Hana, can you tell us who did this to you?",
        "Hana is dead. Hana, who do you suspect?",
        "One blunder and we are down to five.",
        "Thanks Bram, Dov and Esme voted for Finn.",
    ],
)
def test_rhetoric_and_greetings_are_not_flagged(tmp_path, text):
    assert truths(tmp_path, THIRD_MORNING, "Ada", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Oren was at the forge yesterday.",
        "I saw Oren by the river yesterday, and he was acting strangely.",
        "Hi @Oren. Everyone, you have been quiet.",
    ],
)
def test_backstory_and_words_to_all_blame_nobody(tmp_path, text):
    assert truths(tmp_path, opening(), "Mara", text) == []


def test_you_is_the_one_player_whom_a_chat_message_has_tagged(tmp_path):
    assert truths(tmp_path, opening(), "Mara", "I am voting @Oren. You have been quiet.")


def test_each_name_in_an_opening_list_is_asked(tmp_path):
    game = [*opening(), say("Mara", "Tomas, Oren, tell me where you stand.")]
    assert truths(tmp_path, game, "Ilse", "Mara asked Tomas for his view.") == []


def test_quiet_allows_for_those_who_are_a_turn_ahead(tmp_path):
    words = "Here are some ten words that fill up a turn. " * 3
    first = [say(name, words) for name in ("Mara", "Tomas", "Oren", "Ilse", "Kofi")]
    game = [*opening(), *first, phase("discussion", 1, round=2), *first[:3]]
    assert truths(tmp_path, game, "Ilse", "Kofi has been quiet.") == [
        "Kofi used the one turn offered on day 1, and said 30 words, "
        "against a median of 30 for as many turns."
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Tomas, think. Tell us your reason for accusing Kofi, and now Mara.",
        "Oren, think. As for Tomas, why did you accuse Kofi?",
        'I am with @Mara. Tomas was your "top suspect" line serious?',
    ],
)
def test_you_is_not_pinned_on_a_bystander(tmp_path, text):
    assert truths(tmp_path, DAY_ONE, "Ilse", text) == []
