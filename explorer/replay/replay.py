"""A trace with its indexes."""

from typing import Protocol, TypeVar

from explorer.replay.gaps import Gaps
from explorer.replay.visibility import Visibility
from explorer.trace.events import Event, Gap
from explorer.trace.trace import Trace


class Index(Protocol):
    """Takes each event once, in order.

    One that only the checker asks may answer as of its last event, since checking moves forward.
    Any other takes a position with each question, and ignores what is later.
    """

    def __init__(self, trace: Trace) -> None: ...

    def add(self, event: Event) -> None: ...


IndexT = TypeVar("IndexT", bound=Index)


class Replay:
    def __init__(self) -> None:
        self.trace = Trace()
        self.visibility = Visibility(self.trace)
        self.gaps = Gaps()
        self._indexes: dict[type[Index], tuple[Index, int]] = {}

    def add(self, event: Event) -> None:
        self.trace.add(event)
        self.visibility.add(event)
        if type(event) is Gap:
            self.gaps.add(event)

    def forget_indexes(self) -> None:
        self._indexes = {}

    def index(self, kind: type[IndexT], through: int) -> IndexT:
        """The cell's one index of this kind, fed at least the events before position `through`.

        Indexes are fed on demand, so loading a file pays for none of them.
        """
        index, fed = self._indexes.get(kind) or (kind(self.trace), 0)
        if fed < through:
            fresh = self.trace.events[fed:through]
            for event in fresh:
                index.add(event)
            self._indexes[kind] = index, fed + len(fresh)
        return index  # type: ignore[return-value]  # `cast` is a call, and this is a hot path.
