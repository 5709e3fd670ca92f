"""X asked Y three times; X asked three players; four players flagged Y.

Whatever could be meant is counted, so only a figure above that is flagged.
"""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.attribution.proposition import Addressed, Verb
from explorer.claims.rules.table.common import (
    RECENT,
    contradicted,
    on_day,
    players,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.remarks import RAISED, TIMES, times_in
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.prose import counted, listed

_PLAYERS = """(<people#> | (several: several|multiple))
    (different|separate|other|independent)* (players|people|others|of us)"""
_DID = f"((asked: asked|asking) | {RAISED})"

COUNTED = Phrase(
    f"""{_DID} ({_PLAYERS} | <target> ({TIMES} | <times#> (separate|direct)* questions))
    | {_PLAYERS} (have|had|already|all|-ly)* {_DID} (whom: <who>)
    | {_DID} (whom: by {_PLAYERS})"""
)


def find(clause: Clause) -> Iterator[Found[Addressed]]:
    for hit in hits(COUNTED, clause):
        verb: Verb = "asked" if hit.has("asked") else "named"
        people, times = 2 if hit.has("several") else hit.number("people"), times_in(hit)
        if len(hit.affirmed_of) != 1 or (people or times or 0) < 2:
            continue
        who = hit.affirmed_of[0]
        if hit.has("whom"):
            yield hit.found(Addressed(None, who, "named", hit.day, people=people))
        elif people or hit.person("target") not in (None, who):
            target = hit.person("target")
            yield hit.found(Addressed(who, target, verb, hit.day, times=times, people=people))


def judge(claim: Addressed, moment: Moment) -> Judgement | None:
    if claim.subject and claim.target:
        return _judge_times(claim, claim.subject, claim.target, moment)
    return _judge_people(claim, moment)


def _judge_times(claim: Addressed, who: str, target: str, moment: Moment) -> Judgement | None:
    table, speeches = moment.index(Table), moment.index(Speeches)
    day = table.resolve(claim.day)
    own = speeches.by(who, day)
    aimed = [say for say in own[-RECENT:] if speeches.read(say).names(target)]
    if not aimed or len(own) > RECENT:  # With none at all, the plain attribution is flagged.
        return None
    truth = f"{who} named {target} in {counted(len(aimed), 'speech', 'speeches')}"
    truth += f"{on_day(table, day)}."
    if sum(speeches.read(say).presses(target) for say in aimed) >= (claim.times or 0):
        return supported(truth, *aimed[-3:])
    if sum(max(1, say.text.count("?")) for say in aimed) >= (claim.times or 0):
        return unchecked(truth, *aimed[-3:])
    return unless_gap(contradicted(truth, *aimed), moment, who)


def _judge_people(claim: Addressed, moment: Moment) -> Judgement | None:
    table, speeches = moment.index(Table), moment.index(Speeches)
    day, who = table.resolve(claim.day), claim.subject or claim.target or ""
    test, did = (Speech.asks, "asked") if claim.verb == "asked" else (Speech.names, "named")
    if claim.subject and any(
        speeches.read(say).asks_everyone() for say in speeches.by(who, day)[-RECENT:]
    ):
        return None
    found = {}
    for other in players(moment, but=who):
        speaker, target = (who, other) if claim.subject else (other, who)
        ballot = table.last_ballot_for.get((speaker, target)) if did == "named" else None
        if deed := speeches.first(speaker, test, target, day) or ballot:
            found[other] = deed
    if not found:
        flag = contradicted(f"Nobody {did} {who}{on_day(table, day)}.", table.phase)
        return None if claim.subject else unless_gap(flag, moment, None)
    others = listed(list(found))
    truth = f"{who} {did} {others}" if claim.subject else f"{others} {did} {who}"
    if len(found) >= (claim.people or 0):  # Above the figure, it is unclear which are meant.
        verdict = supported if len(found) == claim.people else unchecked
        return verdict(f"{truth}{on_day(table, day)}.", *found.values())
    flag = contradicted(f"{truth}{on_day(table, day)}, and nobody else.", *found.values())
    return unless_gap(flag, moment, claim.subject)
