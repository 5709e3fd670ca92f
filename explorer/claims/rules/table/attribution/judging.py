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
    "named": (Speech.names, "never mentioned"),
    "accused": (Speech.suspects, "said nothing about"),
    "defended": (Speech.speaks_well_of, "said nothing in favour of"),
    "suspected": (Speech.speaks_ill_of, "never voted for or spoke against"),
}
# What two players are often mixed up over.
_SWAPPED: dict[Verb, Test] = {"asked": Speech.questions, "accused": Speech.accuses}


def judge(claim: Addressed, target: str, moment: Moment) -> Judgement | None:
    table, speeches = moment.index(Table), moment.index(Speeches)
    who, day = claim.subject, table.resolve(claim.day)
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
    doubt = _doubt_in_speeches(claim, who, target, own, moment)
    if doubt := doubt or _doubt_elsewhere(claim, who, target, moment):
        return doubt
    truth = f"{who} {omission} {target}" if own else f"{who} had not spoken"
    truth += on_day(table, day)
    strict = _SWAPPED.get(claim.verb)
    if reverse := speeches.first(target, strict, who, day) if strict else None:
        truth += f"; it was {target} who {claim.verb} {who}"
    flag = contradicted(f"{truth}.", reverse, *own[-2:], None if own else table.phase)
    return unless_gap(flag, moment, who)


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
    claim: Addressed, who: str, target: str, own: list[Say], moment: Moment
) -> Judgement | None:
    """A speech that may be the one meant, although it does not plainly bear the claim out."""
    speeches = moment.index(Speeches)
    if who == moment.speaker and not own:
        return unchecked("This may refer to the same speech.")
    if claim.verb == "asked":
        question = next((say for say in own if speeches.read(say).asks_everyone()), None)
        return unchecked(f"{who} asked the whole table.", question) if question else None
    if vague := next((say for say in own if speeches.read(say).may_aim_at_anyone()), None):
        return unchecked(f"{who} spoke of someone without naming them.", vague)
    day = moment.index(Table).resolve(claim.day)
    for say in own if claim.verb != "defended" else []:
        for other in speeches.read(say).seconded():
            charge = speeches.first(other, Speech.suspects, target, day)
            if charge and charge.position < say.position:
                return unchecked(f"{who} agreed with {other}, who had spoken of {target}.", say)
    if claim.verb == "defended" and own:
        # A defence can be put in any words, so only an accusation tells against it.
        is_opposite = speeches.first(who, Speech.accuses, target, day)
        return (
            None
            if is_opposite
            else unchecked(f"{who} neither praised nor accused {target}.", own[-1])
        )
    mention = speeches.first(who, Speech.speaks_of, target, day)
    if mention and claim.verb == "accused":
        return unchecked(f"{who} spoke of {target}, in words that could go either way.", mention)
    return None


def _doubt_elsewhere(claim: Addressed, who: str, target: str, moment: Moment) -> Judgement | None:
    table, whispers = moment.index(Table), moment.index(Speeches).in_private(who)
    votes = table.last_ballot_for.get((who, target)), table.last_poll_for.get((who, target))
    acts = (act for act in table.acts[who][-LATEST:] if act.target == target)
    aimed = next(filter(None, [*votes, *filter(moment.was_told, acts)]), None)
    if aimed and claim.verb in ("named", "accused", "suspected"):
        return unchecked(f"{who} chose {target} without naming them in a speech.", aimed)
    if whispers and not moment.is_public:
        return unchecked(f"This may refer to what {who} said in private.", whispers[-1])
    return None
