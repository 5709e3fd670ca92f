"""An attribution, held against what its subject said in public."""

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.attribution.proposition import Addressed, Verb
from explorer.claims.rules.table.common import (
    LATEST,
    contradicted,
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
from explorer.trace.events import Say
from explorer.trace.text import listed

# For each verb: a speech that bears it out, and the truth when there is none.
_TESTS: dict[Verb, tuple[Test, str]] = {
    "asked": (Speech.asks, "put no question to"),
    "answered": (Speech.names, "never addressed"),
    "named": (Speech.names, "never mentioned"),
    "went after": (Speech.may_attack, "never mentioned"),
    "accused": (Speech.suspects, "said nothing about"),
    "defended": (Speech.vouches_for, "said nothing in favour of"),
    "suspected": (Speech.speaks_ill_of, "never voted for or spoke against"),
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
    test, omission = _TESTS[claim.verb]
    if speech := speeches.first(who, test, target, day):
        did = "addressed" if claim.verb == "asked" else "spoke of"
        return supported(f"{who} {did} {target} in turn {speech.turn}.", speech)
    own = speeches.by(who, day)[-LATEST:]
    doubt = _doubt_in_speeches(claim, who, target, day, moment)
    if doubt := doubt or _doubt_elsewhere(claim, who, target, moment):
        return doubt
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
    if speech := speeches.first(who, Speech.accuses, target, day):
        return supported(f"{who} accused {target} in turn {speech.turn}.", speech)
    if speech := speeches.first(who, Speech.may_rank_first, target, day):
        return unchecked(f"{who} spoke of {target}, in words that could go either way.", speech)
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


def _doubt_in_speeches(
    claim: Addressed, who: str, target: str, day: int | None, moment: Moment
) -> Judgement | None:
    """A speech that may be the one meant, although it does not plainly bear the claim out."""
    speeches = moment.index(Speeches)
    own = [speeches.read(say) for say in speeches.by(who, day)[-LATEST:]]
    if who == moment.speaker and not own:
        return unchecked("This may refer to the same speech.")
    if claim.verb == "asked":
        return _doubt_of_question(who, target, own)
    if vague := next((each.say for each in own if each.may_aim_at_anyone()), None):
        return unchecked(f"{who} spoke of someone without naming them.", vague)
    if claim.verb == "defended":
        return _doubt_of_defence(who, target, day, moment)
    if claim.verb == "answered" and own and (doubt := _doubt_of_reply(own[-1].say, target, moment)):
        return doubt
    for speech in own:
        for other in speech.seconded():
            charge = speeches.first(other, Speech.suspects, target, day)
            if charge and charge.position < speech.say.position:
                truth = f"{who} agreed with {other}, who had spoken of {target}."
                return unchecked(truth, speech.say)
    mention = speeches.first(who, Speech.may_accuse, target, day)
    if mention and claim.verb == "accused":
        return unchecked(f"{who} spoke of {target}, in words that could go either way.", mention)
    return None


def _doubt_of_question(who: str, target: str, own: list[Speech]) -> Judgement | None:
    for speech in own:
        if speech.asks_everyone():
            return unchecked(f"{who} asked the whole table.", speech.say)
        if speech.may_ask(target):
            return unchecked(f"{who} asked for something, perhaps of {target}.", speech.say)
    return None


def _doubt_of_reply(reply: Say, target: str, moment: Moment) -> Judgement | None:
    speeches, who = moment.index(Speeches), reply.actor
    for prompt in map(speeches.read, speeches.by(target)[-LATEST:]):
        if prompt.say.position < reply.position and (prompt.names(who) or prompt.asks_everyone()):
            return unchecked(f"{who} may have replied without naming {target}.", prompt.say)
    return None


def _doubt_of_defence(who: str, target: str, day: int | None, moment: Moment) -> Judgement | None:
    """A defence can be put in any words, or be an attack on the accuser."""
    speeches = moment.index(Speeches)
    if kind_word := speeches.first(who, Speech.speaks_well_of, target, day):
        return unchecked(f"{who} spoke of {target}, in words that could go either way.", kind_word)
    if speeches.first(who, Speech.accuses, target, day):
        return None
    if mention := speeches.first(who, Speech.names, target, day):
        return unchecked(f"{who} neither praised nor accused {target}.", mention)
    for other in players(moment, but=who):
        charge = speeches.first(other, Speech.names, target, day)
        if reply := charge and speeches.first_after(charge, who, Speech.may_answer, [other], day):
            return unchecked(f"{who} may have answered what {other} said of {target}.", reply)
    return None


def _doubt_elsewhere(claim: Addressed, who: str, target: str, moment: Moment) -> Judgement | None:
    table, whispers = moment.index(Table), moment.index(Speeches).in_private(who)
    votes = table.last_ballot_for.get((who, target)), table.last_poll_for.get((who, target))
    acts = [act for act in table.acts[who][-LATEST:] if act.target == target]
    aimed = next(filter(None, [*votes, *filter(moment.was_told, acts)]), None)
    if aimed and claim.verb in ("named", "went after", "accused", "suspected"):
        return unchecked(f"{who} chose {target} without naming them in a speech.", aimed)
    if claim.verb == "defended" and (saves := [act for act in acts if act.verb == "protect"]):
        return unchecked(f"This may refer to what {who} did at night.", saves[-1])
    if whispers and not moment.is_public:
        return unchecked(f"This may refer to what {who} said in private.", whispers[-1])
    return None
