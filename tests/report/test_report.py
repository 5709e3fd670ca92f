import csv

import pytest

from tests.report.traces import rendered, speech, write_cell
from tests.support import CORPUS, needs_corpus, run

ACTORS = [
    {"name": "Mara", "model": "small", "role": "wolf"},
    {"name": "Oren", "role": "seer"},
    {"name": "Host", "human": True},
]
HOSTILE = [
    "=SUM(A1)",
    " @x",
    "a | b\\|c",
    "<b>*x*</b> _y_ [z](u) `c` &amp;",
    "www.example.org",
    "-1",
]


@pytest.fixture
def runs(tmp_path):
    write_cell(
        tmp_path / "a.jsonl",
        speech("Host", "Begin now, please."),
        speech("Mara", "apples pears", "contradicted", "supported"),
        speech("Oren", "apples again for us", "contradicted"),
        speech("Mara", "plums figs", "ungrounded", "bluff"),
        speech("Oren", "nothing more to add"),
        actors=ACTORS,
        labels={"prompt": "old", "model": "large"},
    )
    labels = {"prompt": "new", "model": "large"}
    calm = speech("Mara", "calm words"), speech("Oren", "calmer words from me")
    write_cell(tmp_path / "b.jsonl", *calm, actors=ACTORS, labels=labels)
    write_cell(tmp_path / "c.jsonl", speech("Mara", "figs", "ungrounded"), excluded="it crashed")
    return tmp_path


def picked(records, *fields):
    return [tuple(record[field] for field in fields) for record in records]


def test_cells_of_one_name_are_told_apart_by_what_differs_in_their_paths(tmp_path):
    for file, name in (("old/game", "game"), ("new/game", "game"), ("new/x", "game"), ("y", "own")):
        (path := tmp_path / f"{file}.jsonl").parent.mkdir(exist_ok=True)
        write_cell(path, speech("Mara", "calm words"), name=name)
    names = [line.split("  ")[0] for line in run("report", tmp_path).out.splitlines()[1:5]]
    assert sorted(names) == ["new/game.jsonl", "new/x.jsonl: game", "old/game.jsonl", "own"]
    assert (str(path), "own") in picked(run("report", tmp_path, "--json").records, "file", "cell")


def test_counts_per_cell(runs):
    ran = run("report", runs, "--json")
    fields = "cell", "messages", "words", "claims", "flags", "families", "repeats", "rate"
    assert picked(ran.records, *fields) == [
        ("a", 4, 12, 5, 3, 2, 1, 75),
        ("b", 2, 6, 0, 0, 0, 0, 0),
    ]
    verdicts = "supported", "contradicted", "ungrounded", "bluff", "unchecked", "interval"
    assert picked(ran.records, *verdicts)[0] == (1, 2, 1, 1, 0, None)
    assert ran.status == 0


@pytest.mark.parametrize("output", [[], ["--json"], ["--csv"], ["--markdown"]])
def test_an_excluded_cell_is_left_out_visibly(runs, output):
    ran = run("report", runs, "--by", "name", *output)
    assert "cell c: it crashed" in ran.out + ran.err


@pytest.mark.parametrize(
    ("by", "rows"),
    [
        ("prompt", [("new", 1, 2, 0, 3), ("old", 1, 4, 3, 3)]),
        ("model", [("large", 2, 3, 1, 4), ("small", 2, 3, 2, 2)]),
        ("label:model", [("large", 2, 6, 3, 3)]),
        ("role", [("seer", 2, 3, 1, 4), ("wolf", 2, 3, 2, 2)]),
        ("name", [("Mara", 2, 3, 2, 2), ("Oren", 2, 3, 1, 4)]),
    ],
)
def test_groups(runs, by, rows):
    records = run("report", runs, "--by", by, "--json").records
    assert picked(records, "group", "cells", "messages", "flags", "words_per_message") == rows


def test_an_interval_resamples_whole_cells(runs):
    [row] = run("report", runs, "--by", "folder", "--json").records
    assert (row["group"], row["rate"], row["interval"]) == (str(runs), 50, [0, 75])


def test_an_interval_depends_on_the_seed_and_not_on_the_order_of_files(tmp_path):
    paths = [
        write_cell(
            tmp_path / f"{n}.jsonl",
            speech("A", "one two three", *["ungrounded"] * (n % 4)),
            *(speech("B", f"word{k}") for k in range(n)),
        )
        for n in range(9)
    ]

    def interval(*arguments):
        return run("report", *arguments, "--by", "folder", "--json").records[0]["interval"]

    assert interval(*paths) == interval(*reversed(paths)) != interval(*paths, "--seed", 1)


def test_a_filter_narrows_messages_by_turn_and_flags_by_claim(runs):
    ran = run("report", runs / "a.jsonl", "--json", "--where", "speaker:Oren verdict:flag")
    assert picked(ran.records, "messages", "flags", "rate") == [(2, 1, 50)]
    assert "showing 1 of 5 claims" in ran.err


def test_the_table_has_bars_and_a_total(runs):
    heading, first, second, total, *_ = run("report", runs).out.splitlines()
    assert heading.split() == ["cell", "messages", "claims", "flags", "families", "repeats", "rate"]
    assert first.endswith("75.0  " + "█" * 12)
    assert second.endswith(" 0.0")
    assert total.split() == ["all", "6", "5", "3", "2", "1", "50.0"]


def test_an_unknown_label_is_an_error(runs):
    ran = run("report", runs, "--by", "promt")
    assert (ran.status, ran.out) == (2, "")
    assert "did you mean prompt?" in ran.err


def test_an_unreadable_file_is_named_and_the_others_are_counted(runs):
    (runs / "broken.jsonl").write_text("{ not a trace")
    ran = run("report", runs, "--json")
    assert (ran.status, len(ran.records)) == (2, 2)
    assert "broken.jsonl" in ran.err


@pytest.fixture
def hostile(tmp_path):
    names = [*HOSTILE, "two\nlines\x1b[2J\ud83d"]
    return write_cell(tmp_path / "h.jsonl", *(speech(name, "words") for name in names))


def test_csv_holds_no_formula(hostile):
    rows = csv.DictReader(run("report", hostile, "--by", "name", "--csv").out.splitlines())
    plain = {*HOSTILE[2:5], "two␊lines␛[2J⟨U+D83D⟩"}
    assert {row["group"] for row in rows} == {"'=SUM(A1)", "' @x", "'-1", *plain}


def test_markdown_holds_no_markup(hostile):
    cells = rendered(run("report", hostile, "--by", "name", "--markdown").out)
    assert {*map(str.strip, HOSTILE), "two␊lines␛[2J⟨U+D83D⟩"} <= set(cells)


@needs_corpus
def test_real_games_have_flags_per_game():
    records = run("report", CORPUS / "games" / "markdown", "--json").records
    assert len(records) == 4
    assert all(record["flags"] > 0 for record in records if record["cell"].startswith("v1"))
