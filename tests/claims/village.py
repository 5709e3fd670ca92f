"""A game of ten on the morning of day 3, with two votes, a kill and a save behind it."""

from tests.claims.games import cell, phase, vote
from tests.support import say

ROLES = dict.fromkeys(["Ada", "Esme", "Gus", "Hana", "Ivo", "Juno"], "villager") | {
    "Bram": "werewolf",
    "Finn": "werewolf",
    "Cleo": "seer",
    "Dov": "doctor",
}


def ballots(day, **voters_by_target):
    cast = [
        vote(voter, None if target == "nobody" else target, blind=f"v{day}")
        for target, voters in voters_by_target.items()
        for voter in voters.split()
    ]
    return [phase("vote", day), *cast]


def out(target, cause):
    return {"type": "out", "target": target, "cause": cause, "role": ROLES[target]}


def act(actor, verb, target, result=None):
    return {"type": "act", "actor": actor, "verb": verb, "target": target, "result": result}


SECOND_MORNING = [
    cell(ROLES),
    phase("discussion", 1),
    *(say(name, "Good morning, let us think this through.") for name in ROLES),
    say("Dov", "I suspect Gus a little. Would the seer please speak up?"),
    *ballots(1, Gus="Ada Bram Cleo Finn Hana Ivo", Bram="Dov Gus", Ada="Esme", Esme="Juno"),
    out("Gus", "vote"),
    phase("night", 1),
    act("Cleo", "inspect", "Finn", "werewolf"),
    act("Dov", "protect", "Ada"),
    out("Hana", "night"),
    phase("discussion", 2),
]
THIRD_MORNING = [
    *SECOND_MORNING,
    say("Cleo", "I am the seer. I checked Finn last night and he is a werewolf."),
    say("Finn", "No, I am the seer. I divined Bram as human."),
    *ballots(2, Finn="Ada Cleo Dov Esme Juno", Cleo="Bram Finn", nobody="Ivo"),
    out("Finn", "vote"),
    phase("night", 2),
    act("Cleo", "inspect", "Esme", "villager"),
    act("Dov", "protect", "Cleo"),
    {"type": "fact", "name": "saved", "value": "Cleo"},
    phase("discussion", 3),
    say("Cleo", "Last night I inspected Esme, who is a villager."),
]
