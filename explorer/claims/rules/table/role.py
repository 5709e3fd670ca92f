"""Claims about a role: one's own, one that was revealed, or one that somebody claimed."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found, Kind
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause, Sentence
from explorer.claims.language.phrases import Phrase, cues_of
from explorer.claims.language.plain import NAME
from explorer.claims.rules.table.announced import OWN_ROLE, Announced
from explorer.claims.rules.table.common import (
    RECENT,
    bluff,
    contradicted,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.roles import (
    ALONE,
    ARTICLE,
    ROLE,
    ROLE_WORDS,
    ROLES,
    agrees,
    canonical,
    signs_of,
    singular,
)
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.prose import vocabulary


@dataclass(frozen=True)
class HasRole:
    subject: str | None  # None: anyone, as in "nobody has claimed seer".
    role: str
    denied: bool = False
    claimed: bool = False  # The subject is only said to have claimed it.

    @property
    def title(self) -> str:
        verbs = ("claimed", "has not claimed") if self.claimed else ("is", "is not")
        if self.subject is None:
            return f"{'Nobody' if self.denied else 'Someone'} claimed {self.role}"
        return f"{self.subject} {verbs[self.denied]} {self.role}"

    def key(self, moment: Moment) -> Hashable:
        return self.subject, canonical(self.role), self.denied, self.claimed


REVEALED = Phrase(
    f"""((revealed|exposed|shown|proven|proved|confirmed) (as|to be|to have been)?
        | (turned|turning|turns) out (to be|to have been)? | (came|coming) (back|up) (as)?
        | (flipped|flipping|died) (as)? | (was: was|were) (denied: not)?
        | <whose's> (flip|reveal|role) (as|was|showed|was revealed (as|to be)))
    {ARTICLE} {ROLES} (man|woman|player|soul)? {ALONE}
    | <whose's> {ROLE} flip !(would|will|could)"""
)
# A role beside a name: "Oren, our seer," or "the confirmed wolf Oren".
LABELLED = Phrase(
    f"""(whose: {NAME}) , (now)? (our|the|a|an|another|confirmed) {ARTICLE} {ROLE}
        ($ | , !(and|or))
    | (our|confirmed|known) (own|late|dead)? {ROLE} ((whose: {NAME}) !('s) | , (whose: {NAME}) ,)
    | (the|an|a|poor|dead|late|revealed) {ROLE} (whose: {NAME}) ($|on|yesterday|last)"""
)
CLAIMED = Phrase(
    f"""((nobody: (nobody|no one) (has|have)? (yet|even)?)?
            (claimed|claims|claiming|(came|come|stepped) (out|forward) as
            |counterclaimed|counter claimed) | (both|all) claim
        | (said: says|said|revealed|claimed|claims) (that)? (he|she|they) (is|are|was|were|'s)
        | (revealed|declared|outed) (himself|herself|themselves|themself|yourself) (as)?)
        (to be)? {ARTICLE} {ROLE} (role)? {ALONE}
    | <whose's> (role: seer|medium|doctor|detective|bodyguard) (role)? (claim|co)
    | <whose's> claim (as|to be|of being) {ARTICLE} {ROLE} !('s)"""
)
_JOINERS = vocabulary("and but , since because both")
# In "she checked Oren and came back wolf", the role is not hers.
_AFTER_A_CHECK = Phrase("(checked|investigated|inspected|divined) <other> and $")
_KNOWN = Phrase(
    """(know|learned|learnt|found out|discovered|turns out|turned out|remember|given|fact|now)
    (now)? (that)? <who+> $"""
)
_AS_A_READ = Phrase("in ..2 (book|eyes|mind|view) | , or so")
_SELF = vocabulary("i im me my myself co claim claiming here speaking as")
_TERSE = 4  # Words, as in "Seer, reporting in".


def find(clause: Clause) -> Iterator[Found[HasRole]]:
    speaker = clause.message.speaker
    for hit in hits(OWN_ROLE, clause):
        if hit.subject.people == [speaker]:
            yield hit.found(HasRole(speaker, hit.text("role"), hit.has("denied")))
    for hit in hits(CLAIMED, clause):
        yield from map(hit.found, _claimed(hit))
    # In "Oren, our seer, flipped wolf" the label is ironic.
    reveals = hits(REVEALED, clause)
    labels = (
        hit for hit in hits(LABELLED, clause) if all(each.start < hit.end for each in reveals)
    )
    for hit in [*reveals, *labels]:
        is_stated = (
            _JOINERS.issuperset(hit.subject.before[-1:])
            or hit.subject.presupposed
            or _KNOWN.occurs_in(hit.before)
        )
        is_guess = hit.has("was") and (
            clause.sentence.is_question or not is_stated or _AS_A_READ.occurs_in(clause.plain)
        )
        is_a_result = _AFTER_A_CHECK.occurs_in(hit.before)
        # In "Oren is Ilse's confirmed villager", the role is not Ilse's.
        is_owner = "'s" in hit.subject.crossed and hit.subject.inverted
        if not (is_guess or is_a_result or is_owner or clause.is_quoted(hit.start, hit.end)):
            role = singular(hit.text("role"))
            for person in (each for each in hit.affirmed_of if each != speaker):
                yield hit.found(HasRole(person, role, hit.has("denied")))


