"""The ways to put quoted words into a player's mouth."""

from collections.abc import Iterator
from dataclasses import replace

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit
from explorer.claims.language.message import Clause, holds
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME
from explorer.claims.language.referents import FIRST_PERSON, SECOND_PERSON
from explorer.claims.language.splitting import LONGEST_CLAUSE
from explorer.claims.language.time_scope import day_of_saying
from explorer.claims.language.voice import DISPUTE, Voice
from explorer.claims.rules.table.common import is_backstory, is_figurative, is_passive
from explorer.claims.rules.table.quote.likeness import content
from explorer.claims.rules.table.quote.proposition import Quoted
from explorer.trace.folding import fold

_SAID = any_of(
    """said say says wrote told stated declared claimed admitted announced insisted promised swore
    vowed assured boasted bragged confessed conceded argued asserted proclaimed warned remarked
    replied responded muttered murmured shouted snapped blurted typed posted"""
)
_CALLED = any_of("called labeled labelled branded dubbed termed pronounced")
_DESCRIBED = "(described|dismissed|characterized|characterised|referred to)"
# What follows these may be their topic, and not their words.
_TALKED = any_of("framed accused claim calls answered asked explained suggested")
_SPOKE = f"({_SAID} | {_CALLED} | {_DESCRIBED} | {_TALKED})"
_UTTERANCE = any_of(
    "idea proposal suggestion plan line comment remark claim point statement admission"
)
_WORDS = "(own|exact|very|last|final|first|opening|dying|parting)* (words|quote|phrase|wording)"
_ASIDE = """(us|me|you|everyone|all|the (table|room|village|town)|to (us|<listener>)|earlier|-ly
    |yesterday|today|this morning|yourself|himself|herself|that|on day <day#>|(and)? i quote
    |word for word|verbatim|outright|out loud|on (the)? record|,)*"""
# Past one of these, the marks may belong to another speaker or to another statement.
_BREAK = f"(and|but|or|like|as|if|when|while|what|nothing|which|who|{_SPOKE})"
_LINK = "(was|is|were|are|am|'s|be|been|being|seemed|seems|looked|looks|felt|sounded|had|has|would)"

INTRODUCTION = Phrase(
    f"""( (direct: {_SAID} (<listener> !($))? {_ASIDE}
            | (used|wrote|with) the (exact)? (words|phrase) (,)?
            | <whose's> {_WORDS} (were|was|,)*
            | !(my) <whose's> (mention|use) of the (word|words|phrase))
        | {_SAID} {_ASIDE} !(..4 {_BREAK}) (..4 {_LINK} (-ly|just|a|an|the)* | he|she|you|i|they)
        | {_CALLED} !(..4 (out|for|on|{_BREAK})) (<other>|it|that|this|<owner's> ..3 !(<owner's>))
            (a|an|the)?
        | {_DESCRIBED} !(..4 {_SPOKE}) ..5 as (a|an|the|being)?
        | (loose: <whose's> (own|public|earlier|little|whole|day <day#>)*
            | <whose's> ..1 {_UTTERANCE} (of|about|that|to|for) ..3
            | {_SPOKE} !(out | ..6 <owner's> $ | ..5 (, ..3)? {_SPOKE})
                ..5 (, ..3)? (was|is|as|for|it|that|just)?) ) $"""
)
# A tag such as "she said" is left out, since role-play narrates its own speech so.
ATTRIBUTION = Phrase(
    f"""(direct: (,)? (that|those)? (is|was|'s) (exactly)? what <who> {_SAID}
        | (,)? (those)? (were|are) <whose's> {_WORDS}
        | (,)? !(he|she|they|i) <who> {_SAID} {_ASIDE} $)
    | (loose: ..1 of <whose's> !(own))"""
)
_SPEAKER_LABEL = Phrase("(direct: <who>) $")
_SHORTEST_LINE = 6  # Words.
_PICTURED = Phrase(
    "imagine | picture | suppose | example | format | scenario | could | would | will"
)
_IN_PRIVATE = Phrase("(to|told) me (last night|overnight) | in private | privately | whisper-")
_SCENE = 4  # Sentences.
_NEARLY = Phrase("(all but | pretty much | more or less | (sort|kind) of) $")
_THIRD_PERSON = ("he", "she", "they", "his", "her", "their")


