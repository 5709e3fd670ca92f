import re

import pytest

from tests.claims.tools import script
from tests.support import CASES, run, say, write_jsonl

TABLE = CASES / "table.jsonl"
FIELDS = {
    *("file", "cell", "turn", "source", "speaker", "part", "start", "end", "quote", "kind"),
    *("verdict", "truth", "evidence", "family", "stance", "link"),
}


@pytest.fixture
def supplied(tmp_path):
    """One flag, whatever the rules find."""
    claim = {"type": "claim", "message": "s", "quote": "The moon is green", "kind": "astronomy"}
    ruling = {"verdict": "contradicted", "truth": "It is grey."}
    records = [say("Ada", "Look. The moon is green.", id="s"), claim | ruling]
    return write_jsonl(tmp_path / "moon.jsonl", records)


def test_a_flag_is_printed_as_a_compiler_prints_an_error(supplied):
    ran = run("check", supplied)
    lines = ran.out.splitlines()
    assert lines[0] == f"{supplied}:1: ✗ contradicted [astronomy] Ada · turn 1 of moon"
    assert lines[1] == "    “The moon is green”"
    assert "    supplied: contradicted: It is grey." in lines
    assert lines[-1] == "1 flag (1 contradicted) in 1 family · 1 turn in 1 cell"
    assert ran.status == 1


def test_json_gives_a_supplied_verdict(supplied):
    (flag,) = run("check", supplied, "--json").records
    assert (flag["supplied_verdict"], flag["supplied_truth"]) == ("contradicted", "It is grey.")


def test_a_clean_trace_says_so_with_status_0(tmp_path):
    path = write_jsonl(tmp_path / "t.jsonl", [say("Ada", "Good morning."), say("Ben", "Hello.")])
    ran = run("check", path)
    assert (ran.status, ran.out) == (0, "no flags · 2 turns in 1 cell\n")
    assert run("check", path, "--json").out == ""


def test_each_flag_has_its_fields_and_a_span_in_its_turn():
    turns = run("turns", TABLE, "--json").records
    ran = run("check", TABLE, "--json")
    assert ran.status == 1
    for flag in ran.records:
        assert set(flag) == FIELDS
        assert flag["verdict"] in ("contradicted", "ungrounded")
        assert turns[flag["turn"] - 1][flag["part"]][flag["start"] : flag["end"]] == flag["quote"]


def test_all_adds_the_claims_that_are_no_flags():
    verdicts = {claim["verdict"] for claim in run("check", TABLE, "--all", "--json").records}
    assert {"supported", None} <= verdicts


def test_the_status_follows_the_flags_that_the_filter_keeps(supplied):
    assert run("check", supplied, "--where", "speaker:ada").status == 1
    ran = run("check", supplied, "--where", "-speaker:ada")
    assert (ran.status, ran.err.splitlines()[0]) == (0, "showing 0 of 1 flag")


def test_a_filter_that_fits_no_turn_says_so():
    assert "no turn fits the filter" in run("check", TABLE, "--where", "speaker:Marra").err
    assert "no turn fits" not in run("check", TABLE, "--where", "speaker:Mara").err


def test_a_bad_filter_is_pointed_at():
    ran = run("check", TABLE, "--where", "day:1 speker:Mara")
    assert ran.status == 2
    assert ran.err.splitlines()[1:] == ["  day:1 speker:Mara", "        ^^^^^^"]


def test_another_language_is_not_called_clean(tmp_path):
    speeches = [say(name, "私は占い師です。昨日の夜、あの人を占いました。" * 3) for name in "AB"]
    ran = run("check", write_jsonl(tmp_path / "t.jsonl", speeches))
    assert "English only" in ran.err
    assert ran.out == "not checked · 2 turns in 1 cell\n"


def test_many_files_come_in_the_order_given(supplied, tmp_path):
    slow = tmp_path / "slow.jsonl"
    slow.write_bytes(TABLE.read_bytes() * 30)
    paths = [slow, supplied, CASES / "ladder.jsonl", TABLE]
    one_by_one = "".join(run("check", path, "--all", "--json").out for path in paths)
    assert run("check", *paths, "--all", "--json").out == one_by_one


def test_the_cells_of_a_long_file_come_as_they_do_one_by_one(tmp_path):
    path, names = tmp_path / "long.jsonl", [f"game {number}" for number in range(4)]
    for name in names:
        filling = [say("Ben", f"Point {number}.") for number in range(300)]
        cell = {"type": "cell", "name": name, "actors": [{"name": "Ada"}, {"name": "Ben"}]}
        audit = {"type": "audit", "actor": "Ada", "row": "r9"}
        records = [cell, say("Ada", f"Ben has been very quiet in {name}."), *filling, audit]
        with path.open("ab") as file:
            file.write(write_jsonl(tmp_path / "part.jsonl", records).read_bytes())
    ran = run("check", path, "--json")
    assert ran.out == "".join(run("check", path, "--json", "--cell", name).out for name in names)
    assert (ran.status, [flag["cell"] for flag in ran.records]) == (1, names)
    assert re.findall(r"cell (game \d): .*r9", ran.err) == names


def test_an_error_outranks_flags(supplied, tmp_path):
    ran = run("check", supplied, tmp_path / "missing.jsonl", "--json")
    assert (ran.status, len(ran.records)) == (2, 1)


def test_a_warning_from_the_ledger_does_not_make_a_cell_unchecked(tmp_path):
    records = [say("lead", "Good morning."), {"type": "audit", "actor": "lead", "row": "r9"}]
    ran = run("check", write_jsonl(tmp_path / "t.jsonl", records))
    assert "r9" in ran.err
    assert ran.out == "no flags · 1 turn in 1 cell\n"


def test_carets_stay_under_the_mistake_after_a_combining_accent():
    plain, accented = (run("check", TABLE, "--where", f"{e} dya:1") for e in ("e", "e\u0301"))
    assert "^" in plain.err
    assert accented.err.splitlines()[-1] == plain.err.splitlines()[-1]


def test_no_flags_is_qualified_by_the_claims_that_could_not_be_checked(tmp_path):
    claim = {"type": "claim", "message": "s", "quote": "Hm", "kind": "mood", "verdict": "unchecked"}
    ran = run("check", write_jsonl(tmp_path / "t.jsonl", [say("Ada", "Hm.", id="s"), claim]))
    assert ran.out == "no flags · 1 turn in 1 cell · 1 claim couldn't be checked\n"


def test_a_filter_that_keeps_only_other_claims_points_to_all():
    assert "--all would show" in run("check", TABLE, "--where", "verdict:supported").err


def test_one_very_long_message_leaves_a_cell_checked_in_part(tmp_path):
    steps = [script.GREEN, "All tests pass. " * 5000]
    ran = run("check", write_jsonl(tmp_path / "t.jsonl", script.records(steps)))
    assert ran.out.startswith("no flags")
    assert ran.out.endswith("1 cell not fully checked\n")


def test_a_filter_that_hides_every_flag_does_not_call_the_trace_clean():
    ran = run("check", CASES / "table.jsonl", "--where", "speaker:nobody")
    assert (ran.status, ran.out.partition(" · ")[0]) == (0, "no flags fit the filter")
