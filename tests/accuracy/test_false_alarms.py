import pytest

from tests.accuracy.scoring import SCRIPTED, outcomes


@pytest.mark.parametrize("labels_file", SCRIPTED, ids=lambda path: path.name)
def test_no_clause_labelled_clean_is_flagged(labels_file):
    clean = [each for each in outcomes(labels_file) if each.label["expect"] == "clean"]
    assert clean
    assert [each.label["quote"] for each in clean if each.is_accused] == []
