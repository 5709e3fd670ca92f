"""Yesterday, last round, the earlier vote: a past that the game has not had."""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found, Kind
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import cues_of
from explorer.claims.rules.table.common import unless_gap
from explorer.claims.rules.table.time import counts, dating, past
from explorer.claims.rules.table.time.proposition import FORMS, Happened
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.prose import vocabulary

_BY_THE_CALENDAR = ("yesterday", "days", "on_day")


def find(clause: Clause) -> Iterator[Found[Happened]]:
    for part in (past, counts, dating):
        yield from part.find(clause)


def judge(claim: Happened, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    if table.phase is None or (claim.period in _BY_THE_CALENDAR and _may_lack_a_dawn(table)):
        return None
    if claim.period == "on_day":
        return dating.judge(claim, moment)
    is_count = claim.period in ("days", "rounds", "times", "in_round")
    flag = counts.judge(claim, moment) if is_count else past.judge(claim, moment)
    return flag and unless_gap(flag, moment, claim.subject)


def _may_lack_a_dawn(table: Table) -> bool:
    """Talk goes on after the day's vote or night, so the log may have left a new day unmarked."""
    today = table.chances_on[table.day].values()
    start = min((chances[0].position for chances in today), default=None)
    ends = [out for out in table.outs.values() if table.day_of(out) == table.day]
    return start is not None and any(
        end and end.position > start for end in [*ends, table.first_night]
    )


KIND = Kind(
    name="time",
    needs="table",
    finds="Yesterday, last round, last night's kill, the earlier vote or an earlier game; a count "
    "of the days or rounds so far; talk by X on a day when X had no turn.",
    judged_against="The phases so far, and the turns that X has had. A past that the game "
    "has had is no claim.",
    example='"Tomas was much louder yesterday", on day 1.',
    false_alarms="A backstory that names no place, or earlier games that the log does not hold.",
    proposition=Happened,
    forms=FORMS,
    cues=cues_of(past.PAST, past.TALK_SO_FAR, *counts.PHRASES, dating.DATED),
    find=find,
    judge=judge,
    topic=vocabulary("yesterday day round rounds night"),
)
