"""`make accuracy`: the rules' score on the scripted traces."""

from tests.accuracy.scoring import SCRIPTED, measures, outcomes

for labels_file in SCRIPTED:
    print(labels_file.name)
    for name, chances in sorted(measures(list(outcomes(labels_file))).items()):
        print(
            f"  {name:20}{sum(chances):4} of {len(chances):4}  {sum(chances) / len(chances):4.0%}"
        )
