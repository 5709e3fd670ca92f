"""X did not answer. Whether a reply answers is an opinion. That none was possible is a fact."""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.rules.table.common import RECENT, contradicted, players, ungrounded, unless_gap
from explorer.claims.rules.table.silence import reach
from explorer.claims.rules.table.silence.proposition import Sense, Silent
from explorer.claims.rules.table.silence.tone import blames, excuses, invites
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say

_CHARGES = """accusation accusations concern concerns point points charge charges challenge case
    suspicion suspicions allegations criticism"""
_PUT = f"""((<asker's>|the|that|this|those|these|a|any|every) ..2
    (question|questions|request|demand|(charge: {any_of(_CHARGES)})) (from <asker>)?)"""
_ANSWER = f"""((answer|answered|answering) ({_PUT} | <asker>)?
    | (bare: respond|responded|responding|reply|replied|replying) (to ({_PUT} | <asker>))?
    | (address|addressed|addressing|acknowledge|acknowledged|(engage|engaged) with) {_PUT}
    | (charge: (defend|defended|defending|explain|explained) (himself|herself|themselves|yourself)
            (to <asker>)?
        | (deny|denied|rebut|rebutted|refute|refuted|counter|countered) (it|that|{_PUT})))"""
_AN_ANSWER = f"""((straight|direct|clear|real|proper|single)?
    (answer|answers|reply|response|(charge: rebuttal|denial|(defense|defence) !(of|for)))
    (to ({_PUT} | <asker>))?)"""
_DUCKING = any_of(
    """dodge dodges dodged dodging ignore ignores ignored ignoring ducked ducking avoids avoided
    avoiding evades evaded evading sidestepped sidestepping skipped skirted deflected deflecting
    ducks sidesteps deflects stonewalled stonewalling stonewalls"""
)

ANSWERED = Phrase(
    f"""((bothered|tried|cared) to)? {_ANSWER}
    | (give|given|gave|offer|offered|provided) (us|<asker>)? (an|a|any) {_AN_ANSWER}"""
)
IGNORED = Phrase(
    f"""({_DUCKING} | (brushed|blew|blown|waved|shrugged) (off|aside|past) | glossed over) {_PUT}
    | (bare: ignored|ignoring) <asker>
    | (refused|refuses|refusing|refuse|failed|fails|failing|declined|declines|chose not|(yet: yet))
        to {_ANSWER}
    | (avoided|avoiding|avoids|still will not|will not even) {_ANSWER}
    | (left|leaving|leaves) {_PUT} (unanswered|hanging)
    | (<asker's>|the) ..1 question (to|for) <who> (went|remains|is|has gone) (still)? unanswered
    | (offered|offers|offering|gave|gives|given|giving|made|provided) (us|<asker>)? (no|zero)
        {_AN_ANSWER}
    | <whose's> ..1 ((refusal|failure|unwillingness) to {_ANSWER}
        | (non|lack of (a|an)?) {_AN_ANSWER})
    | (yet: no) {_AN_ANSWER} (yet)? from <who+>"""
)
PHRASES = (ANSWERED, IGNORED)

_OCCASION = Phrase("(when|after) <asker> ..1 -ed")
_NOTHING_MORE = Phrase("^ (at all|once|today|yet)* ($|,|and)")
_HEDGED = frozenset(["really", "actually", "directly", "properly", "truly", "fully", "clearly"])


def find(clause: Clause) -> Iterator[Found[Silent]]:
    negated = [hit for hit in hits(ANSWERED, clause) if hit.subject.negated and not invites(hit)]
    for hit in [*negated, *hits(IGNORED, clause)]:
        is_pending = hit.has("yet") or "yet" in hit.subject.crossed or " yet " in hit.after
        if is_pending and "still" not in clause.words and not blames(hit):
            continue
        denies = excuses(hit) or (hit.subject.negated and hit not in negated)
        asker = _asker(hit)
        for person in hit.subject.people:
            claim = Silent(person, _sense(hit), reach.own_day(hit), asker)
            is_own = person == clause.message.speaker
            yield hit.denied(claim) if denies else hit.found(claim, loosely=is_own)


def _asker(hit: Hit) -> str | None:
    """Named in the phrase, or beside it: "when Mara pressed him, he gave no answer"."""
    if hit.has("asker"):
        return hit.person("asker")
    occasions = [each for each in hits(_OCCASION, hit.clause) if each.start <= hit.end]
    asker = occasions[-1].person("asker") if occasions else None
    return asker if [asker] != hit.subject.people else None


def _sense(hit: Hit) -> Sense:
    if hit.has("charge"):
        return "unrebutting"
    if not hit.has("bare"):
        return "unanswering"
    is_flat = _NOTHING_MORE.occurs_in(hit.after) and _HEDGED.isdisjoint(hit.subject.crossed)
    return "unreplying" if is_flat and hit.has("asker") else "unrebutting"


def judge(claim: Silent, moment: Moment) -> Judgement | None:
    table, who = moment.index(Table), claim.subject
    first = _first_put(claim, moment)
    if first is None or who in table.outs:
        return None
    if table.chances[who] and first.position < table.chances[who][-1].position:
        return _judge_reply(claim, first, moment) if claim.sense == "unreplying" else None
    if not table.turns_are_offered or table.resolve(claim.day) not in (None, table.day_of(first)):
        return None
    speech = moment.index(Speeches).read(first)
    if claim.asker is None and not (speech.questions(who) or speech.accuses(who)):
        return None
    what = "'s question" if speech.asks(who) else f" spoke of {who}"
    truth = f"{who} had not had a turn since {first.actor}{what}."
    return unless_gap(ungrounded(truth, first), moment, who, first.position)


def _first_put(claim: Silent, moment: Moment) -> Say | None:
    """The earliest speech of today or yesterday that the claim could be about."""
    table, speeches, who = moment.index(Table), moment.index(Speeches), claim.subject
    askers = [claim.asker] if claim.asker else players(moment)
    test = Speech.asks if claim.sense == "unanswering" else Speech.names
    days = [table.day] if claim.day == "today" else [table.day - 1, table.day]
    put = (speeches.first(each, test, who, day) for each in askers if each != who for day in days)
    return min(filter(None, put), key=lambda speech: speech.position, default=None)


def _judge_reply(claim: Silent, first: Say, moment: Moment) -> Judgement | None:
    """Contradicted only if each time the asker spoke of the subject, the next words came back."""
    speeches, who, asker = moment.index(Speeches), claim.subject, first.actor
    own, reply = speeches.by(who)[-RECENT:], None
    for put in speeches.by(asker)[-RECENT:]:
        if put.position >= first.position and speeches.read(put).names(who):
            reply = next((say for say in own if say.position > put.position), None)
            if reply is None or not speeches.read(reply).names(asker):
                return None
    if reply is None or not moment.was_told(reply):
        return None
    return contradicted(f"{who} spoke back to {asker} in turn {reply.turn}.", first, reply)
