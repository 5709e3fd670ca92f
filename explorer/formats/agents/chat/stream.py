"""A run as a command prints it, one event a line."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from explorer.formats.agents.chat.conversation import Conversation
from explorer.formats.agents.chat.reading import all_records, first_records
from explorer.formats.agents.chat.run import Run
from explorer.formats.document import Document, Record
from explorer.formats.shapes.lookup import Json, object_at
from explorer.trace.events import Event, Gap


def mostly(document: Document, is_event: Callable[[Json], object]) -> bool:
    """Anyone's log may hold one record that looks like a command's, so most must."""
    records = first_records(document)
    return 2 * sum(1 for record in records if is_event(record)) > len(records)


class Stream(ABC):
    harness: str
    is_named_by_id = False  # Otherwise the file names the cell.

    def __init__(self, document: Document, opening: Record) -> None:
        source = opening.source
        name = self.session_of(opening.value) if self.is_named_by_id else ""
        self.run = Run(source, name, harness=self.harness)
        self.agent = Conversation.start(self.run, source)

    @staticmethod
    @abstractmethod
    def session_of(record: Json) -> str:
        """The session's id, if the record gives it. Each session is a cell."""

    @abstractmethod
    def add(self, record: Json, source: str) -> None: ...

    def end_reply(self) -> None:  # noqa: B027
        """A line is lost, and it may be the one that parted two model calls."""

    def finish(self) -> None:
        self.agent.finish()

    def may_revise(self) -> bool:
        """Whether a coming record could still change the events so far."""
        return False

    @classmethod
    def read(cls, document: Document) -> Iterator[Event]:
        opening = Record(document.source(1), object_at(first_records(document), 0))
        stream, session = cls(document, opening), ""
        for item in all_records(document):
            if isinstance(item, Gap):
                stream.end_reply()
                stream.run.add(item)
                continue
            named = cls.session_of(item.value)
            if session and named and named != session:
                stream.finish()
                yield from stream.run.take()
                stream = cls(document, item)
            session = named or session
            stream.run.read(item, stream.add)
            if stream.agent.history and not stream.may_revise():
                yield from stream.run.take()
        stream.finish()
        yield from stream.run.take()
