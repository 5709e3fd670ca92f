"""The verbs and the constructions by which a look outside the conversation is reported."""

from typing import Literal

from explorer.claims.language.phrases import Phrase, any_of, cues_of
from explorer.claims.rules.tools import vocabulary as words
from explorer.claims.rules.tools.verbs import BY_PAST
from explorer.claims.rules.tools.vocabulary import (
    A_SOURCE,
    ADVERBS,
    CITING,
    FINDINGS,
    HAS_BEEN,
    I_HAVE,
    SET_DOWN,
    SHOWS,
    YIELDS,
)

# "gather" is a look that is only implied, or that names no source.
LookVerb = Literal["open", "search", "review", "verify", "test", "gather"]

# Each verb's past, participle, noun and plain form.
_VERBS: dict[LookVerb, tuple[str, str, str, str]] = {
    "open": (
        "accessed visited opened browsed navigated followed downloaded fetched scraped watched"
        " rewatched viewed listened transcribed loaded parsed clicked observed replayed"
        " zoomed",
        "accessing visiting opening browsing navigating following downloading watching listening"
        " scraping parsing transcribing loading",
        "transcription viewing observation observations",
        "access visit open browse download watch listen transcribe",
    ),
    "search": (
        "searched queried located retrieved extracted gathered obtained collected researched"
        " pulled sourced googled grepped contacted tracked",
        "searching querying retrieving extracting researching gathering",
        "search searches research lookup digging findings",
        "find track locate retrieve extract gather obtain collect pull",
    ),
    "review": (
        "reviewed read examined inspected analyzed analysed consulted found looked scanned studied"
        " explored skimmed played went gone dug",
        "reviewing reading examining inspecting analyzing analysing consulting looking going",
        "review look inspection examination analysis investigation",
        "examine inspect consult review",
    ),
    "verify": (
        "verified confirmed validated checked rechecked referenced corroborated authenticated"
        " traced",
        "verifying validating checking rechecking referencing",
        "verification validation check checks",
        "verify confirm",
    ),
    "test": ("tested retested reproduced benchmarked", "testing", "", ""),
}
VERB_OF = {word: verb for verb, forms in _VERBS.items() for word in " ".join(forms).split()}
LOOKED, _DOING, _NOUN, _DO = (any_of(" ".join(each)) for each in zip(*_VERBS.values(), strict=True))
_GATHERED = any_of("retrieved extracted obtained gathered collected scraped sourced transcribed")
_HANDED_OVER = any_of("provided supplied shared")  # So the look was another's.
VOUCHED = any_of("verified confirmed validated corroborated")
_CHECKED = f"({VOUCHED} | (double|cross) (checked|referenced))"
_NO_LOOK = f"({any_of(frozenset(BY_PAST))}|{words.NO_DEED})"
_BRINGS = f"""{ADVERBS}*
    ({SHOWS}|{YIELDS}|(turned|came) up|(point|points) to|led|found|given|provided|has identified)"""

