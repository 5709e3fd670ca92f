"""Who was first to claim a role."""

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.announced import Announced
from explorer.claims.rules.table.common import (
    contradicted,
    players,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.order.precedence import POSITION, earliest, is_simultaneous
from explorer.claims.rules.table.order.proposition import Followed
from explorer.claims.rules.table.roles import signs_of
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say


def judge(claim: Followed, moment: Moment) -> Judgement | None:
    """Only rivals for one role are compared: nobody ranks a seer's claim against a doctor's."""
    speeches, announced, who = moment.index(Speeches), moment.index(Announced), claim.subject
    powers = announced.by(who).powers
    if not powers:
        return None
    role = min(powers, key=lambda each: powers[each].position)
    own, rivals = powers[role], [claim.leader] if claim.leader else players(moment, but=who)
    rival = earliest(announced.by(each).powers.get(role) for each in rivals)
    if rival is None and claim.leader and not (claim.loose or announced.by(claim.leader).powers):
        return _judge_unclaimed(claim.leader, role, own, moment)
    if rival is None or is_simultaneous(own, rival, moment.index(Table)):
        return None
    first, second = sorted([own, rival], key=POSITION)
    truth = f"{first.actor} claimed to be the {role} before {second.actor} did."
    if (first is rival) == bool(claim.leader):
        return supported(truth, first, second)
    hints = (say for word in signs_of(role) for say in speeches.holding(second.actor, word))
    hints = (say for say in hints if "?" not in say.text and say.position < first.position)
    if hint := earliest(hints):
        return unchecked(f"{second.actor} had spoken of that role before, in other words.", hint)
    return unless_gap(contradicted(truth, first, second), moment, second.actor)


def _judge_unclaimed(who: str, role: str, rival: Say, moment: Moment) -> Judgement | None:
    """For one who is said to have claimed before a rival, and has no claim on record."""
    if any(moment.index(Speeches).holding(who, word) for word in signs_of(role)):
        return None
    truth = f"{who} had not claimed to be the {role} when {rival.actor} did."
    return unless_gap(contradicted(truth, rival), moment, who)
