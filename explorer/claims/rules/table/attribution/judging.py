"""An attribution, held against what its subject said in public."""

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.attribution.doubts import doubt, either_way
from explorer.claims.rules.table.attribution.proposition import Addressed, Verb
from explorer.claims.rules.table.common import (
    LATEST,
    contradicted,
    in_turns,
    on_day,
    players,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches, Test, days_meant
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.prose import listed

# For each verb: a speech that bears it out, the truth when there is one, and when there is none.
_TESTS: dict[Verb, tuple[Test, str, str]] = {
    "asked": (Speech.requests, "asked something of", "put no question to"),
    "answered": (Speech.addresses, "spoke to", "never addressed"),
    "named": (Speech.names, "spoke of", "never mentioned"),
    "pressed": (Speech.presses, "questioned or doubted", "never mentioned"),
    "went after": (Speech.blames, "spoke against", "never mentioned"),
    "accused": (Speech.blames, "spoke against", "said nothing about"),
    "defended": (Speech.vouches_for, "vouched for", "said nothing in favour of"),
    "suspected": (Speech.speaks_ill_of, "spoke against", "never voted for or spoke against"),
}
# What two players are often mixed up over.
_SWAPPED: dict[Verb, Test] = {"asked": Speech.questions, "accused": Speech.accuses}


def judge(claim: Addressed, target: str, moment: Moment) -> Judgement | None:
    table, speeches = moment.index(Table), moment.index(Speeches)
    who, day = claim.subject, _day_meant(claim, moment)
    if who is None:
        return _judge_asked_by_anyone(target, day, moment)
    if claim.speech:
        return _judge_one_speech(claim, who, target, moment)
    if claim.verb == "most suspected":
        return _judge_rank(who, target, day, moment)
    test, did, omission = _TESTS[claim.verb]
    if fitting := speeches.several(who, test, target, day):
        truth = f"{who} {did} {target} {in_turns(fitting)}"
        if claim.retold:
            return unchecked(f"{truth}; the rest is not checked.", *fitting)
        return supported(f"{truth}.", *fitting)
    if unsure := doubt(claim, who, target, day, moment):
        return unsure
    own = speeches.by(who, day)[-LATEST:]
    truth = f"{who} {omission} {target}" if own else f"{who} had not spoken"
    if praise := speeches.first(who, Speech.only_vouches_for, target, day):
        truth = truth if claim.verb == "asked" else f"{who} only vouched for {target}"
    truth += on_day(table, day)
    strict = _SWAPPED.get(claim.verb)
    if reverse := speeches.first(target, strict, who, day) if strict else None:
        truth += f"; it was {target} who {claim.verb} {who}"
    flag = contradicted(f"{truth}.", reverse, praise, *own[-2:], None if own else table.phase)
    return unless_gap(flag, moment, who)


def _day_meant(claim: Addressed, moment: Moment) -> int | None:
    """ "All day" is today only if the target is still here and the subject has had time for it."""
    table = moment.index(Table)
    if claim.lately and claim.day is None and claim.subject and claim.target not in table.outs:
        return table.day if moment.index(Speeches).by(claim.subject, table.day)[1:] else None
    return table.resolve(claim.day)


def _judge_one_speech(claim: Addressed, who: str, target: str, moment: Moment) -> Judgement | None:
    """A player's first word may be taken to be their first accusation, and so for the last."""
    table, speeches = moment.index(Table), moment.index(Speeches)
    meant = []
    for day in days_meant(claim.day, table):
        own = speeches.by(who, day)
        for say in own[:LATEST] if claim.speech == "first" else own[: -LATEST - 1 : -1]:
            speech = speeches.read(say)
            meant += [say] if speech.named else []
            if any(map(speech.accuses, speech.named)):
                break
    if mention := next((say for say in meant if speeches.read(say).names(target)), None):
        if claim.retold or (claim.verb != "named" and not speeches.read(mention).presses(target)):
            return either_way([mention], target)
        return supported(f"{who} spoke of {target} in turn {mention.turn}.", mention)
    if not meant:
        return None
    ballot = table.last_ballot.get(who)
    if claim.speech == "last" and ballot and ballot.target == target:
        return unchecked(f"{who} last named {target} by ballot, not in a speech.", ballot)
    named = listed(sorted(speeches.read(meant[0]).named))
    truth = f"{who}'s {claim.speech} speech, in turn {meant[0].turn}, names {named}, not {target}"
    if other := speeches.first(who, Speech.names, target):
        truth += f"; that was in turn {other.turn}"
    return unless_gap(contradicted(f"{truth}.", *meant, other), moment, who)


def _judge_rank(who: str, target: str, day: int | None, moment: Moment) -> Judgement | None:
    speeches = moment.index(Speeches)
    if charges := speeches.several(who, Speech.accuses, target, day):
        return supported(f"{who} accused {target} {in_turns(charges)}.", *charges)
    if speech := speeches.first(who, Speech.may_rank_first, target, day):
        return either_way([speech], target)
    for say in reversed(speeches.by(who, day)[-LATEST:]):
        if suspects := sorted(speeches.read(say).suspects_named):
            truth = f"{who} accused {listed(suspects)}{on_day(moment.index(Table), day)}"
            return unless_gap(contradicted(f"{truth}, not {target}.", say), moment, who)
    return None


def _judge_asked_by_anyone(target: str, day: int | None, moment: Moment) -> Judgement | None:
    speeches = moment.index(Speeches)
    for other in players(moment, but=target):
        is_open = any(
            speeches.read(say).asks_everyone() for say in speeches.by(other, day)[-LATEST:]
        )
        if is_open or speeches.first(other, Speech.asks, target, day):
            return None
    truth = f"Nobody had asked {target} anything{on_day(moment.index(Table), day)}."
    flag = contradicted(truth, *speeches.by(target)[-1:], moment.turn.phase)
    return unless_gap(flag, moment, None)
