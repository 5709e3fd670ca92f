"""How a vote went: nine to one, tied, unanimous."""

from collections.abc import Iterator
from dataclasses import replace

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.common import (
    contradicted,
    is_of_a_part,
    is_wished_or_feared,
    on_day,
    supported,
    unless_gap,
)
from explorer.claims.rules.table.vote.proposition import Voted, counts, elections_meant, nearest
from explorer.claims.rules.table.vote.wording import AT, TIME, WAGON, day_meant
from explorer.replay.moment import Moment
from explorer.replay.table import Election, Table

_SCORE = "<count#> (to)? <rest#> (<third#>)?"
_THE_VOTE = "(the|that|our|'s) (first|last|day ..1|final)? (vote|votes|voting|ballot|tally)"

MARGIN = Phrase(
    f"""(given: the|a|that|our|'s) {_SCORE} (vote|consensus|tally|margin|lynch|landslide)
    | (voted (out)?|eliminated|lynched|executed|exiled|went out) (<target> (out)?)?
        ((by (a (vote|margin) of)?)? {_SCORE} ($|,|and|on|yesterday)
        | (by|with) a {_SCORE} majority)
    | {_THE_VOTE} ({AT} <target>)? {TIME}? (was|were|went|ended|(was|were)? split|came out)
        ({_SCORE} ($|,|and|on|yesterday|for|against)
        | (tied: tied !(to)|deadlocked|(in)? a (tie|deadlock)) | (unanimous: unanimous))
    | (given: the|a|that) <count#> vote {WAGON} !(on|against)
    | (tied: (given: yesterday 's | the day <day#>) (tie|deadlock|tied vote))"""
)


def find(clause: Clause) -> Iterator[Found[Voted]]:
    for hit in hits(MARGIN, clause):
        claim = Voted(day=day_meant(hit), count=hit.number("count"), rest=hit.number("rest"))
        if hit.has("tied") or hit.has("unanimous"):
            claim = replace(claim, result="tied" if hit.has("tied") else "unanimous")
        is_tally = claim.result and hit.has("target")
        is_unreal = hit.subject.negated or "nearly" in clause.words or is_wished_or_feared(hit)
        if not (is_tally or is_unreal or is_of_a_part(hit)):
            yield hit.found(claim)


def judge(claim: Voted, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    elections = elections_meant(claim, table)
    if not elections or not all(map(moment.was_told, elections[-1].ballots.values())):
        return None
    match = next((each for each in elections if _fits(claim, each)), None)
    election = match or nearest(claim, elections)
    truth = f"The vote{on_day(table, election.day)} went {'–'.join(map(str, counts(election)))}."
    if match:
        return supported(truth, *election.ballots.values())
    return unless_gap(contradicted(truth, *election.ballots.values()), moment, None)


def _fits(claim: Voted, election: Election) -> bool:
    """The second figure is the runner-up, or all the rest, less the loser's or plus blanks."""
    top, *others = counts(election)
    if claim.result:
        return top in others if claim.result == "tied" else sum(others) <= 1
    if claim.rest is None:
        return top >= (claim.count or 0)
    figures = claim.count, claim.rest
    rests = *others[:1], sum(others), sum(others) - 1, len(election.ballots) - top
    return any(figures in ((top, rest), (rest, top)) for rest in rests)
