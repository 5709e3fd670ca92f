"""The one widget: it puts patches on the screen, and repaints only the rows that changed."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from explorer.ui.drawing.runs import Runs, overlaid
from explorer.ui.drawing.theme import style_for
from explorer.ui.painting import Patch


class _Row(Strip):
    """A whole strip is not kept in its own caches. Such cycles stalled one key in twenty."""

    __slots__ = ()

    def crop_extend(self, start: int, end: int, style: Style | None) -> Strip:
        is_whole = (start, end) == (0, self.cell_length)
        return self if is_whole else super().crop_extend(start, end, style)

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._patches: list[Patch] = []
        self._rows: list[Runs] = []
        self._strips: dict[int, Strip] = {}  # Of the rows that have not changed since.
        self._width, self._theme = 0, ""

    def show(self, patches: list[Patch], theme: str) -> None:
        width = patches[0].box.width
        rows: list[Runs] = [[] for _ in range(max(p.box.y + p.box.height for p in patches))]
        ends = [0] * len(rows)
        for box, patch_rows, _ in patches:
            for y, runs in enumerate(patch_rows, box.y):
                rows[y] = rows[y] + runs if ends[y] == box.x else overlaid(rows[y], runs, box.x)
                ends[y] = max(ends[y], box.x + box.width)
        before = self._rows if theme == self._theme else []
        self._patches, self._rows, self._width, self._theme = patches, rows, width, theme
        changed = [y for y, row in enumerate(rows) if y >= len(before) or row != before[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def patch_at(self, x: int, y: int) -> Patch | None:
        return next((patch for patch in reversed(self._patches) if patch.box.holds(x, y)), None)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The rows are complete, so Textual's borders, tints and filters would only cost time."""
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y >= len(self._rows):
            return Strip([])
        if y not in self._strips:
            self._strips[y] = self._strip(self._rows[y])
        return self._strips[y]

    def _strip(self, row: Runs) -> Strip:
        alike = groupby((run for run in row if run.text), key=lambda run: run.style)
        segments = [
            Segment("".join([run.text for run in runs]), style_for(self._theme, style))
            for style, runs in alike
        ]
        return _Row(segments, self._width)
