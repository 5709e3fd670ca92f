"""From paths to a viewer that stands at its first turn. Every refusal comes before the screen."""

from pathlib import Path
from time import monotonic, sleep

from explorer.loading.trace_file import OpenOptions
from explorer.search.places import numbered_turn
from explorer.ui.background import work
from explorer.ui.drawing.theme import starting_theme
from explorer.ui.keys.keymap import load_keymap
from explorer.ui.state.reading import Bookmark, bookmark_at
from explorer.ui.state.shelf import Shelf
from explorer.ui.viewer import Viewer

_SLICE = 0.02  # Seconds.
# A trace this small is checked before the first paint, so that the screen opens on its flag.
_SMALL_TRACE = 300_000  # Characters of speech.
_CHECKING_ALLOWED = 0.5  # Seconds.


def open_viewer(
    paths: list[Path],
    options: OpenOptions,
    *,
    turn: int | None = None,
    at: str | None = None,
    keymap: str | None = None,
    theme: str | None = None,
    marks: Path | None = None,
    offers_cells: bool = True,
) -> Viewer:
    keys = load_keymap(keymap)
    shelf = Shelf(paths, options)
    while not shelf.cells:
        if not _read_on(shelf):
            raise shelf.failure()
    viewer = Viewer(shelf, keys, starting_theme(theme), marks)
    viewer.awaits_cells = offers_cells
    if turn is not None or at is not None:
        viewer.reading.move(_at_source(shelf, at) if at is not None else _at_turn(shelf, turn or 0))
        viewer.awaits_flag = viewer.awaits_cells = False
    if (shelf.file_count > 1 or not shelf.is_busy) and _is_small(shelf):
        work(viewer, _CHECKING_ALLOWED)
    return viewer


def _read_on(shelf: Shelf) -> bool:
    """False once there is no more to read."""
    if shelf.is_finished:
        return False
    if not shelf.read(monotonic() + _SLICE):
        sleep(_SLICE)
    return True


def _is_small(shelf: Shelf) -> bool:
    return sum(len(turn.said) for turn in shelf.cells[0].cell.turns) < _SMALL_TRACE


def _at_turn(shelf: Shelf, number: int) -> Bookmark:
    opened = shelf.cells[0]
    cell = opened.cell
    while len(cell.turns) < number and len(shelf.cells) == 1 and _may_find_more(shelf):
        pass
    return Bookmark(opened, numbered_turn(cell, number))


def _at_source(shelf: Shelf, source: str) -> Bookmark:
    """Each record is looked at once, however long the one that is wanted takes to arrive."""
    looked_at: dict[int, int] = {}
    while True:
        for index in range(max(len(looked_at) - 1, 0), len(shelf.cells)):
            opened = shelf.cells[index]
            fresh = opened.cell.trace.events[looked_at.get(index, 0) :]
            looked_at[index] = len(opened.cell.trace.events)
            if any(event.source == source for event in fresh):
                _may_find_more(shelf)  # The record's turn may be the next one to come.
                return bookmark_at(opened, source)
        if not _may_find_more(shelf):
            return bookmark_at(shelf.cells[0], source)


def _may_find_more(shelf: Shelf) -> bool:
    return (shelf.is_busy or not shelf.options.follow) and _read_on(shelf)