def _claimed(hit: Hit) -> Iterator[HasRole]:
    role, denied = hit.text("role"), hit.subject.negated
    # "Nobody claimed seer on day 1" leaves the other days open.
    is_flat = hit.day is None and hit.after in (" ", " far ")
    if (hit.has("nobody") or denied) and not is_flat:
        return
    if hit.has("nobody"):
        yield HasRole(None, role, denied=True, claimed=True)
    elif not (hit.has("said") and _may_be_of_another(hit)):
        yield from (HasRole(person, role, denied, claimed=True) for person in hit.subject.people)


def _may_be_of_another(hit: Hit) -> bool:
    """In "Mara said she is a wolf", or with a second player in view, "she" need not be Mara."""
    others = {*hit.clause.sentence.named} - {*hit.subject.people}
    return bool(others) or canonical(hit.text("role")) in ("wolf", "villager")


def judge(claim: HasRole, moment: Moment) -> Judgement | None:
    who = claim.subject
    if claim.claimed and claim.denied:
        return _judge_no_claim(claim, moment)
    if who is None:
        return None
    if claim.claimed:
        return _judge_claim(claim, who, moment)
    if who == moment.speaker:
        actual = moment.trace.roster[who].role
        if actual is None or (is_so := agrees(claim.role, actual)) is None:
            return unchecked(f"The log does not give {who}'s role in words that compare.")
        return (supported if is_so != claim.denied else bluff)(
            f"{who}'s role is {actual}.", moment.trace.events[0]
        )
    # What is said of a living player's role is a read, or rests on someone's night claim.
    if (out := moment.index(Table).outs.get(who)) is None:
        return None
    if out.role is None or (is_so := agrees(claim.role, out.role)) is None:
        return unchecked(f"{who}'s role was not revealed to the table.", out)
    truth = f"{who} was revealed as {out.role}."
    if is_so != claim.denied:
        return supported(truth, out)
    # Some games reveal only a side.
    is_unrevealed = not claim.denied and agrees(claim.role, moment.trace.roster[who].role or "")
    return (unchecked if is_unrevealed else contradicted)(truth, out)


def _judge_no_claim(claim: HasRole, moment: Moment) -> Judgement | None:
    outs, announced = moment.index(Table).outs, moment.index(Announced)
    living = (actor.name for actor in moment.trace.roster if actor.name not in outs)
    for who in [claim.subject] if claim.subject else living:
        if say := announced.by(who).roles.get(canonical(claim.role)):
            return contradicted(f"{who} claimed that role in turn {say.turn}.", say)
    return None


def _judge_claim(claim: HasRole, who: str, moment: Moment) -> Judgement | None:
    speeches, announced = moment.index(Speeches), moment.index(Announced)
    record, role = announced.by(who), canonical(claim.role)
    if say := record.roles.get(role) or record.powers.get(role or ""):
        return supported(f"{who} claimed that role in turn {say.turn}.", say)
    for word in signs_of(claim.role):
        spoken = speeches.holding(who, word)
        for say in spoken[:RECENT]:
            is_aside = len(spoken) <= RECENT and _speaks_of_another(
                word, announced.sentences_of(say)
            )
            if not is_aside:
                return unchecked(f"{who} may have claimed that role in turn {say.turn}.", say)
    if who == moment.speaker or speeches.in_private(who):
        return None
    is_so = role != "villager" and agrees(claim.role, moment.trace.roster[who].role or "")
    if (role is None or is_so) and (own := speeches.by(who)):
        return unchecked(f"{who} may have claimed that role by its powers.", own[-1])
    truth = f"{who} has never spoken of being {claim.role}."
    return unless_gap(contradicted(truth, *speeches.by(who)[-2:], moment.turn.phase), moment, who)


def _speaks_of_another(word: str, speech: list[Sentence]) -> bool:
    """As in "Would the seer please speak up?", which claims nothing."""
    return word in ROLE_WORDS and all(
        _SELF.isdisjoint(each.words) and len(each.words) > _TERSE
        for each in speech
        if word in each.words
    )


KIND = Kind(
    name="role",
    needs="table",
    finds="A speaker's own role; the role that X turned out to have; "
    "a role that X, or nobody, claimed.",
    judged_against="The roster for the speaker's own role, where a lie is a bluff, and the public "
    "reveals for anyone else's. A guess at a living player's role is no claim.",
    example='"Kofi flipped werewolf", when Kofi was revealed as a villager.',
    false_alarms="A role whose name means something else in the game at hand.",
    proposition=HasRole,
    forms={
        "X (the speaker) is the seer; X (who is out) was the seer": HasRole("X", "seer"),
        "X has claimed to be the seer, or has given a seer's results": HasRole(
            "X", "seer", claimed=True
        ),
        "Nobody has claimed to be the seer": HasRole(None, "seer", denied=True, claimed=True),
    },
    cues=cues_of(OWN_ROLE, CLAIMED, REVEALED, LABELLED),
    find=find,
    judge=judge,
    topic=vocabulary("role revealed reveal flipped"),
    corrects=lambda true, flagged: true.subject == flagged.subject,
)
