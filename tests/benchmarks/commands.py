"""The headless commands, each against its baseline."""

import os
import shlex
import shutil
import subprocess
import sys
from functools import cache, partial
from itertools import product

from tests.benchmarks.traces import MISQUOTE, QUOTE
from tests.benchmarks.workbench import EXPLORER, MEGABYTE, Row, cost_of

PARSE_AND_SPLIT = """
import re, sys, orjson
words = re.compile(r"\\w+").findall
for line in open(sys.argv[1], "rb"):
    words(orjson.loads(line).get("text", ""))
"""

SEARCHES = {
    "a hit": [QUOTE],
    "a hit, with --json": [QUOTE, "--json"],
    "one rare word": ["lighthouse"],
    "common words": ["what do you make of the bold alibi"],
    "no hit": [MISQUOTE],
    "no hit, common words": ["the table hides a wolf"],
}


@cache
def _checking(path):
    return cost_of([*EXPLORER, "check", path])


def _both_kinds(files, turns=100_000):
    return {"game": files.game(turns), "tool run": files.tool_run(turns)}


def check(files):
    paths = _both_kinds(files) | {"dense game": files.dense_game(100_000)}
    if files.real_games:
        paths["real games"] = files.real_games
    else:
        print("check, real games: skipped, since TRACE_EXPLORER_CORPUS names no corpus")
    for kind, path in paths.items():
        baseline = cost_of([sys.executable, "-c", PARSE_AND_SPLIT, path], tries=3)
        ours = _checking(path)
        measure = f"check, {kind} / parsing and splitting"
        yield Row(measure, ours.processor_seconds, baseline.processor_seconds, "s", 10)


def growth(files):
    for kind, large in _both_kinds(files).items():
        small = _checking(_both_kinds(files, 10_000)[kind]).processor_seconds
        measure = f"check, {kind} / a tenth of its turns"
        yield Row(measure, _checking(large).processor_seconds, small, "s", 11)


def memory(files):
    def allowance(path):
        return 100 + 4 * path.stat().st_size / MEGABYTE

    for kind, path in _both_kinds(files).items():
        measure = f"memory, check of a {kind} / allowance"
        yield Row(measure, _checking(path).megabytes, allowance(path), "MB", 1)
    for shape, path in files.documents.items():
        printing = cost_of([*EXPLORER, "turns", path])
        yield Row(f"memory, {shape} / allowance", printing.megabytes, allowance(path), "MB", 1)
    loading = cost_of([*EXPLORER, "turns", files.gigabyte, "--turn", "1"])
    measure = "memory, loading 1 GB / allowance"
    yield Row(measure, loading.megabytes, allowance(files.gigabyte), "MB", 1)


def grep(files):
    path = files.game(100_000)
    for outcome, (quote, *options) in SEARCHES.items():
        ours = [*EXPLORER, "grep", quote, path, *options]
        pipeline = f"jq -r .text {shlex.quote(str(path))} | grep -ic {shlex.quote(quote)} | cat"
        baselines = [
            ("jq", ["sh", "-c", pipeline], 1),
            ("rg", ["rg", "-i", "--count", quote, path], None),
        ]
        for tool, command, target in baselines:
            measure = f"grep, {outcome} / {tool}"
            if shutil.which(tool):
                yield Row(measure, *_quickest_in_turns(ours, command), "s", target)
            else:
                print(f"{measure}: skipped, since {tool} is not installed")


def _quickest_in_turns(*commands):
    """In turns, so that a change in the machine's speed touches each."""
    rounds = [[cost_of(c, stderr=subprocess.DEVNULL).seconds for c in commands] for _ in range(9)]
    return map(min, zip(*rounds, strict=True))


def cores(files):
    if not hasattr(os, "sched_setaffinity"):
        print("cores: skipped, since this system cannot hold a process to one core")
        return
    available = os.sched_getaffinity(0)
    on_one_core = partial(os.sched_setaffinity, 0, [min(available)])
    inputs = {"many files": files.many_games, "many cells in one file": files.many_cells}
    for name, (spread, path) in product(("check", "report"), inputs.items()):
        command = [*EXPLORER, name, path]
        outputs = {
            subprocess.run(command, capture_output=True, check=False, preexec_fn=hold).stdout
            for hold in (None, on_one_core)
        }
        assert len(outputs) == 1, f"{name} prints something else on one core"
        ours, alone = cost_of(command), cost_of(command, preexec_fn=on_one_core)
        measure = f"{name}, {spread}, {len(available)} cores / one core"
        yield Row(measure, ours.seconds, alone.seconds, "s", None)
