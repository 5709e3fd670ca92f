"""Running one job over every cell that the user's paths name."""

import gc
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, NoReturn, TypeVar

from explorer.cell import Cell
from explorer.cli.output import report_error, warn
from explorer.cli.progress import Progress
from explorer.errors import TraceError
from explorer.formats.native import Sift
from explorer.loading.choice import format_asked_for
from explorer.loading.paths import trace_paths
from explorer.loading.trace_file import NoSuchCellError, OpenOptions, TraceFile

Answer = TypeVar("Answer")

_STRIDE = 500  # Events read, or turns checked, between two looks at the clock.
_WORTH_SHARING = 1000  # Turns in a file, from which its cells are checked on all cores.


class _Warning(NamedTuple):
    text: str


class Batch:
    """An unreadable file is named, the others are still done, and `failed` is set."""

    def __init__(self, paths: list[Path], options: OpenOptions) -> None:
        format_asked_for(options.format, options.field_map)  # A mistake here is one error.
        self.paths = trace_paths(paths, options, warn)
        self.failed = False
        self._options = options

    def run(
        self, job: Callable[[Cell], Answer], *, check: bool, sift: Sift | None = None
    ) -> Iterator[Answer]:
        """One answer a cell, in order. Jobs may run in other processes, so all must pickle."""
        return self.stream(partial(_one_answer, job), check=check, sift=sift)

    def stream(
        self, job: Callable[[Cell], Iterable[Answer]], *, check: bool, sift: Sift | None = None
    ) -> Iterator[Answer]:
        """As `run`, for a job with many answers. Those of a single file come as they are made."""
        progress = Progress()
        lacking: list[NoSuchCellError] = []
        try:
            for item in self._items(_Task(self._options, job, check, sift), progress):
                progress.clear()
                if isinstance(item, NoSuchCellError):
                    lacking.append(item)
                elif isinstance(item, TraceError):
                    report_error(item)
                    self.failed = True
                elif isinstance(item, _Warning):
                    warn(item.text)
                else:
                    yield item
        finally:
            progress.clear()
        if lacking and len(lacking) == len(self.paths):
            raise NoSuchCellError.in_any_of(lacking)

    def exit(self, status: int = 0) -> NoReturn:
        """End the command with this status, or with 2 if a file could not be read."""
        sys.exit(2 if self.failed else status)

    def _items(
        self, task: "_Task[Answer]", progress: Progress
    ) -> Iterator[Answer | _Warning | TraceError]:
        cores = _core_count()
        # A pipe is open in this process alone.
        if min(len(self.paths), cores) > 1 and all(map(os.path.isfile, self.paths)):
            work = partial(task.all_of_file, self.paths)
            yield from _shared_out(work, list(map(str, self.paths)), "file", progress)
            return
        for path in self.paths:
            if path is not self.paths[0]:
                _free_finished_cells()
            yield from task.of_file(path, progress, may_share=cores > 1)


@dataclass(frozen=True)
class _Task(Generic[Answer]):
    """What is done to each file."""

    options: OpenOptions
    job: Callable[[Cell], Iterable[Answer]]
    check: bool
    sift: Sift | None

    def of_file(
        self, path: Path, progress: Progress, *, may_share: bool
    ) -> Iterator[Answer | _Warning | TraceError]:
        try:
            file = TraceFile(path, self.options, self.sift)
            for count, _ in enumerate(file.steps(wait=True)):
                if count % _STRIDE == 0:
                    progress.show(f"reading {file.document.name}", file.progress)
        except TraceError as failure:
            yield failure
            return
        yield from map(_Warning, file.warnings)
        cells = file.cells
        if may_share and self.check and _are_worth_sharing(cells):
            work = partial(self._all_of_cell, cells)
            yield from _shared_out(work, [cell.file for cell in cells], "cell", progress)
            return
        for index in range(len(cells)):
            yield from self._of_cell(cells, index, progress)

    def all_of_file(self, paths: list[Path], index: int) -> list[Answer | _Warning | TraceError]:
        items = list(self.of_file(paths[index], Progress(hidden=True), may_share=False))
        _free_finished_cells()
        return items

    def _of_cell(
        self, cells: list[Cell], index: int, progress: Progress
    ) -> Iterator[Answer | _Warning]:
        cell = cells[index]
        if self.check:
            _check(cell, progress)
            where = cell.file if len(cells) == 1 else f"{cell.file}, cell {cell.name}"
            yield from (_Warning(f"{where}: {text}") for text in cell.warnings)
        yield from self.job(cell)

    def _all_of_cell(self, cells: list[Cell], index: int) -> list[Answer | _Warning]:
        return list(self._of_cell(cells, index, Progress(hidden=True)))


def _are_worth_sharing(cells: list[Cell]) -> bool:
    """Only a forked worker has the cells without reading the file again."""
    is_long = sum(len(cell.turns) for cell in cells) >= _WORTH_SHARING
    return len(cells) > 1 and is_long and hasattr(os, "fork")


def _shared_out(
    work: Callable[[int], list[Answer]], files: list[str], noun: str, progress: Progress
) -> Iterator[Answer]:
    from explorer.cli.workers import in_workers  # One cell need not wait for this import.

    for items in in_workers(work, files, noun, min(len(files), _core_count()), progress):
        yield from items


def _free_finished_cells() -> None:
    """Cells hold cycles, and `launch` has all but turned full collections off."""
    gc.collect()
    gc.freeze()  # The next collection then costs only as much as one file's objects.


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _one_answer(job: Callable[[Cell], Answer], cell: Cell) -> list[Answer]:
    return [job(cell)]


def _check(cell: Cell, progress: Progress) -> None:
    for through in range(_STRIDE, len(cell.turns), _STRIDE):
        cell.check(through)
        progress.show(f"checking {cell.file}", through / len(cell.turns))
    cell.check()
