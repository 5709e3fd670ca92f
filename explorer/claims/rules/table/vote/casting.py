"""Finds ballots told in prose: X voted for Y, X's vote on Y, the votes for Y came from X."""

from collections.abc import Iterator
from dataclasses import replace

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME
from explorer.claims.language.referents import PREPOSITIONS
from explorer.claims.language.time_scope import several_days
from explorer.claims.rules.table.common import (
    before,
    is_figurative,
    is_wished_or_feared,
    owns_what_follows,
    trailing,
)
from explorer.claims.rules.table.vote.proposition import Voted
from explorer.claims.rules.table.vote.wording import (
    AT,
    BALLOT,
    ENDS,
    HOW,
    OUSTING,
    TARGET,
    TIME,
    TURNED_ON,
    VOTED,
    WAGON,
    day_meant,
    is_alone,
    is_ranked,
    player_or_count,
    times_meant,
    voters_of,
)
from explorer.replay.table import Day

# Unlike "her next vote", "her refusal to vote" and "her anger at the votes".
_WHICH = f"""!(next|future|planned|intended|declared|stated|announced|proposed|current|call|push
    | !({BALLOT}) ..2 ({any_of(PREPOSITIONS)}|no|non|missing) ..1 {BALLOT}) (day ..1)? ..3"""
_WENT = f"""((that|which)? {HOW} (was|were|went|landed|landing|fell|hit|named|naming|was cast
    | targeted | (have|has) (gone|landed) | (helped)? (send|sent|sealed|doomed|{OUSTING})))"""
_IN_THE_VOTE = """(in|during|at|on|with) (the|yesterday 's|my|your|his|her|their) ..2
    (vote|voting|ballot) !(history|record|discussion)"""
_THE_WAGON = f"""((the|that|their) (same)? (day ..1)? <target> (day ..1)? ({WAGON}|vote|majority)
    | <target's> {WAGON}
    | the ..2 ({WAGON}|vote|majority) {AT} {TARGET})"""
_VOTERS = "(ones|people|players|voters|those|<count#> (people|players|of us|of you)?)"
_THE_ONLY = "(only: only|lone|sole|single)"

CAST = Phrase(
    f"""(timeless: cast|put) (a|my) ..1 {BALLOT} ({AT}|to) <target>
    | ((was|were) ((one of|among) (the|only|just)* {_VOTERS} | the (only)? <count#>
            | (part of|in|with) the (group|bloc|majority|crowd)) (who|that))?
        {VOTED} ({TARGET} | (mutual: each other|one another))
    | (mutual: (traded|exchanged) {BALLOT})
    | (loose: {TURNED_ON}) {TARGET}
    | (chose|picked|targeted|named|selected|went (for|with|after|against)) <target>
        {before(_IN_THE_VOTE)}
    | <whose's> (decision|choice) to vote ({AT}|out)? {TARGET}
    | (loose: (pushed|sent|got) <target> (out !(of)|home|to the gallows|lynched|voted out|executed))
    | ((was|were|sat|stood) {HOW} (on|in|part of) | rode
        | cast the ..1 {BALLOT} (on|of|in)
        | (loose: joined|joining|backed|supported|(jumped|hopped|piled|got) (on|onto|aboard)))
        {_THE_WAGON}
    | (was|were) (one of|among) the (..1)? <target> voters
    | cast ((for|against)? <target> !(as|in) | a ..1 <target> {BALLOT})
    | wrote (down)? (<target's> name | <target> {before("$", ",", "and", "instead", TIME)})
    | why did <whose's> {_WHICH} {BALLOT} (past: go|land|fall) {HOW} ({AT}|to) <target>
    | (named|had|put|wrote) <target> on (my|your|his|her|their) ..2 ballot
    | the (lone|only|sole|deciding|decisive) (day <day#>)?
        ((vote|ballot) {AT} <target> | <target> (vote|ballot)) !(..2 (was|came))
    | {BALLOT} (that)? <who> (cast|put|spent) {AT} <target>
    | <whose's> {_WHICH} {BALLOT} ({TIME}? (past: {_WENT}) {HOW} ({AT}|to)? | {TIME}? {AT})
        {TARGET} !(to <other>)
    | <whose's> (own|lone|solo|early|late)? (day <day#>)? <target> (vote|ballot)
    | (switch: (switched|flipped|changed|moved|shifted|swung) ..1 vote
        | <whose's> ..2 (switch|pivot|flip)) from <target> to"""
)
# The voters come last.
ROLL = Phrase(
    f"""(the {_THE_ONLY}? ..2)? {BALLOT} {AT} <target> {TIME}? (came|were|was) (from|cast by) <who+>
    | (the {_THE_ONLY}? ..1 (one|ones|player|players|people|person) | those) who (ever)?
        {VOTED} <target> {TIME}? (was|were|are|(aside: ,)) <who+> ($|,|and)
    | the <count#> {BALLOT} {AT} <target> {TIME}? (were|was) <who+> $
    | the <target> (voters|{WAGON}) {TIME}? (were|was|included) <who+> $
    | <target> (was|got) (voted (out|off)|lynched|executed|exiled) {TIME}?
        (by|(by|with|on|thanks to) (the)? {BALLOT} (from|of)) <who+>
    | <target> (got|received|drew|took|was taking) (..2)? {BALLOT} {TIME}? from <who+>"""
)
ABSTAINED = Phrase(
    f"""(abstained | (chose|choose|decided|decide) to abstain) !(from !(voting|the vote))
    | (sat out|skipped) (the|yesterday 's) (..2)? vote
    | cast no {BALLOT} {TIME}* $ | (bare: vote) (at all)? {TIME}* $"""
)

