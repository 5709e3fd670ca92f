from explorer.trace.events import Call, Say
from tests.formats.reading import (
    AGENT_FILES,
    exchanges,
    fields,
    message,
    only_cell,
    script,
    seen,
    turn_saying,
    write_json,
)
from tests.support import run, write_jsonl

CHAT = AGENT_FILES / "group-chat.json"


def test_the_speaker_is_the_name_and_the_terminal_is_no_speaker():
    cell = only_cell(CHAT)
    assert [(actor.name, actor.human, actor.calls_logged) for actor in cell.trace.roster] == [
        ("Surveyor", False, True),
        ("Checker", False, True),
    ]


def test_only_code_that_the_terminal_ran_is_a_call():
    cell = only_cell(CHAT)
    assert fields(cell, Call, "tool", "input")[0] == ("python", "print(len(locks))")
    assert exchanges(cell)[0][2:] == (False, 1)
    assert turn_saying(cell, "A sketch").calls == []
    assert turn_saying(cell, "Counting").said.endswith("print(len(locks))\n```")


def test_members_see_every_result_and_only_their_own_system_prompt():
    cell = only_cell(CHAT)
    view = seen(cell, cell.turns[-1])
    assert "NameError" in view and "You doubt things." in view and "How many locks" in view
    assert "You count things." not in view
    assert "NameError" not in seen(cell, turn_saying(cell, "Counting"))


def test_a_brief_and_a_browser_page_are_marked_as_no_speech():
    cell = only_cell(CHAT)
    assert [intent for (intent,) in fields(cell, Say, "intent") if intent] == ["task", "output"]
    assert exchanges(cell)[1][0] == "browser"
    assert seen(cell, cell.turns[-1]).count("Fourteen locks.") == 1


def test_speakers_in_the_role_field_have_calls_that_are_not_logged(tmp_path):
    history = [
        message("human", "Find the ferry times."),
        message("Orchestrator (thought)", "Ask the surfer."),
        message("Orchestrator (-> WebSurfer)", "Open the timetable."),
        message("WebSurfer", "I clicked the link."),
    ]
    cell = only_cell(write_json(tmp_path, {"question": "When?", "history": history}))
    assert fields(cell, Say, "actor", "target")[1] == ("Orchestrator", "WebSurfer")
    assert cell.trace.roster["user"].human
    assert cell.trace.roster["WebSurfer"].calls_logged is False
    assert "Ask the surfer." not in seen(cell, cell.turns[-1])


def test_a_bare_list_is_a_group_when_speakers_share_a_role(tmp_path):
    call = {"id": "c", "function": {"name": "clock", "arguments": "{}"}}
    chat = [
        message("user", "Asking.", name="Ida", tool_calls=[call]),
        message("tool", "", name="Runner", tool_responses=[{"tool_call_id": "c", "content": "9"}]),
        message("user", "Thanks.", name="Joss"),
    ]
    cell = only_cell(write_json(tmp_path, chat))
    assert script(cell) == [("Ida", "Asking."), ("Joss", "Thanks.")]
    assert exchanges(cell) == [("clock", "9", None, None)]


def test_a_user_and_an_assistant_with_names_are_no_group(tmp_path):
    chat = [message("user", "Hello.", name="Ida"), message("assistant", "Hello.", name="Bot")]
    turns = run("turns", write_json(tmp_path, chat), "--json").records
    assert [turn["speaker"] for turn in turns] == ["user", "assistant"]


def test_one_message_a_line_keeps_the_speakers_apart(tmp_path):
    names = ["Ada", "Ben"] * 30 + ["Cy"]
    lines = [message("assistant", f"{name} here.", name=name) for name in names]
    turns = run("turns", write_jsonl(tmp_path / "chat.jsonl", lines), "--json").records
    assert [turn["speaker"] for turn in turns] == names
    assert turns[-1]["source"] == "61"
