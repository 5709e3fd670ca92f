"""Descriptions of a player's conduct, as opposed to what is awaited, imagined or done to them."""

from collections.abc import Iterator
from itertools import filterfalse

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause, holds
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.voice import DISPUTE, MODALS, NEGATIONS, Voice
from explorer.claims.rules.table.common import AWAITED, is_backstory, is_order, is_passive
from explorer.claims.rules.table.phantom import wordings
from explorer.claims.rules.table.phantom.proposition import Behaved
from explorer.trace.prose import vocabulary

_UNSEEN = Phrase("night | overnight | tonight | silen- | quiet- | usually | always | tends")
# Players in character know each other from before the game.
_REPUTE = Phrase(
    "admire | value | known | knowing | famous | renowned | legendary | reputation | usual"
)
_GUESSED = Phrase("maybe | perhaps | probably")
_HOPED = Phrase(
    """hope | hoping | hopefully | propose | suggest | recommend | expect | bet | trust that
    | depend-"""
)
_OCCASIONS = vocabulary("when whenever once before after while whoever whomever whatever")
# These deny nothing of what follows.
_NOT_LIKING = Phrase("not (really)? (like|trust|love|buy) | can not help")
_EVIDENCE = Phrase("(based on|given|by|from|in|with|about|to|because of|despite|considering) $")
_TOPIC = Phrase("^ (about|on|that|against|to|toward|towards|regarding|earlier|so far|of <who>)")
# The verb before a player makes an object of them: "I want Oren questioned".
_TAKES_OBJECT = vocabulary("want wants get have keep see leave need make")


def find(clause: Clause) -> Iterator[Found[Behaved]]:
    for found, outspoken in ((_outspoken(clause), True), (_described(clause), False)):
        for hit in found:
            if hit.affirmed_of and not (_is_outside_the_log(hit) or holds(DISPUTE, clause)):
                others = (who for who in hit.subject.people if who != clause.message.speaker)
                yield from (hit.found(Behaved(who, outspoken)) for who in others)


def _outspoken(clause: Clause) -> Iterator[Hit]:
    yield from (hit for hit in hits(wordings.MANNER, clause) if _has_own_copula(hit))
    yield from filterfalse(is_passive, hits(wordings.DOING, clause))
    yield from filter(_is_deed, hits(wordings.SPEECH, clause))


def _described(clause: Clause) -> Iterator[Hit]:
    yield from filter(_is_observed, hits(wordings.CONDUCT, clause))
    yield from filter(_is_observed, filter(_is_drawn_on, hits(wordings.MADE, clause)))
    yield from filter(_is_observed, hits(wordings.INSINUATION, clause))
    yield from filter(_is_deed, hits(wordings.DEED, clause))
    yield from filter(_is_manner, hits(wordings.ANY_MANNER, clause))
    if not _is_unseen(clause):
        yield from hits(wordings.ASKED_WHY, clause)
    if not clause.sentence.is_question:
        yield from hits(wordings.CITED, clause)


def _is_outside_the_log(hit: Hit) -> bool:
    is_past = hit.verb.endswith("ed") and not hit.subject.crossed
    is_to_come = not is_past and not _OCCASIONS.isdisjoint(hit.subject.before[-1:])
    is_foreknown = is_backstory(hit) or _REPUTE.occurs_in(hit.clause.plain[: hit.end])
    is_foreknown = is_foreknown or hit.day == "yesterday"  # Whether there was one is for `time`.
    return is_order(hit) or is_to_come or is_foreknown or _HOPED.occurs_in(hit.before)


def _is_unseen(clause: Clause) -> bool:
    return _UNSEEN.occurs_in(clause.plain)


def _has_own_copula(hit: Hit) -> bool:
    """Not the "'s" of "I await Oren's logical case"."""
    return hit.subject.has_copula and (hit.subject.crossed != ["'s"] or _is_observed(hit))


def _is_deed(hit: Hit) -> bool:
    subject = hit.subject
    is_finite = subject.has_copula == hit.has("under_way")
    is_object = not _TAKES_OBJECT.isdisjoint(subject.before[-1:])
    is_trailing = hit.has("under_way") and hit.before.endswith(" , ")  # ", suggesting that".
    if _is_unseen(hit.clause) or _GUESSED.occurs_in(hit.before):
        return False
    return is_finite and not (is_object or is_trailing) and _is_observed(hit)


def _is_manner(hit: Hit) -> bool:
    if hit.has("excess") and not (hit.subject.has_copula or hit.has("seeming")):
        return False
    word = wordings.DEGREE.pattern.sub(" ", hit.after, count=1)
    is_done_to = not hit.has("excess") and word.lstrip().partition(" ")[0].endswith("ed")
    is_none = is_done_to or wordings.NO_MANNER.occurs_in(word) or _is_unseen(hit.clause)
    return not is_none and _is_observed(hit)


def _is_drawn_on(hit: Hit) -> bool:
    """A bare "Oren's comments" may be still to come. These are evidence, or have a topic."""
    is_plan = hit.clause.voice is Voice.SUPPOSES or "to" in hit.before.split()[:-1]
    return not is_plan and (_EVIDENCE.occurs_in(hit.before) or _TOPIC.occurs_in(hit.after))


def _is_observed(hit: Hit) -> bool:
    """Neither awaited ("I will watch his tone") nor found lacking ("his words were not given")."""
    before = _NOT_LIKING.pattern.sub(" ", hit.before)
    own = hit.clause.plain[hit.start : hit.end].split()
    own = own[:-3] if own[-3:-2] == ["not"] else own  # "Does not add up" is an appraisal.
    words = [*before.split(), *own, *hit.after.split()[:2]]
    return (NEGATIONS | MODALS).isdisjoint(words) and not AWAITED.occurs_in(before)