_FURTHER = Phrase(
    f"""{TIME}? (,|and|then)* (and|then|,) (for|against)?
        ((mutual: each other) | <target> ((on)? day <day#> | (yesterday: yesterday))
        | (last: <target>) ($ | both | because | {TIME} $))"""
)
_COMPANY = Phrase(
    f"{TIME}? (,)? (right)? (alongside|(along|together)? with) <voters+> ($|,|{TIME})"
)
_AS_DID = "(,)? (and)? (so|as) did <voters+> ($|,)"
_LIKEWISE, _LIKEWISE_NEXT = Phrase(f"{TIME}* {_AS_DID}"), Phrase(f"^ {_AS_DID}")
_LOOKING_BACK = Phrase("^ (was|were|got|came|-ed|on (both)? (day|days))")
_FLAT = Phrase(f"^ (at all|either|once|{TIME})* ($|,|and|like|with)")


def find(clause: Clause) -> Iterator[Found[Voted]]:
    for hit in hits(CAST, clause):
        if not (_is_no_report(hit) or owns_what_follows(hit) or is_figurative(hit)):
            yield from _ballots(hit)
    for hit in hits(ROLL, clause):
        voters, target = hit.subject.people, hit.person("target")
        if target and not (hit.has("aside") and not hit.has("only")):
            alone = is_alone(hit)
            for voter in voters:
                claim = Voted(voter, target, day_meant(hit), alone=alone)
                yield Found(claim, clause.start, clause.end, hit.voice)
    for hit in hits(ABSTAINED, clause):
        is_denial = hit.subject.negated and "did" in hit.subject.crossed
        if is_denial if hit.has("bare") else not hit.subject.negated:
            for voter in hit.subject.people:
                yield hit.found(Voted(voter, day=day_meant(hit), abstained=True))


def _ballots(hit: Hit) -> Iterator[Found[Voted]]:
    voters, target = voters_of(hit), hit.person("target")
    is_noun = hit.has("whose") and not hit.has("past")
    claim = Voted(
        target=target,
        day=day_meant(hit),
        denied=hit.subject.negated,
        tenseless=is_noun or hit.has("switch") or hit.text("bare").endswith("ing"),
        alone=is_alone(hit),
        loose=hit.has("loose"),
        times=times_meant(hit),
        ranked=is_ranked(hit),
    )
    player, count = player_or_count(hit)
    if voters == [player]:
        claim = replace(claim, count=count)
    further = None if claim.denied else trailing(_FURTHER, hit)
    if len(voters) == 2 and (hit.has("mutual") or (further and further.has("mutual"))):
        for voter, other in (voters, voters[::-1]):
            yield hit.found(replace(claim, subject=voter, target=other))
    if target is None:
        return
    # In "for Oren and Ilse", each had a day of its own.
    is_series = further is not None and further.has("last") and _further_target(further)
    days = several_days(hit.after) or [None if is_series else claim.day]
    for voter in (person for person in voters if person != target):
        yield from (hit.found(replace(claim, subject=voter, day=day)) for day in days)
    if further and len(voters) == 1 and (second := _further_target(further)):
        day: Day = "yesterday" if further.has("yesterday") else further.number("day")
        yield hit.found(replace(claim, subject=voters[0], target=second, day=day, alone=False))
    if voters and not claim.denied:
        yield from _companions(hit, claim)


def _further_target(further: Hit) -> str | None:
    """A name after a bare comma is whoever is spoken to, and one after a day starts a clause."""
    between = further.clause.plain[further.start : further.end].split()
    if further.has("last") and (between[0] != "and" or further.text("target") != NAME):
        return None
    is_last = further.clause is further.clause.sentence.clauses[-1]
    return further.person("target") if is_last or not further.has("last") else None


def _companions(hit: Hit, claim: Voted) -> Iterator[Found[Voted]]:
    """Those in "alongside Ilse" and "and so did Ilse"."""
    company = trailing(_COMPANY, hit) or trailing(_LIKEWISE, hit)
    later = hit.clause.sentence.clauses[hit.clause.index + 1 :]
    if not company and later and hit.voice.adopts and trailing(ENDS, hit):
        company = next(iter(hits(_LIKEWISE_NEXT, later[0])), None)
    for voter in company.people("voters") if company else ():
        if company and voter != claim.target:
            teller = hit if company.clause is hit.clause else company
            yield teller.found(replace(claim, subject=voter, alone=False, times=None, count=None))


def _is_no_report(hit: Hit) -> bool:
    """As in the leans "I vote for Oren" and "you are voting for Oren"."""
    subject = hit.subject
    helpers = {*subject.crossed, *([] if subject.presupposed else subject.before[-2:])}
    is_own_today = hit.day in (None, "today") and hit.subject.people == [hit.clause.message.speaker]
    if hit.subject.negated and (hit.has("loose") or not _is_flat_denial(hit)):
        return True
    if hit.subject.before[-1:] == ["had"]:  # "Had she voted for Oren".
        return True
    if hit.has("whose") and is_wished_or_feared(hit):
        return True
    if hit.has("loose"):
        return hit.subject.has_copula  # "She is piling onto Oren".
    if hit.text("bare") == "vote":
        return "did" not in helpers
    if hit.has("bare"):
        return (
            hit.day == "today" or hit.subject.negated or bool(helpers & {"is", "are", "am", "'s"})
        )
    is_past = hit.has("past") or _LOOKING_BACK.occurs_in(hit.after)
    return is_own_today and (hit.has("timeless") or (hit.has("whose") and not is_past))


def _is_flat_denial(hit: Hit) -> bool:
    """Unlike "I did not vote for Oren out of spite", which denies only the reason."""
    later = hit.clause.sentence.clauses[hit.clause.index + 1 :]
    return _FLAT.occurs_in(hit.after) and not (later and later[0].plain.startswith(" because "))
