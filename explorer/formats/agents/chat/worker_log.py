"""A worker whose records wait, in a file of their own, until its parent hears from it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.document import Record
from explorer.formats.shapes.lookup import Json
from explorer.trace.events import Gap


class RecordReader(Protocol):
    def add(self, item: Record | Gap) -> None: ...

    def finish(self) -> None: ...


@dataclass(eq=False)
class WorkerLog:
    agent: Conversation
    reader: RecordReader
    source: str
    find_records: Callable[["WorkerLog"], list[Record | Gap]]
    task: str = ""
    id: str = ""  # The harness's own name for the worker.
    unread: deque[Record | Gap] = field(default_factory=deque)
    settled: bool = False  # Whether its records have been found, or given up for lost.

    def settle(self, items: list[Record | Gap], source: str) -> None:
        self.settled = True
        self.unread.extend(items)
        if not items:
            self.agent.log_is_missing(source, self.id)

    def catch_up(self, source: str, is_new_task: Callable[[Json], bool]) -> None:
        """Read as far as its answer: a worker that is resumed goes on in the same file."""
        if not self.settled:
            self.settle(self.find_records(self), source)
        while self.unread:
            item, say = self.unread[0], self.agent.last_say
            has_answered = say is not None and self.agent.history[-1] is say
            if has_answered and isinstance(item, Record) and is_new_task(item.value):
                return
            self.reader.add(self.unread.popleft())

    def finish(self) -> None:
        self.catch_up(self.source, lambda record: False)
        self.reader.finish()
