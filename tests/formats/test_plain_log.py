"""A user's own log, opened with no options."""

import csv
import re

import pytest

from explorer.trace import events as ev
from tests.formats.reading import fields, only_cell, seen, turn_saying, write, write_json
from tests.support import run, write_jsonl

TALK = [("Ada", "I heard a splash."), ("Ben", 'A 7" hat,\nI fear.'), ("Cy", "Hm."), ("Ada", "Oh.")]


def rows(speaker="speaker", text="message", **more):
    return [{speaker: name, text: words, **more} for name, words in TALK]


def script(path, *options):
    turns = run("turns", path, "--json", *options).records
    return [(turn["speaker"], turn["said"]) for turn in turns]


def suggested_map(path):
    ran = run("turns", path)
    assert ran.status == 2
    return re.search(r"--map '?([^\s']+)", ran.err)[1]


@pytest.mark.parametrize(
    "records",
    [
        rows(day=1),
        rows("player", "content", round="round-1"),
        rows("agent_name", "text", type="TextMessage"),
        rows("playerId", "utterance", day="Monday"),
        rows(text="content", role="assistant"),
        rows(day=float("nan"), to=float("nan")),
    ],
)
def test_plain_keys_open_as_lines_as_a_list_and_under_a_key(tmp_path, records):
    assert script(write_jsonl(tmp_path / "a.jsonl", records)) == TALK
    assert script(write_json(tmp_path, records)) == TALK
    assert script(write_json(tmp_path, {"seed": 1, "log": records})) == TALK


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_opens(tmp_path, delimiter):
    with (tmp_path / "game.csv").open("w", newline="") as file:
        table = [["Harbour game"], ["Day", "Speaker", "Message"], *([2, *row] for row in TALK)]
        csv.writer(file, delimiter=delimiter).writerows(table)
    turns = run("turns", tmp_path / "game.csv", "--json").records
    assert [(turn["speaker"], turn["said"]) for turn in turns] == TALK
    assert [(turn["source"], turn["day"]) for turn in turns[1:3]] == [("4", 2), ("6", 2)]


def test_a_bad_row_is_named_and_the_rest_loads(tmp_path):
    text = 'who,line,to\nAda,Hello.,\nBen,Well, now, then.,\nBen,Psst.,"Ada, Cy"\nDee,Eh?,\n'
    path = write(tmp_path, text, "game.csv")
    spec = suggested_map(path)
    assert ":3: row skipped: it has more cells" in run("turns", path, "--map", spec).err
    assert fields(only_cell(path, spec), ev.Say, "to") == [(None,), (("Ada", "Cy"),), (None,)]


def test_a_row_with_a_stray_comma_is_not_taken_for_the_header(tmp_path):
    text = "speaker,message\nAda,Hello\nBen,Hi\nCy,Well, good morning\nAda,Bye\n"
    ran = run("turns", write(tmp_path, text, "game.csv"), "--json")
    assert [turn["said"] for turn in ran.records] == ["Hello", "Hi", "Bye"]
    assert ":4: row skipped" in ran.err


def test_an_unclosed_quotation_mark_names_every_line_that_it_takes(tmp_path):
    text = 'speaker,message\nAda,Hello\nBen,Hi\nAda,So\nBen,"Well\nAda,Bye\n'
    assert "lines 5 to 6 skipped" in run("turns", write(tmp_path, text, "game.csv")).err


def test_typed_records_give_thoughts_ballots_and_deaths(tmp_path):
    records = [
        *rows("player", event="message", day=1),
        {"event": "inner_thought", "player": "Ada", "message": "Blame the baker."},
        {"event": "vote", "voter": "Ada", "target": "Ben"},
        {"event": "vote", "voter": "Cy", "message": "I vote for Ben."},
        {"event": "player_eliminated", "player": "Ben"},
        {"event": "werewolf_vote", "voter": "Ada", "target": "Cy"},
    ]
    cell = only_cell(write_jsonl(tmp_path / "a.jsonl", records))
    assert fields(cell, ev.Think, "text") == [("Blame the baker.",)]
    assert fields(cell, ev.Vote, "target", "binding") == [("Ben", True)] * 2 + [("Cy", False)]
    assert fields(cell, ev.Out, "target", "cause") == [("Ben", "vote")]


