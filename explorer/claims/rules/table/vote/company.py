"""The company that a ballot kept: X voted with Y, or with the majority."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.common import (
    before,
    contradicted,
    on_day,
    supported,
    trailing,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.vote.proposition import (
    MAJORITY,
    Voted,
    choice,
    elections_meant,
    leaders,
    secrecy,
)
from explorer.claims.rules.table.vote.solitude import is_alone
from explorer.claims.rules.table.vote.wording import (
    BALLOT,
    CROWD,
    HOW,
    LONE,
    STRAY,
    TIME,
    WENT_WHERE,
    day_meant,
    is_no_ballot,
    is_unqualified,
    times_meant,
)
from explorer.replay.moment import Moment
from explorer.replay.table import Election, Table
from explorer.trace.events import Vote
from explorer.trace.prose import listed, vocabulary

_BALLOTS = Phrase(
    """voted | not vote | voting | ballot | ballots | votes | ('s|consensus) vote
    | <whose's> ..1 vote"""
)
_SIDES = Phrase(f"(majority|minority|dissenter|holdout) {TIME}* ($|,|and)")
_BY_OTHER_MEANS = Phrase("by !(voting|casting|putting|switching|choosing|picking) -ing")
_UNDER_WAY = vocabulary("is are am 's")
_THEIRS = "((mine: mine) (and <like's>)? | <like's>)"

ALIKE = Phrase(
    f"""(voted | (bare: voting) | (apart: (not: did not vote))) {HOW}
        (along | in ..1 (lockstep|line|step|sync|alignment))? (with|alongside|like)
        (<like+> !(in mind) | (crowd: {CROWD}))
    | voted (exactly)? the (exact)? same (way|target)? as <like+>
    | voted (for|against)? <target> {TIME}? (along)? (with|alongside) (crowd: {CROWD})
    | (crowd: voted (the)? (consensus|majority) ($|,|and|when|while|without|both|{TIME}))
    | (together: voted (together | identically | in lockstep !(with) | as a bloc
        | (for)? the same (way|person|player|target) !(as) | (apart: differently $)
        | (apart: differently) {TIME})
        | cast (identical|matching|the same) {BALLOT} ($|,|and|{TIME} $))
    | (together: <whose's> {BALLOT} {TIME}? (matched|were (identical|the same)) ($|,|and|{TIME}))
    | (crowd: (went|sided) (along)? with {CROWD}
        {before("on|against|yesterday|in ..2 (vote|votes)")})
    | (crowd: (was|were|voted) (in|with|part of) the (majority | (apart: minority)) !(of|who|that))
    | (crowd: (apart: (was|were|cast) the (only: {LONE}|one)*
        (dissenter|holdout|{STRAY} (vote|voter|ballot)) {TIME}* ($|,|and)))
    | (crowd: (follow|followed|join|joined|rode|ridden|matched) the (group 's)?
        (consensus|majority))
    | (apart: (broke (away|off)? (from|with)? | (voted|went) against)
        (crowd: (the)? ..1 (majority|consensus) | the (grain|crowd|herd|pack)))
    | (crowd: <whose's> (own)? (day ..1)? (vote|ballot) {TIME}?
        ((apart: broke (from|with)?) | followed | went with | was (pure)?)
        (the)? (consensus|majority) {before("$", ",", "and", "to", TIME)})
    | (matched|mirrored|copied) <like's> (exact)? {BALLOT}
    | <whose's> (own)? {BALLOT} {TIME}?
        (matched|matching|mirrored|mirroring|(aligned|lined up) with)
        (exactly)? ({_THEIRS} ($ | , | and | {BALLOT}) | (crowd: {CROWD}))
    | <whose's> (own)? {BALLOT} {WENT_WHERE} {_THEIRS} did"""
)


