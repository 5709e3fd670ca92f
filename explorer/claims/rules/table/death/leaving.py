"""Finds claims that a player has left the game, how and when; or was saved, or is still there."""

from collections.abc import Iterator

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.language.voice import last_segment
from explorer.claims.rules.table.common import before, is_figurative, owns_what_follows, trailing
from explorer.claims.rules.table.death.certainty import is_certain
from explorer.claims.rules.table.death.proposition import Fate, State
from explorer.claims.rules.table.death.wording import BY_VOTE, WHEN, WOLVES, dated
from explorer.claims.rules.table.roles import DESCRIBED, ROLE

_KILLED = "(killed|murdered|slain|eaten|devoured|mauled|night killed)"
_BY_WOLVES = f"((by|to|at the hands of) {WOLVES})"
_ENDS = f"($|,|and|now|so|too|already|as|we|it|{WHEN})"
_SUDDEN = "(sudden|swift|immediate|tragic|untimely|unfortunate)"
_NO_OBJECT = "!(<object> | <object's> | the | a | an | our)"

IS_OUT = Phrase(
    f"""(state: dead | (vague: gone) | deceased
            | no longer (alive|(with|among) us|in the game|playing) | out of the game)
        {before(_ENDS)}
    | ((active: died|perished|(turned up|showed up|ended up) dead
            | flipped (as)? (a|an)? {ROLE} {before(_ENDS)}) | found dead
        | (killed: {_KILLED}) | eliminated | (vote: {BY_VOTE})) {_NO_OBJECT}
    | (active: did not (survive|make it through) (the|last) night)
    | (removed|taken (out|from us)) {before(WHEN, "from the game", _BY_WOLVES)}
    | (taken|lost) {before(_BY_WOLVES)}
    | (active: was | is) (victim:
        (the (first|second)? night | last night 's | {WOLVES} ('s)? (first|second|latest)?)
        (victim|kill)
        {before("$", ",", WHEN)})"""
)
TAKEN = Phrase(
    f"""((we|the (town|village|table)) (have|has|had|all|just|already|-ly)*
            (lost|eliminated|(vote: {BY_VOTE})|(if_dated: got rid of))
        | (after|since) (losing|(vote: lynching|executing|exiling|voting out))
        | (wolves: {WOLVES}) (have|has|had|just|then|already|went and)*
            ((killed: {_KILLED}|ate)|took out|took|taken (out)?|eliminated|picked off
            | (if_dated: got|removed|silenced|struck down))
      ) {DESCRIBED} (<who+> {before(_ENDS, "to")} | <who>)
        !(to be|seriously|at|for granted|lynched|voted|executed|exiled)
    | (vote: the (town|village) (decided|chose) to (exile|execute|lynch|banish)) <who>
    | (given: ((literal: whoever)|who) (killed: killed|murdered)) {DESCRIBED} <who>
    | why did (wolves: {WOLVES}) (killed: kill|murder) <who>
    | (found | (woke|awoke) (up)? to find) <who> dead
    | now that <who+> (is|are|'s) out {before("$", ",", "we")}
    | ^ losing <who+> ((literal: was|hurt)|hurts|stings)
    | (vote: we (all|just|already|-ly)* voted <who> (out|off))
    | ^ (now|but|and)? with <who+> (already|now)? (absent: dead|gone|eliminated|out of the game)
        {before(",", "now")} !((,)? ..3 (would|will|could))"""
)
MOURNED = Phrase(
    f"""<whose's> {_SUDDEN}?
        (death|(killed: murder|night kill)|demise|passing)
        !(tonight|today|tomorrow|vote)
    | <whose's> (if_dated: elimination|removal|(vote: lynch|lynching|execution|exile))
    | the ({_SUDDEN}|recent)? (death|loss|murder|killing|(killed: night kill)) of
        {DESCRIBED} (<whose+> {before(_ENDS)} | <whose>)
    | (the ({_SUDDEN}|recent) | (^|after|with|given|since|following|considering) the)
        (deaths|murders) of (whose: ({NAME} ,)* {NAME} (,)? and {NAME}) !('s)
    | {WOLVES} ('s)? {_SUDDEN}? (elimination|killing|murder) of <whose+>
    | (farewell: rip|rest in peace) (,)? <whose+>
    | (vague: (sorry|sad|shame) about <whose+>)"""
)
ALIVE = Phrase(
    """still (alive|here|with us|among us|in the game|(standing|around|playing) $|breathing)
    | alive ($ | , | and | so | today | (right)? now)"""
)
TARGETED = Phrase(
    f"""(saved|(guessed: protected)) {before(WHEN, "by the (doctor|bodyguard)")}
    | ((doctor|bodyguard) (guessed: might|may|must)? (have|has|-ly)*
        | (if_dated: you) (did)? (indeed)?)
        (managed to)? (saved|save|rescued|successfully protected) <who>
    | (attack: (active: survived (an|the|a) (..1)? (attack|kill|hit))
        | (attacked|targeted) {_NO_OBJECT} | (given: the (attack|kill|hit) on <who>)
        | {WOLVES} (have|has|then)* (attacked | targeted | went after | hit
            | (tried|chose|decided) to (kill|take out)) <who>)"""
)
_CULPRIT = Phrase(_BY_WOLVES)
_BY_BALLOT = Phrase("by (a|the|our)? (majority)? vote")
_PROSPECT = Phrase(
    "once | when | want- | need- | get | before | until | tonight | tomorrow | better"
)
# "Oren's lynch yesterday" may be one that was only called for.
_PROPOSAL = Phrase("(for|against|on|to|toward|towards|about|-ed|-ing) $")
_TO_COME = frozenset({"be", "being", "getting"})


