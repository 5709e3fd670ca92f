"""Challenges and concessions that do not restate the claim: "I misread the record"."""

from collections.abc import Iterator
from itertools import pairwise

from explorer.claims.claim import Claim
from explorer.claims.families.linking import Linker
from explorer.claims.families.threads import Thread
from explorer.claims.language.addressees import addresses
from explorer.claims.language.cues import Cues
from explorer.claims.language.message import QUOTATION, Clause, holds
from explorer.claims.language.phrases import Phrase, cues_of
from explorer.claims.language.plain import NAME, rough_words
from explorer.claims.language.voice import CONCESSION, CONDITION, DISPUTE, Voice
from explorer.trace.prose import vocabulary

_SHORTEST_QUOTATION = 3  # Words.
_FRESH = 5  # Turns.
_WORDINGS = 8  # A family's latest members, whose words a reply may take up.
_REMARK = Phrase(
    "<whose's> ..1 (comment|remark|claim|point|observation|line|charge|accusation) (about|that)"
)
_REPLY = cues_of(CONCESSION, DISPUTE, _REMARK)
_EMPTY = vocabulary(
    "that this with from have been were like than then they them their your just about what when"
)
_QUOTING = Cues.among(frozenset([QUOTATION]))
_BARE = 8  # Words in a clause that is too short to be about anything else.


def replies(linker: Linker) -> Iterator[Claim]:
    sentences = linker.message.sentences
    cued = [each for each in sentences if each.cued(_REPLY.bits | _QUOTING.bits)]
    recent = linker.families.recently_flagged(linker.turn) if cued else []
    if threads := [each for each in recent if each.family.members[0].turn is not linker.turn]:
        for clause in (clause for each in cued if not each.in_code for clause in each.clauses):
            yield from _reply(clause, threads, linker)


def _reply(clause: Clause, threads: list[Thread], linker: Linker) -> Iterator[Claim]:
    span, speaker = (clause.start, clause.end), clause.message.speaker
    turn = linker.turn.number
    if quoted := next((thread for thread in threads if _quotes(clause, thread, turn)), None):
        voice = clause.sentence.attitude
        yield from linker.reply(quoted, span, voice, "quotes its words")
    elif cited := next((thread for thread in threads if _cites(clause, thread)), None):
        yield from linker.reply(cited, span, clause.sentence.attitude, "takes up its words")
    elif holds(CONCESSION, clause):
        own = [thread for thread in threads if speaker in thread.authors]
        # One speech takes back one claim, in however many clauses.
        own = [t for t in own if t.family.members[-1].turn is linker.turn] or own
        if thread := next((t for t in own if _is_conceded_by(clause, t)), None):
            yield from linker.reply(thread, span, Voice.CONCEDES, restates=False)
    elif holds(DISPUTE, clause) and not holds(CONDITION, clause):
        # The reply is about whom it names, or else about a charge against its speaker.
        named = _spoken_of(clause)
        others = [t for t in threads if speaker not in t.authors or _subject(t) in named[-1:]]
        others.sort(
            key=lambda t: [_subject(t) not in each for each in (named[-1:], named, [speaker])]
        )
        if thread := next((t for t in others if _is_disputed_by(clause, t, turn)), None):
            yield from linker.reply(thread, span, Voice.CHALLENGES, restates=False)


def _spoken_of(clause: Clause) -> list[str | None]:
    """Who is named before the words of dispute, or else after them, and is not just addressed."""
    dispute = DISPUTE.pattern.search(clause.plain)
    before = clause.named[: clause.plain.count(NAME, 0, dispute.start())] if dispute else []
    spoken_to = {name for _, name in addresses(clause)}
    return [name for name in before or clause.named if name not in spoken_to]


def _quotes(clause: Clause, thread: Thread, turn: int) -> bool:
    """Two words are enough while the claim is fresh. Later they may be anyone's catchphrase."""
    for _, (start, end) in clause.quoted if QUOTATION in clause.words else []:
        words = rough_words(clause.message.text[start:end])
        for flag in _flags(thread):
            is_fresh = turn - flag.turn.number <= _FRESH and _word_pairs(words)
            is_distinct = flag is thread.latest_flag and len(words) >= _SHORTEST_QUOTATION
            if (is_fresh or is_distinct) and " ".join(words) in " ".join(rough_words(flag.quote)):
                return True
    return False


def _cites(clause: Clause, thread: Thread) -> bool:
    """As in "her remark about Oren dragging his feet", which takes up a claim's own words."""
    if not holds(_REMARK, clause) or _subject(thread) not in clause.named:
        return False
    names = {word for name in clause.message.names.everyone for word in rough_words(name)}
    pairs = {pair for pair in _word_pairs(clause.word_list) if names.isdisjoint(pair)}
    return any(pairs & _word_pairs(rough_words(flag.quote)) for flag in _flags(thread))


def _flags(thread: Thread) -> list[Claim]:
    latest = [*thread.family.members[-_WORDINGS:], thread.latest_flag]
    return [claim for claim in latest if claim and claim.is_flag]


def _word_pairs(words: list[str]) -> set[tuple[str, str]]:
    """Neighbouring words that both carry meaning."""
    return {pair for pair in pairwise(words) if all(map(_carries_meaning, pair))}


def _carries_meaning(word: str) -> bool:
    return len(word) > 3 and word not in _EMPTY


def _is_conceded_by(clause: Clause, thread: Thread) -> bool:
    """On its topic, or a bare "my mistake" after it was challenged."""
    is_bare = len(clause.words) <= _BARE and (not clause.named or _subject(thread) in clause.named)
    is_on_topic = any(_shares_topic(each, thread) for each in clause.sentence.clauses)
    return is_on_topic or (is_bare and thread.challenged)


def _is_disputed_by(clause: Clause, thread: Thread, turn: int) -> bool:
    concerned = {clause.message.speaker, *clause.sentence.named}
    beside = clause.sentence.clauses[max(0, clause.index - 1) : clause.index + 2]
    is_on_topic = any(_shares_topic(each, thread) for each in beside)
    is_retort = (
        len(clause.sentence.words) <= _BARE and turn - thread.family.members[-1].turn.number <= 1
    )
    is_concerned = not concerned.isdisjoint([_subject(thread), *thread.authors])
    return (is_on_topic and is_concerned) or (is_retort and (is_concerned or not clause.named))


def _subject(thread: Thread) -> str | None:
    return getattr(thread.proposition, "subject", None)


def _shares_topic(clause: Clause, thread: Thread) -> bool:
    if (kind := thread.kind) is None:
        return False
    if kind.topic:
        return not kind.topic.isdisjoint(clause.words)
    return kind.cues is not None and bool(clause.cued(kind.cue_bits))
