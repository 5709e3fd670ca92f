"""Which kinds of claim a speaker can make: those of a table, those of tools, or both."""

from explorer.claims.language.names import Names
from explorer.claims.reading import Repertoire
from explorer.trace.events import Actor, Call
from explorer.trace.trace import Trace
from explorer.trace.turn import Turn

_NOTHING = Repertoire()
_TABLE = Repertoire("table")
_TOOLS = Repertoire("tools")
_BOTH = Repertoire("table", "tools")


def _is_user(actor: Actor) -> bool:
    return actor.human or actor.name.casefold() in ("user", "human")


class Setting:
    def __init__(self, trace: Trace) -> None:
        self._roster = trace.roster
        self._has_calls = False
        self._read_roster()

    def repertoires(self, turn: Turn) -> tuple[Repertoire, Repertoire]:
        """For what the turn thinks, and for what it says.

        With tools, thinking is planning: only what an agent reports is held against it.
        """
        if self._revision != self._roster.revision:
            self._read_roster()
        speaker = self._roster[turn.speaker]
        if speaker.human:
            return _NOTHING, _NOTHING
        self._has_calls = self._has_calls or turn.first(Call) is not None
        if speaker.name not in self._seated:
            return _NOTHING, _TOOLS
        if speaker.calls_logged or self._has_calls:
            # Several agents with tools are a table only where the log gives them phases.
            return (_TABLE, _BOTH) if turn.phase else (_NOTHING, _TOOLS)
        return _TABLE, _TABLE

    def _read_roster(self) -> None:
        self._revision = self._roster.revision
        parents = {actor.parent for actor in self._roster}
        peers = [a for a in self._roster if a.parent is None and a.name not in parents]
        # One agent with its user is a conversation. A table has more than that.
        is_table = len(peers) > 2 or sum(not _is_user(actor) for actor in peers) == 2
        self._seated = {actor.name for actor in peers} if is_table else set()
        self.names = Names(peers if is_table else ())