def find(clause: Clause) -> Iterator[Found[Voted]]:
    for hit in hits(ALIKE, clause):
        # "Oren alone broke away to vote for Mara" is about who else voted for her.
        is_sole = is_alone(hit) and not hit.after.startswith(" to ")
        alone = hit.has("apart") and hit.has("crowd") and is_sole and len(hit.subject.people) == 1
        if not (_is_about_ballots(hit) or (alone and "consensus" in clause.words)):
            continue
        if _is_no_report(hit):
            continue
        others = [MAJORITY] if hit.has("crowd") else hit.people("like")
        if hit.has("together"):
            others = hit.subject.people[-1:]
        elif hit.has("mine"):
            others.append(clause.message.speaker)
        denied = hit.subject.negated != hit.has("apart")
        times = None if hit.subject.negated else times_meant(hit)
        if "never" in hit.subject.crossed:
            times = "always"
        claim = Voted(day=day_meant(hit), denied=denied, alone=alone, times=times)
        for voter, other in product(hit.subject.people, others):
            if other != voter:
                yield hit.found(replace(claim, subject=voter, like=other))


def _is_no_report(hit: Hit) -> bool:
    if hit.has("not") and not is_unqualified(hit):
        return True  # "Did not vote with them out of fear" denies only the reason.
    if trailing(_BY_OTHER_MEANS, hit):
        return True
    is_under_way = hit.day == "today" or not _UNDER_WAY.isdisjoint(hit.subject.crossed)
    return (hit.has("bare") and is_under_way) or is_no_ballot(hit)


def _is_about_ballots(hit: Hit) -> bool:
    """Players also follow a majority in talk, but a past day's majority is that of its vote."""
    is_of_a_past_day = hit.day not in (None, "today") and _SIDES.occurs_in(hit.clause.plain)
    return is_of_a_past_day or _BALLOTS.occurs_in(hit.clause.sentence.plain)


def judge(claim: Voted, voter: str, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    voters = {voter, claim.like} - {MAJORITY}
    elections = [each for each in elections_meant(claim, table) if voters <= each.ballots.keys()]
    if not elections:
        return None
    fitting = [each for each in elections if _went_along(voter, claim.like, each) != claim.denied]
    unfitting = [each for each in elections if each not in fitting]
    needed = len(elections) if claim.times == "always" else claim.times or 1
    is_true = not unfitting or len(fitting) >= needed
    election = (fitting if is_true else unfitting)[-1]
    ballot, theirs = election.ballots[voter], election.ballots.get(claim.like or "")
    company = choice(theirs) if theirs else f"most voted for {min(leaders(election))}"
    truth = f"{choice(ballot)}{on_day(table, election.day)}, and {company}."
    evidence = (ballot, theirs)
    if is_true and claim.alone and all(_rivals(voter, each, table) for each in fitting):
        others = _rivals(voter, election, table)
        names = listed([each.actor for each in others])
        truth = f"{names} also voted against the majority{on_day(table, election.day)}."
        return contradicted(truth + secrecy(others[0], moment), *others)
    if is_true and claim.alone and (gone := _dissenters(voter, election)):
        names = listed([each.actor for each in gone])
        return unchecked(f"{truth} {names} also broke away.", ballot, *gone)
    if is_true:
        return supported(truth, *evidence)
    return unless_gap(contradicted(truth + secrecy(ballot, moment), *evidence), moment, None)


def _rivals(voter: str, election: Election, table: Table) -> list[Vote]:
    """ "The only one" is often said of the living alone."""
    others = _dissenters(voter, election)
    return [each for each in others if voter in table.outs or each.actor not in table.outs]


def _dissenters(voter: str, election: Election) -> list[Vote]:
    most = leaders(election)
    return [
        ballot
        for actor, ballot in election.ballots.items()
        if actor not in (voter, *most) and ballot.target and ballot.target not in most
    ]


def _went_along(voter: str, other: str | None, election: Election) -> bool:
    target, theirs = election.ballots[voter].target, election.ballots.get(other or "")
    return target == theirs.target if theirs else (target or "nobody") in leaders(election)
