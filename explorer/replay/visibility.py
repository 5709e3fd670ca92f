"""Who saw what."""

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from explorer.trace.events import Block, Deed, Event, Fact, Forget, Result
from explorer.trace.ranges import ends_of
from explorer.trace.trace import Trace
from explorer.trace.turn import Turn


@dataclass(frozen=True)
class View:
    """What a speaker could see, as positions in `Trace.events`."""

    positions: Sequence[int]
    recorded: bool  # The log holds the model's input. Otherwise the view is reconstructed.
    unmarked: list[Fact]  # Conditions in force whose owner the speaker was never told.


class Visibility:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._public = array("q")
        self._private: dict[str, array[int]] = defaultdict(lambda: array("q"))
        self._addressed: dict[str, array[int]] = defaultdict(lambda: array("q"))
        self._blind_groups: dict[str, list[int]] = defaultdict(list)
        # For each actor, the position at which each record, or all before a cut, left its view.
        self._forgotten: dict[str, dict[int, int]] = defaultdict(dict)
        self._cuts: dict[str, list[tuple[int, int]]] = defaultdict(list)
        self._unmarked: dict[str, list[Fact]] = defaultdict(list)
        self._restatements: dict[str, list[Event]] = defaultdict(list)  # By the id they show.

    def add(self, event: Event) -> None:
        audience = self._trace.audience(event)
        if audience is None:
            self._public.append(event.position)
        else:
            for actor in audience:
                self._private[actor].append(event.position)
        if event.blind is not None:
            self._blind_groups[event.blind].append(event.position)
        if isinstance(event, Deed):
            return
        if isinstance(event, (Block, Result)):
            for id_ in event.shows:
                self._restatements[id_].append(event)
        elif isinstance(event, Forget):
            self._forget(event)
        elif isinstance(event, Fact) and not event.marked:
            self._unmarked[event.name].append(event)

    def view(self, turn: Turn) -> View:
        """Costs one copy of an array. To ask about every turn, use `could_see`."""
        latest = (_last_before(facts, turn.position) for facts in self._unmarked.values())
        unmarked = [fact for fact in latest if fact]
        if self.is_recorded(turn):
            return View(self._recorded(turn), True, unmarked)
        return View(self._reconstructed(turn), False, unmarked)

    def is_recorded(self, turn: Turn) -> bool:
        return any(deed.saw is not None for deed in turn.deeds)

    def last_recorded(self, turn: Turn, count: int) -> list[int]:
        """The end of a recorded view, at a cost that does not grow with its ranges."""
        return self._recorded(turn, count)[-count:]

    def could_see(self, turn: Turn, event: Event) -> bool:
        """Whether the event, or in a recorded view a block that restates it, was in view."""
        if self.is_recorded(turn):
            return self._names_any(turn, [event, *self._restatements.get(event.label, ())])
        speaker, position = turn.speaker, event.position
        return (
            self.was_told(turn, event)
            and position >= self._cut_before(turn)
            and self._forgotten[speaker].get(position, turn.position) >= turn.position
        )

    def was_told(self, turn: Turn, event: Event) -> bool:
        """Whether the event had reached the speaker by this turn, even if since forgotten."""
        if event.position >= turn.position or self._is_blind_to(turn, event):
            return False
        return self._trace.reaches(turn.speaker, event)

    def _is_blind_to(self, turn: Turn, event: Event) -> bool:
        return event.blind is not None and any(deed.blind == event.blind for deed in turn.deeds)

    def _reconstructed(self, turn: Turn) -> Sequence[int]:
        positions = self._addressed_between(turn.speaker, self._cut_before(turn), turn.position)
        groups = {deed.blind for deed in turn.deeds if deed.blind is not None}
        hidden = {position for group in groups for position in self._blind_groups[group]}
        hidden.update(
            position
            for position, since in self._forgotten[turn.speaker].items()
            if since < turn.position
        )
        if hidden:
            start = bisect_left(positions, min(hidden))
            positions[start:] = array("q", (p for p in positions[start:] if p not in hidden))
        return positions

    def _recorded(self, turn: Turn, most: int | None = None) -> list[int]:
        found = (self._resolve(reference, turn.speaker, most) for reference in _references(turn))
        return list(dict.fromkeys(chain.from_iterable(found)))

    def _names_any(self, turn: Turn, events: list[Event]) -> bool:
        positions = {event.position for event in events}
        for start, end in filter(None, map(self._ends, _references(turn))):
            if start in positions or end in positions:
                return True
            between = (event for event in events if start < event.position < end)
            if start < end and any(self._trace.reaches(turn.speaker, event) for event in between):
                return True
        return False

    def _resolve(self, reference: str, actor: str, most: int | None = None) -> Iterator[int]:
        """One id, or a range "a..b": its ends, and what lies between for this actor."""
        if ends := self._ends(reference):
            start, end = ends
            yield start
            if start != end:
                yield from (*self._addressed_between(actor, start + 1, end, most), end)

    def _ends(self, reference: str) -> tuple[int, int] | None:
        ends = ends_of(reference, self._trace.by_id)
        return (ends[0].position, ends[1].position) if ends else None

    def _addressed_between(
        self, actor: str, start: int, end: int, most: int | None = None
    ) -> "array[int]":
        merged = self._addressed[actor]
        newest = merged[-1] if merged else -1
        public, private = (
            positions[bisect_right(positions, newest) : bisect_left(positions, end)]
            for positions in (self._public, self._private[actor])
        )
        merged.extend(sorted(public + private) if private else public)
        low, high = bisect_left(merged, start), bisect_left(merged, end)
        return merged[low if most is None else max(low, high - most) : high]

    def _forget(self, forget: Forget) -> None:
        for reference in forget.ids:
            for position in self._resolve(reference, forget.actor):
                self._forgotten[forget.actor].setdefault(position, forget.position)
        if forget.before is not None and (kept := self._trace.by_id.get(forget.before)):
            cuts = self._cuts[forget.actor]
            cuts.append((forget.position, max(kept.position, cuts[-1][1] if cuts else 0)))

    def _cut_before(self, turn: Turn) -> int:
        cuts = self._cuts[turn.speaker]
        index = bisect_left(cuts, (turn.position, 0))
        return cuts[index - 1][1] if index else 0


def _references(turn: Turn) -> Iterator[str]:
    return (reference for deed in turn.deeds for reference in deed.saw or ())


def _last_before(facts: list[Fact], position: int) -> Fact | None:
    index = bisect_left(facts, position, key=lambda fact: fact.position)
    return facts[index - 1] if index else None
