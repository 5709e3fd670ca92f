"""Ballots that are spoken or kept in a table, and deaths that stand beside a day's speeches."""

import pytest

from tests.formats.reading import write, write_json
from tests.support import run

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli"]
VOTES = {"Ada": "Ben", "Ben": "Ada", "Cy": "Ben", "Dee": "Ben", "Eli": "Ada"}
TRUE = "We voted Ben out yesterday, and Cy was killed last night. Eli voted for Ada."
FALSE = "Eli voted for Ben yesterday."


def talk(names, text="I trust few of you.", **more):
    return [{"speaker": name, "text": text, **more} for name in names]


def shown(path, kind, *names):
    ran = run("convert", path)
    assert ran.status == 0, ran.err
    return [tuple(map(each.get, names)) for each in ran.records if each["type"] == kind]


def ballots(path):
    cast = shown(path, "vote", "actor", "target", "binding")
    return {voter: target for voter, target, binding in cast if binding is not False}


def truths(path):
    return [flag["truth"] for flag in run("check", path, "--json").records]


@pytest.fixture(params=["log", "transcript"])
def vote(request, tmp_path):
    """A game in which these lines follow the call to vote."""

    def game(*lines, call="It is time to vote."):
        said = [*((name, "I trust few of you.") for name in NAMES), ("Host", call), *lines]
        if request.param == "log":
            return write_json(tmp_path, [{"from": name, "text": text} for name, text in said])
        return write(tmp_path, "\n".join(f"{name}: {text}" for name, text in said))

    return game


@pytest.mark.parametrize(
    ("words", "cast"),
    [
        ("VOTE: Ben", {"Ada": "Ben"}),
        ("I vote for Ben.", {"Ada": "Ben"}),
        ("Ben", {"Ada": "Ben"}),
        ("He lied twice. **Vote: [Ben]**", {"Ada": "Ben"}),
        ("I'm voting for Ben because he lied. Cy is fine.", {"Ada": "Ben"}),
        ("VOTE: NOONE", {"Ada": None}),
        ("I vote for Ben. Wait, make that Cy.", {}),
        ("I vote for Ben. I vote for Cy.", {}),
        ("I vote for Ben or Cy.", {}),
        ("I vote for Ben if Cy does.", {}),
        ("I voted for Ben yesterday.", {}),
        ("Should I vote for Ben?", {}),
        ("Ben?", {}),
        ("Vote for Ben, all of you!", {}),
    ],
)
def test_a_speech_in_a_vote_may_be_a_ballot(vote, words, cast):
    assert ballots(vote(("Ada", words))) == cast


def test_the_same_words_outside_a_vote_are_only_talk(vote):
    assert ballots(vote(("Ada", "VOTE: Ben"), call="Talk freely.")) == {}
    assert ballots(vote(("Host", "Ben was voted out."), ("Ben", "I vote for Ada."))) == {}


def test_the_narrators_count_overrules_what_was_said(vote):
    path = vote(("Ada", "I vote for Ben."), ("Host", "Ada voted for Cy."))
    assert shown(path, "vote", "target") == [("Cy",)]


def test_a_spoken_ballot_that_is_not_understood_accuses_nobody(vote):
    lines = [("Ada", "VOTE: Ben"), ("Eli", "The baker, I suppose."), ("Host", "Day 2 begins.")]
    assert truths(vote(*lines, ("Dee", FALSE))) == []


@pytest.mark.parametrize(("phase", "cast"), [("voting", VOTES), ("werewolf_vote", {})])
def test_the_phase_says_whether_a_spoken_ballot_binds(tmp_path, phase, cast):
    spoken = [talk([name], f"VOTE: {choice}", phase=phase)[0] for name, choice in VOTES.items()]
    assert ballots(write_json(tmp_path, talk(NAMES, phase="day") + spoken)) == cast


def two_days(tmp_path, first, second=None, last_words=TRUE):
    later = talk(["Ada", "Eli"]) + talk(["Dee"], last_words)
    days = [{"day": 1, "talk": talk(NAMES), **first}, {"day": 2, "talk": later, **(second or {})}]
    return write_json(tmp_path, {"days": days})


