"""What one speaker could see, in the form that the panes ask about."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, lru_cache

from explorer.trace.events import Event, Fact
from explorer.trace.turn import Turn
from explorer.ui.state.landmarks import is_matter
from explorer.ui.state.open_cell import OpenCell

_RESTATED_WITHIN = 20  # Blocks.


class Sight:
    def __init__(self, opened: OpenCell, turn: Turn) -> None:
        self._trace, self._landmarks, self._turn = opened.cell.trace, opened.landmarks, turn
        view = opened.cell.view(turn)
        self.positions: Sequence[int] = view.positions
        self.recorded, self.unmarked = view.recorded, view.unmarked

    @property
    def word(self) -> str:
        return "recorded" if self.recorded else "reconstructed"

    def block(self, index: int) -> Event:
        return self._trace.events[self.positions[index]]

    def index_of(self, event: Event) -> int | None:
        """Which block is this event, or restates it."""
        if self.recorded:
            return self._recorded_indexes.get(event.position)
        index = bisect_left(self.positions, event.position)
        if index < len(self.positions) and self.positions[index] == event.position:
            return index
        return self._restating_index(event, index)

    def lacks(self, event: Event) -> bool:
        """A rule of the game that all were told may stand in a prompt in any words."""
        is_common_rule = type(event) is Fact and event.marked and event.to is None
        is_earlier = event.position < self._turn.position
        return is_earlier and not is_common_rule and self.index_of(event) is None

    def forgotten_of(self, earlier: Turn) -> list[int]:
        """The positions of the speaker's own deeds and results that are already out of view."""
        results = filter(None, map(self._trace.result_of, earlier.calls))
        past = (e for e in (*earlier.deeds, *results) if e.position < self._turn.position)
        return sorted(event.position for event in past if self.index_of(event) is None)

    def _restating_index(self, event: Event, start: int) -> int | None:
        """A worker's report reaches its parent as a result, soon after it is made."""
        for index in range(start, min(start + _RESTATED_WITHIN, len(self.positions))):
            if event.label in getattr(self.block(index), "shows", ()):
                return index
        return None

    @cached_property
    def _recorded_indexes(self) -> dict[int, int]:
        events, by_id = self._trace.events, self._trace.by_id
        restated = {
            by_id[id_].position: index
            for index, position in enumerate(self.positions)
            for id_ in getattr(events[position], "shows", ())
            if id_ in by_id
        }
        return restated | dict(zip(self.positions, range(len(self.positions)), strict=True))

    @cached_property
    def hidden(self) -> int:
        """How many earlier blocks are not in view."""
        end = self._turn.position
        if self.recorded:
            events = self._trace.events
            seen = sum(is_matter(events[p]) for p in self._recorded_indexes if p < end)
        else:
            start = self.positions[0] if self.positions else end
            seen = len(self.positions) - self._landmarks.phases_between(start, end)
        return max(self._landmarks.matter_before(end) - seen, 0)


def sight_of(opened: OpenCell, turn: Turn) -> Sight:
    return _cached_sight(opened, turn, len(turn.deeds))


@lru_cache(maxsize=4)
def _cached_sight(opened: OpenCell, turn: Turn, deed_count: int) -> Sight:
    """`deed_count` is for the cache alone: a turn that has grown is looked at again."""
    return Sight(opened, turn)
