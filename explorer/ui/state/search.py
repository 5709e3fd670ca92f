"""A search, worked through behind the screen and kept up with a growing cell."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator

from explorer.search.hits import Hit, search_steps
from explorer.search.nearest import nearest_steps
from explorer.search.query import Query
from explorer.trace.events import Event, Say, Think
from explorer.ui.state.reading import Bookmark, Reading, Spot

_MOST_HITS = 250_000  # One letter can have millions, which nobody steps through.


def _spot(hit: Hit) -> Spot:
    """A hit counts from the start of all that its turn said or thought, and a spot does not."""
    event = hit.event
    offset = hit.turn.offset_of(event) if isinstance(event, (Say, Think)) else 0
    return Spot(event, hit.start - offset, hit.end - offset)


class Search:
    def __init__(self, query: Query, reading: Reading) -> None:
        self.query = query
        self.hits: list[Hit] = []
        self._hits_by_event: dict[Event, list[Hit]] = defaultdict(list)
        self.current: int | None = None
        self.nearest: Hit | None = None
        self.is_done = False
        self.origin = reading.here
        self.leads = True  # Takes the reader to the first hit, until they move of their own accord.
        self._reading = reading
        self._is_accepted = False
        self._events_covered = 0
        self._steps = self._search()

    @property
    def may_have_more(self) -> bool:
        return not self.is_done or len(self.hits) >= _MOST_HITS

    def bookmark(self, hit: Hit) -> Bookmark:
        return Bookmark(self.origin.opened, hit.turn, spot=_spot(hit))

    def visit(self, index: int) -> Bookmark:
        self.current, self.leads = index, False
        return self.bookmark(self.hits[index])

    def accept(self) -> None:
        """The reader has stopped typing, so the nearest passage may stand in for a hit."""
        self._is_accepted = True
        self._offer_nearest()

    def _offer_nearest(self) -> None:
        if self.nearest and self.leads and self._is_accepted:
            self._reading.move(self.bookmark(self.nearest))

    def next_hit(self, direction: int) -> Bookmark | None:
        """From the current hit, or from wherever the reader has gone since. It wraps around."""
        hits, here = self.hits, self._reading.here
        if not hits:
            return self.bookmark(self.nearest) if self.nearest else None
        current = self.current
        if current is not None and current < len(hits) and self.bookmark(hits[current]) == here:
            return self.visit((current + direction) % len(hits))
        index = bisect_left(hits, here.turn.number, key=lambda hit: hit.turn.number)
        return self.visit((index - (direction < 0)) % len(hits))

    def spots_in(self, event: Event, start: int, end: int) -> list[Spot]:
        """The hits that touch this span of the event's text."""
        hits = self._hits_by_event.get(event, [])
        first = bisect_right(hits, start, key=lambda hit: _spot(hit).end)
        return list(map(_spot, hits[first : bisect_left(hits, end, key=lambda h: _spot(h).start)]))

    def catch_up(self) -> None:
        if self.is_done and self._events_covered < len(self.origin.opened.cell.trace.events):
            self.restart()

    def step(self) -> bool:
        """False if there was nothing to do."""
        if self.is_done:
            return False
        self.is_done = not next(self._steps, False)
        return True

    def restart(self) -> None:
        self._steps, self.is_done = self._search(), False

    def _search(self) -> Iterator[bool]:
        trace = self.origin.opened.cell.trace
        self.hits, self._hits_by_event, self.nearest = [], defaultdict(list), None
        for hits in search_steps(trace, self.query):
            for hit in hits:
                self._add(hit)
            self._events_covered = len(trace.events)
            if len(self.hits) >= _MOST_HITS:
                break
            yield True
        if self.hits and self.leads:
            self._reading.move(self.visit(0))
        if not self.hits:
            for near in nearest_steps(trace, self.query):
                self.nearest = None if near is None or self._reading.hides(near.event) else near
                yield True
        self._offer_nearest()

    def _add(self, hit: Hit) -> None:
        if self._reading.hides(hit.event):
            return
        self.hits.append(hit)
        self._hits_by_event[hit.event].append(hit)
        if self.leads and hit.turn.number >= self.origin.turn.number:
            self._reading.move(self.visit(len(self.hits) - 1))
