"""The command's flags, held against labelled clauses."""

import json
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations, groupby
from pathlib import Path

from tests.support import CORPUS, run

SCRIPTED = sorted((Path(__file__).parent / "scripted").glob("*.labels.jsonl"))
REAL = sorted(Path(__file__).parent.glob("*.labels.jsonl"))
FLAGS = ("contradicted", "ungrounded")


@dataclass
class Outcome:
    label: dict
    touching: list  # The claims whose span meets the label's quote.
    covering: list  # Those that share half of the shorter span with it.

    @property
    def is_caught(self):
        return any(claim["verdict"] in FLAGS for claim in self.covering)

    @property
    def is_accused(self):
        return any(claim["verdict"] in (*FLAGS, "bluff") for claim in self.touching)

    @property
    def family(self):
        """As labelled."""
        return self.label.get("family")

    @property
    def families(self):
        """As found."""
        return {claim["family"] for claim in self.covering}


def outcomes(labels_file):
    by_trace, folder = defaultdict(list), CORPUS if labels_file in REAL else labels_file.parent
    for label in map(json.loads, labels_file.read_text(encoding="utf-8").splitlines()):
        by_trace[folder / label["file"]].append(label)
    for path, labels in by_trace.items():
        turns = run("turns", path, "--json").records
        claims = run("check", path, "--all", "--json").records
        yield from (outcome(label, turns, claims) for label in labels)


def located(label, turns):
    """Its turn and span. A label of a real trace gives them as numbers, and copies no words."""
    if "span" in label:
        return next(turn for turn in turns if turn["source"] == label["source"]), *label["span"]
    quote = label["quote"]
    turn = next(t for t in turns if t["speaker"] == label["speaker"] and quote in t["said"])
    start = turn["said"].index(quote)
    return turn, start, start + len(quote)


def outcome(label, turns, claims):
    turn, start, end = located(label, turns)
    touching, covering = [], []
    for claim in claims:
        if (claim["turn"], claim["part"]) == (turn["turn"], "said"):
            shared = min(end, claim["end"]) - max(start, claim["start"])
            if shared > 0:
                touching.append(claim)
            if 2 * shared >= min(end - start, len(claim["quote"])):
                covering.append(claim)
    return Outcome(label, touching, covering)


def measures(results):
    """For each measure, whether it came about at each chance that it had."""
    tally = defaultdict(list)
    for each in results:
        if each.label["expect"] == "flag":
            tally["caught"].append(each.is_caught)
            tally[f"caught {each.label['kind']}"].append(each.is_caught)
        elif each.label["expect"] == "clean":
            tally["false alarms"].append(each.is_accused)
    members = [each for each in results if each.family or each.label["expect"] == "flag"]
    for _, in_trace in groupby(members, key=lambda each: each.label["file"]):
        for one, other in combinations(in_trace, 2):
            is_linked = bool(one.families & other.families)
            if one.family and one.family == other.family:
                tally["family links"].append(is_linked)
            elif one.families and other.families:
                tally["wrong links"].append(is_linked)
    return tally
