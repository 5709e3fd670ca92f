"""Who had the floor before whom."""

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.announced import Announced
from explorer.claims.rules.table.common import (
    contradicted,
    in_turns,
    on_day,
    players,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.order.precedence import (
    POSITION,
    earliest,
    is_simultaneous,
    may_precede,
)
from explorer.claims.rules.table.order.proposition import Followed
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches, days_meant
from explorer.replay.moment import Moment
from explorer.replay.table import Table


def judge_unheard(claim: Followed, leader: str, moment: Moment) -> Judgement | None:
    table, speeches, who = moment.index(Table), moment.index(Speeches), claim.subject
    flag = None
    for day in days_meant(claim.day, table):
        if led := speeches.first(leader, Speech.names, who, day):
            own = earliest(speeches.by(who, day)[:1])
            if own is None or may_precede(led, own, table):
                return supported(f"{leader} named {who}, unheard{on_day(table, day)}.", led)
            truth = f"{who} had spoken before {leader} named them{on_day(table, day)}."
            flag = flag or contradicted(truth, own, led)
    return flag and unless_gap(flag, moment, leader)


def judge_after(claim: Followed, leader: str, moment: Moment) -> Judgement | None:
    """False if, on each day that could be meant, all the subject's turns came first."""
    table, who = moment.index(Table), claim.subject
    flag = None
    for day in days_meant(claim.day, table):
        own, led = table.chances_on[day].get(who), table.chances_on[day].get(leader)
        if led and who == moment.speaker and day == table.day:
            return None  # This very speech comes after.
        if own and led and may_precede(led[0], own[-1], table):
            return None
        if own and (led or not table.chances[leader]):
            truth = f"{who} last spoke before {leader} had said anything{on_day(table, day)}."
            flag = flag or contradicted(truth, own[-1], *(led or [])[:1])
    return flag and unless_gap(flag, moment, None)


def judge_answering(claim: Followed, leader: str, moment: Moment) -> Judgement | None:
    """Any later speech may answer, echo or back an earlier one, so only its absence is flagged."""
    table, speeches, who = moment.index(Table), moment.index(Speeches), claim.subject
    day = table.resolve(claim.day)
    own, led = speeches.by(who, day)[-1:], speeches.by(leader)[:1]
    if not own or speeches.in_private(leader) or (who == moment.speaker and day != table.day - 1):
        return None
    if led and (reply := speeches.first_after(led[0], who, Speech.names, [leader], day)):
        named = speeches.several(who, Speech.names, leader, day)
        replies = [reply, *(say for say in named if say.position > reply.position)]
        truth = f"{who} spoke to or of {leader} {in_turns(replies)}; the rest is not checked."
        return unchecked(truth, *replies)
    if speeches.first(who, Speech.names, leader):
        return None  # One can take a player's side before they speak.
    flag = judge_without_lead(who, leader, moment)
    return flag and unless_gap(flag, moment, None)


def judge_without_lead(who: str, leader: str, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    own, led = table.chances[who][-1:], table.first_public_deed.get(leader)
    if who == moment.speaker or table.last_election or not own:
        return None
    if led and may_precede(led, own[0], table):
        return None
    return contradicted(f"{who} last spoke before {leader} had said anything.", own[0], led)


def judge_first(claim: Followed, moment: Moment) -> Judgement | None:
    table, who = moment.index(Table), claim.subject
    if (claim.loose and who in table.outs) or _has_a_rival_claim(who, moment):
        return None  # "Went first" is also said of the first to die, or to claim.
    flag = None
    for day in days_meant(claim.day, table):
        firsts = {actor: chances[0] for actor, chances in table.chances_on[day].items()}
        opener, own = min(firsts.values(), key=POSITION, default=None), firsts.get(who)
        if opener is None:
            continue
        if opener is own or table.has_opened_a_phase(who, day):
            return supported(f"{who} spoke first{on_day(table, day)}.", own)
        if own and is_simultaneous(own, opener, table):
            return unchecked(f"{who} and {opener.actor} spoke at the same time.", own, opener)
        rivals = (firsts[each] for each in claim.among if each in firsts)
        if own and claim.among and all(own.position < each.position for each in rivals):
            return None
        flag = flag or contradicted(f"{opener.actor} spoke first{on_day(table, day)}.", opener, own)
    return flag and unless_gap(flag, moment, who)


def _has_a_rival_claim(who: str, moment: Moment) -> bool:
    announced = moment.index(Announced)
    roles = announced.by(who).powers
    return any(role in announced.by(each).powers for role in roles for each in players(moment, who))
