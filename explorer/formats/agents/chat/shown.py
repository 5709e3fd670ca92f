"""What each record put before an agent, for logs that later name the records that they drop."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from explorer.formats.agents.chat.conversation import Conversation
from explorer.trace.events import Event


class Shown:
    def __init__(self, agent: Conversation) -> None:
        self._agent = agent
        self._events: dict[str, list[Event]] = defaultdict(list)
        self.summary_id = ""  # Of the record whose summary is in view.

    @contextmanager
    def by(self, record_id: str) -> Iterator[None]:
        """Credit this record with what the agent's history gains meanwhile."""
        start = len(self._agent.history)
        try:
            yield
        finally:
            self._events[record_id] += self._agent.history[start:]

    def ids(self) -> list[str]:
        """The records that are still in view, oldest first."""
        return list(self._events)

    def drop(self, record_ids: Iterable[str], source: str) -> None:
        events = [event for id_ in record_ids for event in self._events.pop(id_, ())]
        self._agent.drop(source, events)

    def drop_before(self, record_id: str, source: str) -> None:
        """Compact all that precedes this record, or everything if it is not in view."""
        ids = self.ids()
        self.drop(ids[: ids.index(record_id)] if record_id in ids else ids, source)

    def rewind_to(self, record_id: str | None, source: str) -> None:
        """What hangs from an earlier record abandons those since, and from none, all."""
        if record_id is None:
            self.drop(self.ids(), source)
        elif record_id in self._events and record_id != next(reversed(self._events)):
            ids = self.ids()
            self.drop(ids[ids.index(record_id) + 1 :], source)

    def replace_summary(self, record_id: str, text: str, source: str) -> None:
        self.drop([self.summary_id], source)
        self.summary_id = record_id
        self._agent.summary(source, text)
