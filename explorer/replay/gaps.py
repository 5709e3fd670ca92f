"""Where the log is incomplete, and so where a missing record proves nothing."""

from bisect import bisect_left
from collections import defaultdict

from explorer.trace.events import Call, Gap


class Gaps:
    def __init__(self) -> None:
        self._by_actor: dict[str | None, list[Gap]] = defaultdict(list)
        self._by_call: dict[str, Gap] = {}
        self._all: list[Gap] = []

    def add(self, event: Gap) -> None:
        if event.call is not None:
            self._by_call[event.call] = event
        else:
            self._by_actor[event.actor].append(event)
            self._all.append(event)

    def between(self, start: int, end: int, actor: str | None = None) -> Gap | None:
        """A gap in these positions that is the actor's own, or else one that is everyone's."""
        own, shared = (self._by_actor.get(owner, []) for owner in (actor, None))
        return _last_between(own, start, end) or _last_between(shared, start, end)

    def of_anyone(self, start: int, end: int) -> Gap | None:
        return _last_between(self._all, start, end)

    def in_call(self, call: Call) -> Gap | None:
        return self._by_call.get(call.label)


def _last_between(gaps: list[Gap], start: int, end: int) -> Gap | None:
    index = bisect_left(gaps, end, key=lambda gap: gap.position)
    return gaps[index - 1] if index and gaps[index - 1].position >= start else None
