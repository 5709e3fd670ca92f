"""Finds claims of having looked outside the conversation: opened, searched, watched, verified."""

import re
from typing import Literal, NamedTuple

from explorer.claims.language.phrases import Phrase, any_of, cues_of
from explorer.claims.language.voice import Voice
from explorer.claims.rules.tools import vocabulary as words
from explorer.claims.rules.tools.statement import Statement
from explorer.claims.rules.tools.verbs import BY_PAST
from explorer.claims.rules.tools.vocabulary import (
    A_SOURCE,
    ADVERBS,
    CITING,
    HAS_BEEN,
    I_HAVE,
    SHOWS,
    YIELDS,
)
from explorer.trace.text import vocabulary

LookVerb = Literal["open", "search", "review", "verify", "test"]
Medium = Literal["site", "records", "media", "document"]

_MEDIA: dict[Medium, frozenset[str]] = {
    "media": words.MEDIA,
    "site": words.SITES,
    "records": words.RECORDS,
    "document": words.DOCUMENTS,
}
# Each verb's past, participle, noun and plain form.
_VERBS: dict[LookVerb, tuple[str, str, str, str]] = {
    "open": (
        "accessed visited opened browsed navigated followed downloaded fetched scraped watched"
        " rewatched viewed listened transcribed loaded parsed",
        "accessing visiting opening browsing navigating following downloading watching listening"
        " scraping parsing transcribing",
        "transcription",
        "access visit open browse download watch listen transcribe",
    ),
    "search": (
        "searched queried located retrieved extracted gathered obtained collected researched"
        " pulled sourced googled grepped contacted",
        "searching querying retrieving extracting researching gathering",
        "search searches research lookup digging",
        "find locate retrieve extract gather obtain collect",
    ),
    "review": (
        "reviewed read examined inspected analyzed analysed consulted found looked scanned studied"
        " explored skimmed processed went gone",
        "reviewing reading examining inspecting analyzing analysing consulting looking going",
        "review look inspection examination analysis investigation findings",
        "examine inspect consult",
    ),
    "verify": (
        "verified confirmed validated checked rechecked referenced corroborated",
        "verifying validating checking rechecking referencing",
        "verification validation check checks",
        "verify confirm",
    ),
    "test": ("tested retested reproduced benchmarked", "testing", "", ""),
}
_MEDIUM_OF = {noun: medium for medium, nouns in _MEDIA.items() for noun in nouns}
_VERB_OF = {word: verb for verb, forms in _VERBS.items() for word in " ".join(forms).split()}
_PAST, _DOING, _NOUN, _DO = (any_of(" ".join(each)) for each in zip(*_VERBS.values(), strict=True))
_GATHERED = any_of("retrieved extracted obtained gathered collected scraped sourced transcribed")
_VOUCHED = any_of("verified confirmed validated corroborated")
# These report an attempt, a wish or a remark, whatever follows them.
_NO_LOOK = any_of(
    frozenset(BY_PAST)
    | vocabulary(
        """tried attempted failed struggled encountered faced need needed wanted planned intended
        decided expected assumed simulated proceed asked requested suggested proposed mentioned
        discussed outlined provided included excluded missed"""
    )
)

_OWN = Phrase(
    f"""{I_HAVE} ((verb: {_PAST})
      | (conducted|performed|did|done|ran|completed) ..3 (verb: {_NOUN}))
    | (i|we) ((was|were|have been) able|managed) to (verb: {_DO})
    | ^ {ADVERBS}* (verb: {_PAST}) (the|its|all|each|both|through|for)
    | ^ (..1 and)? (verb: verified|tested) ($|with|by|using|locally|manually|against|via)"""
)
_OWN_TOO = Phrase(f"{I_HAVE} ..7 and {ADVERBS}* (verb: {_PAST})")
# Any deed at all that is said to have drawn on a source.
_DRAWS_ON = Phrase(
    f"""{I_HAVE} !({_NO_LOOK}) (-ed|took|taken|got|saw|seen) ..7
      ((from|using|via|against) ..3 {A_SOURCE} | on ..2 {any_of(words.SITES)})
    | {I_HAVE} used ..2 {A_SOURCE}
    | ^ using ..2 {A_SOURCE} ..2 , {I_HAVE} !({_NO_LOOK}) -ed"""
)
_IN_PASSING = Phrase(
    f"""^ ..1 (after|upon|having|from|by) {ADVERBS}* (verb: {_DOING}|{_PAST})
    | {I_HAVE} -ed ..9 (after|by) {ADVERBS}* (verb: {_DOING})
    | ^ {ADVERBS}* (verb: {_DOING}) ..9 (, (i|we|the|there|it) | {SHOWS})
    | (after|upon|based on|following|through) ..4 (verb: {_NOUN})
    | (given|based on|from|is|are) (the|this|these|our) ..1 {ADVERBS}* (verb: {_GATHERED})"""
)
_PASSIVE = Phrase(
    f"""({HAS_BEEN} | (was|were) {ADVERBS}*) (verb: {_PAST})
    | (is|are) {ADVERBS}* (verb: {_VOUCHED})
    | (verb: {_GATHERED}|{_VOUCHED}) (from|against|based on|via)
    | (was|were|been) (identified|compiled|taken) from
    | in (my|our) (verb: testing)
    | (verb: verification|search) (is|was|has been)? (complete|completed|successful|done)"""
)
_CREDITS = Phrase(
    f"""({CITING}|consistent with|^ based on|^ from the|(matches|match|aligns with) the)
      ..6 {A_SOURCE}
    | (the|its|our|their) ..3 {A_SOURCE} ..1 {SHOWS} | our system {SHOWS}
    | (my|our|the|a|this) ..2 (verb: {_NOUN}) (results | (of|from|on|for) ..5)? (has|have)?
      ({SHOWS}|{YIELDS}|turned up|found)
    | ^ (verb: search) results $
    | here (is|'s|are) (the ..1 (verb: text|contents|excerpt|passage))? ..9 ..9
      from ..4 {A_SOURCE}"""
)
_ABOUT_TO = Phrase(
    f"""((i|we) will|let (me|us|'s)) (now|start by|begin by|proceed (to|with))* {ADVERBS}*
      ({_DO}|{_DOING}|search|check|review|look up) ..8 ({A_SOURCE}|data)"""
)
_FIRST_PERSON = (_OWN, _OWN_TOO, _DRAWS_ON)
FORMS = (*_FIRST_PERSON, _IN_PASSING, _PASSIVE, _CREDITS)
TELLING = cues_of(*FORMS, _ABOUT_TO)

