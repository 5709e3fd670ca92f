"""One cell under construction."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from explorer.formats.document import Record
from explorer.formats.shapes.checks import ShapeError
from explorer.formats.shapes.lookup import Json
from explorer.trace.events import Actor, CellStart, Event, Gap, Join, Unknown
from explorer.trace.text import shorten

USER = "user"
MAX_NESTING = 40  # Workers within workers. Real runs stop at three or four.
_LONGEST_NAME = 40


def logged_id(call_id: str) -> str:
    """The id that the log gave a call, before `Run.call_id` made it unique."""
    return call_id.partition("@")[0]


class Run:
    """Collects events until the reader takes them, and keeps ids and names unique.

    An event may be changed until it is taken: that is how a worker's last words become its report.
    """

    def __init__(self, source: str, name: str = "", **labels: Any) -> None:
        known = {key: value for key, value in labels.items() if value not in (None, "")}
        self._start = CellStart(source=source, name=name or None, labels=known)
        self._events: list[Event] = [self._start]
        self._actors: dict[str, Actor] = {}
        self._untaken: set[str] = set()
        self._names: Counter[str] = Counter([USER])
        self._call_ids: Counter[str] = Counter()
        self._serial = 0

    def add(self, event: Event) -> None:
        self._events.append(event)

    def take(self) -> list[Event]:
        events, self._events = self._events, []
        self._untaken.clear()
        return events

    def gap(self, source: str, reason: str, actor: str | None = None) -> None:
        self.add(Gap(source=source, reason=reason, actor=actor))

    def unknown(self, source: str, kind: str, raw: Any) -> None:
        self.add(Unknown(source=source, type=kind or "untyped", raw=raw))

    @contextmanager
    def reading(self, source: str) -> Iterator[None]:
        """A record of the wrong shape becomes a gap, and reading goes on with the next."""
        try:
            yield
        except ShapeError as mistake:
            self.add(Gap(source=source, reason=str(mistake), damaged=True))

    def read(self, item: Record | Gap, add: Callable[[Json, str], None]) -> None:
        """Hand a record and its source to `add`, or keep the gap that stands for a lost one."""
        if isinstance(item, Gap):
            self.add(item)
        else:
            with self.reading(item.source):
                add(item.value, item.source)

    def new_id(self) -> str:
        self._serial += 1
        return f"@{self._serial}"

    def call_id(self, logged: str) -> str:
        """The log's own id, unless it is missing, used before, or looks like one of ours."""
        self._call_ids[logged] += 1
        if logged and self._call_ids[logged] == 1 and "@" not in logged and ".." not in logged:
            return logged
        return logged.replace("..", ".") + self.new_id()

    def unique_name(self, wanted: str) -> str:
        """Such as "Explore", then "Explore-2"."""
        name = stem = shorten(wanted, _LONGEST_NAME)
        while self._names[name.casefold()]:
            self._names[stem.casefold()] += 1
            name = f"{stem}-{self._names[stem.casefold()]}"
        self._names[name.casefold()] += 1
        return name

    def declare(self, actor: Actor, source: str) -> None:
        self._actors[actor.name] = actor
        self._untaken.add(actor.name)
        if self._events and self._events[-1] is self._start:
            self._start.actors += (actor,)
        else:
            self.add(Join(source=source, actors=(actor,)))
        self._label_with(actor)

    def declare_user(self, source: str) -> None:
        if USER not in self._actors:
            self.declare(Actor(name=USER, role="user", human=True), source)

    def learn_model(self, name: str, model: str, source: str) -> None:
        """Most logs name an agent's model only in its replies."""
        actor = self._actors[name]
        if actor.model or not model:
            return
        if name in self._untaken:
            actor.model = model
            self._label_with(actor)
        else:
            self.declare(replace(actor, model=model), source)

    def _label_with(self, actor: Actor) -> None:
        if actor.model and self._events[0] is self._start:
            self._start.labels.setdefault("model", actor.model)
