"""A quotation, held against what its speaker and everyone else has said."""

from explorer.claims.claim import Judgement
from explorer.claims.rules.table.common import (
    contradicted,
    is_between_days,
    on_day,
    players,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.quote.likeness import content, holds, only_quotes, share_held
from explorer.claims.rules.table.quote.proposition import Quoted
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table
from explorer.trace.events import Say

_NEWEST = 8  # Speeches that are compared even if they share no whole word with it.
_CANDIDATES = 40  # The newest speeches that are searched for each word of a quotation.
_PARAPHRASE = 0.5  # The share of a quotation's words that makes a speech its likely source.


def judge(claim: Quoted, moment: Moment) -> Judgement | None:
    speeches, who = moment.index(Speeches), claim.subject
    words = speeches.folded(claim.words)
    if source := _said_by(who, words, speeches):
        truth = f"{who} said this in turn {source.turn}."
        return _misdated(claim, words, source, moment) or supported(truth, source)
    private = speeches.in_private(who)[-_CANDIDATES:]
    if whisper := next((say for say in private if holds(speeches.folded(say.text), words)), None):
        if moment.is_public:
            return contradicted(f"{who} said this only in private.", whisper)
        return supported(f"{who} said this in private.", whisper)
    holding = (say for word in content(words) for say in speeches.holding(who, word)[-_CANDIDATES:])
    if near := _nearest([*holding, *speeches.by(who)[-_NEWEST:], *private], words, speeches):
        truth = f"Not {who}'s exact words, but close to turn {near.turn}."
        return _misdated(claim, words, near, moment) or unchecked(truth, near)
    flag = _judge_unsaid(claim, words, moment)
    return flag and unless_gap(flag, moment, who)


def _misdated(claim: Quoted, words: str, source: Say, moment: Moment) -> Judgement | None:
    """A flag, if nothing like the words was said on any day that could be meant."""
    table, speeches, who = moment.index(Table), moment.index(Speeches), claim.subject
    day = table.resolve(claim.day)
    if day is None or not (claim.verbatim and table.counts_days) or is_between_days(table):
        return None
    if table.elections_on[table.day] or (day < 1 and not table.chances_on[day]):
        return None  # A new day may have gone unmarked, and a day before the first is for `time`.
    days = {day, table.resolve(table.other_reading(claim.day))} - {None}
    then = [say for each in days for say in speeches.by(who, each)]
    if len(content(words)) < 2 or len(then) > _CANDIDATES or source not in speeches.by(who):
        return None
    if _nearest(then, words, speeches):
        return None
    what = "this" if holds(speeches.folded(source.text), words) else "something like this"
    truth = f"{who} said {what}{on_day(table, table.day_of(source))}, not{on_day(table, day)}."
    return unless_gap(contradicted(truth, source), moment, who)


def _judge_unsaid(claim: Quoted, words: str, moment: Moment) -> Judgement | None:
    speeches, who = moment.index(Speeches), claim.subject
    sources = filter(None, (_said_by(other, words, speeches) for other in players(moment, but=who)))
    origin = min(sources, key=lambda say: say.position, default=None)
    if origin and only_quotes(speeches.folded(origin.text), words):
        origin = None
    is_short = len(content(words)) < 2
    is_scare_quote = not claim.verbatim and (is_short or who == moment.speaker)
    if is_scare_quote or (origin and claim.by_pronoun):
        return None
    if not speeches.by(who):
        return contradicted(f"{who} had not spoken in public.", origin or moment.turn.phase)
    if is_short:
        return None
    # Words that someone used about the subject may have become a label for what the subject did.
    if origin and (claim.verbatim or who not in speeches.read(origin).named):
        return contradicted(f"These words are {origin.actor}'s, not {who}'s.", origin)
    if claim.verbatim:
        return contradicted(f"{who} never said this, or anything close.", speeches.by(who)[-1])
    return None


def _said_by(who: str, words: str, speeches: Speeches) -> Say | None:
    rarest = min((speeches.holding(who, word) for word in content(words)), key=len, default=[])
    candidates = rarest[-_CANDIDATES:]
    return next((say for say in candidates if holds(speeches.folded(say.text), words)), None)


def _nearest(candidates: list[Say], words: str, speeches: Speeches) -> Say | None:
    shares = {say: share_held(speeches.folded(say.text), words) for say in set(candidates)}
    best = max(candidates, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= _PARAPHRASE else None