@pytest.mark.parametrize(
    "votes",
    [
        VOTES,
        {voter: {"target": target} for voter, target in VOTES.items()},
        [{"voter": voter, "target": target} for voter, target in VOTES.items()],
        {"Ben": ["Ada", "Cy", "Dee"], "Ada": ["Ben", "Eli"]},
    ],
)
def test_a_days_votes_and_deaths_are_read(tmp_path, votes):
    first = {"votes": votes, "eliminated": "Ben", "night": {"killed": "Cy"}}
    path = two_days(tmp_path, first)
    assert ballots(path) == VOTES
    assert shown(path, "out", "target", "cause") == [("Ben", "vote"), ("Cy", "night")]
    assert (truths(path), run("turns", path).err) == ([], "")
    assert truths(two_days(tmp_path, first, last_words=FALSE)) == ["Eli voted for Ada on day 1."]


def test_a_tally_gives_no_ballots(tmp_path):
    path = two_days(tmp_path, {"votes": {"Ben": 3, "Ada": 2}}, last_words=FALSE)
    assert (ballots(path), truths(path)) == ({}, [])


@pytest.mark.parametrize("votes", [{}, {"Ada": "Eli", "Dee": "Eli", "Eli": "Ada"}])
def test_a_night_may_open_its_day(tmp_path, votes):
    path = two_days(tmp_path, {"lynched": "Ben"}, {"night_kill": "Cy", "votes": votes})
    assert (shown(path, "out", "target"), truths(path)) == ([("Ben",), ("Cy",)], [])


def test_a_victim_who_speaks_again_is_neither_out_nor_surely_alive(tmp_path):
    path = two_days(tmp_path, {"night_kill": "Eli"}, last_words="Eli was killed last night.")
    assert (shown(path, "out", "target"), truths(path)) == ([], [])


def test_a_nights_votes_do_not_bind(tmp_path):
    days = [{"night": 1, "votes": {"Ben": "Cy"}}, {"day": 1, "talk": talk(NAMES * 2)}]
    assert ballots(write_json(tmp_path, {"log": days})) == {}


@pytest.mark.parametrize(("kind", "cast"), [("vote_result", VOTES), ("poll", {})])
def test_a_record_may_hold_all_the_votes(tmp_path, kind, cast):
    records = [*talk(NAMES * 2, type="talk"), {"type": kind, "votes": VOTES}]
    assert ballots(write_json(tmp_path, records)) == cast


def test_a_stored_map_reads_what_it_names_and_no_more(tmp_path):
    path = two_days(tmp_path, {"picks": VOTES, "votes": VOTES})
    spec = "records=days.*.talk,actor=speaker,text=text"
    assert '"vote"' not in run("convert", path, "--map", spec).out
    assert '"vote"' in run("convert", path, "--map", f"{spec},votes=picks").out


def test_games_of_several_days_stay_apart(tmp_path):
    game = {"game": {"players": NAMES, "log": [{"day": 1, "talk": talk(NAMES * 2)}]}}
    assert shown(write_json(tmp_path, [game, game]), "cell", "name") == [("0",), ("1",)]


def test_the_phase_may_also_be_the_type(tmp_path):
    cast = [{"phase": "day_vote", "speaker": name, "vote": pick} for name, pick in VOTES.items()]
    out = {"phase": "day_elimination", "target": "Ben"}
    path = write_json(tmp_path, [*talk(NAMES * 2, phase="day_talk"), *cast, out])
    assert shown(path, "out", "target", "cause") == [("Ben", "vote")]


def test_thoughts_that_outnumber_the_speeches_are_not_taken_for_them(tmp_path):
    log = {"thought_log": talk(NAMES * 3, "Hush."), "public_log": talk(NAMES * 2, "Hello.")}
    assert set(shown(write_json(tmp_path, log), "say", "text")) == {("Hello.",)}
