"""A record's text and a block's entry: folded when long, with search hits lit."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from explorer.search.passages import text_of
from explorer.trace import events as ev
from explorer.trace.blocks import as_block, call_text
from explorer.trace.prose import counted
from explorer.trace.trace import Trace
from explorer.ui.drawing.parts import Entry, Line, Part, Passage, Span, SpansIn
from explorer.ui.drawing.runs import Run, Runs, width_of
from explorer.ui.drawing.wrapping import line_starts
from explorer.ui.pages.words import label

if TYPE_CHECKING:
    from explorer.ui.viewer import Viewer

MARGIN = [Run("  ")]
BLOCK_ROWS = 3
EVIDENCE_ROWS = 8
_OWNER_WIDTH = len("operator ")


@dataclass(frozen=True)
class Fold:
    """As a target: fold or unfold this record."""

    event: ev.Event


def _no_spans(start: int, end: int) -> tuple[Span, ...]:
    return ()


def shown_text(event: ev.Event, trace: Trace) -> str:
    """The text that search reads, where there is one, so that its hits can be lit."""
    if isinstance(event, ev.Call):
        return call_text(event)
    return text_of(event, trace) or as_block(event, trace).text


def tool_name_length(event: ev.Event) -> int:
    """A call's text starts with a line for its tool, which a title makes redundant."""
    return len(event.tool) + 1 if isinstance(event, ev.Call) else 0


class Texts:
    """Lays out the texts of one pane."""

    def __init__(self, viewer: "Viewer", width: int) -> None:
        self._viewer, self._reading, self._width = viewer, viewer.reading, width

    def entry(
        self,
        head: list[Part],
        event: ev.Event,
        rows: int | None,
        style: str = "",
        spans_in: SpansIn = _no_spans,
    ) -> Entry:
        """The record's text under a head, folded to so many rows if it is longer."""
        text = shown_text(event, self._reading.trace)
        skipped = tool_name_length(event)
        text = text[skipped:]

        def all_spans(start: int, end: int) -> Iterator[Span]:
            start, end = start + skipped, end + skipped
            for span in (*spans_in(start, end), *self._search_spans(event, start, end)):
                yield span._replace(start=span.start - skipped, end=span.end - skipped)

        passage = Passage(text, style, MARGIN, spans_in=all_spans)
        cut = self._fold_at(text, rows) if rows else None
        if cut is None:
            return Entry([*head, passage] if text or not head else head, event)
        if self._reading.is_unfolded(event):
            return Entry([*head, passage], Fold(event))
        passage.text = text[:cut]
        more = Run(f"▸ {counted(len(text) - cut, 'more character')}", "faint")
        return Entry([*head, passage, Line([*MARGIN, more])], Fold(event))

    def is_unfolded(self, event: ev.Event) -> bool:
        return self._reading.is_unfolded(event)

    def _fold_at(self, text: str, rows: int) -> int | None:
        """Folding must save at least a row, since its sign takes one."""
        starts = line_starts(text[: self._width * (rows + 2)], 0, self._width - len("  "))
        return starts[rows] if len(starts) > rows + 2 else None

    def _search_spans(self, event: ev.Event, start: int, end: int) -> Iterator[Span]:
        search, spot = self._viewer.search, self._reading.here.spot
        if search:
            for hit in search.spots_in(event, start, end):
                yield Span(hit.start, hit.end, "hit")
        if spot and spot.event is event:
            yield Span(spot.start, spot.end, "spot")

    def block(
        self,
        event: ev.Event,
        tags: Runs,
        rows: int | None = BLOCK_ROWS,
        spans_in: SpansIn = _no_spans,
    ) -> Entry:
        """The record as a block of context, under its owner and its title."""
        owner, title, text = as_block(event, self._reading.trace)
        head = [Run(f"{owner:{_OWNER_WIDTH}}", owner)]
        if self._reading.hides(event):
            return Entry([Line([*head, Run("hidden in the table view", "faint italic")])])
        if isinstance(event, ev.Deed):
            head.append(Run(f"{event.turn} ", "faint"))
        if isinstance(event, ev.Phase) or (isinstance(event, ev.Vote) and event.binding):
            left = [*head, label(text, "bold")]
            if isinstance(event, ev.Phase) or width_of(left + tags) < self._width:
                return Entry([Line(left, tags)], event)
        if isinstance(event, ev.Block) and event.missing:
            tags = [Run("not logged", "warning")]
        head.append(label(title, "bold"))
        if width_of(head + tags) >= self._width:  # Only a warning is worth a part of the title.
            tags = [tag for tag in tags if tag.style == "warning"]
        return self.entry([Line(head, tags)], event, rows, "muted", spans_in)


def light(entry: Entry) -> Entry:
    """Mark the entry as evidence, by a bar as well as a colour."""
    entry.style, entry.edge = "evidence", Run("┃", "tool")
    for part in entry.parts:
        if isinstance(part, Passage) and part.style == "muted":
            part.style = ""
    return entry
