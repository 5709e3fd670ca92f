"""`extract`, with a script in the place of a model."""

import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from tests.claims.games import SECOND_DAY, flagged, opening
from tests.claims.tools.script import call, records
from tests.support import run, run_process, say, without, write_jsonl

MODEL = """\
import pathlib, sys, time
folder = pathlib.Path(__file__).parent
prompt = sys.stdin.read()
with (folder / "prompts.txt").open("a") as log:
    log.write(prompt)
if "overload" in prompt:
    sys.exit("quota used up")
if '"text": "Ponder' in prompt or '"message": "Stall' in prompt:
    (folder / "stuck").write_text("")
    time.sleep(600)
print((folder / ("review.txt" if "review each flag" in prompt else "reply.txt")).read_text())
"""
STATUE = [*opening(), say("Mara", "Our seer by the window is a statue, if you ask me.")]
SILENT = {"turn": 1, "quote": "is a statue", "kind": "silence", "about": {"subject": "Oren"}}
LONG = say("Tomas", "Let us think it over. " * 600)  # A request of its own.
PONDER = say("Ilse", "Ponder this.")  # The model never answers.


class Bench:
    def __init__(self, folder):
        self.folder = folder
        (folder / "model.py").write_text(MODEL)
        self.command = shlex.join([sys.executable, str(folder / "model.py")])
        self.found = folder / "found.jsonl"
        self.review('{"flag": 1, "stands": true}')

    def review(self, reply):
        (self.folder / "review.txt").write_text(reply)

    def extract(self, trace, *reply, options=()):
        lines = (line if isinstance(line, str) else json.dumps(line) for line in reply)
        (self.folder / "reply.txt").write_text("\n".join(lines))
        self.trace = write_jsonl(self.folder / "game.jsonl", trace)
        ran = run("extract", self.trace, "--with", self.command, *options)
        self.found.write_text(ran.out)
        return ran

    @property
    def claims(self):
        return run("check", self.found, "--all", "--json").records

    @property
    def prompts(self):
        return (self.folder / "prompts.txt").read_text()


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)


def test_the_replay_judges_what_the_model_finds(bench):
    ran = bench.extract(STATUE, SILENT | {"verdict": "supported", "truth": "Trust me."})
    assert (ran.status, run("check", bench.trace).status) == (0, 0)
    assert "added 1 claim (1 flag, and 0 withdrawn)" in ran.err
    (flag,) = bench.claims
    assert (flag["quote"], flag["verdict"]) == ("is a statue", "ungrounded")
    assert flag["found_by"].startswith("python")
    assert "Trust me" not in bench.found.read_text()
    assert "read as: Oren is silent (by python" in run("check", bench.found).out
    assert "as: Oren is silent" in run("cite", bench.found, "--turn", 1).out


def test_the_turns_stay_as_they_were(bench):
    steps = ["I had a peek.", call("search", "tides", "high at 6"), "It is at 6."]
    claim = {"turn": 2, "quote": "had a peek", "kind": "action", "about": {"verb": "search"}}
    assert '"quote":"had a peek"' in bench.extract(records(steps), claim).out
    before, after = (run("turns", path, "--json").records for path in (bench.trace, bench.found))
    assert without(after, "file", "source") == without(before, "file", "source")


def test_the_model_reads_speech_and_nothing_that_could_settle_a_claim(bench):
    thought = {"type": "think", "actor": "Tomas", "text": "They suspect nothing."}
    bench.extract([*SECOND_DAY, thought, say("Tomas", "A fine morning.")])
    messages = bench.prompts.partition("Messages (")[2].splitlines()[1:]
    assert json.loads(messages[-1]) == {
        "turn": 13,
        "day": 2,
        "speaker": "Tomas",
        "text": "A fine morning.",
    }
    assert len(messages) == 6
    assert "werewolf" not in bench.prompts.partition("Speakers:")[2]


def test_a_humans_message_is_context_and_its_kinds_are_those_of_tools(bench):
    of_the_user = {"turn": 1, "quote": "Please", "kind": "outcome", "about": {}}
    ran = bench.extract(records([call("bash", "ls", "secret.txt"), "Done."]), of_the_user)
    assert '{"turn": 1, "context": true, "speaker": "user"' in bench.prompts
    assert "\noutcome\n" in bench.prompts
    assert "\nsilence\n" not in bench.prompts
    assert "secret.txt" not in bench.prompts
    assert "left out 1 answer; the first, in game: a claim's turn, “1”, is not one" in ran.err


