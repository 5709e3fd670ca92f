import json
import re

import pytest

from explorer.trace import events as ev
from tests.formats.reading import fields, only_cell, seen, turn_saying, write
from tests.support import run, write_jsonl

ALL = ["Ada", "Ben", "Cy"]
MAP = "actor=from,text=content,records=chat"
LOG = {
    "chat": [
        {"from": "Moderator", "to": ALL, "content": "The gates are shut."},
        {"from": "Ada", "to": ["Ada", "Ben"], "content": "Leave Cy to me."},
        {"from": "Cy", "to": ALL, "content": "Why is everyone whispering?"},
        {"from": "Moderator", "to": ALL, "content": "Cy was found dead."},
        {"from": "Ben", "to": ["Ada"], "content": "How dreadful."},
    ],
    "players": {name: {"model": "scripted", "card": "WOLF"} for name in ALL},
}


@pytest.fixture
def log(tmp_path):
    return write(tmp_path, json.dumps(LOG, indent=1), "log.json")


def test_a_log_opens_with_its_narrator_as_the_operator(log):
    turns = run("turns", log, "--map", f"{MAP},role=card", "--json").records
    assert [(t["source"], t["speaker"], t["role"], t["model"]) for t in turns] == [
        ("/chat/1", "Ada", "wolf", "scripted"),
        ("/chat/2", "Cy", "wolf", "scripted"),
        ("/chat/4", "Ben", "wolf", "scripted"),
    ]


def test_recipients_are_visibility_and_all_the_living_are_everyone(log):
    cell = only_cell(log, MAP)
    assert "Leave Cy" not in seen(cell, turn_saying(cell, "whispering"))
    assert "Leave Cy" in seen(cell, turn_saying(cell, "dreadful"))
    assert fields(cell, ev.Say, "to") == [(("Ada", "Ben"),), (None,), (None,)]
    assert fields(cell, ev.Out, "target", "cause") == [("Cy", "night")]


def test_an_empty_key_turns_a_field_off(log):
    assert set(fields(only_cell(log, f"{MAP},to="), ev.Say, "to")) == {(None,)}


def test_json_lines_with_nested_keys_a_bad_line_and_cells(tmp_path):
    rows = [{"run": run_, "by": {"name": "Ada"}, "parts": ["Hello."]} for run_ in ("x", "x", "y")]
    path = write_jsonl(tmp_path / "log.jsonl", rows)
    path.write_text(path.read_text().replace("\n", "\nrubbish\n", 1))
    ran = run("turns", path, "--map", "actor=by.name,text=words|parts[0],cell=run", "--json")
    assert [(t["cell"], t["source"], t["said"]) for t in ran.records] == [
        ("x", "1", "Hello."),
        ("x", "3", "Hello."),
        ("y", "4", "Hello."),
    ]
    assert ":2: line skipped" in ran.err


def test_nested_lists_inherit_their_day(tmp_path):
    days = {"days": [{"day": day, "talk": [["Ada", "Morning."]]} for day in (1, 2)]}
    cell = only_cell(write(tmp_path, json.dumps(days)), "records=days.*.talk,actor=0,text=1")
    assert [(turn.source, turn.phase.day) for turn in cell.turns] == [
        ("/days/0/talk/0", 1),
        ("/days/1/talk/0", 2),
    ]


def test_each_line_may_hold_a_game(tmp_path):
    path = write_jsonl(tmp_path / "games.jsonl", [LOG, LOG])
    turns = run("turns", path, "--map", MAP, "--json").records
    assert (turns[3]["cell"], turns[3]["source"]) == ("games#2", "2:/chat/1")


