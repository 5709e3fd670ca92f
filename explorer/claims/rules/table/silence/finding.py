"""Claims of silence in a clause: their sense, their reach, and whether they blame anyone."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import filterfalse

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, cues_of
from explorer.claims.language.plain import NAME
from explorer.claims.language.voice import Voice
from explorer.claims.rules.table.common import is_order, is_wished_or_feared
from explorer.claims.rules.table.silence import answers, reach, reasons, wordings
from explorer.claims.rules.table.silence.proposition import Sense, Silent
from explorer.claims.rules.table.silence.tone import blames, excuses, invites
from explorer.trace.prose import vocabulary

_PLAIN_SENSES: dict[Phrase, Sense] = {
    wordings.STOPPED: "stopped",
    wordings.SAYS_LITTLE: "quiet",
    wordings.HOLDS_BACK: "hinted",
    wordings.SAYS_NOTHING: "mute",
    wordings.SPOKE_SELDOM: "seldom",
    wordings.SPOKE_IF_ASKED: "prompted",
}
CUES = cues_of(
    *_PLAIN_SENSES,
    *(wordings.QUIET, wordings.ALOOF, wordings.TALKATIVE, wordings.SILENCE, wordings.LISTED),
    *(wordings.INSINUATION, wordings.HAS_SPOKEN, wordings.HEARD),
    *(wordings.HAD_TURN, wordings.GAVE_VIEW, *answers.PHRASES, *reasons.PHRASES),
)

_ENDS = Phrase(f"^ {wordings.END}")
_EXCEPTION = Phrase(
    """^ (but | (today|yesterday|on day <day#>)? (that|to|which))
    !((the|our|this) (discussion|conversation|debate))"""
)
_RAISED_BY_ANOTHER = Phrase(
    f"""(you|he|she|they|{NAME}) !(..4 (i|rightly|right|correctly)) ..4
    (flagging | raised | raising | (brought|bringing) up | (pointed|pointing) (to|at)
        | (call|called|calling) out) $"""
)
_THE_ONLY_ONE = Phrase("the only (one|player|person) (here|left)? (who|that) ..3 $")
# As rough words: "hasn't" gives "t".
_NEGATION = vocabulary("t not never without hasnt havent didnt yet")


def find(clause: Clause) -> Iterator[Found[Silent]]:
    yield from answers.find(clause)
    yield from reasons.find(clause)
    stated = [(hit, sense, hit.subject.negated) for hit, sense in _stated(clause)]
    lacks = *_unheard(clause), *_negated(clause), *_withheld(clause)
    negated = [(hit, sense, False) for hit, sense in lacks]
    for hit, sense, denies in [*stated, *negated]:
        if hit.subject.people and not is_order(hit) and (left := reach.narrowed(hit, sense)):
            yield from _claims(hit, left, denies=denies)


def _claims(hit: Hit, sense: Sense, *, denies: bool) -> Iterator[Found[Silent]]:
    times = 1 if hit.has("once") else 2 if hit.has("twice") else hit.number("count")
    times = times if sense == "seldom" else None
    day, degree = reach.day(hit, sense), reach.degree(hit, sense)
    for person in hit.subject.people:
        claim = Silent(person, sense, day, times=times, degree=degree)
        is_own = person == hit.clause.message.speaker
        if sense == "turnless":
            yield hit.found(claim)
        elif denies or excuses(hit) or (is_own and hit.has("whose")):
            yield hit.denied(claim)
        elif hit.has("whose") and _is_anothers_word(hit):
            yield replace(hit.found(claim), voice=Voice.REPORTS)
        else:
            yield hit.found(claim, loosely=is_own)


def _is_anothers_word(hit: Hit) -> bool:
    return hit.clause.is_quoted(hit.end - 2, hit.end) or _RAISED_BY_ANOTHER.occurs_in(hit.before)


def _stated(clause: Clause) -> Iterator[tuple[Hit, Sense]]:
    yield from ((hit, "quiet") for hit in hits(wordings.QUIET, clause) if _is_predicate(hit))
    for phrase, sense in _PLAIN_SENSES.items():
        for hit in (h for h in hits(phrase, clause) if not h.has("open") or _is_whole(h)):
            is_pending = sense == "mute" and hit.after.startswith(" yet ") and not blames(hit)
            yield hit, "unheard" if is_pending else sense
    yield from ((hit, "hinted") for hit in hits(wordings.ALOOF, clause) if _is_predicate(hit))
    for hit in filterfalse(is_wished_or_feared, hits(wordings.SILENCE, clause)):
        yield hit, "hinted" if hit.has("vague") or reach.is_on_a_topic(clause) else "presumed"
    yield from ((hit, "presumed") for hit in hits(wordings.LISTED, clause) if not invites(hit))
    for hit in hits(wordings.INSINUATION, clause):
        if not invites(hit) and not clause.negated:
            yield hit, "hinted"


def _unheard(clause: Clause) -> Iterator[tuple[Hit, Sense]]:
    for hit in filter(_is_whole, hits(wordings.HEARD, clause)):
        if blames(hit):
            yield hit, "quiet" if hit.has("little") else "mute"
        elif not hit.has("little"):
            yield hit, "unheard"


def _negated(clause: Clause) -> Iterator[tuple[Hit, Sense]]:
    if _NEGATION.isdisjoint(clause.words):
        return
    for hit in hits(wordings.HAS_SPOKEN, clause):
        is_spared = _is_of_the_past(hit) or _asks_for_more(hit)
        if hit.subject.negated == hit.has("yet") or not _is_whole(hit) or is_spared:
            continue
        if hit.has("little") or hit.has("vague"):
            yield hit, "quiet" if hit.has("little") else "hinted"
        elif _THE_ONLY_ONE.occurs_in(hit.before) and not blames(hit):
            yield hit, "alone"
        else:
            yield hit, "mute" if blames(hit) else "unheard"
    for hit in hits(wordings.TALKATIVE, clause):
        if hit.subject.negated and hit.subject.has_copula:
            yield hit, "hinted" if hit.has("vague") else "quiet"
    for hit in hits(wordings.HAD_TURN, clause):
        if hit.subject.negated and _is_whole(hit) and not _is_of_the_past(hit):
            yield hit, "turnless"


def _withheld(clause: Clause) -> Iterator[tuple[Hit, Sense]]:
    for hit in hits(wordings.GAVE_VIEW, clause):
        is_lacking = hit.has("loaded") or hit.has("yet") or hit.has("none")
        if is_lacking != hit.subject.negated and hit.voice.adopts and blames(hit):
            yield hit, "hinted"


def _is_predicate(hit: Hit) -> bool:
    """Before a noun, as in "Oren's quiet confidence", it describes that noun."""
    if hit.subject.has_copula and hit.subject.crossed[-1:] != ["'s"]:
        return not hit.after.startswith((" type ", " will ", " does "))
    if not (_ENDS.occurs_in(hit.after) or "been" in hit.subject.crossed):
        return False
    return hit.subject.has_copula or not hit.voice.adopts  # "You call me quiet" has no verb.


def _is_of_the_past(hit: Hit) -> bool:
    """ "Had not spoken" reaches up to some earlier moment, and says nothing of the time since."""
    return "had" in hit.subject.crossed and {"has", "have", "'s"}.isdisjoint(hit.subject.crossed)


def _asks_for_more(hit: Hit) -> bool:
    is_pending = (hit.has("little") or hit.has("vague")) and " yet " in hit.after
    return is_pending and invites(hit) and not blames(hit)


def _is_whole(hit: Hit) -> bool:
    return _ENDS.occurs_in(hit.after) and not _EXCEPTION.occurs_in(hit.after)
