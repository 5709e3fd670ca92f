"""A viewport as rows of the screen, inside a border that carries its title and scroll bar."""

from math import ceil

from explorer.ui.drawing.page import Place
from explorer.ui.drawing.parts import Passage
from explorer.ui.drawing.runs import Run, Runs, cut, spread, under, width_of
from explorer.ui.drawing.viewport import Viewport


def framed(
    viewport: Viewport, *, focused: bool, marks_cursor: bool, shrinks: bool = False
) -> list[Runs]:
    """A frame that shrinks is no higher than its content."""
    page, width = viewport.page, viewport.width
    border = "accent" if focused else page.border
    body = [_row(viewport, place, marks_cursor) for place in viewport.rows]
    if head := viewport.head_above():
        body[0] = [Run("↑", "faint"), *_row(viewport, head, marks_cursor)[1:]]
    if not shrinks:
        body += [[Run(" " * (width + 2))]] * (viewport.height - len(body))
    thumb = _thumb(viewport)
    side, bar = Run("│", border), Run("┃", "accent" if focused else "faint")
    rows = [[side, *row, bar if y in thumb else side] for y, row in enumerate(body)]
    if page.heading:
        rows.insert(0, [side, Run(" "), *page.heading.draw(0, width), Run(" "), side])
    title = under("bold accent" if focused else "bold", page.title)
    return [
        _edge("╭╮", title, page.corner, width, border),
        *rows,
        _edge("╰╯", page.footnote, [], width, border),
    ]


def _row(viewport: Viewport, place: Place, marks_cursor: bool) -> Runs:
    entry, part = viewport.entry(place.entry), viewport.part(place)
    is_heading = place.part < entry.headings
    is_cursor = marks_cursor and place.entry == viewport.cursor and not is_heading
    runs = part.draw(place.offset, viewport.width)
    if isinstance(part, Passage):
        runs = under(part.style, runs)
    runs = [Run("▌", "accent") if is_cursor else entry.edge, *runs, Run(" ")]
    if is_heading:
        return [Run(" "), *runs[1:]]
    is_lit = is_cursor and viewport.page.lights_cursor
    return under("cursor" if is_lit else entry.style, runs)


def _thumb(viewport: Viewport) -> range:
    start, end = viewport.shown_share()
    if (start, end) == (0, 1):
        return range(0)
    height = viewport.height
    size = max(min(ceil((end - start) * height), height - 1), 1)
    top = height - size if end == 1 else min(int(start * height), height - size)
    return range(top, top + size)


def _edge(corners: str, left: Runs, right: Runs, width: int, style: str) -> Runs:
    left = [Run(" "), *cut(left, width - 1), Run(" ")] if left else []
    right = [Run(" "), *right, Run(" ")] if right else []
    if width_of(left) + width_of(right) > width:
        right = []
    line = Run("─", style)
    return [
        Run(corners[0], style),
        *spread(left, right, width + 1, line),
        line,
        Run(corners[1], style),
    ]
