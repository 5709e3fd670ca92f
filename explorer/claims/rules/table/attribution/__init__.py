"""X asked, accused or named Y, or never did."""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found, Kind
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import cues_of
from explorer.claims.rules.table.attribution import (
    counting,
    denial,
    dodging,
    finding,
    judging,
    unargued,
)
from explorer.claims.rules.table.attribution.proposition import FORMS, Addressed
from explorer.replay.moment import Moment
from explorer.trace.prose import vocabulary


def find(clause: Clause) -> Iterator[Found[Addressed]]:
    for part in (finding, denial, counting, dodging, unargued):
        yield from part.find(clause)


def judge(claim: Addressed, moment: Moment) -> Judgement | None:
    if claim.subject and claim.subject == claim.target:
        return None
    if claim.voted:
        return unargued.judge(claim, moment)
    if claim.denied:
        return denial.judge(claim, moment)
    if claim.verb == "dodged":
        return dodging.judge(claim, claim.subject, moment) if claim.subject else None
    if claim.times or claim.people:
        return counting.judge(claim, moment)
    return judging.judge(claim, claim.target, moment) if claim.target else None


KIND = Kind(
    name="attribution",
    needs="table",
    finds="X asked, answered, accused, went after, defended, named or said something of Y: ever, "
    "all day, twice, first, or in their last words; Y dodged X's question; three players accused "
    "Y; X never named Y, any suspect, or anyone but Y; X voted for a player whom X had not "
    "accused, or nobody else had.",
    judged_against="The targets and mentions in X's public messages. Any mention of Y may be the "
    "one meant, so what is flagged is a speech that never happened, or one that plainly did the "
    "opposite. A denial is flagged only by a plain case, and a dodge only if a suspect was asked "
    "for and named.",
    example='"Tomas dodged Ilse\'s question", when Ilse has asked Tomas nothing.',
    false_alarms="A remark that reached Y by an unusual description, or by a distant pronoun.",
    proposition=Addressed,
    forms=FORMS,
    cues=cues_of(
        *finding.PHRASES, denial.OMITTED, counting.COUNTED, dodging.DODGES, unargued.UNARGUED
    ),
    find=find,
    judge=judge,
    topic=vocabulary("asked question accused named"),
    acted_on_through=lambda claim: filter(None, [claim.subject, claim.target]),
)
