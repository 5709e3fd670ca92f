"""The files that the user named, read a little at a time."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from time import monotonic

from explorer.errors import ExplorerError, TraceError
from explorer.loading.paths import trace_paths
from explorer.loading.trace_file import NoSuchCellError, OpenOptions, TraceFile
from explorer.ui.state.open_cell import OpenCell


@dataclass
class _Reader:
    file: TraceFile
    steps: Iterator[bool]
    cells_taken: int = 0
    newest: OpenCell | None = None


class Shelf:
    """A file that cannot be read is noted in `failures`, and the others still open."""

    def __init__(self, paths: list[Path], options: OpenOptions) -> None:
        self.options = options
        self._notes: list[str] = []
        paths = trace_paths(paths, options, self._notes.append)
        self.file_count = len(paths)
        self.cells: list[OpenCell] = []  # Only those that have a turn.
        self.failures: list[TraceError] = []
        self.is_busy = bool(paths)  # False once all is read, or only growing files are left.
        self._lacking_cell: list[NoSuchCellError] = []
        self._file_warnings: dict[str, list[str]] = {}
        # A pipe must be opened before the keyboard takes its descriptor.
        self._unopened = deque(sorted(paths, key=lambda path: str(path) != "-"))
        self._readers: deque[_Reader] = deque()
        self._idle = 0  # How many readers in a row have had nothing new.

    @property
    def is_finished(self) -> bool:
        return not (self._unopened or self._readers)

    @property
    def progress(self) -> float | None:
        share = self._readers[0].file.progress if self._readers else 0
        done = self.file_count - len(self._unopened) - bool(self._readers)
        return None if share is None else (done + share) / self.file_count

    @property
    def warnings(self) -> list[str]:
        return [*self._notes, *map(str, self.failures), *chain(*self._file_warnings.values())]

    def warnings_about(self, file: str) -> list[str]:
        return [*(str(f) for f in self.failures if f.file == file), *self._file_warnings[file]]

    def failure(self) -> ExplorerError:
        """Why no cell has opened."""
        return self.failures[0] if self.failures else NoSuchCellError.in_any_of(self._lacking_cell)

    def read(self, deadline: float) -> bool:
        """Read until the deadline, or to the end of a file. False if nothing has changed."""
        if self.is_finished:
            return False
        changed = True
        try:
            if self._unopened and self._idle >= len(self._readers):
                self._open_next()
            changed = self._step(self._readers[0], deadline)
        except NoSuchCellError as failure:
            self._lacking_cell.append(failure)
        except TraceError as failure:
            self.failures.append(failure)
        self.is_busy = bool(self._unopened) or self._idle < len(self._readers)
        return changed

    def _open_next(self) -> None:
        file = TraceFile(self._unopened.popleft(), self.options)
        self._file_warnings[file.document.name] = file.warnings
        self._readers.appendleft(_Reader(file, file.steps()))

    def _step(self, reader: _Reader, deadline: float) -> bool:
        self._readers.popleft()  # It goes back only if it has neither ended nor failed.
        changed = False
        try:
            for has_read in reader.steps:
                if not has_read:
                    self._idle = 0 if changed else self._idle + 1
                    self._readers.append(reader)
                    return changed
                changed = True
                if monotonic() >= deadline:
                    self._idle = 0
                    self._readers.appendleft(reader)
                    break
        finally:
            self._take_cells(reader)
        return True

    def _take_cells(self, reader: _Reader) -> None:
        if reader.newest:
            reader.newest.take_new_events()
        cells = reader.file.cells
        for cell in cells[reader.cells_taken :]:
            if cell.turns:
                reader.newest = OpenCell(cell)
                reader.newest.take_new_events()
                self.cells.append(reader.newest)
            elif cell is cells[-1]:
                return  # Its first turn may yet come.
            reader.cells_taken += 1
