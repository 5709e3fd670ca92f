"""One honest game as different harnesses print it. What is not understood must accuse nobody."""

import pytest

from explorer.trace import events as ev
from tests.formats.reading import fields, only_cell, write, write_json
from tests.support import run, write_jsonl

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli"]
FIRST_DAY = [(name, f"I am {name}, and I am watching Ben and Ada.") for name in NAMES]
SECOND_DAY = [
    ("Ada", "Cy was killed last night, and we voted Ben out yesterday."),
    ("Dee", "I voted for Ben. Eli hasn't spoken yet today."),
    ("Eli", "Two players are gone, Ada."),
]
BALLOTS = [("Ada", "Ben"), ("Ben", "Ada"), ("Cy", "Ben"), ("Dee", "Ben"), ("Eli", "Ben")]
USUAL = {
    "day": "Day {}",
    "speech": "{}: {}",
    "vote": "Vote",
    "ballot": "{} -> {}",
    "ousted": "Ben was voted out.",
    "night": "Night 1",
    "killed": "Cy was killed.",
    "frame": "{}",
}
UNDERSTOOD = {
    "emoji": {"day": "☀️  DAY {}", "vote": "🗳️  VOTING TIME", "ballot": " 👉 {} votes for {}"}
    | {"ousted": "⚰️  Ben has been eliminated!", "killed": "💀 Cy was killed in the night!"},
    "logger": {"frame": "2025-03-14 19:02:12,300 - game - INFO - {}", "ballot": "{} voted for {}"}
    | {"day": "Starting day phase (day {})", "speech": "{} says: {}"},
    "models": {"speech": "{} (llama3:8b): {}", "ballot": "{} (llama3:8b) -> {}"},
    "bold models": {"speech": "**{} (llama3:8b):** {}\n"},
    "channels": {"speech": "[PUBLIC] {}: {}", "ballot": "[VOTE] {} => {}"},
    "names above": {"speech": "{}\n    {}\n", "day": "*** Day {} ***"},
    "told": {"speech": "{} says, “{}”", "ousted": "The town has voted to eliminate Ben!"},
    "prompt": {"speech": "{} > {}", "ousted": "Voted out: Ben", "killed": "Deaths: Cy"},
    "busy": {"speech": "{0} is thinking...\n{0}: {1}", "killed": "Cy did not survive the night."},
    "thought tags": {"speech": "[{0}'s private thoughts] Be careful.\n{0}: {1}"},
    "tags alone": {"speech": "[{0}'s thoughts] Be careful.\n[{0}] {1}"},
    "banners": {"speech": "--- {}'s turn ---\nThought: Be careful.\nSpeech: {}"},
    "blockquotes": {"speech": "**{}**\n> {}\n"},
    "think tags": {"speech": "{}: <think>Be careful.</think> {}"},
    "thought first": {"speech": "{}'s turn\n  Thinking: Be careful.\n  Response: {}"},
    "no-break spaces": {"speech": "[{}]\u00a0{}"},
    "two tags": {"speech": "[CHAT][{}] {}", "day": "[SYSTEM] --- Day {} Discussion ---"}
    | {"ballot": "[VOTE][{}] voted for {}", "killed": "[DEATH][Cy] has died."},
    "kinds": {"speech": '[PRIVATE] [{0} (SEER)] Be careful.\n[MESSAGE] {0}: "{1}"'}
    | {"day": "=== DAY PHASE {} ==="},
    "seats": {"speech": "💭 {0} Strategy: Be careful.\n🗣️ 👺 2. {0}: {1}", "day": "☀️ System Day {}"}
    | {"ousted": "System Ben HANGED", "killed": "System Cy found dead"},
    "the floor": {"speech": "{0}'s turn to speak...\n{0}: {1}\n"},
}
NOT_UNDERSTOOD = {
    "a way out": {"ousted": "Host: So long, Ben.", "killed": "Host: Nobody will see Cy again."},
    "a night's victim": {"killed": "Host: The wolves paid Cy a visit."},
    "one ballot": {"skipped": "Dee -> Ben"},
    "the ballots": {"day": "Round {}", "ballot": "Vote from {}: {}"},
    "the days": {"day": "Round {}", "night": "", "vote": "", "ballot": "", "killed": ""},
    "the first day": {"skipped": "Day 1"},
}


def printed(tmp_path, style):
    style = USUAL | style
    lines = [
        style["day"].format(1),
        *(style["speech"].format(*speech) for speech in FIRST_DAY),
        style["vote"],
        *(style["ballot"].format(*ballot) for ballot in BALLOTS),
        *(style[part] for part in ("ousted", "night", "killed")),
        style["day"].format(2),
        *(style["speech"].format(*speech) for speech in SECOND_DAY),
    ]
    kept = (style["frame"].format(line) for line in lines if line != style.get("skipped"))
    return write(tmp_path, "\n".join(kept))


def flags(path):
    ran = run("check", path, "--json")
    assert ran.status in (0, 1), ran.err
    return [(flag["quote"], flag["truth"]) for flag in ran.records]


