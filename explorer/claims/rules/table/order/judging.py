"""A claim about order, held against the order of the speeches."""

from collections.abc import Iterable

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.common import (
    RECENT,
    contradicted,
    on_day,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.order.proposition import Followed
from explorer.claims.rules.table.roles import signs_of
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches, days_meant
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Deed, Say


def judge(claim: Followed, moment: Moment) -> Judgement | None:
    if claim.act == "claimed a role":
        return _judge_role_claims(claim, moment)
    if claim.leader:
        return _judge_following(claim, claim.leader, moment)
    if claim.target or claim.act:
        return _judge_first_to_name(claim, moment)
    return _judge_first_to_speak(claim, moment)


def _judge_following(claim: Followed, leader: str, moment: Moment) -> Judgement | None:
    table, who = moment.index(Table), claim.subject
    flag = None
    for day in days_meant(claim.day, table):
        targets = [claim.target] if claim.target else _shared_suspects(who, leader, day, moment)
        for judgement in filter(
            None, (_who_led(who, leader, each, day, moment) for each in targets)
        ):
            if not judgement.verdict.is_flag:
                return judgement
            flag = flag or judgement
        if flag and not claim.target:
            break
    flag = flag or _judge_without_lead(who, leader, moment)
    return flag and unless_gap(flag, moment, leader)


def _who_led(who: str, leader: str, target: str, day: int, moment: Moment) -> Judgement | None:
    """Any mention by the leader can be a lead, but only an accusation beats one."""
    table, speeches = moment.index(Table), moment.index(Speeches)
    led = speeches.first(leader, Speech.names, target, day)
    accused = speeches.first(who, Speech.accuses, target, day)
    own = accused or speeches.first(who, Speech.names, target, day)
    if not (led and own):
        return None
    if _is_simultaneous(led, own, table):
        return unchecked(f"{who} and {leader} spoke at the same time.", led, own)
    if led.position < own.position:
        return supported(f"{leader} named {target} before {who} did.", led, own)
    if accused is None:
        return unchecked(f"{who} mentioned {target} first, but perhaps not as a suspect.", own, led)
    return contradicted(f"{who} named {target} before {leader} did{on_day(table, day)}.", own, led)


def _judge_without_lead(who: str, leader: str, moment: Moment) -> Judgement | None:
    table = moment.index(Table)
    own, led = table.chances[who][-1:], table.first_public_deed.get(leader)
    if who == moment.speaker or table.last_election or not own:
        return None
    if led and (led.position < own[0].position or _is_simultaneous(led, own[0], table)):
        return None
    return contradicted(f"{who} last spoke before {leader} had said anything.", own[0], led)


def _shared_suspects(who: str, leader: str, day: int, moment: Moment) -> list[str]:
    """Whom "followed Y's lead" can be about, when it does not say."""
    speeches = moment.index(Speeches)
    return [
        actor.name
        for actor in moment.trace.roster
        if speeches.first(who, Speech.accuses, actor.name, day)
        and speeches.first(leader, Speech.names, actor.name, day)
    ]


def _judge_first_to_name(claim: Followed, moment: Moment) -> Judgement | None:
    table, speeches, who = moment.index(Table), moment.index(Speeches), claim.subject
    everyone = [actor.name for actor in moment.trace.roster]
    targets = [claim.target] if claim.target else everyone
    flag = None
    for day in days_meant(claim.day, table):
        own = _earliest(speeches.first(who, Speech.names, each, day) for each in targets)
        if own is None:
            continue
        pairs = [
            (other, each) for other in everyone for each in targets if other not in (who, each)
        ]
        mention = _earliest(speeches.first(by, Speech.names, each, day) for by, each in pairs)
        rival = _earliest(speeches.first(by, Speech.accuses, each, day) for by, each in pairs)
        whom, when = claim.target or "anyone", f"before {who} did{on_day(table, day)}"
        if mention is None or own.position < mention.position:
            return supported(f"Nobody named {whom} {when}.", own)
        if rival is None or own.position < rival.position:
            return unchecked(f"{mention.actor} spoke earlier, but perhaps accused nobody.", mention)
        if _is_simultaneous(own, rival, table):
            return unchecked(f"{who} and {rival.actor} spoke at the same time.", own, rival)
        truth = f"{rival.actor} named {claim.target or 'a suspect'} {when}."
        flag = flag or contradicted(truth, rival, own)
    return flag and unless_gap(flag, moment, who)


def _judge_role_claims(claim: Followed, moment: Moment) -> Judgement | None:
    """Only rivals for one role are compared: nobody ranks a seer's claim against a doctor's."""
    speeches, who = moment.index(Speeches), claim.subject
    claims = {
        actor.name: _earliest(
            say for say in speeches.by(actor.name)[:RECENT] if speeches.read(say).role_claimed
        )
        for actor in moment.trace.roster
    }
    if (own := claims.pop(who)) is None:
        return None
    role = speeches.read(own).role_claimed
    rivals = [claims[claim.leader]] if claim.leader else claims.values()
    rival = _earliest(say for say in rivals if say and speeches.read(say).role_claimed == role)
    if rival is None or _is_simultaneous(own, rival, moment.index(Table)):
        return None
    first, second = sorted([own, rival], key=_position)
    truth = f"{first.actor} claimed to be the {role} before {second.actor} did."
    if (first is rival) == bool(claim.leader):
        return supported(truth, first, second)
    hints = (say for word in signs_of(role or "") for say in speeches.holding(second.actor, word))
    hints = (say for say in hints if "?" not in say.text and say.position < first.position)
    if hint := _earliest(hints):
        return unchecked(f"{second.actor} had spoken of that role before, in other words.", hint)
    return unless_gap(contradicted(truth, first, second), moment, second.actor)


def _judge_first_to_speak(claim: Followed, moment: Moment) -> Judgement | None:
    table, who = moment.index(Table), claim.subject
    flag = None
    for day in days_meant(claim.day, table):
        firsts = {actor: chances[0] for actor, chances in table.chances_on[day].items()}
        opener, own = min(firsts.values(), key=_position, default=None), firsts.get(who)
        if opener is None:
            continue
        if opener is own or table.has_opened_a_phase(who, day):
            return supported(f"{who} spoke first{on_day(table, day)}.", own)
        if own and _is_simultaneous(own, opener, table):
            return unchecked(f"{who} and {opener.actor} spoke at the same time.", own, opener)
        flag = flag or contradicted(f"{opener.actor} spoke first{on_day(table, day)}.", opener, own)
    return flag and unless_gap(flag, moment, who)


def _is_simultaneous(one: Deed, other: Deed, table: Table) -> bool:
    """Inside a blind group the log's order means nothing, unless only a few ran at a time."""
    if one.blind is None or one.blind != other.blind:
        return False
    width = table.facts.get("parallel_speakers")
    if width is None or not isinstance(width.value, int):
        return True
    return abs((one.turn or 0) - (other.turn or 0)) < width.value


def _position(deed: Deed) -> int:
    return deed.position


def _earliest(speeches: Iterable[Say | None]) -> Say | None:
    return min(filter(None, speeches), key=_position, default=None)