def test_a_file_maps_values(tmp_path):
    rows = [
        {"kind": "MSG", "seat": 0, "body": "Begin.", "when": "D"},
        {"kind": "MSG", "seat": 1, "body": "It is Ben.", "why": "A guess.", "when": "D"},
        {"kind": "BALLOT", "seat": 1, "on": 2, "when": "V"},
        {"kind": "BALLOT", "seat": 2, "on": "abstain"},
        {"kind": "DEATH", "seat": 0, "on": 2},
        {"kind": "PING", "seat": 1, "body": "12 ms"},
    ]
    settings = """
        version = 1
        actor = "seat"
        text = "body"
        type = "kind"
        target = "on"
        thought = "why"
        phase = "when"
        operator = ["Judge"]
        values.actor = { 0 = "Judge", 1 = "Ada", 2 = "Ben" }
        values.type = { MSG = "say", BALLOT = "vote", DEATH = "out" }
        values.phase = { D = "Day 1", V = "voting" }
    """
    cell = only_cell(
        write_jsonl(tmp_path / "log.jsonl", rows), str(write(tmp_path, settings, "m.toml"))
    )
    assert (cell.turns[0].said, cell.turns[0].thought) == ("It is Ben.", "A guess.")
    assert fields(cell, ev.Phase, "name", "day") == [("discussion", 1), ("vote", 1)]
    assert fields(cell, ev.Vote, "actor", "target") == [("Ada", "Ben"), ("Ben", None)]
    assert fields(cell, ev.Out, "target", "cause") == [("Ben", "vote")]
    assert fields(cell, ev.Unknown, "type") == [("PING",)]


@pytest.mark.parametrize(
    ("spec", "complaint"),
    [
        ("actor=from,txet=content", 'column 12: there is no field "txet"; did you mean text?'),
        ("actor=from,content", "column 12: expected FIELD=KEY"),
        ("actor=from,actor=to", "actor is given twice"),
        ("actor=from", "text is missing"),
        ("actor=from,text=contnet", "text=contnet; did you mean content?"),
        (
            "actor=from,text=content,records=chats",
            "records=chats leads to no list; did you mean chat?",
        ),
        ("absent.toml", "absent.toml: cannot read this map"),
    ],
)
def test_a_mistake_is_pointed_at(log, spec, complaint):
    ran = run("turns", log, "--map", spec)
    assert ran.status == 2
    assert complaint in ran.err


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("version = 2", "m.toml:3: bad map: this release reads version 1, not 2"),
        ('rol = "card"', 'm.toml:3: bad map: there is no field "rol"; did you mean role?'),
        ("day = 1", "m.toml:3: bad map: day must be text"),
        ('[values.type]\nX = "sya"', 'm.toml:4: bad map: there is no type "sya"'),
        ("day =", "not TOML"),
    ],
)
def test_a_mistake_in_a_file_is_pointed_at(tmp_path, log, line, complaint):
    settings = write(tmp_path, f'actor = "from"\ntext = "content"\n{line}\n', "m.toml")
    ran = run("turns", log, "--map", settings)
    assert ran.status == 2
    assert complaint in ran.err


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(LOG).replace('"from"', '"by"'),
        json.dumps([{"who": "Ada", "remark": "What a night."}]),
        json.dumps({"rounds": [{"talk": [{"agent": {"name": "Ada"}, "msg": "Hello."}]}]}),
        json.dumps([{"n": name, "line_said": "Good day."} for name in ("Ada", "Ben", "Ada")]),
        '{"speakerName": "Ada", "utterance": "Hi."}\n' * 2,
    ],
)
def test_the_map_that_an_error_suggests_opens_the_file(tmp_path, text):
    path = write(tmp_path, text, "log.json")
    [spec] = re.findall(r"--map '?([^\s']+)", run("turns", path).err)
    assert run("turns", path, "--map", spec, "--json").records[0]["speaker"] == "Ada"


def test_an_actor_that_is_an_object_is_warned_of(tmp_path):
    path = write(tmp_path, '[{"who": {"n": "Ann"}, "line": "Hello."}]')
    assert "try actor=who.n" in run("turns", path, "--map", "actor=who,text=line").err
