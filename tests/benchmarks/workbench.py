"""What the measures share: generated files, timed commands, and the rows of the table."""

import os
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from tests.benchmarks import traces
from tests.places import CORPUS

EXPLORER = [sys.executable, "-m", "explorer"]
MEGABYTE = 10**6


class Row(NamedTuple):
    measure: str
    ours: float
    baseline: float
    unit: str
    target: float | None  # The highest ratio that passes.


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


def cost_of(command, tries=1, **options):
    """Of the quickest try: anything slower is the machine's doing."""
    return min(_cost_once(command, options) for _ in range(tries))


def _cost_once(command, options):
    started = perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, command)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(perf_counter() - started, usage.ru_utime + usage.ru_stime, peak / MEGABYTE)


@dataclass
class Files:
    """Each is written when it is first needed."""

    folder: Path
    scale: float

    def scaled(self, amount):
        return max(1, round(amount * self.scale))

    def game(self, turns):
        return self._written(f"game-{turns}", traces.game(self.scaled(turns)))

    def dense_game(self, turns):
        return self._written(f"dense-{turns}", traces.game(self.scaled(turns), claims_a_message=1))

    def tool_run(self, turns):
        return self._written(f"tools-{turns}", traces.tool_run(self.scaled(turns)))

    @property
    def long_messages(self):
        return self._written("long-messages", traces.long_messages(self.scaled(MEGABYTE)))

    @cached_property
    def gigabyte(self):
        size = self.scaled(1000 * MEGABYTE)
        return traces.write_repeated(self.folder / "gigabyte.jsonl", self.game(10_000), size)

    @cached_property
    def documents(self):
        """Files of about 100 MB that are one JSON value each."""
        length = self.scaled(310_000)
        runs = ({"messages": list(traces.message_list(40, seed))} for seed in range(length // 40))
        shapes = {"message list": traces.message_list(length), "list of runs": runs}
        return {
            name: traces.write_list(self.folder / f"{name}.json", items)
            for name, items in shapes.items()
        }

    @cached_property
    def many_games(self):
        (self.folder / "many").mkdir(exist_ok=True)
        for seed in range(self.scaled(200)):
            self._written(f"many/{seed}", traces.game(200, seed))
        return self.folder / "many"

    @cached_property
    def many_cells(self):
        games = (traces.game(200, seed) for seed in range(self.scaled(200)))
        return self._written("many-cells", chain.from_iterable(games))

    @cached_property
    def real_games(self):
        """The corpus's LLM-Mafia and AIWolf games as one native file. None without the corpus."""
        games = [*CORPUS.glob("games/llm-mafia/*"), *CORPUS.glob("games/aiwolf/*")]
        path = self.folder / "real-games.jsonl"
        with path.open("wb") as file:
            for game in sorted(games):
                subprocess.run([*EXPLORER, "convert", game], stdout=file, check=True)
        return path if games else None

    def _written(self, name, records):
        path = self.folder / f"{name}.jsonl"
        return path if path.exists() else traces.write(path, records)
