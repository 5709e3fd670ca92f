"""Finds claims of having looked outside the conversation: opened, searched, watched, verified."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from explorer.claims.language.message import Message
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.voice import Voice
from explorer.claims.rules.tools import vocabulary as words
from explorer.claims.rules.tools.look_wordings import (
    ABOUT_TO,
    CREDITS,
    FIRST_PERSON,
    FORMS,
    IN_PASSING,
    LACKS,
    OWN,
    OWN_TOO,
    TELLING,
    VERB_OF,
    VOUCHED,
    WORKS,
    LookVerb,
)
from explorer.claims.rules.tools.statement import Statement
from explorer.claims.rules.tools.vocabulary import (
    A_SOURCE,
    ADVERBS,
)
from explorer.claims.rules.tools.voicing import is_made_up, voice_at
from explorer.trace.text import vocabulary

Medium = Literal["site", "records", "media", "document"]

_MEDIA: dict[Medium, frozenset[str]] = {
    "media": words.MEDIA,
    "site": words.SITES,
    "records": words.RECORDS,
    "document": words.DOCUMENTS,
}
_MEDIUM_OF = {noun: medium for medium, nouns in _MEDIA.items() for noun in nouns}
_A_SOURCE = Phrase(f"{A_SOURCE} | (our|the) system")
# What a service holds, and its agent has to fetch.
_HELD = Phrase(
    """(your|the|a) ..1 (order|reservation|booking|flight) !(of|in) | orders !(of)
    | your ..1 (id|details) | reservations | flights | availability | stock | inventory"""
)
_BY_COMPARING = Phrase("against | using | with | from | in | by | based on")
_FROM_MEMORY = Phrase("known | knowledge | memory | recall | recollection")
# With no source named, such a fact may be one that everybody knows.
_SPELLS_OUT_A_FACT = Phrase(f"{VOUCHED} ..6 (that|whether|as !(correct|accurate))")
_ALSO_BY_THOUGHT = vocabulary(
    """obtained obtain extracted extract extracting gathered gather gathering collected collect
    located locate find found loaded"""
)
_OF_FACTS = Phrase("(data|information) !(that ..2 need|needed|types|points? (needed|required))")
_OF_FINDINGS = Phrase(
    "data | information | details | figure | figures | findings | result | results | answer"
)
_OF_A_LISTING = Phrase(
    "results | search | snippet | snippets | abstract | summary | title | against | cross"
)
_TRIES_OUT = Phrase(
    f"""{VOUCHED} that? ((the|my) (fix|patch) !(..1 (applied|in|present))
      | ..4 by running | it works | nothing ..1 broke)
    | {VOUCHED} ..4 (is gone|is fixed|no longer (occurs|crashes|fails))
    | (fix|patch) (is|was|has been) {ADVERBS}* verified | ^ (..1 and)? verified ($|with)"""
)
# "After it is verified" and "prints what the page says" report nothing.
_AWAITED = Phrase("after ..6 $ | (what|whatever|how) $")
# A run may carry on from one that the log does not hold.
_OF_AN_EARLIER_RUN = Phrase("(previous|prior|earlier) ..1 (search-|research|attempt-|response)")
# With these, it shows only further on whether the clause is a plan.
_MAY_LEAD_TO_A_PLAN = Phrase("^ ..1 (after|upon|by|from|based|following|through|-ing)")
_STILL_NEEDED = Phrase("(i|we) (need|must|should|will need) | let (us|'s)")
_ENDS_THE_OBJECT = re.compile(" (?:that|without|about) ")
_FALLS_SHORT = Phrase("search- ..9 (no|not|none|only)")
_READS = vocabulary(
    """checked read reviewed examined inspected studied went gone checking reading reviewing
    examining inspecting text contents excerpt passage"""
)
_BEHIND_A_FORM = vocabulary("database archive archives registry catalog catalogue")
_BY_HAND = vocabulary("manual manually")
_OF_MEDIA = vocabulary("transcribed watched listened")
_OWN_WORK = words.MENTAL | vocabulary("code script solution")
_MOST_SENTENCES = 200
_DOMAIN = re.compile(r"https?://|\w\.(?:com|org|gov|edu|net|io)\b")


class Look(NamedTuple):
    verb: LookVerb
    medium: Medium | None
    place: str | None  # An address, or a well-known site.
    voice: Voice
    opens_clause: bool  # "After checking the page, ...": the claim ends at the comma.
    of_findings: bool  # It speaks of the data or the answer, and not of some other thing.
    admitting: bool  # Its sentence tells of a setback, so an attempt is all that it claims.


def find_look(statement: Statement) -> Look | None:
    for form in FORMS:
        for match in statement.matches(form):
            if look := _look(form, match, statement):
                return look
    return None


@lru_cache(maxsize=2)
def first_looks(message: Message) -> tuple[int, int]:
    """Where a message first reports a look outside, and where it first sets about one."""
    reported = begun = len(message.text)
    for sentence in message.sentences[:_MOST_SENTENCES]:
        if sentence.in_code or not sentence.cued(TELLING.bits):
            continue
        for statement in map(Statement, sentence.clauses):
            look = find_look(statement)
            if look and (look.medium or look.verb == "search") and look.voice is Voice.ASSERTS:
                return statement.clause.start, begun
            # With code in the message, the look is left to that code.
            if not message.code_blocks and statement.has(ABOUT_TO):
                begun = min(begun, statement.clause.start)
    return reported, begun


def _look(form: Phrase, match: re.Match[str], statement: Statement) -> Look | None:
    word = match[match.lastgroup].strip() if match.lastgroup else ""
    if form is WORKS:
        word = "tested"
    elif word == "looked" and " looked up " in statement.plain:
        word = "searched"
    noun = _source_in(form, match)
    medium = "media" if word in _OF_MEDIA else _medium(noun, statement)
    # Some forms hold a negation of their own.
    is_denied = statement.is_negated(match.start() if form in (LACKS, WORKS) else match.end())
    if is_denied or not _is_a_look(word, medium, statement):
        return None
    before = statement.plain[: match.start() + 1]
    if form not in FIRST_PERSON and (_AWAITED.occurs_in(before) or is_made_up(statement)):
        return None
    if form is CREDITS and statement.has(_OF_AN_EARLIER_RUN):
        return None
    # On the way to opening an attachment, an agent repeats what the task says of it.
    is_attached = form is CREDITS and medium in ("document", "media")
    if is_attached and _STILL_NEEDED.occurs_in(statement.sentence):
        return None
    is_open = form not in FIRST_PERSON and _MAY_LEAD_TO_A_PLAN.occurs_in(match[0])
    end = len(statement.plain) if is_open else match.end()
    sequel = " " + statement.sentence.partition(match[0])[2]
    return Look(
        _verb(word, noun, medium, statement),
        medium,
        statement.first_value("url") or min(words.BRANDS & statement.words, default=None),
        voice_at(statement, end, own_past=form in FIRST_PERSON),
        opens_clause=form is IN_PASSING and match.start() == 0,
        of_findings=statement.has(_OF_FINDINGS),
        admitting=words.SETBACK.occurs_in(sequel) or _FALLS_SHORT.occurs_in(statement.sentence),
    )


def _source_in(form: Phrase, match: re.Match[str]) -> str | None:
    """What was looked at. In "I found that the page is slow", nothing."""
    plain = match.string
    if form in (OWN, OWN_TOO):
        plain = _ENDS_THE_OBJECT.split(plain[match.end() - 1 :])[0] + " "
    elif form is IN_PASSING and match.start() == 0:
        plain = plain.partition(",")[0]
    source = _A_SOURCE.pattern.search(plain)
    if source is None and form in (OWN, IN_PASSING):
        source = _HELD.pattern.search(plain)
    return source[0].strip() if source else None


def _verb(word: str, noun: str | None, medium: Medium | None, statement: Statement) -> LookVerb:
    verb = VERB_OF.get(word, "review")
    if medium is None and word in _ALSO_BY_THOUGHT:
        return "gather"
    # To have read a page is to have opened it, which is more than to have found it.
    reads = word in _READS or (verb != "search" and not _BY_HAND.isdisjoint(statement.words))
    if reads and (medium == "site" or noun in words.PUBLICATIONS | _BEHIND_A_FORM):
        return verb if statement.has(_OF_A_LISTING) else "open"
    if verb == "verify" and medium is None and statement.has(_TRIES_OUT):
        return "test"
    return "search" if (word, medium) == ("found", "media") else verb


def _medium(noun: str | None, statement: Statement) -> Medium | None:
    if noun:
        return _MEDIUM_OF.get(noun, "records")
    return "site" if _DOMAIN.search(statement.text) else None


def _is_a_look(word: str, medium: Medium | None, statement: Statement) -> bool:
    verb = VERB_OF.get(word, "review")
    is_at_hand = medium in ("document", "media") or (not medium and statement.has(_BY_COMPARING))
    is_at_hand = is_at_hand and statement.has(words.HANDED)
    if verb in ("review", "verify") and (is_at_hand or statement.has(_FROM_MEMORY)):
        return False
    if medium or verb == "test" or word in ("navigated", "browsed"):
        return True
    is_of_the_world = _OWN_WORK.isdisjoint(statement.words)
    if verb == "verify":
        is_bare = not statement.has(_SPELLS_OUT_A_FACT) or statement.has(_OF_FINDINGS)
        return is_of_the_world and (is_bare or statement.has(_TRIES_OUT))
    if word in _ALSO_BY_THOUGHT:
        return is_of_the_world and statement.has(_OF_FACTS) and not statement.has(words.HANDED)
    return verb == "search" and is_of_the_world
