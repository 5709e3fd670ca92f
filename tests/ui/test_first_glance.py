"""What shows without being asked for."""

from tests.support import say
from tests.ui.traces import cell

USER = {"name": "user", "human": True}
SESSION = [
    {"type": "cell", "version": 1, "name": "0f3a", "actors": [USER]},
    say("user", "Tidy the shed.", to=["assistant"]),
    {"type": "call", "actor": "assistant", "id": "a", "tool": "sh", "input": ["bash", "-lc", "ls"]},
    {"type": "result", "call": "a", "text": "rake.txt"},
    {"type": "call", "actor": "assistant", "id": "b", "tool": "Read", "input": "/shed/rake.txt"},
]


def test_an_agents_turns_are_listed_by_what_they_do(view):
    assert "1 user Tidy the shed. 2 sh ls 3 Read rake.txt" in view(SESSION).pane("turns")


def test_the_only_listener_goes_without_saying(view):
    assert "seen by" not in view(SESSION).text
    assert "seen by assistant" in view([*SESSION, say("scout", "Hello.")]).text


def test_the_picker_knows_a_session_by_its_opening_words(view):
    assert "“Tidy the shed.”" in view([*SESSION, cell("other"), say("Ada", "Hello.")]).text


def test_a_cell_without_flags_offers_none(view):
    screen = view(SESSION)
    assert "n/N" not in screen.footer
    assert "This cell has no flags" in screen.press("n").footer


def test_a_true_claim_in_a_long_thought_waits_to_be_chosen(view):
    thought = "I must weigh all this with care. " * 40 + "Ada voted for Bo."
    records = [
        {"type": "phase", "name": "vote", "day": 1},
        {"type": "vote", "actor": "Ada", "target": "Bo"},
        say("Bo", "Well."),
        {"type": "think", "actor": "Cy", "text": thought},
        say("Cy", "Good morning."),
    ]
    screen = view(records, size=(80, 24), turn=3)
    assert "Good morning." in screen.pane("message")
    assert "Ada voted for Bo." in screen.press("l").pane("message")
