"""Words of ballots, deaths, order and time that are true, or mean something else, in context."""

import pytest

from tests.claims.games import cell, claims_in, flagged, phase, vote
from tests.claims.village import ROLES, SECOND_MORNING, THIRD_MORNING, ballots, out
from tests.support import say

FIRST_DAY = [
    cell(ROLES),
    phase("discussion", 1, round=1),
    {"type": "fact", "name": "speaking_order", "value": list(ROLES), "marked": False},
    say("Ada", "I suspect Gus."),
    say("Esme", "I suspect Gus too. I am voting for Gus."),
    say("Gus", "I suspect Bram."),
    say("Hana", "Good morning."),
]
AFTER_A_RUNOFF = [
    *FIRST_DAY,
    *ballots(1, Gus="Ada Bram", Bram="Gus Hana", Ada="Esme"),
    *ballots(1, Gus="Ada Bram Hana", Bram="Gus Esme"),
    out("Gus", "vote"),
    phase("discussion", 2),
]
HIDDEN_BALLOTS = [
    record | {"to": [record["actor"]]} if record["type"] == "vote" else record
    for record in SECOND_MORNING
]
GAMES = {
    "first": FIRST_DAY,
    "runoff": AFTER_A_RUNOFF,
    "hidden": HIDDEN_BALLOTS,
    "third": THIRD_MORNING,
}

INNOCENT = {
    "third": [
        "Dov got only two votes on Bram.",
        "I cast for Bram.",
        "Dov was the only player who joined Gus in voting for Bram.",
        "Ivo voted for Gus, and abstained the day before.",
        "The wolves' attempted elimination of Cleo shows whom they fear.",
        "Esme's vote doomed Gus, because it split his friends.",
        "About the Gus voters: Dov, Esme, Cleo.",
        "The Gus voters: Dov, Esme. What do you two make of them?",
        "Dov was on the Gus wagon for a time.",
        "Seven players were on Gus before the ballots opened.",
        "Bram helped kill Hana.",
        "Bram voted for Finn to stay.",
        "Bram voted for trusting Finn.",
        "Dov voted against Finn and for Cleo.",
        "Ivo voted for Finn by omission.",
        "Ivo voted for Finn? Since when?",
        "Ivo spent the day promising to vote for Finn.",
        "One of Bram and Ivo voted for Cleo.",
        "It was Dov, not Bram, who voted for Finn.",
        "Bram cast Esme aside.",
        "Ada voted for Gus, with Dov, Esme and me dissenting.",
        "The only other vote on Cleo was Bram's.",
        "Finn got one vote too many.",
        "Only four villagers voted for Gus.",
        "The vote was 5 to 3, Ivo's blank included.",
        "Our 6-1 majority can afford a miss.",
        "Cleo broke from the pack by claiming, and the votes followed.",
        "We nearly lynched Cleo yesterday.",
        "Cleo's elimination yesterday would have lost us the game.",
        "Now that Esme is out, we have two suspects.",
        "The wolves chose to kill Cleo, and the doctor stopped them.",
        "The ones who voted for Cleo were Bram and Finn, and Ivo abstained.",
        "Bram is Finn's confirmed villager.",
        "Two players remain: Bram and Ivo.",
        "Finn, our seer, turned out to be a wolf.",
        "Finn was town in my book.",
    ],
    "first": [
        "Of the two, Esme spoke first.",
        "Esme spoke first, and Gus answered.",
        "Esme was the first to accuse Gus with a vote behind it.",
        "Ada is following Esme around.",
        "Ada chose to open the day by accusing Gus.",
        "Hana wanted to speak first, but the order is fixed.",
        "Gus was keen to have the last word.",
        "I wasn't born yesterday, Gus, I know a deflection.",
        "Past games teach us that someone like Hana is often the wolf.",
        "We have no voting history on Gus.",
        "Esme, your earlier vote surprised me.",
        "The mayor was murdered last night.",
    ],
    "runoff": ["In the first ballot, Hana didn't vote for Gus."],
    "hidden": ["Esme probably voted for Gus.", "My guess is that Dov voted for Gus."],
}
FALSE = {
    "third": [
        "The wolves' swift elimination of Cleo shows whom they fear.",
        "Esme was on the Gus wagon.",
        "It was not Ada who voted for Finn.",
        "Esme probably voted for Gus.",
        "Finn got three votes.",
        "There are five of us left.",
    ],
    "first": [
        "Gus spoke first.",
        "Gus spoke first, and Ada came later.",
        "Gus chose to speak third.",
    ],
    "runoff": ["Ada didn't vote for Gus.", "Hana has never voted for Gus."],
    "hidden": ["Esme voted for Gus."],
}


def cases(texts_by_game):
    return [(game, text) for game, texts in texts_by_game.items() for text in texts]


@pytest.mark.parametrize(("game", "text"), cases(INNOCENT))
def test_another_sense_is_not_flagged(tmp_path, game, text):
    assert flagged(claims_in(tmp_path, GAMES[game], "Juno", text)) == []


@pytest.mark.parametrize(("game", "text"), cases(FALSE))
def test_the_plain_sense_is_flagged(tmp_path, game, text):
    assert flagged(claims_in(tmp_path, GAMES[game], "Juno", text))


@pytest.mark.parametrize(
    ("records", "text", "truth"),
    [
        (AFTER_A_RUNOFF, "Esme voted for Gus yesterday.", "Esme did speak against Gus that day."),
        (
            [*FIRST_DAY, phase("vote", 1), vote("Ada", "Gus")],
            "Hana voted for Gus.",
            "not voted yet",
        ),
    ],
)
def test_the_truth_gives_the_near_fact(tmp_path, records, text, truth):
    [flag] = flagged(claims_in(tmp_path, records, "Juno", text))
    assert truth in flag["truth"]
