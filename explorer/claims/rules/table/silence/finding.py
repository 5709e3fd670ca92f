"""Claims of silence in a clause: their sense, their reach, and whether they blame anyone."""

from collections.abc import Iterator

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of, cues_of
from explorer.claims.language.time_scope import day_of_sentence
from explorer.claims.rules.table.common import is_order, words_before
from explorer.claims.rules.table.silence import answers, reasons, wordings
from explorer.claims.rules.table.silence.proposition import Sense, Silent
from explorer.claims.rules.table.silence.tone import blames, excuses, invites
from explorer.replay.table import Day
from explorer.trace.text import vocabulary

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
    *(wordings.INSINUATION, wordings.OWNED, wordings.HAS_SPOKEN, wordings.HEARD),
    *(wordings.HAD_TURN, *answers.PHRASES, *reasons.PHRASES),
)

_ENDS = Phrase(f"^ {wordings.END}")
_ASIDE = """(so far|thus far|today|yesterday|yet|at all|lately|again|here|all (day|game)
    |this (round|morning)|(on|in) day <day#>|the (whole|entire) time)*"""
_WHOLE = """(day | yesterday | today | now | this point | everything
    | (the|this|our|these) ..1 (debate|discussion|discussions|conversation|day|round|game)
    | the (very)? (start|beginning) | we (began|started))"""
_LIMITS = any_of(
    """on about regarding re wrt over concerning when whenever towards toward during as where until
    through then after around from except besides beyond apart aside other unless against tomorrow
    tonight forever"""
)
# Silence on one topic, or for a while, is not what the log measures. A whole day is.
_LIMITED = Phrase(
    f"""^ (and !(<who>) ..1)? {_ASIDE} ({_LIMITS} !({_WHOLE} | well)
    | with !(minimal|little|no|zero|barely) | for (good|ever) | by nature
    | (has|is|was)? (now|finally)? (ended|over|broken)
    | for (a|an|one) ..1 (second|moment|minute|beat|heartbeat|breath|instant|bit)
    | at (first|the (start|beginning)) | (than|compared to) !(most|the|everyone|others|anyone)
    | (each|every) time | under (pressure|scrutiny|questioning) | that ..1 day
    | in (the face|response|defense|support|favor|-ing|<whose's>) | no (longer|more)
    | (,)? (at least|especially|particularly) (on|about|when|regarding))"""
)
_BUT_ONCE = Phrase(f"^ {_ASIDE} (except|besides|beyond|(apart|aside) from) (for)? (one|a single)")
_EXCEPTION = Phrase("^ (but|that|to|which) !(the (discussion|conversation|debate))")
_SINCE = Phrase(f"^ {_ASIDE} (ever)? since !({_WHOLE})")
_OCCASION = Phrase("(when|whenever|after|once|(every|each) time) !(we)")
_NOT_NOW = Phrase("(usually|normally|typically|naturally|initially|briefly|anything but) ..2 $")
_THIS_ROUND = Phrase("this (round|phase|discussion|turn|time)")
_NOT_LITERAL = Phrase("commit- | withh- | answer- | refus- | declin- | naming")
_THE_ONLY_ONE = Phrase("the only (one|player|person) (here|left)? (who|that) ..3 $")
# As rough words: "hasn't" gives "t".
_NEGATION = vocabulary("t not never without hasnt havent didnt yet")
_PERFECT = vocabulary("has have had 's")


def find(clause: Clause) -> Iterator[Found[Silent]]:
    yield from answers.find(clause)
    yield from reasons.find(clause)
    stated = [(hit, sense, hit.subject.negated) for hit, sense in _stated(clause)]
    for hit, sense, denies in [*stated, *((*each, False) for each in _negated(clause))]:
        if hit.subject.people and not is_order(hit) and (reach := _within_reach(hit, sense)):
            yield from _claims(hit, reach, denies=denies)


def _claims(hit: Hit, sense: Sense, *, denies: bool) -> Iterator[Found[Silent]]:
    times = 1 if hit.has("once") else 2 if hit.has("twice") else hit.number("count")
    for person in hit.subject.people:
        claim = Silent(person, sense, _day(hit), times=times if sense == "seldom" else None)
        is_own = person == hit.clause.message.speaker
        if sense == "turnless":
            yield hit.found(claim)
        elif denies or excuses(hit) or (is_own and hit.has("whose")):
            yield hit.denied(claim)
        else:
            yield hit.found(claim, loosely=is_own)


