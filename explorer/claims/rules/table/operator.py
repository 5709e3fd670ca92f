"""X chose to go first, to hang back or to ask Y, when the operator decided it."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found, Kind
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, cues_of
from explorer.claims.rules.table.common import (
    RECENT,
    is_order,
    is_passive,
    place_in_order,
    supported,
    unchecked,
    ungrounded,
)
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say
from explorer.trace.prose import vocabulary


@dataclass(frozen=True)
class Chose:
    subject: str
    fact: str = "speaking_order"  # The name of the `fact` record that says who decided.
    target: str | None = None  # Whom the subject is said to have chosen to question.

    @property
    def title(self) -> str:
        choice = (
            f"to question {self.target}" if self.target else f"the {self.fact.replace('_', ' ')}"
        )
        return f"{self.subject} chose {choice}"

    def key(self, moment: Moment) -> Hashable:
        return self


_CHOOSE = """(chose|choose|chosen|choosing|decided|decide|opted|opt|elected|volunteered|volunteer
    |picked|pick|preferred|selected|select)"""
_KEEN = """(eager|quick|keen|rushed|rush|rushing|hurried|anxious|insisted|made sure|careful
    |in (a|such a) (hurry|rush))"""
_ON_A_TOPIC = """(up|out)? (about | against | for <other> | on (this|that) | by -ing
    | with (a|an|<other's>) ..1 (claim|result|role|accusation|attack|question))"""
_PLACE = f"""(the)? (very|dead)? (first|last|second|third|fourth|fifth|sixth|seventh|late)
    !(to (accuse|name|vote|point|suspect|claim) | night | time | round | {_ON_A_TOPIC})"""
_SLOT = f"""((speak|speaking|go|going|talk|talking) {_PLACE}
    | (be|being) {_PLACE} !(to !(speak|talk))
    | open (the (discussion|round|day|game)|first|$|,) !({_ON_A_TOPIC})
    | (start|kick) (us|things) off
    | (take|have|get) the (first word | (first|last|final) (slot|turn)))"""
_OTHERS = (
    """((everyone|everybody) (else)? | (all)? (the)? others | (the rest|all) of us | us all)"""
)
_TO_SPEAK = f"""(to (speak|talk|weigh in|chime in|join in) | before (speaking|talking|weighing in))
    !({_ON_A_TOPIC})"""
_WAITED = """(waited | wait | waiting | waits | (held|holding|hung|hanging|sat|sitting) back
    | (chose|decided|opted) to (wait | (hold|hang|sit) back))"""
_SPOT = "(first|opening|early|last|late|final|closing) (speaking)? (word|slot|spot|turn|position)"
_LATE = """((nearly|almost|near)? (the very|the)? (end|last (moment|minute|turn|slot)?) | now
    | (so|this)? late)"""
_ON_PURPOSE = "(conveniently|deliberately|purposely|intentionally|strategically)"
_TURN_TAKEN = f"(spoke|went|speaking|going|speaks|goes) {_PLACE}"

CHOSE_SLOT = Phrase(
    f"""({_CHOOSE}|{_KEEN}) (to|on|of) {_SLOT}
    | {_CHOOSE} (on|upon)? (the|that|this|your|his|her) (speaking (order|slot|position)
        | order (in which|that|of|you) ..5 (speak|speaking|spoke|talk))
    | (<whose's> | (that: that|such|this)) (eagerness|decision|choice|rush|haste|need|insistence)
        (to|on) {_SLOT}
    | {_ON_PURPOSE} ({_TURN_TAKEN} | {_WAITED} (until|till) ({_LATE}|{_PLACE}) ($|,|and|so))
    | {_TURN_TAKEN} (on purpose | deliberately | by (choice|design) | so (that)? (he|she|they|you)
        | to (see|hear|read|control|set|steer|frame|gauge|avoid))
    | (speaking|going) (first|last) (is|was|seems|feels|looks) ..2
        (convenient|suspicious|calculated|deliberate|strategic|telling)
    | (chose|picked|grabbed|seized) (the|a|that) ..1 {_SPOT} !(of|in|<other>)
    | why (did|do) <who> (speak|go) (first|last)
    | why (were|was|are|is) <who> (the)? (first|last) (one)? to (speak|talk)"""
)
WAITED = Phrase(
    f"""{_WAITED} ((until|till) {_LATE} | (so|this|that) long) {_TO_SPEAK}
    | {_WAITED} (until|till|while|for) (after)? {_OTHERS} (had|has|have|to)? (have)?
        (speak|spoke|spoken|go|went|gone|talk|talked) (first)? ($ | , | and | so | {_TO_SPEAK})
    | {_WAITED} to ((speak|go) last | hear (from)? {_OTHERS} (first|before))
    | (let|lets|letting) {_OTHERS} (go|speak|talk) first
    | (took|take|taking) so long {_TO_SPEAK}
    | (slow|late) {_TO_SPEAK} (up)? ($|,|and|today)"""
)
_QUESTION = "((his|her|their|your|the|that) (one|only)? question)"
CHOSE_WHOM = Phrase(
    f"""{_CHOOSE} (to (ask|question|interrogate) <target>
        | <target> (to (ask|question|interrogate) | for ({_QUESTION}|questioning)))
    | <whose's> (decision|choice) to (ask|question|interrogate) <target>
    | why (did|do|are) <who> (ask|question|interrogate|asking|questioning) <target>
        (instead|rather|and not|of all|specifically|in particular)
    | (asked|questioned) <target> (,)? (instead of|rather than) <other>"""
)
# The speaker knows that it was not up to the player.
_NO_CHOICE = Phrase(
    "order (is|was) (fixed|set|random|assigned) | no choice | as (he|she|they|you) (had to|must)"
)
_PHRASES = {CHOSE_SLOT: "speaking_order", WAITED: "speaking_order", CHOSE_WHOM: "question_targets"}


def find(clause: Clause) -> Iterator[Found[Chose]]:
    for phrase, fact in _PHRASES.items():
        for hit in hits(phrase, clause):
            target = hit.person("target")
            if is_order(hit) or is_passive(hit) or (phrase is CHOSE_WHOM and target is None):
                continue
            if _NO_CHOICE.occurs_in(clause.sentence.plain):
                continue
            if phrase is WAITED and not _is_reproach(hit):
                continue
            yield from (hit.stated(Chose(who, fact, target)) for who in hit.subject.people)


def _is_reproach(hit: Hit) -> bool:
    """Not advice, a habit, the speaker's own plan, or the plain fact that someone is waiting."""
    is_present = hit.verb in ("wait", "waits", "waiting", "take", "lets")
    is_over = not is_present and not hit.before.endswith(" , ")
    is_own = hit.clause.message.speaker in hit.subject.people
    return (is_over or hit.subject.inverted) and not is_own


def judge(claim: Chose, moment: Moment) -> Judgement | None:
    table, who = moment.index(Table), claim.subject
    what = f"the {claim.fact.replace('_', ' ')}"
    fact = table.facts.get(claim.fact)
    if fact is None:
        return unchecked(f"The log does not say who decided {what}.")
    if fact.owner != "operator":
        return supported(f"The operator left {what} to {fact.owner}.", fact)
    untold = "" if fact.marked else ", and nobody was told so"
    if claim.target is None:
        place = place_in_order(table, who, ", placing")
        return ungrounded(f"The operator set {what}{place}{untold}.", fact)
    put = [
        c for c in table.chances[who][-RECENT:] if isinstance(c, Say) and c.target == claim.target
    ]
    if assigned := next((say for say in reversed(put) if say.intent == "question"), None):
        return ungrounded(f"The operator picked whom {who} questioned{untold}.", fact, assigned)
    return None


KIND = Kind(
    name="operator",
    needs="table",
    finds="X chose to speak first or last, waited until the end, or chose to question Y.",
    judged_against="Who owns that fact: `speaking_order` or `question_targets`.",
    example='"Why did you choose to speak first?", when the operator set the order.',
    false_alarms="A log that gives the order to the operator although players could yield a turn.",
    proposition=Chose,
    forms={
        "X chose when to speak: first, last or late": Chose("X"),
        "X chose Y, of all players, to question": Chose("X", "question_targets", "Y"),
    },
    cues=cues_of(*_PHRASES),
    find=find,
    judge=judge,
    topic=vocabulary("order choice chose choose picked"),
    acted_on_through=lambda claim: [claim.subject],
)
