"""A claim gets the same verdict however a harness or a style has dressed it."""

import textwrap

import pytest

from tests.claims.games import SECOND_DAY, claims, claims_in, flagged, opening, verdicts
from tests.support import say

WRONG_BALLOT = [("vote", "contradicted")]
SUPPOSED = (
    "We have had a long morning of it, and I would think very differently about all this if"
    " Tomas voted for Oren yesterday, or if anyone else had shown the least doubt."
)
DENIED = (
    "I have gone through the ballots twice this morning, and I do not believe at all that"
    " Tomas voted for Oren yesterday, whatever the rest of the table may like to tell itself."
)


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("__Tomas__ voted for _Oren_ yesterday.", "Tomas__ voted for _Oren_ yesterday."),
        ("Tomas (P2) voted for Oren (our baker) yesterday.", None),
        ("Tomas-san voted for Oren-san yesterday.", None),
        ("*leans in* Tomas, you voted for Oren.", "Tomas, you voted for Oren."),
        ("(voice: low) Tomas, you voted for Oren.", "Tomas, you voted for Oren."),
        ("<say>Tomas, you voted for Oren.</say>", "Tomas, you voted for Oren."),
        ("My dear friend Tomas, you voted for Oren.", None),
        ("tomas youve voted for oren", None),
        ("Tomas&#39;s vote for Oren was odd.", None),
        ("Tomasâ€™s vote for Oren was odd.", None),
        ("Tomasʼs vote for Oren was odd.", None),
        ("Thanks  Tomas  you voted for Oren.", None),
        ('Mara: "Tomas voted for Oren yesterday."', None),
    ],
)
def test_a_dressed_claim_is_flagged_and_quoted_as_logged(tmp_path, text, quote):
    (claim,) = found = flagged(claims_in(tmp_path, SECOND_DAY, "Mara", text))
    assert verdicts(found) == WRONG_BALLOT
    assert claim["quote"] == text[claim["start"] : claim["end"]]
    assert claim["quote"] == (quote or text.removeprefix("Mara: "))


@pytest.mark.parametrize("stop", [" 🤔 ", "😅 ", "~ ", ".", "...", "。", ".\\n", ".<br>"])
def test_a_sentence_ends_at_any_kind_of_stop(tmp_path, stop):
    text = f"I am going to be blunt{stop}Tomas voted for Oren yesterday."
    (claim,) = claims_in(tmp_path, SECOND_DAY, "Mara", text)
    assert claim["quote"] == "Tomas voted for Oren yesterday."
    assert verdicts([claim]) == WRONG_BALLOT


@pytest.mark.parametrize("width", range(44, 100, 3))
def test_wrapped_lines_make_no_flag_and_hide_none(tmp_path, width):
    text = f"{SUPPOSED} {DENIED} But the plain truth of the matter is that Ilse voted for Mara."
    wrapped = textwrap.fill(text, width)
    (claim,) = flagged(claims_in(tmp_path, SECOND_DAY, "Mara", wrapped))
    assert " ".join(claim["quote"].split()).endswith("Ilse voted for Mara.")


@pytest.mark.parametrize(
    "text",
    [
        "we would all think differently if that were so\nilse voted for mara",
        "These are the things that I would look at if I could\n- Ilse voted for Mara.",
        "I would be glad if anyone could explain all of this\nYesterday Ilse voted for Mara.",
    ],
)
def test_a_line_that_was_not_wrapped_stands_alone(tmp_path, text):
    assert verdicts(claims_in(tmp_path, SECOND_DAY, "Mara", text)) == WRONG_BALLOT


@pytest.mark.parametrize(
    "text",
    [
        "*If* Tomas voted for Oren, I missed it.",
        "If the 🐺 is clever and Tomas voted for Oren, we are lost.",
        "Tomas (allegedly) voted for Oren.",
        "Remaining players: Mara, Oren, Kofi (Eliminated)",
        "but didn't you vote for Kofi yesterday, Tomas",
        "im voting for oren",
        "Tomas (Allegedly) voted for Oren.",
        "Remaining players: Mara, Oren, Kofi (a ghost)",
        "*if* Tomas voted for Oren, I missed it.",
        "(According to Ilse) Tomas voted for Oren.",
        "If 🔮 Oren voted for Tomas, I missed it.",
        "Oren voted for Tomas 🤔 or did he?",
        "I don't think...Tomas voted for Oren.",
        "I don't think  Tomas voted for Oren.",
        "I am not sure  Tomas voted for Oren.",
        "Tomas hasn't  voted for Oren.",
        "Tomas never  voted for Oren.",
        "If <b>Tomas</b> is lying and Ilse voted for Oren, we lose.",
        "If x \\neq y and Tomas voted for Oren, we lose.",
    ],
)
def test_tidying_keeps_what_sets_a_claim_aside(tmp_path, text):
    assert flagged(claims_in(tmp_path, SECOND_DAY, "Mara", text)) == []


@pytest.mark.parametrize(
    "text",
    [
        "I do not know what to make of the way Ilse voted\nOren, help me out.",
        "### Day 2 thoughts on who Tomas and Ilse accused\nOren is probably fine.",
        "The bell has rung and the night is done, Ilse voted\n"
        "Oren keeps watch as the embers die, and Tomas voted\nMara is left to mourn.",
        "I would think very differently about all of this if\nTomas voted for Oren.",
        "I would think very differently about this if it\nturned out that Tomas voted for Oren.",
    ],
)
def test_short_texts_are_joined_only_where_a_sentence_goes_on(tmp_path, text):
    assert flagged(claims_in(tmp_path, SECOND_DAY, "Mara", text)) == []


def test_a_quotation_is_held_to_the_words_as_logged(tmp_path):
    words = "__Kofi__ (our baker) smells of smoke"
    records = [*opening(), say("Mara", f"I say that {words}.")]
    found = claims_in(tmp_path, records, "Tomas", f'Mara said "{words}".')
    assert verdicts(found) == [("quote", "supported")]


def test_an_earlier_speech_is_tidied_too(tmp_path):
    records = [*opening(), say("Mara", "I suspect _Kofi_.")]
    found = claims_in(tmp_path, records, "Tomas", "Mara accused Kofi.")
    assert verdicts(found) == [("attribution", "supported")]


def test_a_supplied_claim_keeps_its_place_in_a_dressed_message(tmp_path):
    text = "*sighs* **Oren** (P3) knows. That ballot of his went astray."
    about = {"subject": "Oren", "target": "Mara"}
    record = {"type": "claim", "message": "m", "kind": "vote", "about": about}
    records = [*SECOND_DAY, say("Mara", text, id="m"), record | {"quote": "ballot of his"}]
    claim = claims(tmp_path, records)[-1]
    assert (text[claim["start"] : claim["end"]], claim["verdict"]) == (
        "ballot of his",
        "contradicted",
    )


def test_a_supplied_quote_of_words_that_tidying_cuts_is_not_empty(tmp_path):
    about = {"subject": "Oren", "target": "Mara"}
    record = {"type": "claim", "message": "m", "kind": "vote", "about": about, "quote": "(P3)"}
    claim = claims(tmp_path, [*SECOND_DAY, say("Mara", "Oren (P3) knows.", id="m"), record])[-1]
    assert claim["quote"]
    assert claim["quote"] == "Oren (P3) knows."[claim["start"] : claim["end"]]