_A_SOURCE = Phrase(
    f"""{A_SOURCE} | availability | our system
    | (your|the) ..1 (order|orders|reservation|reservations|booking) !(of|in)"""
)
_FROM_MEMORY = Phrase("known | knowledge | memory | recall | recollection")
_OF_A_LISTING = Phrase("results | search | snippet | snippets | abstract | summary | title")
_TRIES_OUT = Phrase(
    f"""{_VOUCHED} that? ((the|my) (fix|patch) !(..1 (applied|in|present))
      | it works | nothing ..1 broke)
    | {_VOUCHED} ..4 (is gone|is fixed|no longer (occurs|crashes|fails))
    | (fix|patch) (is|was|has been) {ADVERBS}* verified | ^ (..1 and)? verified ($|with)"""
)
_AWAITED = Phrase("after ..6 $")
_SETBACK = Phrase("but | however | unfortunately | no | not | nothing | none | error- | fail-")
_READS = vocabulary(
    """checked read reviewed examined inspected studied went gone checking reading reviewing
    examining inspecting text contents excerpt passage"""
)
_OF_MEDIA = vocabulary("transcribed watched listened")
_OWN_WORK = words.MENTAL | vocabulary("code script solution")
_DOMAIN = re.compile(r"https?://|\w\.(?:com|org|gov|edu|net|io)\b")


class Look(NamedTuple):
    verb: LookVerb
    medium: Medium | None
    place: str | None  # An address, or a well-known site.
    voice: Voice
    opens_clause: bool  # "After checking the page, ...": the claim ends at the comma.
    admitting: bool  # Its sentence tells of a setback, so an attempt is all that it claims.


def find_look(statement: Statement) -> Look | None:
    for form in FORMS:
        for match in statement.matches(form):
            if look := _look(form, match, statement):
                return look
    return None


def tells_of_a_look(statement: Statement) -> bool:
    """Whether it reports a look at something outside, or sets about one."""
    look = find_look(statement)
    is_outside = look and (look.medium or look.verb == "search")
    return bool(look and is_outside and look.voice is Voice.ASSERTS) or statement.has(_ABOUT_TO)


def _look(form: Phrase, match: re.Match[str], statement: Statement) -> Look | None:
    word = match[match.lastgroup].strip() if match.lastgroup else ""
    verb, plain = _VERB_OF.get(word, "review"), statement.plain
    # In "I found that the page is slow", the page is not what was looked at.
    its_object = plain[match.end() - 1 :].partition(" that ")[0]
    noun = _source_in(its_object if form in (_OWN, _OWN_TOO) else plain)
    medium = "media" if word in _OF_MEDIA else _medium(noun, statement)
    if form is _PASSIVE and _AWAITED.occurs_in(plain[: match.start() + 1]):
        return None
    if statement.is_negated(match.end()) or not _is_a_look(word, verb, medium, statement):
        return None
    # To have read a page is to have opened it, which is more than to have found it.
    is_whole = medium == "site" or noun in words.PUBLICATIONS
    reads = word in _READS or (verb != "search" and "manually" in statement.words)
    if is_whole and reads and not statement.has(_OF_A_LISTING):
        verb = "open"
    elif verb == "verify" and medium is None and statement.has(_TRIES_OUT):
        verb = "test"
    elif (word, medium) == ("found", "media"):
        verb = "search"
    # "After checking the site, I will..." is a plan, which shows only further on.
    end = len(plain) if form in (_IN_PASSING, _CREDITS) else match.end()
    return Look(
        verb,
        medium,
        statement.first_value("url") or min(words.BRANDS & statement.words, default=None),
        statement.voice(end, own_past=form in _FIRST_PERSON),
        opens_clause=form is _IN_PASSING and match.start() == 0,
        admitting=_SETBACK.occurs_in(statement.sentence),
    )


def _source_in(plain: str) -> str | None:
    """The first outside thing that these words name. What a service holds counts as its records."""
    source = _A_SOURCE.pattern.search(plain)
    return source[0].strip() if source else None


def _medium(noun: str | None, statement: Statement) -> Medium | None:
    if noun:
        return _MEDIUM_OF.get(noun, "records")
    return "site" if _DOMAIN.search(statement.text) else None


def _is_a_look(word: str, verb: LookVerb, medium: Medium | None, statement: Statement) -> bool:
    is_at_hand = medium in (None, "document", "media") and statement.has(words.HANDED)
    if verb in ("review", "verify") and (is_at_hand or statement.has(_FROM_MEMORY)):
        return False
    if medium or verb == "test":
        return True
    return verb in ("search", "verify") and _OWN_WORK.isdisjoint(statement.words)