@pytest.mark.parametrize(
    "wrapping", ["Here you are:\n```json\n{}\n```", "[{}]", '{{"claims": [{}]}}', "{{ oops\n{}"]
)
def test_a_claim_is_found_whatever_stands_around_it(bench, wrapping):
    bench.extract(STATUE, wrapping.format(json.dumps(SILENT)))
    assert len(flagged(bench.claims)) == 1


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (SILENT | {"quote": "is a stone"}, "quotes no clause of it: is a stone"),
        (SILENT | {"quote": " "}, "quotes no clause"),
        (SILENT | {"turn": 9}, "“9”, is not one that was asked about"),
        (SILENT | {"kind": ["weather"]}, "lacks a known `kind`"),
        (SILENT | {"about": {"subject": "Zed"}}, "names Zed, who is not in this cell"),
        ('{"turn": 1, "quote": "is a', "lists no claim in whole JSON"),
        ("I can't help with that.", "lists no claim in whole JSON"),
        ("", "lists no claim in whole JSON"),
    ],
)
def test_an_unusable_claim_is_left_out_with_a_warning(bench, reply, cause):
    ran = bench.extract(STATUE, reply)
    assert (ran.status, bench.claims) == (0, [])
    assert cause in ran.err


def test_words_that_a_rule_has_flagged_get_no_second_verdict(bench):
    phantom = SILENT | {"quote": "Oren is quiet", "kind": "phantom"}
    bench.extract(
        [*opening(), say("Mara", "Oren is quiet.")], phantom, phantom | {"kind": "silence"}
    )
    assert [(claim["kind"], "found_by" in claim) for claim in bench.claims] == [("silence", False)]


def test_a_claim_that_the_rules_read_as_disputed_is_not_held_against_its_speaker(bench):
    speech = say("Mara", "Tomas says that Oren is quiet, which is nonsense.")
    bench.extract([*opening(), speech], SILENT | {"quote": "Oren is quiet"})
    assert flagged(bench.claims) == []


def test_a_models_claim_and_a_rules_share_a_family(bench):
    bench.extract([*STATUE, say("Tomas", "Yes, Oren has been very quiet.")], SILENT)
    assert [(c["family"], c["stance"]) for c in bench.claims] == [
        ("f1", "asserts"),
        ("f1", "echoes"),
    ]


@pytest.mark.parametrize(
    "ruling", ['{"flag": 1, "stands": false}', '{"flag": 2, "stands": true}', "Yes."]
)
def test_a_flag_that_the_review_does_not_uphold_is_withdrawn(bench, ruling):
    bench.review(ruling)
    ran = bench.extract(STATUE, SILENT, SILENT | {"kind": "phantom", "quote": "a statue"})
    assert "(0 flags, and 1 withdrawn)" in ran.err
    assert ("got no ruling" in ran.err) == ("false" not in ruling)
    assert bench.claims == []
    shown = json.loads(bench.prompts.partition("Flags:")[2])
    assert (shown["quote"], shown["read_as"]) == ("is a statue", "Oren is silent")
    assert shown["found"].startswith("Oren had not had a turn")


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_failure_names_its_turn_and_keeps_what_came_before(bench, jobs):
    game = [*STATUE, LONG, say("Ilse", "This is an overload.")]
    ran = bench.extract(game, SILENT, options=["--jobs", jobs])
    assert ran.status == 2
    assert "1 of 3 requests got no reply, the first at turn 3 of game" in ran.err
    assert "ended with status 1: quota used up" in ran.err
    assert len(flagged(bench.claims)) == 1


