"""The replay as it stood before one turn."""

from dataclasses import dataclass

from explorer.replay.replay import IndexT, Replay
from explorer.trace.events import Event, Gap, Say
from explorer.trace.trace import Trace
from explorer.trace.turn import Turn


@dataclass(slots=True, unsafe_hash=True)  # Not frozen, which would treble its cost.
class Moment:
    replay: Replay
    turn: Turn

    @property
    def trace(self) -> Trace:
        return self.replay.trace

    @property
    def speaker(self) -> str:
        return self.turn.speaker

    @property
    def position(self) -> int:
        return self.turn.position

    @property
    def is_public(self) -> bool:
        """Whether the turn speaks to everyone, rather than to a team or to itself."""
        say = self.turn.first(Say)
        return say is not None and self.trace.audience(say) is None

    def index(self, kind: type[IndexT]) -> IndexT:
        return self.replay.index(kind, self.position)

    def was_told(self, event: Event) -> bool:
        return self.replay.visibility.was_told(self.turn, event)

    def gap(self, actor: str | None = None, since: int = 0) -> Gap | None:
        """A gap since that position that could hide a record of the actor's. None: anyone's."""
        if actor is None:
            return self.replay.gaps.of_anyone(since, self.position)
        return self.replay.gaps.between(since, self.position, actor)
