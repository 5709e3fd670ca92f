"""Reasons not to flag an attribution that no speech plainly bears out."""

from bisect import bisect

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.attribution.proposition import Addressed, Verb
from explorer.claims.rules.table.common import LATEST, in_turns, players, unchecked
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches, Test
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say

# For each verb: a speech that may be the one meant.
_MAY_FIT: dict[Verb, Test] = {
    "asked": Speech.asks,
    "answered": Speech.names,
    "pressed": Speech.names,
    "went after": Speech.may_attack,
    "accused": Speech.may_accuse,
}


def doubt(
    claim: Addressed, who: str, target: str, day: int | None, moment: Moment
) -> Judgement | None:
    return _in_speeches(claim, who, target, day, moment) or _elsewhere(
        claim, who, target, day, moment
    )


def _in_speeches(
    claim: Addressed, who: str, target: str, day: int | None, moment: Moment
) -> Judgement | None:
    """A speech that may be the one meant, although it does not plainly bear the claim out."""
    speeches = moment.index(Speeches)
    own = [speeches.read(say) for say in speeches.by(who, day)[-LATEST:]]
    if who == moment.speaker and not own:
        return unchecked("This may refer to the same speech.")
    test = _MAY_FIT.get(claim.verb)
    if test and (mentions := speeches.several(who, test, target, day)):
        return either_way(mentions, target)
    if claim.verb == "asked":
        return _of_question(who, target, own)
    if vague := next((each.say for each in own if each.may_allude_to(target)), None):
        return unchecked(f"{who} spoke of someone without naming them.", vague)
    if claim.verb == "defended":
        return _of_defence(who, target, day, moment)
    reply = _of_reply(claim.verb, own, target, moment) or _of_retort(own, target, day, moment)
    return reply or _of_agreement(own, target, day, moment)


def _of_retort(own: list[Speech], target: str, day: int | None, moment: Moment) -> Judgement | None:
    """The accused need not name their accuser, whoever has spoken in between."""
    for say in (speech.say for speech in own if speech.hits_back()):
        charge = moment.index(Speeches).first(target, Speech.names, say.actor, day)
        if charge and charge.position < say.position:
            return unchecked(f"{say.actor} may have hit back without naming {target}.", say)
    return None


def _of_agreement(
    own: list[Speech], target: str, day: int | None, moment: Moment
) -> Judgement | None:
    speeches = moment.index(Speeches)
    for speech in own:
        for other in speech.seconded():
            charge = speeches.first(other, Speech.suspects, target, day)
            if charge and charge.position < speech.say.position:
                truth = f"{speech.say.actor} agreed with {other}, who had spoken of {target}."
                return unchecked(truth, speech.say)
    return None


def either_way(says: list[Say], target: str) -> Judgement:
    truth = f"{says[0].actor} spoke of {target} {in_turns(says)}"
    return unchecked(f"{truth}, but perhaps not as claimed.", *says)


def _of_question(who: str, target: str, own: list[Speech]) -> Judgement | None:
    for speech in own:
        if speech.asks_everyone():
            return unchecked(f"{who} asked the whole table.", speech.say)
        if speech.may_ask(target):
            return unchecked(f"{who} asked for something, perhaps of {target}.", speech.say)
    return None


def _of_reply(verb: Verb, own: list[Speech], target: str, moment: Moment) -> Judgement | None:
    """A reply needs no name if it comes straight after, or if its speaker had been called on."""
    if verb not in ("answered", "named", "pressed", "went after"):
        return None
    speeches = moment.index(Speeches)
    prompts = speeches.by(target)
    for reply in own:
        who, index = reply.say.actor, bisect(prompts, reply.say.position, key=lambda s: s.position)
        if index == 0 or reply.say.target is not None:
            continue
        prompt = speeches.read(prompts[index - 1])
        is_prompted = reply.follows == target or prompt.names(who)
        is_answer = verb == "answered" and (is_prompted or prompt.asks_everyone())
        if is_answer or (is_prompted and reply.may_echo(prompt)):
            return unchecked(f"{who} may have replied without naming {target}.", reply.say)
    return None


def _of_defence(who: str, target: str, day: int | None, moment: Moment) -> Judgement | None:
    """A defence can be put in any words, or be an attack on the accuser."""
    speeches = moment.index(Speeches)
    if kind_word := speeches.first(who, Speech.speaks_well_of, target, day):
        return either_way([kind_word], target)
    own = map(speeches.read, reversed(speeches.by(who, day)[-LATEST:]))
    last = next((each for each in own if each.names(target)), None)
    # An accuser may have relented since, but regret for the dead is no defence.
    if last and not last.blames(target) and target not in moment.index(Table).outs:
        return either_way([last.say], target)
    if speeches.first(who, Speech.accuses, target, day):
        return None
    if mention := speeches.first(who, Speech.names, target, day):
        return unchecked(f"{who} neither praised nor accused {target}.", mention)
    for other in players(moment, but=who):
        charge = speeches.first(other, Speech.names, target, day)
        if reply := charge and speeches.first_after(charge, who, Speech.may_answer, [other], day):
            return unchecked(f"{who} may have answered what {other} said of {target}.", reply)
    return None


def _elsewhere(
    claim: Addressed, who: str, target: str, day: int | None, moment: Moment
) -> Judgement | None:
    table, whispers = moment.index(Table), moment.index(Speeches).in_private(who)
    votes = table.last_ballot_for.get((who, target)), table.last_poll_for.get((who, target))
    acts = [act for act in table.acts[who][-LATEST:] if act.target == target]
    aimed = next(filter(None, [*votes, *filter(moment.was_told, acts)]), None)
    out = table.outs.get(who)
    was_gone = out is not None and day is not None and table.day_of(out) < day
    if aimed and not was_gone and claim.verb not in ("asked", "answered", "defended"):
        return unchecked(f"{who} chose {target} without naming them in a speech.", aimed)
    if claim.verb == "defended" and (saves := [act for act in acts if act.verb == "protect"]):
        return unchecked(f"This may refer to what {who} did at night.", saves[-1])
    if moment.is_public:
        heard = map(moment.index(Speeches).read, filter(moment.was_told, whispers[-LATEST:]))
        whispers = [speech.say for speech in heard if speech.names(target)]
    if whispers:
        return unchecked(f"This may refer to what {who} said in private.", whispers[-1])
    return None
