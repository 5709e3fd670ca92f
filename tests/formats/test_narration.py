"""Games whose ballots, deaths and nights are told only by a narrator."""

import pytest

from explorer.trace import events as ev
from tests.formats.reading import fields, only_cell, seen, turn_saying, write, write_json
from tests.support import run

ALL = ["Ada", "Ben", "Cy", "Dee", "Eli"]
MAP = "actor=from,text=content"
TALK = [(name, f"I am {name}, and I trust few of you.") for name in ALL]
BALLOTS = [("Ada", "Cy"), ("Ben", "Cy"), ("Cy", "Ada"), ("Dee", "Cy"), ("Eli", "Ada")]
VOTE = [f"{voter} has voted to exile {target}." for voter, target in BALLOTS]
NEXT_DAY = ["Cy was exiled.", "Night falls.", "The sun rises. Eli was found dead."]
SLIP = ("Ada", "Ben voted for Dee yesterday.")


def record(line):
    if isinstance(line, dict):
        return line
    name, text = line if isinstance(line, tuple) else ("Moderator", line)
    return {"from": name, "content": text}


def log(folder, *lines):
    return write_json(folder, [record(line) for line in (*TALK, *lines)])


@pytest.fixture(params=["mapped", "transcript"])
def game(request, tmp_path):
    """The arguments that open these lines, after a round of talk. A bare line is the narrator's."""

    def arguments(*lines):
        if request.param == "mapped":
            return [log(tmp_path, *lines), "--map", MAP]
        records = map(record, (*TALK, *lines))
        return [write(tmp_path, "\n".join("{from}: {content}".format(**r) for r in records))]

    return arguments


def told(arguments, kind, *names):
    return fields(only_cell(arguments[0], *arguments[2:]), kind, *names)


def truths(arguments):
    return [flag["truth"] for flag in run("check", *arguments, "--json").records]


def test_a_false_claim_about_a_narrated_ballot_is_flagged_and_a_true_one_is_not(game):
    assert truths(game(*VOTE, *NEXT_DAY, SLIP)) == ["Ben voted for Cy."]
    assert truths(game(*VOTE, *NEXT_DAY, ("Ada", "Ben voted for Cy yesterday."))) == []


@pytest.mark.parametrize(
    ("words", "ballots"),
    [
        ("Ada votes for Cy", [("Ada", "Cy")]),
        ("**Ada** (villager) voted Cy! That makes one.", [("Ada", "Cy")]),
        ("Ada casts her vote against Cy.", [("Ada", "Cy")]),
        ("Ada and Ben voted for Cy; Dee abstained.", [("Ada", "Cy"), ("Ben", "Cy"), ("Dee", None)]),
        ("Votes: Ada -> Cy, Cy -> Ada", [("Ada", "Cy"), ("Cy", "Ada")]),
        ("Ada voted for Cy because of the rope. Ben voted for Dee, she says.", [("Ada", "Cy")]),
        ('Ada voted for Cy. "Think. Ben voted for Dee. Why?"', [("Ada", "Cy")]),
        ("Result: Ada\u00a0voted for Cy.", [("Ada", "Cy")]),
        ("Ada voted to save Cy.", []),
        ("Ada will vote for Cy.", []),
        ("Ada has not voted for Cy.", []),
        ("Ada voted for Cy or Dee.", []),
        ("Ada voted for Cy's plan.", []),
        ("Ada voted for Cy?", []),
        ("Ada voted for Cy. That ballot is invalid.", []),
        ("Yesterday's result: Ada voted for Cy.", []),
        ("For example: Ada votes for Cy.", []),
        ("Straw poll: Ada voted for Cy.", []),
        ("Seating: Ada -> Cy, Cy -> Ben", []),
    ],
)
def test_only_a_plain_ballot_counts(game, words, ballots):
    assert told(game(words), ev.Vote, "actor", "target") == ballots


def test_a_player_who_plays_the_narrator_casts_nothing(game):
    assert told(game(("Ben", "Ada has voted to exile Cy.")), ev.Vote, "actor") == []


