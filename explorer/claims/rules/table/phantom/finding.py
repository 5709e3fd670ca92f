"""Descriptions of a player's conduct, as opposed to what is awaited, imagined or done to them."""

from collections.abc import Iterator

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits, holds
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.voice import DISPUTE, MODALS, NEGATIONS, Voice
from explorer.claims.rules.table.common import is_order
from explorer.claims.rules.table.phantom import wordings
from explorer.claims.rules.table.phantom.proposition import Behaved

_AWAITED = Phrase(
    """hear | hearing | see | watch | watching | await | awaiting | want | wait | waiting | curious
    | compare | judge | what (is|'s|are) | give | share | make | offer | tell | eye | eyes | observe
    | monitor | attention | forward | interested | listen | expect | welcome | need | get | let
    | look for | track | note | state | after | before | usually | tends | often | typically"""
)
_NO_DEED = Phrase(
    """^ (died | survived | joined | arrived | remained | stayed | waited | seemed | appeared
    | looked | needed | received | listed | skipped | missed | passed | confirmed | cleared
    | revealed | protected | eliminated | killed | saved | divined | checked | inspected | visited
    | investigated | flipped | turned out | seated | placed | happened | ended | lynched | executed
    | exiled | removed | attacked | landed | posed | possessed | deserved | lacked | used to)"""
)
_UNSEEN = Phrase("night | overnight | tonight | silen- | quiet- | usually | always | tends")
# These deny nothing of what follows.
_NOT_LIKING = Phrase("not (really)? (like|trust|love|buy) | can not help")
# The verb before a player makes an object of them: "I want Oren questioned".
_TAKES_OBJECT = frozenset(["want", "wants", "get", "have", "keep", "see", "leave", "need", "make"])


def find(clause: Clause) -> Iterator[Found[Behaved]]:
    for found, outspoken in ((_outspoken(clause), True), (_described(clause), False)):
        for hit in found:
            if not (hit.subject.negated or is_order(hit) or holds(DISPUTE, clause)):
                others = (who for who in hit.subject.people if who != clause.message.speaker)
                yield from (hit.found(Behaved(who, outspoken)) for who in others)


def _outspoken(clause: Clause) -> Iterator[Hit]:
    yield from (hit for hit in hits(wordings.MANNER, clause) if _has_own_copula(hit))
    yield from filter(_is_active, hits(wordings.DOING, clause))
    yield from filter(_is_deed, hits(wordings.SPEECH, clause))


def _described(clause: Clause) -> Iterator[Hit]:
    yield from filter(_is_observed, hits(wordings.CONDUCT, clause))
    yield from filter(_is_observed, hits(wordings.INSINUATION, clause))
    yield from filter(_is_deed, hits(wordings.DEED, clause))
    yield from filter(_is_manner, hits(wordings.ANY_MANNER, clause))
    if not clause.sentence.is_question:
        yield from hits(wordings.CITED, clause)


def _has_own_copula(hit: Hit) -> bool:
    """Not the "'s" of "I await Oren's logical case"."""
    return hit.subject.has_copula and (hit.subject.crossed != ["'s"] or _is_observed(hit))


def _is_active(hit: Hit) -> bool:
    """Not "Oren was pushed into it"."""
    is_participle = hit.clause.plain[hit.start :].split()[0].endswith("ed")
    return not (is_participle and hit.subject.has_copula and hit.subject.crossed[-1] != "'s")


def _is_deed(hit: Hit) -> bool:
    subject = hit.subject
    is_finite = subject.has_copula == hit.has("under_way") and not subject.inverted
    is_object = not _TAKES_OBJECT.isdisjoint(subject.before[-1:])
    is_trailing = hit.has("under_way") and hit.before.endswith(" , ")  # ", suggesting that".
    is_none = _NO_DEED.occurs_in(hit.clause.plain[hit.start - 1 :]) or holds(_UNSEEN, hit.clause)
    return is_finite and not (is_object or is_trailing or is_none) and _is_observed(hit)


def _is_manner(hit: Hit) -> bool:
    if hit.has("excess") and not hit.subject.has_copula:
        return False
    word = wordings.DEGREE.pattern.sub(" ", hit.after, count=1)
    is_conduct = not wordings.NO_MANNER.occurs_in(word) and not holds(_UNSEEN, hit.clause)
    return is_conduct and _is_observed(hit)


def _is_observed(hit: Hit) -> bool:
    """Neither awaited ("I will watch his tone") nor found lacking ("his words were not given")."""
    before = _NOT_LIKING.pattern.sub(" ", hit.before)
    words = [*before.split(), *hit.clause.plain[hit.start : hit.end].split()]
    words += hit.after.split()[:2]
    if hit.has("made") and ("to" in before.split() or hit.clause.voice is Voice.SUPPOSES):
        return False
    return (NEGATIONS | MODALS).isdisjoint(words) and not _AWAITED.occurs_in(before)