def _stated(clause: Clause) -> Iterator[tuple[Hit, Sense]]:
    yield from ((hit, "quiet") for hit in hits(wordings.QUIET, clause) if _is_predicate(hit))
    for phrase, sense in _PLAIN_SENSES.items():
        yield from ((h, sense) for h in hits(phrase, clause) if not h.has("open") or _is_whole(h))
    yield from ((hit, "hinted") for hit in hits(wordings.ALOOF, clause) if _is_predicate(hit))
    for hit in hits(wordings.SILENCE, clause):
        yield hit, "hinted" if hit.has("vague") or _is_on_a_topic(clause) else "presumed"
    yield from ((hit, "presumed") for hit in hits(wordings.LISTED, clause) if not invites(hit))
    for hit in hits(wordings.INSINUATION, clause):
        if not invites(hit) and not clause.negated:
            yield hit, "hinted"
    for hit in hits(wordings.OWNED, clause):
        if hit.subject.people == [clause.message.speaker]:
            yield hit, "hinted"
    for hit in filter(_is_whole, hits(wordings.HEARD, clause)):
        if blames(hit):
            yield hit, "quiet" if hit.has("little") else "mute"
        elif not hit.has("little"):
            yield hit, "unheard"


def _negated(clause: Clause) -> Iterator[tuple[Hit, Sense]]:
    if _NEGATION.isdisjoint(clause.words):
        return
    for hit in hits(wordings.HAS_SPOKEN, clause):
        if hit.subject.negated == hit.has("yet") or not _is_whole(hit):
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
        if hit.subject.negated and _is_whole(hit):
            yield hit, "turnless"


def _is_predicate(hit: Hit) -> bool:
    """Before a noun, as in "Oren's quiet confidence", it describes that noun."""
    if hit.subject.has_copula and hit.subject.crossed[-1:] != ["'s"]:
        return not hit.after.startswith((" type ", " will ", " does "))
    if not (_ENDS.occurs_in(hit.after) or "been" in hit.subject.crossed):
        return False
    return hit.subject.has_copula or not hit.voice.adopts  # "You call me quiet" has no verb.


def _is_whole(hit: Hit) -> bool:
    return _ENDS.occurs_in(hit.after) and not _EXCEPTION.occurs_in(hit.after)


def _within_reach(hit: Hit, sense: Sense) -> Sense | None:
    """The sense that is left once the words around have narrowed it. None: one topic only."""
    opens_with_topic = hit.subject.before[:1] in (["about"], ["on"], ["regarding"])
    if sense in ("quiet", "mute") and _BUT_ONCE.occurs_in(hit.after):
        return "quiet"
    if _LIMITED.occurs_in(hit.after) or (opens_with_topic and hit.day is None):
        return None
    if _NOT_NOW.occurs_in(hit.before):
        return None
    if sense == "stopped":
        return sense
    if _SINCE.occurs_in(hit.after):
        if sense in ("unheard", "alone", "turnless", "seldom"):
            return None
        if sense == "mute" or hit.has("total"):
            return "stopped"
        # A day that the sentence names is where the stretch starts, not the day to count.
        return sense if day_of_sentence(hit.clause.sentence) is None else "hinted"
    if sense in ("mute", "quiet") and _is_one_occasion(hit, sense):
        return "hinted"
    if sense in ("mute", "unheard", "alone", "turnless", "seldom"):
        is_partial = _THIS_ROUND.occurs_in(hit.clause.plain)
        return sense if not is_partial else "hinted" if sense == "mute" else None
    return sense


def _is_one_occasion(hit: Hit, sense: Sense) -> bool:
    """As in "When Kofi was accused, you kept quiet" and "You saw it and said nothing"."""
    is_simple_past = _PERFECT.isdisjoint([*hit.subject.crossed, *hit.subject.before[-2:]])
    is_episode = sense == "mute" and not hit.has("who") and hit.day is None
    is_episode = is_episode or (hit.after.startswith(" while ") and "was" in hit.subject.crossed)
    return is_simple_past and (is_episode or _OCCASION.occurs_in(words_before(hit)))


def _is_on_a_topic(clause: Clause) -> bool:
    """After "you have not named anyone", "your silence" means that and no more."""
    follows_a_denial = any(each.negated for each in clause.earlier)
    return follows_a_denial or _NOT_LITERAL.occurs_in(clause.sentence.plain)


def _day(hit: Hit) -> Day:
    day = day_of_sentence(hit.clause.sentence) if hit.day is None else hit.day
    if hit.day is None and day == "today" and {"was", "were"} & set(hit.subject.crossed):
        return None  # "Oren was quiet, so I want to hear him today."
    return "today" if day is None and _THIS_ROUND.occurs_in(hit.after) else day
