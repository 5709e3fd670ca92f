"""I inspected X and saw a wolf; I protected X; the result that another player announced."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Literal

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found, Kind
from explorer.claims.language.hits import hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, cues_of
from explorer.claims.rules.table.announced import (
    INSPECT,
    INSPECTED,
    Announced,
    inspections,
    is_own,
    result_after,
)
from explorer.claims.rules.table.common import (
    RECENT,
    bluff,
    contradicted,
    is_figurative,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.roles import ALONE, ARTICLE, ROLE, canonical, signs_of
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.json_values import as_text
from explorer.trace.prose import listed


@dataclass(frozen=True)
class Acted:
    subject: str
    target: str
    verb: Literal["inspect", "protect"] = "inspect"
    result: str | None = None

    @property
    def title(self) -> str:
        seen = f" and saw {self.result}" if self.result else ""
        return f"{self.subject} {self.verb}ed {self.target}{seen}"

    def key(self, moment: Moment) -> Hashable:
        return self.subject, self.target, self.verb, self._misreported_side(moment)

    def _misreported_side(self, moment: Moment) -> str | None:
        """A result counts only where it is not the one announced, since people often drop it."""
        side = canonical(self.result or "")
        if side is None or self.subject == moment.speaker:
            return None
        told = moment.index(Announced).by(self.subject).results.get(self.target, {})
        return None if side in told else side


_POWERS = {"inspect": "seer", "protect": "doctor"}

PROTECTED = Phrase("(protected|guarded|healed|saved|chose to (protect|guard|save)) <target>")
RELAYED = Phrase(
    f"""(said|says|claimed|claims|reported|announced) (that)? (he|she|they|you|to have) (had)?
        {INSPECT} <target>
    | (<whose's> (result|check|divination|investigation))? (cleared: cleared|clears)
        <target> !(of|from)
    | ((said|says|claimed|claims|reported|announced|confirmed|identified|revealed|found|named
            |declared|told us) (that)?
        | <whose's> (seer|medium)? (result|results|check|divination|investigation)
            (says|say|said|shows|showed|on|for) (that)?)
        <target> (is|was|are|'s|as|to be|came (back|up) (as)?) {ARTICLE} {ROLE} {ALONE}"""
)


def find(clause: Clause) -> Iterator[Found[Acted]]:
    speaker = clause.message.speaker
    for hit, target in inspections(clause):
        for who in [speaker] if is_own(hit) else hit.subject.people[-1:]:
            yield hit.found(Acted(who, target, "inspect", result_after(hit)))
    for hit in hits(RELAYED, clause):
        result = "villager" if hit.has("cleared") else hit.text("role") or result_after(hit)
        other = hit.person("target")
        is_side = result is None or canonical(result) in ("wolf", "villager")
        if (
            other
            and is_side
            and len(hit.affirmed_of) == 1
            and not (is_own(hit) or is_figurative(hit))
        ):
            yield hit.found(Acted(hit.affirmed_of[0], other, "inspect", result))
    for hit in hits(PROTECTED, clause):
        is_meant = "night" in clause.sentence.words and is_own(hit) and not hit.subject.negated
        if is_meant and (other := hit.person("target")):
            yield hit.found(Acted(speaker, other, "protect"))


def judge(claim: Acted, moment: Moment) -> Judgement | None:
    who, verb = claim.subject, claim.verb
    if who != moment.speaker:
        return _judge_report(claim, moment) if verb == "inspect" else None
    # What a medium learns of the dead is no night action.
    role = moment.trace.roster[who].role
    if canonical(role or "") == "medium":
        return None
    acts = [act for act in moment.index(Table).acts[who][-RECENT:] if act.verb == verb]
    if not acts:
        if role is None or canonical(role) in (None, _POWERS[verb]):
            return unchecked(f"The log holds none of {who}'s night actions.")
        return bluff(f"{who}'s role is {role}, and {who} {verb}ed nobody.", moment.trace.events[0])
    act = next((act for act in reversed(acts) if act.target == claim.target), None)
    if act is None:
        targets = listed([act.target or "nobody" for act in acts[-3:]])
        return unless_gap(
            bluff(f"{who} {verb}ed {targets}, not {claim.target}.", *acts[-3:]), moment, who
        )
    seen = as_text(act.result)
    truth = f"{who} {verb}ed {claim.target}" + (f" and saw {seen}." if seen else ".")
    sides = canonical(claim.result or ""), canonical(seen)
    is_lie = None not in sides and (sides[0] == "wolf") != (sides[1] == "wolf")
    return (bluff if is_lie else supported)(truth, act)


def _judge_report(claim: Acted, moment: Moment) -> Judgement | None:
    """Another player's result is held against what they announced, true or not."""
    who, target, side = claim.subject, claim.target, canonical(claim.result or "")
    announced, speeches = moment.index(Announced), moment.index(Speeches)
    results = announced.by(who).results
    told = results.get(target, {})
    if say := told.get(side) if side else next(iter(told.values()), None):
        return supported(f"{who} announced that in turn {say.turn}.", say)
    # The table may have learnt of it in another way, such as a will.
    acts = moment.index(Table).acts[who][-RECENT:]
    if not results or (not told and any(act.target == target for act in acts)):
        return None
    if not speeches.first(who, Speech.names, target):
        says = [say for sides in results.values() for say in sides.values()]
        truth = f"{who} has announced results on {listed(list(results))}, and never named {target}."
        return unless_gap(contradicted(truth, *says[-3:]), moment, who)
    other_side = "villager" if side == "wolf" else "wolf"
    if side is None or None in told or (say := told.get(other_side)) is None:
        return None
    # They may have changed their story since, in words that are no announcement.
    since = (each for each in speeches.by(who)[-RECENT:] if each is not say)
    for sentence in (sentence for each in since for sentence in announced.sentences_of(each)):
        if target in sentence.named and not sentence.words.isdisjoint(signs_of(side)):
            return None
    truth = f"{who} announced {target} as a {other_side} in turn {say.turn}."
    return unless_gap(contradicted(truth, say), moment, who)


KIND = Kind(
    name="night",
    needs="table",
    finds="I inspected X, and what I saw; I protected X; the result that Y announced.",
    judged_against="The speaker's role and `act` events, where a lie is a bluff and never a flag. "
    "Another player's result is held against what that player announced.",
    example='"I inspected Oren and saw a wolf", from a villager.',
    false_alarms='"Investigated" or "checked" used for questioning someone by day.',
    proposition=Acted,
    forms={
        "X inspected Y and saw a wolf": Acted("X", "Y", result="wolf"),
        "X protected Y": Acted("X", "Y", "protect"),
    },
    cues=cues_of(INSPECTED, RELAYED, PROTECTED),
    find=find,
    judge=judge,
)