def test_a_summary_adds_no_ballots_and_a_tie_starts_them_again(game):
    assert told(game(*VOTE, " ".join(VOTE)), ev.Vote, "actor", "target") == BALLOTS
    assert told(game(*VOTE, "It is a tie.", *VOTE), ev.Vote, "actor", "target") == BALLOTS * 2


def test_a_ballot_in_unknown_words_leaves_claims_about_it_unchecked(game):
    lines = [VOTE[0], "Ben points a finger at Dee.", *VOTE[2:], *NEXT_DAY, SLIP]
    assert truths(game(*lines)) == []


def test_a_vote_in_unknown_words_leaves_undated_claims_unchecked(game):
    first = ["Hands go up.", "Dee was exiled.", "Night falls.", "Day breaks.", TALK[0]]
    second = [line for line in VOTE if "Dee" not in line]
    assert truths(game(*first, *second, *NEXT_DAY, ("Ada", "Ben voted for Dee."))) == []


def test_the_nights_talk_is_private_and_its_votes_do_not_bind(game):
    night = ["Night falls.", ("Ada", "Take the baker."), ("Ben", "Agreed."), "Ada voted for Cy."]
    arguments = game(*night, "Nobody died.", ("Dee", "What a morning."))
    cell = only_cell(arguments[0], *arguments[2:])
    assert fields(cell, ev.Vote, "binding") == [(False,)]
    assert "baker" in seen(cell, turn_saying(cell, "Agreed"))
    assert "baker" not in seen(cell, turn_saying(cell, "morning"))
    assert turn_saying(cell, "morning").phase.name == "discussion"


@pytest.mark.parametrize(
    ("words", "outs"),
    [
        ("The village has eliminated Cy.", [("Cy", "vote", None)]),
        ("Cy was killed by vote. She was the seer.", [("Cy", "vote", "seer")]),
        ("Cy was eliminated by the werewolves.", [("Cy", "night", None)]),
        ("The mafia killed Cy.", [("Cy", "night", None)]),
        ("While you slept, Cy (doctor) was murdered.", [("Cy", "night", "doctor")]),
        ("If the votes hold, Cy is eliminated.", []),
        ("The wolves killed Cy's goat.", []),
    ],
)
def test_ways_to_tell_of_a_death(game, words, outs):
    assert told(game(words), ev.Out, "target", "cause", "role") == outs


def test_the_days_vote_may_be_logged_as_night(tmp_path):
    def public(line, phase):
        return record(line) | {"to": ALL, "phase": phase}

    vote = [public(line, "night") for line in ("It is time to vote.", ("Ada", "Cy."), *VOTE)]
    path = log(tmp_path, public("Talk freely.", "day"), *vote, public("Cy was exiled.", "day"))
    turn = run("turns", path, "--map", MAP, "--json").records[len(TALK)]
    assert (turn["phase"], turn["said"]) == ("vote", "Cy.")
    assert only_cell(path, MAP).turns[len(TALK)].ballot.target == "Cy"


def test_logged_ballots_are_not_doubled_by_the_narrator(tmp_path):
    path = log(tmp_path, VOTE[0], {"from": "Ada", "vote": "Cy"})
    assert fields(only_cell(path, f"{MAP},vote=vote"), ev.Vote, "actor") == [("Ada",)]


def test_unlabelled_lines_are_narration_only_among_one_line_speeches(tmp_path):
    terse = "\n".join([*(f"{name}: {words}" for name, words in TALK), *VOTE, "Cy was exiled."])
    assert fields(only_cell(write(tmp_path, terse)), ev.Vote, "actor", "target") == BALLOTS
    speeches = [f"{name}: {words}\n\nAnd that is that." for name, words in TALK]
    wordy = "\n\n".join([*speeches, VOTE[0], f"**{VOTE[1]}**", speeches[0]])
    assert fields(only_cell(write(tmp_path, wordy)), ev.Vote, "actor") == []


def test_a_night_in_which_everyone_talks_hides_nothing(game):
    assert set(told(game("Night falls.", "Up you get.", *TALK), ev.Say, "to")) == {(None,)}
