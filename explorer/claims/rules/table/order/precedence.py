"""Which of two speeches came first."""

from collections.abc import Iterable
from operator import attrgetter

from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Deed, Say

POSITION = attrgetter("position")


def is_simultaneous(one: Deed, other: Deed, table: Table) -> bool:
    """Inside a blind group the log's order means nothing, unless only a few ran at a time."""
    if one.blind is None or one.blind != other.blind:
        return False
    width = table.facts.get("parallel_speakers")
    if width is None or not isinstance(width.value, int):
        return True
    return abs((one.turn or 0) - (other.turn or 0)) < width.value


def may_precede(one: Deed, other: Deed, table: Table) -> bool:
    return one.position < other.position or is_simultaneous(one, other, table)


def has_acted_since(who: str, deed: Deed, moment: Moment) -> bool:
    """Whether they have had a turn or cast a ballot since, or are speaking now."""
    table = moment.index(Table)
    latest = filter(None, [*table.chances[who][-1:], table.last_ballot.get(who)])
    return who == moment.speaker or any(each.position > deed.position for each in latest)


def earliest(speeches: Iterable[Say | None]) -> Say | None:
    return min(filter(None, speeches), key=POSITION, default=None)