def test_a_ballot_without_a_choice_is_no_abstention(tmp_path):
    records = [*rows(type="talk"), {"type": "vote", "speaker": "Ada", "pick": "Ben"}]
    path = write_jsonl(tmp_path / "a.jsonl", records)
    assert fields(only_cell(path), ev.Vote, "target") == []
    assert ":5: this ballot names no player; add target=KEY" in run("turns", path).err


def test_a_death_of_an_unknown_type_accuses_nobody(tmp_path):
    records = [
        *rows(type="talk", day=1),
        {"type": "lynched", "speaker": "Cy", "day": 1},
        {"type": "night_kill", "target": "Ben", "day": 1},
        {"type": "talk", "speaker": "Ada", "message": "Ben was killed last night.", "day": 2},
    ]
    assert run("check", write_jsonl(tmp_path / "a.jsonl", records)).status == 0


@pytest.mark.parametrize(
    ("usual", "secret"),
    [
        ({"channel": "public"}, {"channel": "den"}),
        ({"is_private": False}, {"is_private": True}),
        ({"public": True}, {"public": False}),
        ({"to": "all"}, {"to": "werewolves"}),
        ({"type": "chat"}, {"type": "wolf_chat"}),
        ({"phase": "day"}, {"phase": "night"}),
    ],
)
def test_secret_talk_stays_secret(tmp_path, usual, secret):
    records = [{"speaker": "Ben", "message": "Take the baker.", **secret}, *rows(**usual)]
    cell = only_cell(write_jsonl(tmp_path / "a.jsonl", records))
    assert [actor.name for actor in cell.trace.roster] == ["Ben", "Ada", "Cy"]
    assert "baker" not in seen(cell, cell.turns[-1])
    assert "splash" in seen(cell, turn_saying(cell, "Hm."))


def test_games_in_one_file_stay_apart(tmp_path):
    by_key = write_jsonl(tmp_path / "a.jsonl", [*rows(game_id="x"), *rows(game_id="y")])
    by_place = write_json(tmp_path, [{"winner": "town", "log": rows()}] * 2)
    for path, names in ((by_key, {"x", "y"}), (by_place, {"0", "1"})):
        assert {turn["cell"] for turn in run("turns", path, "--json").records} == names


def test_keys_that_name_players_and_are_not_read_are_warned_of(tmp_path):
    path = write_json(tmp_path, {"days": [{"day": 1, "talk": rows(vote="Cy"), "blamed": "Cy"}]})
    assert "are not read: vote, blamed" in run("turns", path).err
    assert fields(only_cell(path), ev.Vote, "target") == []


def test_a_record_without_its_text_is_counted(tmp_path):
    path = write_jsonl(tmp_path / "a.jsonl", [{"speaker": "Cy", "day": 1}, *rows(day=1)])
    assert "1 unknown record kept" in run("turns", path).err


@pytest.mark.parametrize(
    "records",
    [
        rows("user"),
        rows("from", "value"),
        rows(level="INFO"),
        [*rows(type="talk")[:3], *rows(type="diary")[3:]],
    ],
)
def test_a_log_that_leaves_doubt_opens_by_the_map_in_its_error(tmp_path, records):
    path = write_jsonl(tmp_path / "a.jsonl", records)
    assert script(path, "--map", suggested_map(path)) == TALK
    assert script(path, "--format", "log") == TALK


def test_a_user_and_an_assistant_with_names_are_still_a_message_list(tmp_path):
    pair = [("user", "Ada"), ("assistant", "Bot")] * 2
    records = [{"role": role, "speaker": name, "content": "Hello."} for role, name in pair]
    assert script(write_json(tmp_path, records))[0] == ("user", "Hello.")


def test_each_type_of_record_may_have_its_own_key_for_the_player(tmp_path):
    records = [
        {"type": "inspect", "actor": "Ada", "target": "Ben"},
        *rows("speaker", type="speech"),
        {"type": "vote", "voter": "Ada", "target": "Ben"},
        {"type": "elimination", "player": "Ben"},
        {"type": "result", "speaker": "System", "message": "The town wins."},
    ]
    cell = only_cell(write_jsonl(tmp_path / "game.jsonl", records))
    assert fields(cell, ev.Say, "actor", "text") == TALK
    assert fields(cell, ev.Vote, "actor", "target") == [("Ada", "Ben")]
    assert fields(cell, ev.Out, "target") == [("Ben",)]
