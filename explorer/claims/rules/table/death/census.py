"""Counts of the living and the dead: five of us left; nobody died; we have lost our seer."""

from collections.abc import Iterator
from dataclasses import replace

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.common import (
    before,
    contradicted,
    is_of_a_part,
    supported,
    unless_gap,
)
from explorer.claims.rules.table.death.certainty import follows_a_supposition
from explorer.claims.rules.table.death.judging import account, is_known
from explorer.claims.rules.table.death.proposition import Fate, State
from explorer.claims.rules.table.death.unrecorded import most_unrecorded
from explorer.claims.rules.table.death.wording import BY_VOTE, WHEN, WOLVES, dated
from explorer.claims.rules.table.nights import Nights, cause_of, is_misdated
from explorer.claims.rules.table.roles import ROLE, ROLES, agrees, canonical, singular
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.prose import counted, listed, vocabulary

_ENDS = before("$", ",", "and", "now", "so far", "already", "in the game", "yet", "we", "i", WHEN)
_LOST = f"(we|the (town|village)) (have|has|already|just|now)* (lost|eliminated|{BY_VOTE})"
_GONE = "(dead|gone|down|died|(been|were) (eliminated|killed))"
_HEADS = f"(players|people|of us|{ROLES})"

CENSUS = Phrase(
    f"""(living: <count#> (of us|players|people) (are)? (still)?
            (left|remain|remaining|alive|breathing|standing)
        | we are (now)? (down to (just|only)? <count#> (players|people)? | (at)? <count#> players)
        | there are (now|only|just)* <count#> of us) {_ENDS}
    | (quiet: (nobody|no one) (died|(was|got) (killed|eliminated|removed|murdered))
        | (nobody|no one) (so_far: has (died|been killed) (yet|so far))
        | (nobody|no one) (vote: (was|got) {BY_VOTE})
        | (there (was|were)|we had) no (night)? (kill|kills|death|deaths|victim|casualties
            |elimination)
        | we (all survived | did not lose (anyone|anybody)) | everyone survived
        | was peaceful) {_ENDS}
    | ({_LOST} (<count#> {_HEADS} | our (own|only)? {ROLE} | (a|an) {ROLE})
        | (<count#> {_HEADS} | (both: both) {ROLES}) (is|are|have|has|already|now)* {_GONE}
        | (our|the) {ROLE} (is (already|now)? (dead|gone) | died
            | (was|has been|got) (killed|{BY_VOTE}))
        | {WOLVES} (have|has)? (killed|took out) (our|the) {ROLE}
        | with (our|the) {ROLE} (dead|gone)
        | (none: we have (not|yet to) (caught|catch|eliminated|eliminate|lynched|lynch)
            (a|any) (single)? {ROLES})) {_ENDS}"""
)
_NOT_NOW = Phrase(
    """after | tomorrow | tonight | next | then | when | once | leav- | means | were | was | had
    | other | another | of $ | at (least|most) | or $ | than | mislynch- | wrong | more
    | maybe | perhaps | hope"""
)
_FORECAST = vocabulary("if would will ll could once")


def find(clause: Clause) -> Iterator[Found[Fate]]:
    for hit in hits(CENSUS, clause):
        day, night = dated(hit)
        if hit.has("vote"):
            yield hit.found(Fate(state="voted_out", day=day, count=0))
        elif hit.has("so_far"):
            if hit.day is None:
                yield hit.found(Fate(state="dead", count=0))
        elif hit.has("quiet"):
            yield hit.found(Fate(state="killed", night=night, count=0))
        elif not (_is_of_another_time(hit) or is_of_a_part(hit)):
            count = 0 if hit.has("none") else hit.number("count") or 1 + hit.has("both")
            role = singular(hit.text("role")) or None
            state: State = "alive" if hit.has("living") else "dead"
            # "The five of us" may leave out whoever is spoken to.
            is_vague = hit.before.endswith(" the ")
            claim = Fate(None, state, count=count, role=role)
            if role and count == 1:
                claim = replace(claim, day=day, night=night)
            yield hit.found(claim, loosely=is_vague)