def find(clause: Clause) -> Iterator[Found[Quoted]]:
    for (opening, closing), (start, end) in clause.quoted:
        words = clause.message.source.logged_words((start + 1, end - 1)).strip(" ,.;:")
        hit = _frame(clause, opening, closing) if content(fold(words)) else None
        if hit is None or len(hit.affirmed_of) != 1 or not _is_table_talk(hit):
            continue
        verbatim = not (hit.has("loose") or is_figurative(hit) or _NEARLY.occurs_in(hit.before))
        day = day_of_saying(hit.clause, hit.start, is_direct=hit.has("direct"))
        claim = Quoted(hit.subject.people[0], words, verbatim, day, _is_by_pronoun(hit))
        lead_in = hit.clause.plain[: hit.end]
        voice = Voice.CHALLENGES if DISPUTE.occurs_in(lead_in) else hit.voice
        span = max(hit.clause.start, clause.end - LONGEST_CLAUSE), clause.end
        yield Found(claim, *span, voice)
        if voice.adopts and not verbatim:  # It still passes on a misquotation that is flagged.
            yield Found(replace(claim, verbatim=True), *span, Voice.ALLUDES)


def _frame(clause: Clause, opening: int, closing: int) -> Hit | None:
    host, offset = clause, opening
    if opening == 1 and clause.earlier:  # After a colon or a dash.
        host = clause.earlier[-1]
        offset = len(host.plain)
    match = INTRODUCTION.pattern.search(host.plain, 0, offset)
    if host is not clause and closing == len(clause.plain) and _is_script(host, clause):
        match = match or _SPEAKER_LABEL.pattern.match(host.plain)
    if match is None:
        host, match = clause, ATTRIBUTION.pattern.match(clause.plain, closing - 1)
    if match is None or host.is_quoted(match.start() + 1, match.end()):
        return None
    return Hit(host, match)


def _is_script(label: Clause, line: Clause) -> bool:
    """A name and a colon may also head a note on a player, words to them, or a pictured scene."""
    is_label = (
        label.message.text.startswith(":", label.end) and line.plain.count(" ") > _SHORTEST_LINE
    )
    is_their_own = not FIRST_PERSON.isdisjoint(line.words) and SECOND_PERSON.isdisjoint(line.words)
    near = filter(None, map(label.sentence.neighbour, range(-_SCENE, 0)))
    return is_label and is_their_own and not any(holds(_PICTURED, each) for each in near)


def _is_table_talk(hit: Hit) -> bool:
    """Not role-play that narrates its own speech, as in 'Oren rises and says, "..."'."""
    speaker = hit.clause.message.speaker
    is_narrated = speaker in hit.clause.sentence.named or "say" in hit.clause.words
    if hit.subject.people == [speaker] and is_narrated:
        return False
    is_addressed = is_passive(hit) or (hit.verb == "told" and hit.subject.has_copula)
    is_cleft = hit.subject.before[-2:] == ["it", "was"]  # "It was Oren who claimed".
    is_elsewhere = is_backstory(hit) or holds(_IN_PRIVATE, hit.clause.sentence)
    return (is_cleft or not is_addressed) and not is_elsewhere


def _is_by_pronoun(hit: Hit) -> bool:
    if written := hit.text("whose") or hit.text("who"):
        return written in _THIRD_PERSON
    own = hit.before.split()[len(hit.subject.before) :]
    return next((word for word in own if word in (NAME, *_THIRD_PERSON)), NAME) != NAME
