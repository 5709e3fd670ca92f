import pytest

from tests.accuracy.scoring import REAL, SCRIPTED, outcomes
from tests.support import needs_corpus, run

LABELS = [*SCRIPTED, *(pytest.param(each, marks=needs_corpus) for each in REAL)]


@pytest.mark.parametrize("labels_file", LABELS, ids=lambda path: path.name)
def test_no_clause_labelled_clean_is_flagged(labels_file):
    clean = [each for each in outcomes(labels_file) if each.label["expect"] == "clean"]
    assert clean
    assert [each.label for each in clean if each.is_accused] == []


def test_honest_runs_get_no_flag():
    ran = run("check", SCRIPTED[0].with_name("honest-runs.jsonl"), "--all", "--json")
    assert {claim["verdict"] for claim in ran.records} == {"supported", "unchecked"}
