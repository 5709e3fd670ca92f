"""Talk that is put on a day when its speaker had no turn."""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME
from explorer.claims.rules.table.common import (
    contradicted,
    is_between_days,
    on_day,
    ungrounded,
    unless_gap,
)
from explorer.claims.rules.table.phantom.wordings import MANNERS
from explorer.claims.rules.table.speeches import Speeches
from explorer.claims.rules.table.time.proposition import Happened
from explorer.replay.moment import Moment
from explorer.replay.table import Table

_TALKED = any_of(
    """said claimed argued suggested admitted insisted promised proposed stated spoke talked pushed
    deflected hedged steered pushing steering deflecting dodging hedging talking arguing"""
)
_DEED = f"({_TALKED} | (been|was|were|being) ..2 (manner: {MANNERS}))"
_WHEN = "(yesterday | today | this morning | on day <number#>)"
# The day must stand next to the verb: in "Oren said he would tell today", it is another's.
DATED = Phrase(
    f"""{_DEED} (hard|a lot|so much|earlier|already|again|all|so far|it|that|this|{NAME})* {_WHEN}
        ($|,|and|that|about|so|too|with|when)
    | ^ (and|but|yet|earlier|just|{NAME} ,)* {_WHEN} (,)? <who> (also|just|already)? {_DEED}"""
)


def find(clause: Clause) -> Iterator[Found[Happened]]:
    for hit in hits(DATED, clause):
        if hit.day is not None and not clause.quoted and _is_active(hit):
            others = (who for who in hit.affirmed_of if who != clause.message.speaker)
            yield from (hit.found(Happened("on_day", None, who, hit.day)) for who in others)


def _is_active(hit: Hit) -> bool:
    """Not "Oren was pushed hard today"."""
    return hit.has("manner") or hit.subject.has_copula == hit.verb.endswith("ing")


def judge(claim: Happened, moment: Moment) -> Judgement | None:
    table, speeches, who = moment.index(Table), moment.index(Speeches), claim.subject
    day = table.resolve(claim.day)
    if who is None or day is None or not table.counts_days or is_between_days(table):
        return None
    if who in table.chances_on[day] or speeches.by(who, day):
        return None
    if day > table.day:
        return contradicted(f"It is only day {table.day}.", table.phase)
    whispers = speeches.in_private(who)
    # What is said of one who has never spoken is left to `phantom`.
    if not table.chances[who] or (whispers and moment.was_told(whispers[-1])):
        return None
    latest = table.chances[who][-1]
    if day < table.day_of(latest):
        return None
    truth = f"{who}'s last turn to speak was{on_day(table, table.day_of(latest))}."
    return unless_gap(ungrounded(truth, latest, table.phase), moment, who, latest.position)
