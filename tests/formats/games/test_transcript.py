import pytest

from explorer.trace import events as ev
from tests.formats.reading import GAME_FILES, events, fields, only_cell, seen, turn_saying, write
from tests.support import ROOT, run

TALK = [("Ada", "I heard a splash."), ("Ben", "That was my hat."), ("Ada", "Was it, Ben?")]


@pytest.fixture
def cell():
    return only_cell(GAME_FILES / "harbour.md")


def speeches(tmp_path, text):
    return fields(only_cell(write(tmp_path, text)), ev.Say, "actor", "text")


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "line",
    [
        "{}: {}",
        "**{}:** {}",
        "**{}**: {}",
        "**{}** — {}",
        "- {}: {}",
        "> **{}:** {}",
        "[20:15] {}: {}",
        "{} (calmly): {}",
        "***{}:*** {}",
        "🐺 {}: {}",
        "{} says: {}",
    ],
)
def test_ways_to_write_a_speech(tmp_path, line, between):
    assert speeches(tmp_path, between.join(line.format(*speech) for speech in TALK)) == TALK


@pytest.mark.parametrize(
    ("heading", "phase"),
    [
        ("## Round 2", ("discussion", None, 2)),
        ("DAY 3", ("discussion", 3, None)),
        ("=== Day 1, Round 2 ===", ("discussion", 1, 2)),
        ("**Day Two**", ("discussion", 2, None)),
        ("round 1:", ("discussion", None, 1)),
        ("### Day 4 — Market", ("market", 4, None)),
        ("[Night 1]", ("night", 0, None)),
    ],
)
def test_ways_to_write_a_heading(tmp_path, heading, phase):
    text = f"A night at the pier\n\n{heading}\n" + "\n".join(f"{a}: {b}" for a, b in TALK)
    assert fields(only_cell(write(tmp_path, text)), ev.Phase, "name", "day", "round") == [phase]


def test_a_name_in_another_letter_case_is_the_same_speaker(tmp_path):
    assert (
        speeches(tmp_path, "Ada: I heard a splash.\nBen: That was my hat.\nADA: Was it, Ben?")
        == TALK
    )


def test_names_of_several_words_and_other_scripts(tmp_path):
    text = "Day 1\nPlayer 1: Hello.\nDr. Ngozi: Good day.\n小明：你好\nPlayer 1: Well then."
    assert [name for name, _ in speeches(tmp_path, text)] == [
        "Player 1",
        "Dr. Ngozi",
        "小明",
        "Player 1",
    ]


def test_a_speech_keeps_its_own_labels_lists_and_remarks_on_deaths(tmp_path):
    long = (
        "Three things.\nMotive: none.\nNote: the rope.\n\nBen is dead, so we must hurry.\n- Cy: dry"
    )
    text = f"Players: Ada, Ben, Cy\n\nAda: {long}\n\nBen: I am alive.\n\nCy: So it seems."
    assert speeches(tmp_path, text)[0] == ("Ada", long)
    assert not events(only_cell(write(tmp_path, text)), ev.Out)


@pytest.mark.parametrize(
    "header",
    [
        "Werewolf: The Harbour Game",
        "A long account of the harbour. " * 40,
        "---\ntemperature: 0.7\nharness: mine\n---",
        "**Experiment:** harbour\n**Condition:** no shared record.",
        "Condition: blind\n\n- Ada: seer\n- Ben: werewolf",
    ],
)
def test_a_title_or_a_setting_above_the_game_is_no_speech(tmp_path, header):
    talk = "\n".join(f"**{name}:** {text}" for name, text in TALK)
    assert speeches(tmp_path, f"{header}\n\n## Day 1\n{talk}") == TALK


def test_someone_who_speaks_only_in_a_prologue_is_a_speaker(tmp_path):
    text = "Cy: Good evening.\nAda: Hello, Cy.\n\nDay 1\nAda: Cy is gone.\nBen: So I see."
    assert speeches(tmp_path, text)[0] == ("Cy", "Good evening.")


def test_a_narrator_is_the_operator(tmp_path):
    text = "Ada: I hear bells.\nBen: So do I.\nModerator: Ben was killed in the night.\nAda: Oh."
    cell = only_cell(write(tmp_path, text))
    assert [actor.name for actor in cell.trace.roster] == ["Ada", "Ben"]
    assert fields(cell, ev.Out, "target", "cause") == [("Ben", "night")]


