"""Why a flag is a flag must show on a small screen, with no key pressed."""

from tests.claims.games import opening
from tests.support import say
from tests.ui.traces import DISPUTE, claim

RAMBLE = "The night was long, and the fire was low. " * 20
SMALL = (80, 24)


def test_a_long_speech_in_evidence_shows_whom_it_names_and_whose_it_is(view):
    game = [
        *opening(),
        say("Mara", f"{RAMBLE}I suspect Kofi most of all. {RAMBLE}"),
        say("Tomas", "Mara named Kofi."),
    ]
    screen = view(game, size=SMALL, turn=2)
    assert "I suspect Kofi most of all" in screen.pane("replay")
    assert "Kofi most" in screen.pane("side")
    assert screen.lines[2].startswith("│↑public   1 Mara")
    assert "↑" not in screen.press("tab", "k").lines[2]  # It covers no row that is being read.


def test_a_misattributed_quotation_is_shown_in_its_true_speakers_words(view):
    game = [
        *opening(),
        say("Mara", f"{RAMBLE}It was a borrowed lantern, no more."),
        say("Oren", "Good morning."),
        say("Tomas", 'Oren said "a borrowed lantern" just now.'),
    ]
    assert "a borrowed lantern, no more" in view(game, size=SMALL).pane("replay")


def test_the_source_of_evidence_gives_way_to_its_words(view):
    game = [*opening(), say("Mara", "Oren is quiet.")]
    assert "line " in view(game, size=(120, 24)).pane("replay")
    narrow = view(game, size=(72, 24)).pane("replay")
    assert "line " not in narrow
    assert "Speaking order Mara, Tomas" in narrow


def test_a_familys_title_takes_the_room_that_its_members_leave(view):
    words = "The ferry sailed before the tide had turned"
    screen = view([say("Ada", words, id="m"), claim("m", words)], size=SMALL)
    assert f"{words}  [1 Ada asserts]" in screen.lines[-2]


def test_a_stance_is_not_said_twice(view):
    replay = view(DISPUTE, size=SMALL).press("c").pane("replay")
    assert ("linked" in replay, replay.count("challenges")) == (True, 1)
