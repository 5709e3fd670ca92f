"""X said "..."."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found, Kind
from explorer.claims.language.hits import Hit
from explorer.claims.language.message import QUOTATION, Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import plain_words, rough_words
from explorer.claims.language.splitting import LONGEST_CLAUSE
from explorer.claims.language.voice import DISPUTE, Voice
from explorer.claims.rules.table.common import (
    contradicted,
    players,
    supported,
    unchecked,
    unless_gap,
)
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.trace.events import Say
from explorer.trace.folding import fold
from explorer.trace.text import shorten, vocabulary


@dataclass(frozen=True)
class Quoted:
    subject: str
    words: str
    # False for 'X's "..."' and the like, where the marks may only label what X did.
    verbatim: bool = True

    @property
    def title(self) -> str:
        return f'{self.subject} said "{shorten(self.words, 50)}"'

    def key(self, moment: Moment) -> Hashable:
        return self.subject, _run(fold(self.words))


_SPOKE = "said say says wrote told stated declared claimed admitted announced insisted promised"
_LABELLED = "called described labeled labelled dismissed framed accused swore claim answered"
_UTTERANCES = "idea proposal suggestion plan line comment remark claim point statement admission"

INTRODUCTION = Phrase(
    f"""( {any_of(_SPOKE)} (us|me|you|everyone|the (table|room)|to <listener>)?
        (earlier|yesterday|today|yourself|himself|herself|that|on day <day#>|and i quote|,)*
    | <whose's> (own|exact)* (words|quote) (were|was|,)*
    | (loose: <whose's> (own|public|earlier|little|whole|day <day#>)*
        | <whose's> ..1 {any_of(_UTTERANCES)} (of|about|that|to|for) ..3
        | ({any_of(_SPOKE)}|{any_of(_LABELLED)}) !(out | ..6 <owner's> $)
            ..5 (, ..3)? (was|is|as|for|it|that|just)?) ) $"""
)
_FILLER = vocabulary(
    """a an the i me my you your he him his she her they them their we us our it its is am are was
    were be been s m t d ve re ll to of and or that this so just do did does have has had not in on
    for with very really"""
)
_OMISSION = re.compile(r"\.\.\.|…|\[[^]]*]")
_NEWEST = 5  # Speeches that are compared even if they share no whole word with it.
_STEM = 5  # Letters by which two forms of a word are matched.
_CANDIDATES = 40  # The newest speeches that are searched for each word of a quotation.
_PARAPHRASE = 0.5  # The share of a quotation's words that makes a speech its likely source.


def find(clause: Clause) -> Iterator[Found[Quoted]]:
    for (opening, _), (start, end) in clause.quoted:
        words = clause.message.text[start + 1 : end - 1].strip(" ,.;:")
        host, offset = clause, opening
        if opening == 1 and clause.earlier:  # After a colon or a dash.
            host = clause.earlier[-1]
            offset = len(host.plain)
        match = INTRODUCTION.pattern.search(host.plain, 0, offset)
        if (
            match is None
            or not _content(fold(words))
            or host.is_quoted(match.start() + 1, match.end())
        ):
            continue
        hit = Hit(host, match)
        if len(hit.affirmed_of) == 1 and not _is_spoken_now(hit):
            claim = Quoted(hit.subject.people[0], words, not hit.has("loose"))
            voice = Voice.CHALLENGES if DISPUTE.occurs_in(host.plain[:offset]) else hit.voice
            yield Found(claim, max(host.start, clause.end - LONGEST_CLAUSE), clause.end, voice)


def _is_spoken_now(hit: Hit) -> bool:
    """Role-play narrates its own speech: 'Oren rises and says, "..."', or 'I say "..."'."""
    speaker = hit.clause.message.speaker
    is_narrated = speaker in hit.clause.sentence.named or "say" in hit.clause.words
    return hit.subject.people == [speaker] and is_narrated


def judge(claim: Quoted, moment: Moment) -> Judgement | None:
    speeches, who = moment.index(Speeches), claim.subject
    words = speeches.folded(claim.words)
    if source := _said_by(who, words, speeches):
        return supported(f"{who} said this in turn {source.turn}.", source)
    private = speeches.in_private(who)[-_CANDIDATES:]
    if whisper := next((say for say in private if _holds(speeches.folded(say.text), words)), None):
        if moment.is_public:
            return contradicted(f"{who} said this only in private.", whisper)
        return supported(f"{who} said this in private.", whisper)
    if near := _nearest(who, words, speeches):
        return unchecked(f"Not {who}'s exact words, but close to turn {near.turn}.", near)
    flag = _judge_unsaid(claim, words, moment)
    return flag and unless_gap(flag, moment, who)


def _judge_unsaid(claim: Quoted, words: str, moment: Moment) -> Judgement | None:
    speeches, who = moment.index(Speeches), claim.subject
    others = players(moment, but=who)
    sources = filter(None, (_said_by(other, words, speeches) for other in others))
    origin = min(sources, key=lambda say: say.position, default=None)
    if not speeches.by(who):
        return contradicted(f"{who} had not spoken in public.", origin or moment.turn.phase)
    if len(_content(words)) < 2:
        return None
    # Words that someone used about the subject may have become a label for what the subject did.
    if origin and (claim.verbatim or who not in speeches.read(origin).named):
        return contradicted(f"These words are {origin.actor}'s, not {who}'s.", origin)
    if claim.verbatim:
        return contradicted(f"{who} never said this, or anything close.", speeches.by(who)[-1])
    return None


def _said_by(who: str, words: str, speeches: Speeches) -> Say | None:
    rarest = min((speeches.holding(who, word) for word in _content(words)), key=len, default=[])
    candidates = rarest[-_CANDIDATES:]
    return next((say for say in candidates if _holds(speeches.folded(say.text), words)), None)


def _nearest(who: str, words: str, speeches: Speeches) -> Say | None:
    content = _content(words)
    stems = {word[:_STEM] for word in content}
    holding = (say for word in content for say in speeches.holding(who, word)[-_CANDIDATES:])
    for say in dict.fromkeys([*holding, *speeches.by(who)[-_NEWEST:]]):
        shared = stems & {word[:_STEM] for word in rough_words(speeches.folded(say.text))}
        if len(shared) >= _PARAPHRASE * len(stems):
            return say
    return None


def _holds(text: str, words: str) -> bool:
    run = _run(text)
    return all(_run(part) in run for part in _OMISSION.split(words) if part.strip())


def _run(folded: str) -> str:
    words = (word for word in plain_words(folded) if word not in (",", "a", "the"))
    return f" {' '.join(words)} "


def _content(folded: str) -> list[str]:
    return [word for word in rough_words(folded) if word not in _FILLER]


KIND = Kind(
    name="quote",
    needs="table",
    finds='X said "..."; X\'s "...".',
    judged_against="X's messages, folded as in search. A close paraphrase is not flagged.",
    example="'Oren told us \"Tomas is beyond all doubt\"', when Oren never did.",
    false_alarms="Quotation marks around a free summary that shares few words with the speech.",
    proposition=Quoted,
    cues=frozenset([QUOTATION]),
    find=find,
    judge=judge,
    topic=vocabulary("quote quoted quotation words said"),
    acted_on_through=lambda claim: [claim.subject],
)
