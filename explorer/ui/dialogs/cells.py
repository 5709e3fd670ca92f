"""The cell picker, which compares the cells by their counts and rates."""

from collections import Counter
from functools import partial
from pathlib import PurePath
from typing import TYPE_CHECKING

from explorer.report.bars import bar
from explorer.report.counts import Counts, count_turns
from explorer.search.filter import Filter
from explorer.trace.json_values import as_text
from explorer.trace.prose import counted
from explorer.trace.text import shorten
from explorer.ui.dialogs.dialog import Dialog
from explorer.ui.drawing.parts import Entry, Line, Part
from explorer.ui.drawing.runs import Run, Runs, abridged, joined, width_of
from explorer.ui.pages.words import label
from explorer.ui.state.open_cell import OpenCell

if TYPE_CHECKING:
    from explorer.ui.viewer import Viewer

_TURNS_A_STEP = 500
_LABELS_SHOWN = 6
_OPENING_SHOWN = 50  # Characters.
_COLUMNS = {"turns": 7, "messages": 9, "flags": 6, "families": 9, "per 100": 8}


def cells_dialog(viewer: "Viewer") -> Dialog[OpenCell]:
    picker, cells = _Picker(viewer), viewer.shelf.cells
    return Dialog(
        action="cells",
        title="Cells",
        items=lambda: cells,
        entry=picker.entry,
        words=lambda opened: " ".join([opened.cell.name, *(r.text for r in picker.about(opened))]),
        is_flagged=lambda opened: bool(opened.cell.flags),
        heading=lambda width: _row(Run("cell", "faint"), list(_COLUMNS), "", width, "faint"),
        footnote=picker.totals,
        step=picker.step,
        width=120,
        start=cells.index(viewer.reading.here.opened),
    )


def _row(name: Run, figures: list[str], bar_text: str, width: int, style: str) -> Line:
    columns = [f"{text:>{size}}" for text, size in zip(figures, _COLUMNS.values(), strict=True)]
    shown = columns if width >= 72 else [columns[0], columns[2], columns[4]]
    right = [Run("".join(shown), style), Run(f" {bar_text:{_bar_width(width)}}", "error")]
    return Line(abridged(name, width - width_of(right) - 1), right)


def _bar_width(width: int) -> int:
    return width // 8


class _Picker:
    """Checks and counts the cells one after another while it is open."""

    def __init__(self, viewer: "Viewer") -> None:
        self._viewer, self._cells = viewer, viewer.shelf.cells
        self._counts: dict[OpenCell, Counts] = {}
        self._partial, self._turns_counted = Counts(), 0
        self._top_rate = 0.0
        self._names: Counter[str] = Counter()

    def step(self, deadline: float) -> bool:
        if len(self._counts) == len(self._cells):
            return False
        opened = self._cells[len(self._counts)]
        if opened.check(deadline):
            return True
        cell = opened.cell
        turns = cell.turns[self._turns_counted : self._turns_counted + _TURNS_A_STEP]
        self._partial += count_turns(cell, turns, Filter(""))
        self._turns_counted += len(turns)
        if self._turns_counted == len(cell.turns):
            counts = self._counts[opened] = self._partial
            counts.families = len({flag.family for flag in cell.flags})
            self._top_rate = max(self._top_rate, 0 if cell.trace.excluded else counts.rate or 0)
            self._partial, self._turns_counted = Counts(), 0
        return True

    def name(self, opened: OpenCell) -> str:
        """With its file's, where other cells have the same, as every eval has a "sample 1"."""
        if (known := self._names.total()) < len(self._cells):
            self._names.update(each.cell.name for each in self._cells[known:])
        name, file = opened.cell.name, PurePath(opened.cell.file)
        if self._names[name] == 1:
            return name
        return f"{file.parent.name}/{name}" if file.stem == name else f"{file.stem}: {name}"

    def about(self, opened: OpenCell) -> Runs:
        cell, notes = opened.cell, []
        if cell.trace.excluded:
            notes.append(label(f"left out of the totals: {cell.trace.excluded}", "warning"))
        notes += [label(warning, "warning") for warning in opened.warnings]
        first = cell.turns[0]
        if cell.trace.roster[first.speaker].human and first.said:  # A session's name is only an id.
            notes.append(label(f"“{shorten(first.said, _OPENING_SHOWN)}”", "muted"))
        labels = list(cell.trace.labels.items())[:_LABELS_SHOWN]
        notes += [label(f"{name}: {as_text(value)}", "faint") for name, value in labels]
        if self._viewer.shelf.file_count > 1:
            notes.append(label(str(PurePath(*PurePath(cell.file).parts[-2:])), "faint"))
        return joined([[note] for note in notes])

    def entry(self, opened: OpenCell, width: int) -> Entry:
        figures, bar_text = [f"{len(opened.cell.turns):,}", "…", "…", "…", "…"], ""
        if counts := self._counts.get(opened):
            rate = None if opened.cell.trace.excluded else counts.rate
            figures[1:4] = [f"{n:,}" for n in (counts.messages, counts.flags, counts.families)]
            figures[4] = "–" if rate is None else f"{rate:.1f}"
            bar_text = bar(rate, self._top_rate, _bar_width(width))
        parts: list[Part] = [_row(label(self.name(opened), "bold"), figures, bar_text, width, "")]
        if about := self.about(opened):
            parts.append(Line([Run("  "), *about]))
        return Entry(parts, partial(self._viewer.open_cell, opened))

    def totals(self) -> Runs:
        included = [c for opened, c in self._counts.items() if not opened.cell.trace.excluded]
        flags, messages = sum(c.flags for c in included), sum(c.messages for c in included)
        words = [
            counted(len(self._cells), "cell"),
            f"{counted(flags, 'flag')} in {counted(messages, 'message')}",
        ]
        if len(self._counts) < len(self._cells):
            words.append(f"{len(self._counts):,} counted so far")
        notes = [[Run(text, "muted")] for text in words]
        if failed := len(self._viewer.shelf.failures):
            notes.append([Run(f"{counted(failed, 'file')} failed", "warning", "warnings")])
        return joined(notes)
