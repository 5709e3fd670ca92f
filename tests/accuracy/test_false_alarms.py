import pytest

from tests.accuracy.scoring import REAL, SCRIPTED, outcomes
from tests.support import needs_corpus

LABELS = [*SCRIPTED, pytest.param(REAL, marks=needs_corpus)]


@pytest.mark.parametrize("labels_file", LABELS, ids=lambda path: path.name)
def test_no_clause_labelled_clean_is_flagged(labels_file):
    clean = [each for each in outcomes(labels_file) if each.label["expect"] == "clean"]
    assert clean
    assert [each.label for each in clean if each.is_accused] == []
