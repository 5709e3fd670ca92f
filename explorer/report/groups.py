"""Splitting cells among groups, and adding the groups up."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from explorer.cell import Cell
from explorer.errors import ExplorerError, suggestion
from explorer.marks.book import MarkBook
from explorer.report.counts import Counts, count_turns
from explorer.report.interval import rate_interval
from explorer.search.filter import Filter
from explorer.trace.json_values import as_text
from explorer.trace.turn import Turn

NO_GROUP = "(none)"
_LABEL = "label:"  # Names a label that is called like one of the groupings below.

GROUPINGS: dict[str, Callable[[Cell, str], str | None]] = {
    "model": Cell.model_of,
    "role": lambda cell, speaker: cell.trace.roster[speaker].role,
    "name": lambda cell, speaker: speaker,
    "speaker": lambda cell, speaker: speaker,
    "folder": lambda cell, speaker: str(Path(cell.file).parent),
    "file": lambda cell, speaker: cell.file,
}


@dataclass(frozen=True)
class Tally:
    """All that a report needs of one cell."""

    file: str
    cell: str
    excluded: str | None
    labels: tuple[str, ...]
    groups: dict[str, Counts]
    whole: Counts  # No sum of the groups: they can share a family.
    unfiltered: Counts


@dataclass(frozen=True)
class ReportRow:
    names: dict[str, str]  # The file and cell, or the group.
    counts: Counts
    interval: tuple[float, float] | None = None


def tally(cell: Cell, by: str | None, keep: Filter, book: MarkBook) -> Tally:
    turns = [turn for turn in cell.turns if keep.fits_turn(cell, turn)]
    whole = count_turns(cell, turns, keep, book)
    whole.cells = min(len(turns), 1)
    groups = _split(cell, turns, by) if by else {}
    return Tally(
        file=cell.file,
        cell=cell.name,
        excluded=cell.trace.excluded,
        labels=tuple(cell.trace.labels),
        groups={name: count_turns(cell, own, keep, book) for name, own in groups.items()},
        whole=whole,
        unfiltered=count_turns(cell, cell.turns, Filter("")) if keep else whole,
    )


def _split(cell: Cell, turns: list[Turn], by: str) -> dict[str, list[Turn]]:
    label = as_text(cell.trace.labels.get(by.removeprefix(_LABEL)))
    group_of = GROUPINGS.get(by, lambda cell, speaker: label)
    names = {
        actor.name: group_of(cell, actor.name) or NO_GROUP
        for actor in cell.trace.roster
        if not actor.human
    }
    groups = defaultdict(list)
    for turn in turns:
        if turn.speaker in names:
            groups[names[turn.speaker]].append(turn)
    return groups


def cell_rows(tallies: list[Tally]) -> list[ReportRow]:
    return [
        ReportRow({"file": each.file, "cell": each.cell}, each.whole)
        for each in tallies
        if each.whole.cells
    ]


def group_rows(tallies: list[Tally], by: str, seed: int) -> list[ReportRow]:
    labels = sorted({label for each in tallies for label in each.labels})
    if tallies and by not in GROUPINGS and by.removeprefix(_LABEL) not in labels:
        hint = suggestion(by, [*GROUPINGS, *labels])
        raise ExplorerError(f'cannot group by "{by}": no cell has that label; {hint}')
    members = defaultdict(list)
    for each in tallies:
        for name, counts in each.groups.items():
            members[name].append(counts)
    return [
        summed_row({"group": name}, members[name], seed)
        for name in sorted(members, key=lambda name: (name == NO_GROUP, name))
    ]


def summed_row(names: dict[str, str], cells: list[Counts], seed: int) -> ReportRow:
    return ReportRow(names, sum(cells, Counts()), rate_interval(cells, seed))
