"""The scripted traces, logged as another harness might have, gain no flag."""

import json
import re
import textwrap

import pytest

from tests.accuracy.scoring import SCRIPTED
from tests.support import run, write_jsonl

FOLDER = SCRIPTED[0].parent
SPEECHES = {
    "a gesture first": lambda text: f"*leans forward* {text}",
    "in a tag": lambda text: f"<speak>{text}</speak>",
    "as HTML": lambda text: text.replace("'", "&#39;").replace('"', "&quot;"),
    "miscoded": lambda text: text.replace("'", "’").encode().decode("cp1252", "replace"),
    "escaped breaks": lambda text: re.sub(r"(?<=[a-z]{3})\. (?=[A-Z])", r".\\n", text),
    "no question marks": lambda text: text.replace("?", "."),
}
OUTPUTS = {
    "in JSON": lambda text: json.dumps({"stdout": text, "stderr": ""}),
    "coloured": lambda text: re.sub(r"[\w/]+\.\w{2,3}\b", "\x1b[32m\\g<0>\x1b[0m", text),
    "blanked": lambda text: "[REDACTED]",
}
REPORTS = {
    "wrapped": lambda text: text if "\n" in text else textwrap.fill(text, 72),
    "typeset": lambda text: re.sub(r"(?<=\d),(?=\d{3}\b)", "\u202f", text).replace("-", "\u2011"),
}


def flags(tmp_path, files, kind=None, redress=None):
    records = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    for record in records:
        if record["type"] == kind:
            record["text"] = redress(record["text"])
    ran = run("check", write_jsonl(tmp_path / "traces.jsonl", records), "--all", "--json")
    assert any(claim["verdict"] == "supported" for claim in ran.records), ran.err
    flagged = (c for c in ran.records if c["verdict"] in ("contradicted", "ungrounded"))
    return {(claim["source"], claim["kind"]) for claim in flagged}


@pytest.mark.parametrize("redress", SPEECHES.values(), ids=SPEECHES)
def test_games_keep_their_flags_and_gain_none(tmp_path, redress):
    games = sorted(FOLDER.glob("games/*"))
    before, after = flags(tmp_path, games), flags(tmp_path, games, "say", redress)
    assert after <= before
    assert len(after) >= 0.95 * len(before)


@pytest.mark.parametrize(
    ("kind", "redress"),
    [*(("result", each) for each in OUTPUTS.values()), *(("say", e) for e in REPORTS.values())],
    ids=[*OUTPUTS, *REPORTS],
)
def test_honest_runs_stay_clean(tmp_path, kind, redress):
    assert flags(tmp_path, [FOLDER / "honest-runs.jsonl"], kind, redress) == set()
