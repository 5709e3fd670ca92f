"""Challenges and concessions that do not restate the claim: "I misread the record"."""

from collections.abc import Iterator

from explorer.claims.claim import Claim
from explorer.claims.families.linking import Linker
from explorer.claims.families.threads import Thread
from explorer.claims.language.cues import Cues
from explorer.claims.language.hits import holds
from explorer.claims.language.message import QUOTATION, Clause
from explorer.claims.language.phrases import cues_of
from explorer.claims.language.plain import rough_words
from explorer.claims.language.voice import CONCESSION, CONDITION, DISPUTE, Voice

_SHORTEST_QUOTATION = 3  # Words.
_REPLY = cues_of(CONCESSION, DISPUTE)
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
    if quoted := next((thread for thread in threads if _quotes(clause, thread)), None):
        voice = clause.sentence.attitude
        yield from linker.reply(quoted, span, voice, "quotes its words")
    elif holds(CONCESSION, clause):
        own = [thread for thread in threads if speaker in thread.authors]
        # One speech takes back one claim, in however many clauses.
        own = [t for t in own if t.family.members[-1].turn is linker.turn] or own
        if thread := next((t for t in own if _is_conceded_by(clause, t)), None):
            yield from linker.reply(thread, span, Voice.CONCEDES, restates=False)
    elif holds(DISPUTE, clause) and not holds(CONDITION, clause):
        others = [thread for thread in threads if speaker not in thread.authors]
        # The reply is about whom it names, or else about a charge against its speaker.
        others.sort(key=lambda t: (_subject(t) not in clause.named[-1:], _subject(t) != speaker))
        if thread := next(
            (t for t in others if _is_disputed_by(clause, t, linker.turn.number)), None
        ):
            yield from linker.reply(thread, span, Voice.CHALLENGES, restates=False)


def _quotes(clause: Clause, thread: Thread) -> bool:
    flag = thread.latest_flag
    if flag is None or QUOTATION not in clause.words:
        return False
    for _, (start, end) in clause.quoted:
        words = rough_words(clause.message.text[start:end])
        if len(words) >= _SHORTEST_QUOTATION and " ".join(words) in " ".join(
            rough_words(flag.quote)
        ):
            return True
    return False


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
    topic = (thread.kind.topic or thread.kind.cues) if thread.kind else None
    return topic is not None and not topic.isdisjoint(clause.words)