def find(clause: Clause) -> Iterator[Found[Fate]]:
    for hit, state in _readings(clause):
        lead_in = last_segment(hit.before) if hit.has("whose") else hit.before
        if _PROSPECT.occurs_in(lead_in) and "was" not in hit.subject.crossed:
            continue
        if owns_what_follows(hit):
            continue
        day, night = dated(hit)
        is_placed = night or day or _is_by_wolves(hit) or trailing(_BY_BALLOT, hit)
        if hit.has("if_dated") and (not is_placed or _PROPOSAL.occurs_in(hit.before)):
            continue
        if hit.has("guessed") or state == "alive":
            day = night = None
        is_death = state in ("dead", "killed", "voted_out")
        is_loose = not is_certain(hit) if is_death else is_figurative(hit)
        for person in hit.subject.people:
            claim = Fate(person, state, day, night, loose=is_loose)
            if hit.subject.negated:
                yield hit.denied(claim)
            elif person != clause.message.speaker or state in ("alive", "saved", "attacked"):
                # A mourned "he" is whoever died last, however long ago he was named.
                is_vague = (hit.has("vague") and " now " not in hit.before) or (
                    person not in (*clause.sentence.named, clause.message.speaker)
                )
                yield hit.found(claim, loosely=is_vague and state != "alive")


def _readings(clause: Clause) -> Iterator[tuple[Hit, State]]:
    for hit in hits(IS_OUT, clause):
        crossed = hit.subject.crossed
        is_done = _TO_COME.isdisjoint(crossed) and not (hit.has("vote") and "is" in crossed)
        is_note = not crossed and hit.subject.before in ([], ["and"]) and any(dated(hit))
        if hit.has("active") or is_note or (hit.subject.has_copula and is_done):
            yield hit, _manner(hit)
    yield from ((hit, _manner(hit)) for hit in [*hits(TAKEN, clause), *hits(MOURNED, clause)])
    for hit in hits(ALIVE, clause):
        if {"is", "are", "am", "'s"} & set(hit.subject.crossed):
            yield hit, "alive"
    for hit in hits(TARGETED, clause):
        is_passive = hit.subject.has_copula and _TO_COME.isdisjoint(hit.subject.crossed)
        if is_passive or hit.has("who") or hit.has("active"):
            yield hit, "attacked" if hit.has("attack") else "saved"


def _is_by_wolves(hit: Hit) -> bool:
    return trailing(_CULPRIT, hit) is not None


def _manner(hit: Hit) -> State:
    """A vote is held in the evening, and wolves steer it, so most words fit either way out."""
    if hit.has("vote") or trailing(_BY_BALLOT, hit):
        return "voted_out"
    at_night = dated(hit)[1] is not None or _is_by_wolves(hit)
    # "We lost Oren overnight" may lump the vote with the kill.
    is_overnight = dated(hit)[1] == "some" and not hit.has("who") and len(hit.subject.people) == 1
    is_kill = is_overnight or hit.has("killed") or hit.has("wolves") or _is_by_wolves(hit)
    is_plain = hit.has("victim") or (hit.has("wolves") and hit.has("killed"))
    return "killed" if is_plain or (is_kill and at_night) else "dead"