def test_the_order_is_the_operators_and_unmarked_unless_the_transcript_says_so(tmp_path, cell):
    plain = only_cell(write(tmp_path, "\n".join(f"{a}: {b}" for a, b in TALK)))
    assert fields(plain, ev.Fact, "owner", "marked") == [("operator", False)]
    assert fields(cell, ev.Fact, "value", "marked") == [(["Cy", "Ada", "Ben", "Dr. Dee"], True)]


def test_independent_speeches_and_private_notes_are_not_seen(cell):
    assert "The tide is out" not in seen(cell, turn_saying(cell, "I mend nets"))
    assert "answers too fast" not in seen(cell, turn_saying(cell, "tide table"))
    assert fields(cell, ev.Think, "actor", "text") == [("Ada", "Ben answers too fast.")]


def test_questions_answers_and_passes(cell):
    asked = [row for row in fields(cell, ev.Say, "actor", "target", "intent") if row[2]]
    assert asked == [("Cy", "Ben", "question"), ("Ben", "Cy", "answer")]
    assert fields(cell, ev.Pass, "actor") == [("Dr. Dee",)]


def test_ballots_with_and_without_reasons(cell):
    ballots = [(t.phase.name, t.ballot.target, t.said) for t in cell.turns if t.ballot]
    assert ballots == [
        ("vote", "Ben", "He had his alibi ready."),
        ("vote", "Ada", "She started it."),
        ("vote", "Ben", "The slipway was flooded."),
        ("vote", "Ada", ""),
        *(("runoff", target, "") for target in ("Ben", "Ada", "Ben", None)),
    ]
    assert "alibi" not in seen(cell, turn_saying(cell, "She started it"))


def test_a_vote_on_a_plan_is_no_ballot(tmp_path):
    text = (
        "Ada: I say north.\nBen: I say south.\n## Vote\n- Ada: North — it is shorter.\n- Ben: South"
    )
    votes = fields(only_cell(write(tmp_path, text)), ev.Vote, "target", "binding")
    assert votes == [("North", False), ("South", False)]


def test_deaths_and_roles_come_from_the_narration(cell):
    assert fields(cell, ev.Out, "target", "cause", "role") == [
        ("Ben", "vote", "villager"),
        ("Dr. Dee", "night", "seer"),
    ]
    assert cell.trace.roster["Cy"].role == "werewolf"


def test_narration_is_kept(cell):
    kept = "\n".join(block.text for block in events(cell, ev.Block))
    for words in ("The harbour game", "One werewolf", "Tally: Ben 2", "The lamps go out"):
        assert words in kept


@pytest.mark.parametrize(
    "text",
    [
        "# Tool\n\nIt sorts.\n\n**Note:** you need Python.\n\n**Warning:** it is slow.",
        "# Tool\n\n- **Fast:** you will not wait.\n- **Small:** one file.\n- **Free:** yours.",
        "name: tool\nport: 8080\nhost: localhost\nport: 8081",
        "From: Ada\nTo: Ben\nSubject: Lunch\n\nI will be late.",
        "Q: Does it run on my laptop?\nA: Yes.\nQ: Is it free?\nA: Yes.",
        "INFO: started\nERROR: disk full\nINFO: stopped",
        "Files: src/*\nCopyright: 2024 Ada\n\nFiles: lib/*\nCopyright: 2025 Ben",
        "## One\n- **Size:** small.\n- **Cost:** low.\n## Two\n- **Size:** big.\n- **Cost:** high.",
        "# Format\n\nWrite it so:\n\n```\nAda: I am here.\nBen: So am I.\nAda: Good.\n```",
        "It was late. Ada said: nothing at all.\n\nThe end: or nearly.",
    ],
)
def test_prose_and_settings_are_no_trace(tmp_path, text):
    ran = run("check", write(tmp_path, text))
    assert ran.status == 2
    assert "not a trace" in ran.err


def test_the_projects_own_pages_are_no_traces():
    for page in (ROOT / "README.md", ROOT / "LICENSE", *(ROOT / "docs").glob("*.md")):
        assert run("turns", page).status == 2, page


def test_a_verb_after_the_name_says_how_it_speaks(tmp_path):
    text = (
        "Day 1\nAda asks Ben: Whose hat?\nBen's reasoning: Stay calm.\nBen answers: Mine.\n"
        "Cy whispers to Ada: I doubt it.\nAda to Cy: Hush."
    )
    cell = only_cell(write(tmp_path, text))
    assert fields(cell, ev.Say, "actor", "target", "intent", "to") == [
        ("Ada", "Ben", "question", None),
        ("Ben", "Ada", "answer", None),
        ("Cy", "Ada", None, ("Ada",)),
        ("Ada", "Cy", None, None),
    ]
    assert cell.turns[1].thought == "Stay calm."


