"""Who was first to name a suspect, and who followed."""

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.announced import Announced
from explorer.claims.rules.table.common import (
    RECENT,
    contradicted,
    on_day,
    players,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.order.doubts import charge_test
from explorer.claims.rules.table.order.precedence import earliest, has_acted_since, is_simultaneous
from explorer.claims.rules.table.order.proposition import Followed
from explorer.claims.rules.table.order.speaking import judge_without_lead
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches, days_meant
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say


def judge_following(claim: Followed, leader: str, moment: Moment) -> Judgement | None:
    table, who = moment.index(Table), claim.subject
    flag = None
    for day in days_meant(claim.day, table):
        targets = [claim.target] if claim.target else _shared_suspects(who, leader, day, moment)
        judgements = (_who_led(claim, leader, each, day, moment) for each in targets)
        for judgement in filter(None, judgements):
            if not judgement.verdict.is_flag:
                return judgement
            flag = flag or judgement
        if flag and not claim.target:
            break
    flag = flag or judge_without_lead(who, leader, moment)
    return flag and unless_gap(flag, moment, leader)


def _who_led(
    claim: Followed, leader: str, target: str, day: int, moment: Moment
) -> Judgement | None:
    """Any mention by the leader can be a lead, but only a charge beats one."""
    table, speeches, who = moment.index(Table), moment.index(Speeches), claim.subject
    led = speeches.first(leader, Speech.names, target, day)
    accused = speeches.first(who, charge_test(claim) if claim.only else Speech.accuses, target, day)
    own = accused or speeches.first(who, Speech.names, target, day)
    if not (led and own):
        return None
    if is_simultaneous(led, own, table):
        return unchecked(f"{who} and {leader} spoke at the same time.", led, own)
    if led.position < own.position:
        return supported(f"{leader} named {target} before {who} did.", led, own)
    if not claim.only and _has_a_result(leader, target, moment):
        return None
    ballot = table.last_ballot_for.get((who, target))
    if claim.force == "vote" and ballot and ballot.position > led.position:
        return unchecked(f"{who} named {target} first, but voted later.", own, led, ballot)
    is_first_ever = speeches.first(leader, Speech.names, target) is led
    is_plain = speeches.read(own).accuses(target)
    if not is_plain and not (is_first_ever and (accused or not has_acted_since(who, led, moment))):
        return unchecked(f"{who} mentioned {target} first, but perhaps not as a suspect.", own, led)
    return contradicted(f"{who} named {target} before {leader} did{on_day(table, day)}.", own, led)


def _shared_suspects(who: str, leader: str, day: int, moment: Moment) -> list[str]:
    """Whom "followed Y's lead" can be about, when it does not say."""
    speeches = moment.index(Speeches)
    return [
        actor.name
        for actor in moment.trace.roster
        if speeches.first(who, Speech.accuses, actor.name, day)
        and speeches.first(leader, Speech.names, actor.name, day)
    ]


def judge_first_to_name(claim: Followed, moment: Moment) -> Judgement | None:
    table, speeches, who = moment.index(Table), moment.index(Speeches), claim.subject
    if _has_a_result(who, claim.target, moment):
        return None
    everyone = players(moment)
    targets = [claim.target] if claim.target else everyone
    flag, charges = None, charge_test(claim)
    for day in days_meant(claim.day, table):
        own = earliest(speeches.first(who, Speech.names, each, day) for each in targets)
        if own is None:
            continue
        pairs = [
            (other, each) for other in everyone for each in targets if other not in (who, each)
        ]
        mention = earliest(speeches.first(by, Speech.names, each, day) for by, each in pairs)
        rival = earliest(speeches.first(by, charges, each, day) for by, each in pairs)
        whom, when = claim.target or "anyone", f"before {who} did{on_day(table, day)}"
        if mention is None or own.position < mention.position:
            return supported(f"Nobody named {whom} {when}.", own)
        if rival is None or own.position < rival.position:
            return unchecked(f"{mention.actor} spoke earlier, but perhaps accused nobody.", mention)
        if is_simultaneous(own, rival, table):
            return unchecked(f"{who} and {rival.actor} spoke at the same time.", own, rival)
        if claim.loose and _is_own_first(who, own, day, moment):
            return None
        truth = f"{rival.actor} named {claim.target or 'a suspect'} {when}."
        flag = flag or contradicted(truth, rival, own)
    return flag and unless_gap(flag, moment, who)


def _has_a_result(seer: str, target: str | None, moment: Moment) -> bool:
    """A seer's result starts a case afresh, whatever was said before."""
    return target in moment.index(Announced).by(seer).results


def _is_own_first(who: str, speech: Say, day: int, moment: Moment) -> bool:
    """ "Named Oren first" is also true of one who named nobody before Oren."""
    speeches = moment.index(Speeches)
    earlier = (say for say in speeches.by(who, day)[:RECENT] if say.position < speech.position)
    return not any(speeches.read(say).suspects_named for say in earlier)
