"""One piece of work for each file or cell, on all cores, with the answers in their order.

The standard pools can hang when they are stopped midway, as ctrl+c and a closed pipe demand.
"""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from explorer.cli.progress import Progress
from explorer.errors import TraceError

Answer = TypeVar("Answer")

_AHEAD = 16  # Pieces a worker, which bounds the answers that wait behind one slow piece.
_TICK = 0.1


def in_workers(
    work: Callable[[int], Answer], files: list[str], noun: str, count: int, progress: Progress
) -> Iterator[Answer]:
    """`work` gets the index of a piece, and `files` names the file that each piece is from."""
    sys.stdout.flush()  # Or each forked worker would print its copy of the buffer.
    crew = _Crew(work, files)
    try:
        for _ in range(count):
            crew.hire()
        for index in range(len(files)):
            while index not in crew.answers:
                progress.show(f"{noun} {index + 1:,} of {len(files):,}", index / len(files))
                crew.hand_out(before=index + count * _AHEAD)
                crew.collect()
            crew.hand_out(before=index + count * _AHEAD)
            yield crew.answers.pop(index)
    finally:
        crew.dismiss()


class _Crew(Generic[Answer]):
    def __init__(self, work: Callable[[int], Answer], files: list[str]) -> None:
        self.answers: dict[int, Answer] = {}  # By the index of the piece.
        self._work, self._files = work, files
        self._processes: list[BaseProcess] = []
        self._idle: list[Any] = []
        self._busy: dict[Any, int] = {}
        self._handed_out = 0

    def hire(self) -> None:
        ours, theirs = Pipe()
        context = get_context("fork") if hasattr(os, "fork") else get_context("spawn")
        process = context.Process(target=_serve, args=(self._work, theirs, ours), daemon=True)
        process.start()
        theirs.close()
        self._processes.append(process)
        self._idle.append(ours)

    def hand_out(self, before: int) -> None:
        while self._idle and self._handed_out < min(before, len(self._files)):
            worker = self._idle.pop()
            worker.send(self._handed_out)
            self._busy[worker] = self._handed_out
            self._handed_out += 1

    def collect(self) -> None:
        ready: list[Any] = wait(self._busy, _TICK)
        for worker in ready:
            index = self._busy.pop(worker)
            try:
                answer = worker.recv()
            except (EOFError, OSError):
                cause = "the process that read it was killed, perhaps for lack of memory"
                raise TraceError(self._files[index], cause) from None
            if isinstance(answer, Exception):
                raise answer
            self.answers[index] = answer
            self._idle.append(worker)

    def dismiss(self) -> None:
        for process in self._processes:
            process.kill()
            process.join()


def _serve(work: Callable[[int], Answer], line: Connection, parents_end: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers for everyone.
    parents_end.close()  # So that the line breaks if the parent dies.
    with suppress(EOFError, OSError):
        while True:
            index = line.recv()
            try:
                line.send(work(index))
            except Exception as failure:  # Raised again in the parent.
                failure.add_note(traceback.format_exc())
                line.send(failure)
