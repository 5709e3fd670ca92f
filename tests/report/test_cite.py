from hashlib import sha256

import pytest

from explorer import __version__
from explorer.trace.text import printable
from tests.report.traces import rendered, speech, write_cell
from tests.support import CASES, CORPUS, needs_corpus, run, run_process, write_jsonl


@pytest.fixture
def game(tmp_path):
    return write_cell(
        tmp_path / "my game.jsonl",
        speech("Mara", "apples pears", "contradicted", "supported"),
        speech("Ilse", "Nothing from me."),
        speech("Oren", "*apples*|too", "contradicted", family="apples"),
        actors=[{"name": "Mara", "model": "small-1"}],
    )


def test_a_citation_holds_all_that_is_needed_to_verify_it(game):
    assert rendered(run("cite", game, "--turn", 1, "--claim", 1).out)[:5] == [
        "Turn 1, Mara (model: small-1)",
        "Claim (fruit):",
        "apples",
        "Verdict: ✗ contradicted",
        "Truth: Supplied with the trace, and not replayed: There were none.",
    ]
    assert rendered(run("cite", game, "--at", 2).out)[-5:] == [
        f"Checked with Trace Explorer {__version__}:",
        f"File: {game}, cell my game",
        f"SHA-256: {sha256(game.read_bytes()).hexdigest()}",
        "Source: line 2",
        f"Reopen: trace-explorer view '{game}' --cell 'my game' --turn 1",
    ]


def test_a_family_is_a_table(game):
    out = run("cite", game, "--turn", 3, "--family").out
    rows = [line for line in out.splitlines() if line.startswith("|")]
    assert [row.split(" | ")[2] for row in rows] == ["Speaker", "---", "Mara", "Oren"]
    assert {"asserts", "echoes", "*apples*|too"} <= set(rendered(out))
    assert (out.count("There were none."), "| as in turn 1 |" in rows[-1]) == (1, True)


def test_awkward_text_is_quoted_whole_and_stays_text():
    path = CASES / "awkward.jsonl"
    for turn in run("turns", path, "--json").records:
        out = run("cite", path, "--turn", turn["turn"]).out
        assert printable(turn["said"]) in rendered(out)
        assert printable(out) == out


def test_a_fence_in_the_text_cannot_close_the_quotation(tmp_path):
    text = "```\n# heading\n````"
    path = write_cell(tmp_path / "t.jsonl", speech("A", text))
    assert text in rendered(run("cite", path, "--turn", 1).out)


def test_a_turn_without_words_is_cited_by_its_deed(tmp_path):
    path = write_jsonl(tmp_path / "t.jsonl", [{"type": "vote", "actor": "A", "target": "B"}])
    assert "> A votes for B" in run("cite", path, "--turn", 1).out


def test_a_pipe_has_no_hash(game):
    assert "SHA-256: none" in run_process("cite", "-", "--turn", 1, input=game.read_bytes()).out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "name one turn"),
        (["--turn", 9], "no turn 9: my game has 3 turns"),
        (["--at", "/x"], "/x"),
        (["--turn", 1, "--claim", 3], "has 2 claims"),
        (["--turn", 2, "--family"], "in no family"),
    ],
)
def test_mistakes(game, options, message):
    ran = run("cite", game, *options)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_a_file_of_several_cells_needs_one_named(game):
    game.write_text(game.read_text() * 2)
    assert "my game, my game#2" in run("cite", game, "--turn", 1).err
    assert run("cite", game, "--turn", 1, "--cell", "my game#2").status == 0


@needs_corpus
def test_a_real_citation_names_the_ballot():
    path = CORPUS / "games" / "llm-mafia" / "case-023.json"
    assert "/events/133" in run("cite", path, "--at", "/events/204").out


def test_at_takes_a_pointer_into_a_record(tmp_path):
    path = tmp_path / "chat.json"
    path.write_text('[{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Yo"}]')
    ran = run("cite", path, "--at", "/1/content")
    assert (ran.status, ran.out) == (0, run("cite", path, "--at", "/1").out)
    assert run("cite", path, "--at", "/10").status == 2
