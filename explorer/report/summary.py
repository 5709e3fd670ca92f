"""A whole report as a person reads it: a table, and what it leaves out."""

from collections import defaultdict
from itertools import takewhile
from pathlib import PurePath

from explorer.report.counts import Counts
from explorer.report.groups import ReportRow, Tally, cell_rows, group_rows, summed_row
from explorer.search.filter import Filter
from explorer.trace.prose import counted, showing


class Summary:
    def __init__(self, tallies: list[Tally], by: str | None, keep: Filter, seed: int) -> None:
        self.by = by
        self._keep = keep
        self._seed = seed
        self._excluded = [each for each in tallies if each.excluded is not None]
        self._counted = [each for each in tallies if each.excluded is None]
        self._total = sum((each.whole for each in self._counted), Counts())
        self.rows = group_rows(self._counted, by, seed) if by else cell_rows(self._counted)

    def table(self) -> tuple[list[str], list[list[str]]]:
        """Headings and cells. Several rows are followed by their total."""
        rows, names = self.rows, self._names()
        if len(rows) > 1:
            cells = [each.whole for each in self._counted if each.whole.cells]
            total = summed_row({}, cells, self._seed) if self.by else ReportRow({}, self._total)
            rows, names = [*rows, total], [*names, "all"]
        headings = [self.by or "cell", *self._figures(ReportRow({}, self._total))]
        lines = zip(names, rows, strict=True)
        return headings, [[name, *self._figures(row).values()] for name, row in lines]

    def legend(self) -> list[str]:
        lines = ["rate: flags per 100 messages. families: distinct claims among the flags."]
        if self.by:
            lines.append(f"interval: resampled by cell, seed {self._seed}; it needs two cells.")
        return lines

    def caveats(self) -> list[str]:
        lines = [
            f"left out: {each.file}, cell {each.cell}: {each.excluded or 'excluded by its log'}"
            for each in self._excluded
        ]
        total = self._total
        if self._keep:
            whole = sum((each.unfiltered for each in self._counted), Counts())
            lines.append(
                f"{showing(total.claims, whole.claims, 'claim')}, in "
                f"{total.messages:,} of {counted(whole.messages, 'message')}: {self._keep.text}"
            )
        if total.marks.total():
            lines.append(self._precision())
        return lines

    def _precision(self) -> str:
        total, marks = self._total, self._total.marks
        ruled = marks["confirm"] + marks["reject"]
        share = "unknown" if total.precision is None else f"{total.precision:.0%}"
        return (
            f"precision against marks: {share} ({marks['confirm']} confirmed, {marks['reject']} "
            f"rejected, {total.flags - ruled} unmarked; {counted(marks['missed'], 'missed claim')})"
        )

    def _names(self) -> list[str]:
        if self.by:
            return [row.names["group"] for row in self.rows]
        return _distinct_names([(row.names["file"], row.names["cell"]) for row in self.rows])

    def _figures(self, row: ReportRow) -> dict[str, str]:
        counts = row.counts
        if self.by:
            shown = {
                "cells": _number(counts.cells),
                "messages": _number(counts.messages),
                "words/msg": _number(counts.words_per_message),
                "flags": _number(counts.flags),
                "families": _number(counts.families),
                "flags/cell": _number(counts.flags_per_cell, places=1),
            }
        else:
            names = ("messages", "claims", "flags", "families", "repeats")
            shown = {name: _number(getattr(counts, name)) for name in names}
        if self._total.precision is not None:
            shown["precision"] = "–" if counts.precision is None else f"{counts.precision:.0%}"
        shown["rate"] = _number(counts.rate, places=1)
        if self.by:
            shown["95% interval"] = "–".join(_number(end, 1) for end in row.interval or [None])
        return shown


def _distinct_names(cells: list[tuple[str, str]]) -> list[str]:
    """From files and names. Cells of one name are told apart by what differs in their paths."""
    folders = defaultdict(list)
    for file, name in cells:
        folders[name].append(PurePath(file).parent.parts)
    shared = {name: _shared_depth(each) for name, each in folders.items() if each[1:]}

    def with_path(file: str, name: str) -> str:
        path = PurePath(*PurePath(file).parts[shared[name] :])
        return str(path) if path.stem == name else f"{path}: {name}"

    return [with_path(file, name) if name in shared else name for file, name in cells]


def _shared_depth(folders: list[tuple[str, ...]]) -> int:
    levels = zip(*folders, strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))


def _number(figure: float | None, places: int = 0) -> str:
    return "–" if figure is None else f"{figure:,.{places}f}"
