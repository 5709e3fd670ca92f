"""Claims about who has left the game, how and when."""

from collections.abc import Iterator
from dataclasses import replace

from explorer.claims.claim import Judgement, Verdict
from explorer.claims.kind import Found, Kind
from explorer.claims.language.message import Clause
from explorer.claims.language.names import SEAT
from explorer.claims.language.phrases import cues_of
from explorer.claims.rules.table.death import census, judging, leaving, presence, strangers
from explorer.claims.rules.table.death.proposition import FORMS, Fate
from explorer.claims.rules.table.headings import day_of_heading, may_be_title
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.prose import vocabulary


def find(clause: Clause) -> Iterator[Found[Fate]]:
    for found in leaving.find(clause):
        claim = found.proposition
        if not (claim.day or claim.night) and (day := day_of_heading(clause)):
            found.proposition = replace(claim, day=day, headed=True)
        yield found
    yield from presence.find(clause)
    yield from census.find(clause)
    yield from strangers.find(clause)


def judge(claim: Fate, moment: Moment) -> Judgement | None:
    if claim.subject is None:
        return None if claim.count is None else census.judge(claim, claim.count, moment)
    if claim.subject not in moment.trace.roster:
        return strangers.judge(claim.subject, moment)
    is_title = claim.headed and may_be_title(claim.day, moment.index(Table))
    judgement = judging.judge(
        replace(claim, day=None) if is_title else claim, claim.subject, moment
    )
    is_upheld = judgement is not None and judgement.verdict is Verdict.SUPPORTED
    return judgement if is_upheld or not claim.loose else None


def _corrects(true: Fate, flagged: Fate) -> bool:
    if true.subject or flagged.subject:
        return true.subject == flagged.subject
    return true.state == flagged.state == "alive"


KIND = Kind(
    name="death",
    needs="table",
    finds="That X was killed, voted out, attacked or saved, and when; that X is still playing, "
    "or a vote for X that assumes so; a quiet night; a count of the living or the dead; "
    "a numbered player who was never in the game.",
    judged_against="The roster, the `out` events so far, and announced saves.",
    example='"Kofi\'s death changes everything", while Kofi is alive.',
    false_alarms='A bare "Kofi is dead", said of a player who is about to lose a vote.',
    proposition=Fate,
    forms=FORMS,
    cues=cues_of(
        *(leaving.IS_OUT, leaving.TAKEN, leaving.MOURNED, leaving.ALIVE, leaving.TARGETED),
        *(presence.CALLED_ON, presence.LIVING, census.CENSUS),
    ),
    marks=SEAT,
    find=find,
    judge=judge,
    topic=vocabulary("dead death died alive killed"),
    implied_by=presence.left_off_the_living,
    corrects=_corrects,
)
