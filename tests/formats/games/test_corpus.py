"""Counts in real games, against those taken from the files by independent scripts."""

import pytest

from explorer.trace import events as ev
from tests.formats.reading import events, only_cell
from tests.support import CORPUS, needs_corpus, run

GAMES = CORPUS / "games"
pytestmark = needs_corpus


@pytest.mark.parametrize(
    ("name", "players", "speeches", "ballots", "deaths"),
    [
        ("werewolf-arena/20250501_083252/game_complete.json", 8, 24, 19, 4),
        ("werewolf-arena/20250507_023846/game_logs.json", 8, 24, 17, 5),
        ("llm-mafia/case-006.json", 10, 108, 18, 4),
        ("llm-mafia/case-010.json", 10, 108, 18, 3),
        ("llm-mafia/case-029.json", 10, 192, 32, 8),
        ("aiwolf/truck5-game1.log", 5, 38, 7, 3),
        ("aiwolf/truck5-game3.log", 5, 40, 6, 3),
        ("aiwolf/truck13-game6.log", 13, 178, 37, 6),
        ("kaggle/replay.json", 8, 11, 10, 4),
        ("markdown/v1-game-01.md", 4, 12, 4, 0),
        ("markdown/v1-game-02.md", 4, 12, 4, 0),
        ("markdown/v1-game-03.md", 4, 12, 4, 0),
        ("markdown/v3.md", 9, 122, 26, 5),
    ],
)
def test_counts(name, players, speeches, ballots, deaths):
    cell = only_cell(GAMES / name)
    spoken = [turn.first(ev.Say) for turn in cell.turns if not turn.first(ev.Vote)]
    assert len(cell.trace.roster) == players
    assert sum(say is not None and say.to is None for say in spoken) == speeches
    assert sum(turn.ballot is not None for turn in cell.turns) == ballots
    assert len(events(cell, ev.Out)) == deaths


@pytest.mark.parametrize("folder", ["llm-mafia", "aiwolf", "markdown", "kaggle", "custom"])
def test_every_game_opens_without_a_warning(folder):
    ran = run("turns", GAMES / folder, "--json")
    assert (ran.status, ran.err) == (0, "")


def test_the_crashed_game_says_that_it_crashed():
    ran = run("check", GAMES / "werewolf-arena/20250414_193308")
    assert ran.status == 2
    assert "crashed before its first turn" in ran.err


@pytest.mark.parametrize(
    "name", ["werewolf-arena/20250501_083252/game_complete.json", "kaggle/replay.json"]
)
def test_no_prompt_holds_a_second_copy_of_a_speech(name):
    cell = only_cell(GAMES / name)
    own_text = "\n".join(block.text for block in events(cell, ev.Block) if not block.shows)
    assert all(cell.view(turn).recorded for turn in cell.turns)
    assert not [say.source for say in events(cell, ev.Say) if say.text in own_text]


def test_a_harness_of_its_own_opens_through_a_map():
    for path in sorted((GAMES / "custom").iterdir()):
        cell = only_cell(path, "actor=from,text=content,records=chat,role=character")
        wolves = {actor.name for actor in cell.trace.roster if actor.role == "werewolf"}
        whispers = [say for say in events(cell, ev.Say) if say.to is not None]
        assert len(cell.trace.roster) in (9, 10)
        assert whispers
        assert all(set(say.to) <= wolves for say in whispers)