OWN = Phrase(
    f"""{I_HAVE} ((verb: {LOOKED}) !(ahead)
      | (conducted|performed|did|done|ran|completed|had|took|taken)
        ..3 (verb: {_NOUN}))
    | (i|we) ((was|were|have been) able|managed) to (verb: {_DO})
    | ^ {ADVERBS}* (verb: {LOOKED}) (the|its|all|each|both|through|for)
    | ^ (..1 and)? (verb: verified|tested) ($|with|by|using|locally|manually|against|via)"""
)
OWN_TOO = Phrase(f"{I_HAVE} ..7 and {ADVERBS}* (verb: {LOOKED})")
# Any deed at all that is said to have drawn on a source.
_DRAWS_ON = Phrase(
    f"""{I_HAVE} !({_NO_LOOK}) (-ed|took|taken|got|saw|seen)
      !(..3 (need|query|script|code|function|plan|way|method|how|error|traceback)) ..7
      ((from|using|via|against) ..3 {A_SOURCE} | on ..2 {any_of(words.SITES)})
    | {I_HAVE} used ..2 {A_SOURCE}
    | ^ using ..2 {A_SOURCE} ..2 , {I_HAVE} !({_NO_LOOK}) -ed"""
)
IN_PASSING = Phrase(
    f"""^ ..1 (after|upon|having|from|by) {ADVERBS}* (verb: {_DOING}|{LOOKED})
    | {I_HAVE} (-ed|confirm) ..9 (after|by) {ADVERBS}* (verb: {_DOING})
    | ^ {ADVERBS}* (verb: {_DOING}) ..9 (, (i|we|the|there|it) | {SHOWS})
    | (after|upon|based on|following|through) !(..1 {_HANDED_OVER} | ..2 's findings)
      ..4 (verb: {_NOUN}) !(..1 {_HANDED_OVER})
    | (given|based on|from|is|are) (the|this|these|our) ..1 {ADVERBS}* (verb: {_GATHERED})"""
)
_PASSIVE = Phrase(
    f"""({HAS_BEEN} | (was|were) {ADVERBS}*) (verb: {LOOKED})
    | (is|are) {ADVERBS}* (verb: {VOUCHED})
    | (verb: {_GATHERED}|{VOUCHED}) (from|against|based on|via)
    | (was|were|been) (identified|compiled|taken|established|determined) {ADVERBS}*
      (from|through|via)
    | (verb: verification|validation|search|research)
      (((against|of) ..3)? (is|was|has been))? (complete|completed|successful|done)"""
)
CREDITS = Phrase(
    f"""({CITING}|^ based on|^ from (the|my|our)) ..7 {A_SOURCE}
    | {CITING} (my|our) (verb: {_NOUN})
    | (the|its|our|their|his|her|multiple|several|both) ..3 {A_SOURCE}
      ('s ..2|(on|of|for|from) ..3|..1) {ADVERBS}* {SHOWS} !(a|an|each|every|most|-s)
    | ({any_of(words.BRANDS)}|our system) ({SHOWS}|mention|list) !(each|every|most)
    | (my|our|the|a|this) ..2 (verb: {_NOUN}) (results | steps | process | (of|from|on|for) ..5)?
      (has|have)? {_BRINGS}
    | ^ ..1 (verb: {_NOUN}) results? {_BRINGS} !($)
    | (findings|results) (from|of) (my|our) ..1 (verb: {_NOUN})
    | ^ (verb: search) results $
    | here (is|'s|are) !(..3 (script|code|function|plan|steps|how|approach|need|needed))
      (the ..1 (verb: text|contents|excerpt|passage))? ..9 ..9
      from ..4 {A_SOURCE}"""
)
# These tell what a source holds or lacks, which is a look only if there is no other way to know.
IMPLIES = Phrase(
    f"""(is|are|was|were) {ADVERBS}* ({SET_DOWN} as ..5 (on|in|by) | {VOUCHED} by) ..4 {A_SOURCE}
    | (matches|match|(aligns|align|agrees) with) the ..2 {A_SOURCE}
    | ^ the ..1 {A_SOURCE} (contains|includes|has) the following
    | ^ in the ..1 {any_of(words.MEDIA | words.PUBLICATIONS)} ,
    | the ..3 {A_SOURCE} (does|do) not ..1 (list|mention|show|state|specify|name)
    | no (mention|sign|trace) of ..6 (on|in) the ..2 {A_SOURCE}"""
)
# A check that is told by its outcome.
BEARS_OUT = Phrase(
    f"""(check|checks|checked) out ($|,|against|with)
    | (i|we) can ..1 confirm that ..4 {FINDINGS} (is|are) ..1 (correct|accurate)
    | {A_SOURCE} {ADVERBS}* (agree|agrees|concur|concurs|match|matches) ($|,|on|with)"""
)
# Only a run can show any of these.
WORKS = Phrase(
    """(fix|patch|change|changes|everything) now? (works|worked|(is|are) now? working)
      !(by|because|like|as follows|the same|only|when|if|without|with (no|zero))
    | (error|crash|exception|bug|warning) (no longer (occurs|appears|happens)|is now? gone)
    | ^ it now? works (now|correctly|as expected)? $
    | testing (shows|showed|confirms|confirmed|(was|is|has been) successful)"""
)
ABOUT_TO = Phrase(
    f"""((i|we) will|let (me|us|'s)) (now|start by|begin by|proceed (to|with))* {ADVERBS}*
      (({_DO}|{_DOING}|check|review) ..8 ({A_SOURCE}|data) | look ..2 up
      | search | retrieve)"""
)
# The last of several deeds, or a bare status. Elsewhere the word is as often a wish or a doubt.
VOUCHES = Phrase(
    f"""(is|are|was|were|{HAS_BEEN}) {ADVERBS}* -ed (, -ed)* ..3 ,? and {ADVERBS}* {_CHECKED}
    | ^ {ADVERBS}* {_CHECKED} $"""
)
FIRST_PERSON = (OWN, OWN_TOO, _DRAWS_ON)
FORMS = (*FIRST_PERSON, IN_PASSING, _PASSIVE, CREDITS, IMPLIES, BEARS_OUT, WORKS)
TELLING = cues_of(*FORMS, ABOUT_TO)
