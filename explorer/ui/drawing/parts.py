"""What a pane is filled with: entries, each made of single lines and wrapped passages.

A row of a part is known by the offset of its first character, which outlasts a resize.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from explorer.ui.drawing.runs import BLANK, Run, Runs, spread, width_of
from explorer.ui.drawing.wrapping import displayed, line_starts


class Span(NamedTuple):
    start: int
    end: int
    style: str
    target: object = None
    sign: Run | None = None  # Stands in the margin, on the row where the span starts.


SpansIn = Callable[[int, int], Iterable[Span]]


@dataclass
class Line:
    """One row, cut to fit."""

    left: Runs = field(default_factory=list)
    right: Runs = field(default_factory=list)

    def row_at(self, offset: int, width: int) -> int:
        return 0

    def row_after(self, row: int, width: int) -> int | None:
        return None

    def draw(self, row: int, width: int) -> Runs:
        return spread(self.left, self.right, width)


@dataclass
class Passage:
    """Untrusted text of any length. Only the rows that are asked for are wrapped."""

    text: str
    style: str = ""
    margin: Runs = field(default_factory=list)
    hanging: bool = False  # The margin is a label: it stands on the first row alone.
    spans_in: SpansIn = lambda start, end: ()
    # For each width, the stretches that have been wrapped, as `line_starts` gives them.
    _stretches: dict[int, list[list[int]]] = field(default_factory=dict, init=False)

    def _bounds(self, offset: int, width: int) -> tuple[int, int]:
        if not self.text:
            return 0, 0
        offset = min(offset, len(self.text) - 1)
        stretches = self._stretches.setdefault(width, [])
        for starts in reversed(stretches):
            if starts[0] <= offset < starts[-1]:
                break
        else:
            stretches.append(
                starts := line_starts(self.text, offset, width - width_of(self.margin))
            )
        index = bisect_right(starts, offset)
        return starts[index - 1], starts[index]

    def row_at(self, offset: int, width: int) -> int:
        return self._bounds(offset, width)[0]

    def row_after(self, row: int, width: int) -> int | None:
        end = self._bounds(row, width)[1]
        return end if end < len(self.text) else None

    def draw(self, row: int, width: int) -> Runs:
        start, end = self._bounds(row, width)
        if self.text[start:end].endswith(("\n", " ")):
            end -= 1
        spans = [s for s in self.spans_in(start, end) if s.start < end and s.end > start]
        if not spans:
            whole = [*self._margin(start, spans), Run(displayed(self.text[start:end]))]
            return spread(whole, [], width)
        edges = {edge for span in spans for edge in (span.start, span.end) if start < edge < end}
        runs = [self._run(a, b, spans) for a, b in pairwise([start, *sorted(edges), end])]
        return spread([*self._margin(start, spans), *runs], [], width)

    def _run(self, start: int, end: int, spans: list[Span]) -> Run:
        over = [span for span in spans if span.start <= start < span.end]
        target = next((span.target for span in over if span.target), None)
        return Run(displayed(self.text[start:end]), " ".join(s.style for s in over), target)

    def _margin(self, start: int, spans: list[Span]) -> Runs:
        signs = [span.sign for span in spans if span.sign and span.start >= start]
        if signs:
            return spread(signs[-1:], [], width_of(self.margin))
        return [Run(" " * width_of(self.margin))] if self.hanging and start else self.margin


Part = Line | Passage


@dataclass
class Entry:
    """What the cursor rests on."""

    parts: list[Part]
    target: object = None  # What choosing it leads to.
    style: str = ""
    edge: Run = BLANK  # Stands between the border and each of its rows.
    headings: int = 0  # This many of the first parts stand above the entry, outside its style.


def labelled(label: Runs, text: str, style: str = "") -> Passage:
    return Passage(text, style, margin=label, hanging=True)
