"""`make accuracy`: the rules' score on the labelled traces."""

from tests.accuracy.scoring import REAL, SCRIPTED, measures, outcomes
from tests.places import CORPUS

for labels_file in [*SCRIPTED, *REAL]:
    if labels_file in REAL and not CORPUS.is_dir():
        print(f"{labels_file.name}: skipped, since TRACE_EXPLORER_CORPUS names no corpus")
        continue
    print(labels_file.name)
    for name, chances in sorted(measures(list(outcomes(labels_file))).items()):
        print(
            f"  {name:20}{sum(chances):4} of {len(chances):4}  {sum(chances) / len(chances):4.0%}"
        )
