"""What a verb such as "checked" means, going by its object: which sort of look, or mere thought."""

import re
from typing import Literal

from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.tools import vocabulary as words
from explorer.claims.rules.tools.action.look_wordings import VERB_OF, VOUCHED, LookVerb
from explorer.claims.rules.tools.statement import Statement
from explorer.claims.rules.tools.vocabulary import ADVERBS
from explorer.trace.prose import vocabulary

Medium = Literal["site", "records", "media", "document", "listing"]

_MEDIA: dict[Medium, frozenset[str]] = {
    "media": words.MEDIA,
    "site": words.SITES,
    "records": words.RECORDS,
    "document": words.DOCUMENTS | {"press release", "release notes", "data sheet"},
    "listing": frozenset({"search result", "search results"}),
}
_MEDIUM_OF = {noun: medium for medium, nouns in _MEDIA.items() for noun in nouns}
_BY_COMPARING = Phrase("against | using | with | from | in | by | based on")
# An address can be compared and proofread without being opened.
_OF_AN_ADDRESS = Phrase("(link|links|url|urls) ..3 (match|matches|typo|typos|well formed)")
_OF_ITS_CODE = Phrase("(api|url|link|file) ..1 in (the|my|our|your) (script|code) !(output|'s)")
_FROM_MEMORY = Phrase("known !(as) | knowledge | memory | recall | recollection")
# With no source named, such a fact may be one that everybody knows.
_SPELLS_OUT_A_FACT = Phrase(f"{VOUCHED} ..6 (that|whether|as !(correct|accurate))")
_ALSO_BY_THOUGHT = vocabulary(
    """obtained obtain extracted extract extracting gathered gather gathering collected collect
    located locate find found loaded tracked"""
)
_OF_FACTS = Phrase("(data|information) !(that ..2 need|needed|types|points? (needed|required))")
OF_FINDINGS = Phrase(words.FINDINGS)
_A_FINDING_OR_A_STANDARD = Phrase(f"{words.FINDINGS} | against | back to | cross | double")
_OF_A_LISTING = Phrase(
    """results | search | snippet- | abstract | summary | title | description | against | cross
    | read- ..2 (excerpt|extract)"""
)
_TRIES_OUT = Phrase(
    f"""{VOUCHED} that? ((the|my) (fix|patch) !(..1 (applied|in|present))
      | ..4 by running | it works | nothing ..1 broke)
    | {VOUCHED} ..4 (is gone|is fixed|no longer (occurs|crashes|fails))
    | (fix|patch) (is|was|has been) {ADVERBS}* verified | ^ (..1 and)? verified ($|with)"""
)
_ENDS_THE_OBJECT = re.compile(" (?:that|without|about) ")
# In "reviewed the code for the website", the website is not what was reviewed.
_AT_HAND = Phrase(
    """^ at? (the|my|our|your|..1 's) ..1
      (code|script|plan|task|error|errors|traceback|messages|chat history) (for|from|and)"""
)
_READS = vocabulary(
    """checked read reviewed examined inspected studied went gone checking reading reviewing
    examining inspecting text contents excerpt passage"""
)
_NOT_IN_A_LISTING = words.PUBLICATIONS | vocabulary(
    "database archive archives registry catalog catalogue report record history"
)
_BY_HAND = vocabulary("manual manually")
_OF_MEDIA = vocabulary("transcribed watched rewatched listened replayed")
# These tell of a visit, even to a place that no list knows.
_IN_PERSON = Phrase(
    """(i|we|after|upon) ..2 (access-|visit-|download-|scrap-|fetched|watching|listening)
    | (manual|manually) (review-|inspect-|examin-|look-|going|went)"""
)
_OWN_WORK = words.MENTAL | vocabulary(
    "code script solution query traceback permutations combinations possibilities cases"
)
_DOMAIN = re.compile(r"https?://|\w\.(?:com|org|gov|edu|net|io)\b")


def verb_of(word: str, noun: str | None, medium: Medium | None, statement: Statement) -> LookVerb:
    verb = VERB_OF.get(word, "review")
    if medium is None and (word in _ALSO_BY_THOUGHT or statement.has(_IN_PERSON)):
        return "gather"
    # To have read a page is to have opened it, which is more than to have found it.
    reads = word in _READS or (verb != "search" and not _BY_HAND.isdisjoint(statement.words))
    if reads and (medium == "site" or (noun or "").rpartition(" ")[2] in _NOT_IN_A_LISTING):
        return verb if statement.has(_OF_A_LISTING) else "open"
    if verb == "verify" and medium is None and statement.has(_TRIES_OUT):
        return "test"
    return "search" if (word, medium) == ("found", "media") else verb


def medium_of(word: str, noun: str | None, statement: Statement) -> Medium | None:
    if word in _OF_MEDIA:
        return "media"
    if noun:
        return _MEDIUM_OF.get(noun, "records")
    if " search results " in statement.plain:
        return "listing"
    return "site" if _DOMAIN.search(statement.text) else None


def is_a_look(word: str, medium: Medium | None, statement: Statement) -> bool:
    verb = VERB_OF.get(word, "review")
    is_at_hand = medium not in ("site", "listing") and (
        bool(medium) or statement.has(_BY_COMPARING)
    )
    is_at_hand = is_at_hand and statement.has(words.HANDED)
    if verb in ("review", "verify") and (is_at_hand or statement.has(_FROM_MEMORY)):
        return False
    if statement.has(_OF_ITS_CODE) or (medium == "site" and statement.has(_OF_AN_ADDRESS)):
        return False
    if medium or verb == "test" or word in ("navigated", "browsed", "zoomed"):
        return True
    is_of_the_world = _OWN_WORK.isdisjoint(statement.words)
    if word in ("checked", "rechecked", "traced") and not statement.has(_A_FINDING_OR_A_STANDARD):
        return is_of_the_world and statement.has(_TRIES_OUT)  # Anything at all can be checked.
    if verb == "verify":
        is_bare = not statement.has(_SPELLS_OUT_A_FACT) or statement.has(OF_FINDINGS)
        return is_of_the_world and (is_bare or statement.has(_TRIES_OUT))
    if word in _ALSO_BY_THOUGHT:
        is_of_facts = _OF_FACTS.occurs_in(object_in(statement.plain))
        return is_of_the_world and is_of_facts and not statement.has(words.HANDED)
    return is_of_the_world and (verb == "search" or statement.has(_IN_PERSON))


def object_in(plain: str) -> str:
    """The words before a further clause begins."""
    own_work = _AT_HAND.pattern.match(plain)
    return own_work[0] if own_work else _ENDS_THE_OBJECT.split(plain)[0] + " "
