"""Styled text for one line of the screen. It is never parsed as markup."""

from typing import NamedTuple

from rich.cells import cached_cell_len, split_text


class Run(NamedTuple):
    text: str  # Already printable, and without tabs or line feeds.
    style: str = ""  # Names from the theme, separated by spaces. Later ones win.
    target: object = None  # What a click on it leads to.


Runs = list[Run]
BLANK = Run(" ")
DOT = Run(" · ", "faint")


def _cells(text: str) -> int:
    return len(text) if text.isascii() else cached_cell_len(text)


def width_of(runs: Runs) -> int:
    return sum([len(text) if text.isascii() else cached_cell_len(text) for text, _, _ in runs])


def _split(runs: Runs, x: int) -> tuple[Runs, Runs]:
    """A wide character that lies across the cut becomes a space on either side."""
    for index, (text, style, target) in enumerate(runs):
        if (cells := _cells(text)) > x:
            head, tail = (text[:x], text[x:]) if text[: x + 1].isascii() else split_text(text, x)
            return [*runs[:index], Run(head, style, target)], [
                Run(tail, style, target),
                *runs[index + 1 :],
            ]
        x -= cells
    return runs, []


def cut(runs: Runs, width: int) -> Runs:
    """At most `width` cells, ending in an ellipsis if anything was left out."""
    return runs if width_of(runs) <= width else _cut_short(runs, width)


def _cut_short(runs: Runs, width: int) -> Runs:
    if width < 1:
        return []
    kept, (first_lost, *_) = _split(runs, width - 1)
    return [*kept, Run("…", first_lost.style, first_lost.target)]


def spread(left: Runs, right: Runs, width: int, fill: Run = BLANK) -> Runs:
    """Exactly `width` cells, with `right` at the far end. The left side gives way first."""
    left_width, room = width_of(left), width
    if right:
        if left_width + width_of(right) >= width:
            right = cut(right, max(width * 2 // 3, width - left_width - 1))
        room -= width_of(right)
    if left_width > (most := room - bool(right)):
        left, left_width = _cut_short(left, most), max(most, 0)
    return [*left, Run(fill.text * (room - left_width), fill.style), *right]


def overlaid(below: Runs, above: Runs, x: int) -> Runs:
    return [*_split(below, x)[0], *above, *_split(below, x + width_of(above))[1]]


def column(run: Run, width: int) -> Runs:
    """One cell of a table, cut or padded to its width, which includes a space after it."""
    return [*spread([run], [], width - 1), BLANK]


def abridged(run: Run, width: int) -> Runs:
    """At most `width` cells, without the middle: similar names often differ only at the end."""
    if (cells := _cells(run.text)) <= width:
        return [run]
    ending = (width - 1) // 2
    return [*_cut_short([run], width - ending), *_split([run], cells - ending)[1]]


def joined(groups: list[Runs], separator: Run = DOT) -> Runs:
    """The groups that are not empty, with the separator between them."""
    return [run for group in groups if group for run in (separator, *group)][1:]


def under(style: str, runs: Runs) -> Runs:
    """The runs over a base style, such as a background."""
    return [Run(text, f"{style} {own}", target) for text, own, target in runs] if style else runs


def target_at(runs: Runs, x: int) -> object:
    return next((run.target for run in _split(runs, x)[1]), None)