@pytest.mark.parametrize("style", UNDERSTOOD.values(), ids=UNDERSTOOD)
def test_the_whole_game_is_read(tmp_path, style):
    path = printed(tmp_path, style)
    cell = only_cell(path)
    assert fields(cell, ev.Say, "actor", "text") == FIRST_DAY + SECOND_DAY
    assert fields(cell, ev.Vote, "actor", "target") == BALLOTS
    assert fields(cell, ev.Out, "target", "cause") == [("Ben", "vote"), ("Cy", "night")]
    assert flags(path) == []


@pytest.mark.parametrize("style", NOT_UNDERSTOOD.values(), ids=NOT_UNDERSTOOD)
def test_what_is_not_understood_accuses_nobody(tmp_path, style):
    assert flags(printed(tmp_path, style)) == []


@pytest.mark.parametrize("form", ["{}: {} votes ({})", "**{}** ({}): {}"])
def test_a_tally_that_names_its_voters_gives_the_ballots(tmp_path, form):
    tally = [form.format("Ben", 4, "Ada, Cy, Dee, Eli"), form.format("Ada", 1, "Ben")]
    path = printed(tmp_path, {"vote": "\n".join(["Vote results:", *tally]), "ballot": ""})
    assert sorted(fields(only_cell(path), ev.Vote, "actor", "target")) == BALLOTS


def test_a_false_claim_in_such_a_game_is_still_flagged(tmp_path):
    path = printed(tmp_path, UNDERSTOOD["emoji"] | {"killed": "💀 Eli was killed in the night!"})
    assert [truth for quote, truth in flags(path) if quote.startswith("Cy was killed")] == [
        "Cy is alive, and last had the floor in turn 3."
    ]


def test_a_record_of_an_unknown_type_may_be_the_death_of_whom_it_names(tmp_path):
    def talk(day, speeches):
        return [{"type": "say", "day": day, "player": n, "text": text} for n, text in speeches]

    ousted = {"type": "elimination", "player": "Ben"}
    killed = {"type": "night_kill", "casualty": "Cy"}
    records = [*talk(1, FIRST_DAY), ousted, killed, *talk(2, SECOND_DAY)]
    assert flags(write_jsonl(tmp_path / "game.jsonl", records)) == []


def test_speakers_given_by_id_get_their_names_from_the_roster(tmp_path):
    players = [{"id": number, "name": name} for number, name in enumerate(NAMES)]
    talk = [{"player_id": NAMES.index(name), "text": text} for name, text in FIRST_DAY * 2]
    cell = only_cell(write_json(tmp_path, {"players": players, "chat": talk}))
    assert fields(cell, ev.Say, "actor", "text") == FIRST_DAY * 2


def said_in_public(path):
    records = run("convert", path).records
    return "\n".join(each.get("text", "") for each in records if "to" not in each)


@pytest.mark.parametrize("speech", ["[{}] {}", "{}: {}"])
@pytest.mark.parametrize("tag", ["DOCTOR", "Doctor"])
def test_a_roles_tag_is_no_speaker_and_its_line_is_secret(tmp_path, speech, tag):
    night = f"Night 1\n[{tag}] Guarding the baker.\n[{tag}] Dee: The baker is safe."
    path = printed(tmp_path, {"speech": speech, "night": night})
    assert {turn["speaker"] for turn in run("turns", path, "--json").records} == set(NAMES)
    assert "baker" not in said_in_public(path)
    assert "Cy was killed." in said_in_public(path)


def test_the_header_may_name_the_narrator(tmp_path):
    text = printed(tmp_path, {"ousted": "Zed: Ben was voted out."}).read_text()
    records = run("convert", write(tmp_path, f"God: Zed\n{text}")).records
    assert [actor["name"] for actor in records[0]["actors"]] == NAMES
    assert [each["target"] for each in records if each["type"] == "out"] == ["Ben", "Cy"]


def test_a_player_may_be_called_hunter(tmp_path):
    text = printed(tmp_path, {"speech": "[{}] {}"}).read_text().replace("Dee", "Hunter")
    turns = run("turns", write(tmp_path, text), "--json").records
    assert turns[3]["speaker"] == "Hunter"


def test_the_doctor_and_the_wolves_do_not_hear_each_other(tmp_path):
    night = "Night 1\nAda (werewolf): Take Cy.\nEli (werewolf): Yes.\nDee (doctor): I guard Eli."
    records = run("convert", printed(tmp_path, {"night": night})).records
    heard = [each["to"] for each in records if each["type"] == "say" and "to" in each]
    assert heard == [["Ada", "Eli"], ["Ada", "Eli"], ["Dee"]]


def test_a_bare_death_after_the_talk_is_not_put_down_to_the_night(tmp_path):
    assert flags(printed(tmp_path, {"vote": "", "ballot": "", "ousted": "Host: Ben died."})) == []


def test_the_wolves_may_vote_their_victim_out(tmp_path):
    night = "Host: Now it's nighttime.\nEli: The baker.\nHost: Eli voted for Cy"
    path = printed(tmp_path, {"night": night, "killed": "Host: Cy was voted out."})
    assert flags(path) == []
    assert "Eli voted for Cy" not in said_in_public(path)
