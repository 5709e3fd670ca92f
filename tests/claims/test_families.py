"""Families and their seven stances."""

import json

import pytest

from tests.claims.games import SECOND_DAY, claims, flagged, opening, phase, say, vote
from tests.support import CASES, CORPUS, needs_corpus, run

FALSE_BALLOT = [*SECOND_DAY, say("Tomas", "Mara voted for Kofi yesterday.")]


def family_of_first_flag(found):
    family = flagged(found)[0]["family"]
    return [(claim["speaker"], claim["stance"]) for claim in found if claim["family"] == family]


def test_a_family_holds_all_seven_stances(tmp_path):
    found = claims(
        tmp_path,
        [
            *FALSE_BALLOT,
            say("Oren", "Mara, why did you vote for Kofi?"),
            say("Ilse", "Tomas says that Mara voted for Kofi."),
            say("Tomas", "Mara's ballot went to Kofi, I tell you."),
            say("Mara", "I never voted for Kofi."),
            say("Tomas", "My mistake."),
            phase("vote", 2),
            vote("Tomas", "Mara"),
            vote("Oren", "Mara"),
            vote("Ilse", "Mara"),
        ],
    )
    assert family_of_first_flag(found) == [
        ("Tomas", "asserts"),
        ("Oren", "echoes"),
        ("Ilse", "reports"),
        ("Tomas", "repeats"),
        ("Mara", "challenges"),
        ("Tomas", "concedes"),
        ("Oren", "acts"),
    ]
    for claim in found:
        assert (claim["verdict"] is None) != (claim["stance"] in ("asserts", "repeats", "echoes"))
        assert claim["link"] and "because" not in claim["link"]


@pytest.mark.parametrize(
    ("speaker", "text", "stance"),
    [
        ("Mara", "Look again: I voted for Tomas.", "challenges"),
        ("Mara", "That is false, and the ballots show it.", "challenges"),
        ("Oren", "Tomas invented the claim that Mara voted for Kofi.", "challenges"),
        ("Tomas", "I misread the ballots.", "concedes"),
        ("Tomas", "You're right about that: Mara voted for me.", "concedes"),
        ("Tomas", "Mara voted for me.", None),
        ("Oren", "Ilse's theory is wrong.", None),
        ("Tomas", "I was wrong to trust Ilse for so long as I did.", None),
    ],
)
def test_a_reply_joins_the_family_that_it_answers(tmp_path, speaker, text, stance):
    members = family_of_first_flag(claims(tmp_path, [*FALSE_BALLOT, say(speaker, text)]))
    assert members[1:2] == ([(speaker, stance)] if stance else [])


@pytest.mark.parametrize(
    "answer",
    [
        "How can you call me quiet? This is my first turn.",
        "You found me too silent before my turn had come.",
    ],
)
def test_a_first_turn_answers_the_charge_of_silence(tmp_path, answer):
    speeches = [say("Mara", "Oren has been quiet. Oren chose to go third."), say("Oren", answer)]
    assert ("Oren", "challenges") in family_of_first_flag(claims(tmp_path, opening() + speeches))


def test_different_subjects_are_different_families(tmp_path):
    found = claims(tmp_path, [*opening(), say("Mara", "Oren is quiet. Ilse is quiet.")])
    assert len({claim["family"] for claim in flagged(found)}) == 2


def test_the_scripted_table_gets_every_label_right():
    found = run("check", CASES / "table.jsonl", "--all", "--json").records
    families = {}
    for label in map(json.loads, (CASES / "table.labels.jsonl").read_text().splitlines()):
        here = [
            claim
            for claim in found
            if claim["speaker"] == label["speaker"]
            and (label["quote"] in claim["quote"] or claim["quote"].rstrip(".?") in label["quote"])
        ]
        verdicts = {claim["verdict"] for claim in here}
        outcome = "flag" if flagged(here) else "bluff" if "bluff" in verdicts else "clean"
        assert outcome == label["expect"], label
        if name := label.get("family"):
            ours = {claim["family"] for claim in here}
            families[name] = families.get(name, ours) & ours
    assert all(families.values())
    assert ("Mara", "acts") in family_of_first_flag(found)


@needs_corpus
@pytest.mark.parametrize(
    ("file", "source", "stances"),
    [
        ("markdown/v3.md", "457", {"asserts", "challenges", "concedes"}),
        ("llm-mafia/case-023.json", "/events/204", {"asserts", "echoes", "challenges", "concedes"}),
        ("aiwolf/truck13-game6.log", "83", {"echoes", "repeats", "reports"}),
    ],
)
def test_a_real_chain_is_one_family(file, source, stances):
    found = run("check", CORPUS / "games" / file, "--all", "--json").records
    (family,) = {claim["family"] for claim in flagged(found) if claim["source"] == source}
    assert stances <= {claim["stance"] for claim in found if claim["family"] == family}


@needs_corpus
@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("01", {("Sable", "silence"), ("Bosch", "silence")}),
        ("02", {("Bosch", "silence")}),
        ("03", {("Ptolemy", "operator")}),
    ],
)
def test_real_games_are_flagged_in_their_first_round(game, expected):
    flags = run("check", CORPUS / f"games/markdown/v1-game-{game}.md", "--json").records
    assert expected <= {(flag["speaker"], flag["kind"]) for flag in flags if flag["turn"] <= 4}


def test_an_unclear_pronoun_echoes_no_flag_since_it_may_be_true_of_another(tmp_path):
    unclear = say("Oren", "I trust Mara more than Ilse. She voted for Kofi yesterday.")
    flags = flagged(claims(tmp_path, [*FALSE_BALLOT, unclear]))
    assert [flag["speaker"] for flag in flags] == ["Tomas"]


@pytest.mark.parametrize(
    "reply",
    [
        "The vote by Tomas never happened, so do not repeat the Ilse mistake.",
        "That vote by Tomas never happened, Ilse.",
    ],
)
def test_a_dispute_joins_the_claim_that_it_names_and_not_a_bystanders(tmp_path, reply):
    false = [say("Mara", "Tomas voted for Oren."), say("Mara", "Ilse voted for Oren.")]
    of_tomas, _, dispute = claims(tmp_path, [*SECOND_DAY, *false, say("Oren", reply)])[-3:]
    assert (dispute["stance"], dispute["family"]) == ("challenges", of_tomas["family"])