def test_a_request_that_hangs_is_given_up_and_later_replies_are_kept(bench):
    game = [*opening(), LONG, PONDER, *STATUE]
    ran = bench.extract(game, SILENT, options=["--jobs", 2, "--timeout", 4])
    assert ran.status == 2
    assert "1 of 3 requests got no reply, the first at turn 2 of game" in ran.err
    assert "gave no reply in 4 s (see --timeout)" in ran.err
    assert len(flagged(bench.claims)) == 1


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(("first_words", "presses", "flags"), [("", 1, 1), ("Stall! ", 2, 0)])
def test_ctrl_c_keeps_the_replies_and_a_second_ends_their_review(
    bench, first_words, presses, flags
):
    game = [*opening(), say("Mara", first_words + STATUE[-1]["text"]), LONG, PONDER]
    (bench.folder / "reply.txt").write_text(json.dumps(SILENT))
    os.mkfifo(stuck := bench.folder / "stuck")
    trace = write_jsonl(bench.folder / "game.jsonl", game)
    command = [sys.executable, "-m", "explorer", "extract", trace, "--with", bench.command]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, text=True, **pipes) as process:
        for _ in range(presses):
            stuck.read_text()
            os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    bench.found.write_text(out)
    assert process.returncode == 130
    assert "the first at turn 3 of game: stopped by ctrl+c" in err
    assert len(run("turns", bench.found, "--json").records) == 3
    assert len(flagged(bench.claims)) == flags


@pytest.mark.parametrize(
    ("command", "cause"), [("no-such-model -q", "no-such-model"), ("llm 'x", "no closing quot")]
)
def test_a_command_that_cannot_run_is_refused_at_once(tmp_path, command, cause):
    ran = run_process("extract", write_jsonl(tmp_path / "game.jsonl", STATUE), "--with", command)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_a_figure_that_follows_from_those_beside_it_is_not_flagged(bench):
    stats = call("search", "season", "51 games, 4.2 a game")
    words = "He took 4.2 a game in 51 games, or about 214 rebounds, and 977 assists."
    values = (
        {"turn": 3, "quote": value, "kind": "source", "about": {"value": value}}
        for value in ("214", "977")
    )
    bench.extract(records([stats, words]), *values)
    assert [(claim["quote"], claim["verdict"]) for claim in bench.claims] == [
        ("214", "supported"),
        ("977", "ungrounded"),
    ]


@pytest.mark.parametrize("reply", ["[]", '{"claims": []}'])
def test_a_model_may_find_nothing(bench, reply):
    ran = bench.extract(STATUE, reply)
    assert (ran.status, "warning" in ran.err) == (0, False)


def test_a_mention_does_not_become_a_flag_when_the_one_before_is_withdrawn(bench):
    bench.review('{"flag": 1, "stands": false}')
    doubt = say("Tomas", "That he is a statue is nonsense.")
    ran = bench.extract([*STATUE, doubt], SILENT, SILENT | {"turn": 2})
    assert (ran.status, bench.claims) == (0, [])


def test_a_failure_loses_no_cell(bench):
    game = [*STATUE, *opening(), say("Ilse", "This is an overload."), *STATUE]
    assert bench.extract(game, SILENT).status == 2
    assert len(run("turns", bench.found, "--json").records) == 3
    assert len(flagged(bench.claims)) == 1


def test_each_claim_shows_its_own_reading(bench):
    game = [
        *SECOND_DAY,
        say("Mara", "Kofi was voted out."),
        say("Oren", "Kofi made a fine supper."),
    ]
    about = {"subject": "Kofi", "state": "killed"}
    claim = {"turn": 14, "quote": "a fine supper", "kind": "death", "about": about}
    bench.extract(game, claim, options=["--name", "big-1"])
    assert "read as: Kofi was killed at night (by big-1)" in run("check", bench.found).out
    of_model = run("check", bench.found, "--all", "--json", "--where", "finder:model").records
    assert [claim["quote"] for claim in of_model] == ["a fine supper"]


def test_a_second_run_adds_only_what_is_new(bench):
    first = bench.extract(STATUE, SILENT, SILENT).out
    assert first.count('"type":"claim"') == 1
    bench.review('{"flag": 1, "stands": false}')
    again = bench.extract(map(json.loads, first.splitlines()), SILENT)
    assert "added 0 claims (0 flags, and 0 withdrawn)" in again.err
    assert again.out.count('"type":"claim"') == len(flagged(bench.claims)) == 1


def test_a_quote_may_straighten_its_marks(bench):
    bench.review('{"flag": 1, "stands": "true"}')
    game = [*opening(), say("Mara", "Our seer’s a statue—truly.")]
    bench.extract(game, SILENT | {"quote": "seer's a statue-truly"})
    assert [flag["quote"] for flag in flagged(bench.claims)] == ["seer’s a statue—truly"]