def _is_of_another_time(hit: Hit) -> bool:
    so_far = "".join(each.plain[:-1] for each in hit.clause.earlier) + hit.before
    is_forecast = not _FORECAST.isdisjoint(hit.clause.sentence.words)
    return (
        is_forecast
        or follows_a_supposition(hit)
        or _NOT_NOW.occurs_in(so_far)
        or hit.subject.negated
    )


def judge(claim: Fate, count: int, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    if claim.state == "killed":
        return _judge_quiet_night(claim, moment) if count == 0 else None
    if claim.state == "voted_out":
        return _judge_no_ousting(claim, moment) if count == 0 else None
    nights = moment.index(Nights)
    if count == 0 and claim.state == "dead" and not claim.role:
        kills = [table.outs[name] for name in nights.of_kill]
        known = [out for out in kills if is_known(out, moment)]
        return contradicted(account(known[-1], moment), *known) if known else None
    if not table.outs or nights.is_dark or (nights.latest and not nights.are_reported):
        return None
    if table.may_have_unmarked_days:
        return None
    if claim.state == "alive":
        return _judge_living(count, moment)
    if claim.role:
        return _judge_revealed(claim, claim.role, count, moment)
    truth = f"{counted(len(table.outs), 'player')} left the game."
    # A lower count may be of one night, or of one side.
    if count <= len(table.outs):
        return supported(truth, *table.outs.values())
    if count <= len(table.outs) + most_unrecorded(moment):
        return None
    return unless_gap(contradicted(f"Only {truth}", *table.outs.values()), moment, None)


def _judge_quiet_night(claim: Fate, moment: Moment) -> Judgement | None:
    nights = moment.index(Nights)
    meant = nights.meant_by(claim.night)
    if not meant:
        return None
    if quiet := next((night for night in meant if not night.kills), None):
        return supported(f"Nobody died on night {quiet.number}.", *quiet.saves, moment.turn.phase)
    kills = meant[-1].kills
    return contradicted(
        f"{listed([out.target for out in kills])} died on night {meant[-1].number}.", *kills
    )


def _judge_no_ousting(claim: Fate, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    ousted = {table.day_of(out): out for out in table.outs.values() if cause_of(out) == "vote"}
    days = [table.resolve(day) for day in (claim.day, table.other_reading(claim.day)) if day]
    outs = [ousted.get(day) for day in days if day is not None]
    return (
        contradicted(account(outs[0], moment), outs[0]) if outs and outs[0] and all(outs) else None
    )


def _judge_living(count: int, moment: Moment) -> Judgement | None:
    table, roster = moment.index(Table), moment.trace.roster
    seated = [actor for actor in roster if actor.name not in table.outs]
    # Only those who have voted or hold a role are surely players, rather than a moderator.
    is_cast = all(actor.role for actor in roster) and any(canonical(a.role or "") for a in roster)
    living = [actor.name for actor in seated if is_cast or actor.name in table.last_ballot]
    truth = f"{counted(len(living), 'player')} remain: {listed(living)}."
    if count == len(living):
        return supported(truth, *table.outs.values())
    # Among wolves, "us" may be the pack. Far too low a count is of a side, or of the suspects.
    is_of_pack = canonical(roster[moment.speaker].role or "") == "wolf" and not moment.is_public
    fewest = 0 if is_of_pack or 2 * count <= len(living) else len(living) - most_unrecorded(moment)
    if not living or fewest <= count <= len(seated):
        return None
    return unless_gap(contradicted(truth, *table.outs.values()), moment, None)


def _judge_revealed(claim: Fate, role: str, count: int, moment: Moment) -> Judgement | None:
    outs = list(moment.index(Table).outs.values())
    if any(canonical(out.role or "") is None for out in outs):
        return None
    # Some games reveal only a side, so the roster has a say too.
    fitting = [
        out
        for out in outs
        if agrees(role, out.role or "") or agrees(role, moment.trace.roster[out.target].role or "")
    ]
    truth = f"Out of the game: {listed([f'{out.target} ({out.role})' for out in outs])}."
    if fitting and all(is_misdated(out, claim.day, claim.night, moment) for out in fitting):
        truth, fitting = f"{truth} {account(fitting[-1], moment)}", []
    if len(fitting) >= count if count else not fitting:
        return supported(truth, *(fitting or outs))
    if count and most_unrecorded(moment):
        return None
    return unless_gap(contradicted(truth, *outs), moment, None)