def test_tables_of_ballots_and_roles(tmp_path):
    text = """
# Day 1
*Speaking order drawn by the moderator: Ada, Ben. One turn each.*

**Ada:** I heard a splash.

**Ben:** That was my hat.

## Vote
| Voter | Vote | Why |
|---|---|---|
| Ada | Ben | Hats float — this sank. |
| Ben | Ada | |

- Ada: 1 vote (Ben)
- Ben: 1 vote (Ada)

## Roles
| Player | Role |
|---|---|
| **Ada** | **WEREWOLF** |
"""
    cell = only_cell(write(tmp_path, text))
    assert [(turn.ballot.target, turn.said) for turn in cell.turns[2:]] == [
        ("Ben", "Hats float — this sank."),
        ("Ada", ""),
    ]
    assert fields(cell, ev.Fact, "value", "marked") == [(["Ada", "Ben"], True)]
    assert cell.trace.roster["Ada"].role == "werewolf"


def test_an_unclosed_code_fence_hides_no_speech(tmp_path):
    text = "Ada: I wrote this:\n```\nsplash()\nBen: That was my hat.\nAda: Was it, Ben?"
    assert speeches(tmp_path, text)[1:] == TALK[1:]


def test_roles_listed_above_the_game_are_for_the_reader_alone(tmp_path):
    text = "Players: Ada (werewolf), Ben (seer)\n\nAda: I heard a splash.\nBen: That was my hat."
    cell = only_cell(write(tmp_path, text))
    assert [actor.role for actor in cell.trace.roster] == ["werewolf", "seer"]
    assert "werewolf" not in seen(cell, cell.turns[1])


def test_the_barest_chat_is_a_trace(tmp_path):
    assert len(speeches(tmp_path, "ada: hi\nben: hello\nada: bye")) == 3


@pytest.mark.parametrize(
    "line",
    [
        "[{}] {}",
        "<{}> {}",
        "{} - {}",
        '{}: "{}"',
        "### {}\n{}\n",
        "**{}**\n{}\n",
        "[Day 1] {}: {}",
        "12/01/2025, 20:15 - {}: {}",
        "2025-01-12 20:15:00,120 - game - INFO - {}: {}",
        "INFO:root:{}: {}",
        "\x1b[32m{}\x1b[0m: {}",
    ],
)
def test_other_layouts(tmp_path, line):
    assert speeches(tmp_path, "\n".join(line.format(*speech) for speech in TALK)) == TALK


def test_a_tag_on_each_line_gives_the_day_and_keeps_the_line_numbers(tmp_path):
    text = "\n".join(f"[Day {day}] {name}: {words}" for day in (1, 2) for name, words in TALK)
    turns = run("turns", write(tmp_path, text), "--json").records
    assert [(turn["source"], turn["day"]) for turn in turns[2:4]] == [("3", 1), ("4", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "2025-01-12 20:15:00 INFO server: started\n2025-01-12 20:15:01 INFO pool: opened\n" * 3,
        "[server] started\n[pool] opened\n[server] stopped",
        "## 2.0\n### Features\nFaster.\n### Bugs\nFewer.\n## 1.0\n### Features\nSome.",
    ],
)
def test_a_programs_log_and_a_changelog_are_no_trace(tmp_path, text):
    assert "not a trace" in run("check", write(tmp_path, text)).err


@pytest.mark.parametrize("label", ["**{}:** ", "## {}\n\n"])
def test_a_heading_in_an_assistants_reply_stays_in_it(tmp_path, label):
    reply = "Done.\n\n### Open questions\n\nAll tests pass."
    chat = [("User", "Fix it"), ("Assistant", reply), ("User", "Thanks"), ("Assistant", "Sure")]
    text = "\n\n".join(label.format(name) + words for name, words in chat)
    assert speeches(tmp_path, text) == chat


def test_a_narrators_tag_ends_a_ballot_and_tells_of_a_death(tmp_path):
    talk = "\n".join(f"{name}: {words}" for name, words in TALK)
    cell = only_cell(write(tmp_path, f"Day 1\n{talk}\nVote\nAda -> Ben\n[GM] Ben was voted out."))
    assert fields(cell, ev.Say, "actor", "text") == TALK
    assert fields(cell, ev.Out, "target") == [("Ben",)]
