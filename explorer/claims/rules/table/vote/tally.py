"""A count of ballots: seven of us voted for Y; everyone but X did."""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.common import RECENT, contradicted, on_day, supported, unless_gap
from explorer.claims.rules.table.vote.proposition import Voted, leaders, secrecy
from explorer.claims.rules.table.vote.wording import (
    AT,
    TARGET,
    TIME,
    TURNED_ON,
    VOTED,
    WAGON,
    day_meant,
)
from explorer.replay.moment import Moment
from explorer.replay.table import Election, Table
from explorer.trace.events import Vote
from explorer.trace.text import counted, listed

_VOTERS = "(of us|of you|of them|voters|players|people|others|villagers|(other)? votes|ballots)"
_THEN = "(still|all|had|who|that|then|also|-ly)*"
_BACKED = f"({VOTED} | {TURNED_ON} | (fell|were|went|were cast|sat) (on|onto|against|for|to))"
_EVERYONE = "(everyone|everybody|all of us|we all|every (single|other)? (player|one of us))"

COUNTED = Phrase(
    f"""(exact: only|exactly|just|the)? <count#> (other)? ({_VOTERS} (including <among+>)?)?
        {_THEN} {_BACKED} {TARGET}
    | (exact: only|exactly|just)? <count#> (votes|ballots) {AT} {TARGET}
    | <count#> (others|of us|players) (on|hit|picked|chose) <target>
    | (exact: <count#> (vote|strong|person|player|man))
        (<target> {WAGON} | ({WAGON}|majority) (on|against) <target>)
    | (received: (got|received|took|drew|had|collected|(eliminated|out|lynched|exiled|executed)
        (with|by|on)) (only|just|exactly|a total of)? <count#> (votes|vote|ballots)
        !(from|out|to|more|fewer|less|each|of|margin|in a row))
    | (nobody: nobody|no one|none of us|not one of us) {_THEN} {VOTED} <target> ($|,|{TIME})
    | (all: vote {AT} <target> {TIME}? was unanimous | unanimous vote {AT} <target>
        | unanimously {VOTED} <target> | voted unanimously ({AT}|out) <target>)
    | {_EVERYONE} (else)? (but|except|besides|apart from|other than) (for)? <excepted+> {_THEN}
        {_BACKED} <target>
    | (most: {_EVERYONE} | most of (us|you) | the (whole|entire)? (majority|town|village|table))
        {_THEN} {VOTED} <target> !(..2 (but|except|besides))"""
)
_ROUGHLY = Phrase(
    """(about|around|nearly|near|almost|roughly|some|or|to|least|most|than|like|day|round|night|of
    |not|with|against|from|first|last|next) $"""
)


def find(clause: Clause) -> Iterator[Found[Voted]]:
    for hit in hits(COUNTED, clause):
        is_lean = hit.text("bare") == "vote" or (hit.has("most") and hit.has("bare"))
        if not (is_lean or _ROUGHLY.occurs_in(hit.before) or hit.subject.negated):
            yield from map(hit.found, _tallies(hit))


def _tallies(hit: Hit) -> Iterator[Voted]:
    count, day = 0 if hit.has("nobody") else hit.number("count"), day_meant(hit)
    if hit.has("received"):
        if len(hit.subject.people) == 1:
            # A count that someone "had" may be one on the way.
            exact = not hit.text("received").startswith("had")
            yield Voted(target=hit.subject.people[0], day=day, count=count, exact=exact)
    elif target := hit.person("target"):
        if count is not None:
            yield Voted(target=target, day=day, count=count, exact=_is_exact(hit))
            yield from (Voted(voter, target, day) for voter in hit.people("among"))
        elif hit.has("most"):
            yield Voted(target=target, day=day)
        elif hit.has("all") or hit.people("excepted"):
            yield Voted(target=target, day=day, everyone_but=tuple(hit.people("excepted")))


def _is_exact(hit: Hit) -> bool:
    words = hit.clause.words
    is_whole = hit.has("exact") and (hit.text("exact") != "the" or "voters" in words)
    return hit.has("nobody") or (is_whole and words.isdisjoint(("other", "others", "you")))


def judge(claim: Voted, target: str, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    day = table.resolve(claim.day)
    elections = (
        table.elections_against[target][-RECENT:] if day is None else table.elections_on[day]
    )
    # While the target is still in play, an undated count may be of today's spoken leans.
    if not elections or (day is None and target not in table.outs):
        return None
    match = next((each for each in elections if _fits(claim, target, each)), None)
    election = match or elections[-1]
    ballots, when = election.against(target), on_day(table, election.day)
    truth = f"{target} got {counted(len(ballots), 'vote')}{when}"
    if match:
        return supported(f"{truth}.", *ballots)
    if others := _unexcepted(claim, election):
        truth += f"; {listed([ballot.actor for ballot in others])} voted otherwise"
    hidden = secrecy(ballots[0], moment) if ballots else ""
    return unless_gap(contradicted(f"{truth}.{hidden}", *(others or ballots)), moment, None)


def _fits(claim: Voted, target: str, election: Election) -> bool:
    if claim.count is None and claim.everyone_but is None:
        return target in leaders(election)
    if claim.count is None:
        return not _unexcepted(claim, election)
    actual = len(election.against(target))
    return actual == claim.count if claim.exact else actual >= claim.count


def _unexcepted(claim: Voted, election: Election) -> list[Vote]:
    if claim.everyone_but is None:
        return []
    excused = {claim.target, *claim.everyone_but}
    ballots = election.ballots.values()
    return [each for each in ballots if each.target != claim.target and each.actor not in excused]
