"""What may stand between a subject and its verb: helping verbs, adverbs and asides."""

from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.language.voice import MODALS
from explorer.trace.prose import vocabulary

COPULAS = vocabulary(
    """is was were are am be been being 's seem seems seemed seeming look looks looked sound sounds
    sounded feels felt appear appears appeared stay stays stayed staying remain remains remained
    remaining keep keeps kept keeping become became becoming acting acted acts got gotten getting"""
)
AUXILIARIES = vocabulary("is was were are am have has had having do does did") | MODALS
_ADVERBS = vocabulary(
    """also just still already even now then again too very so quite rather pretty way far much
    more most both all each alone yourself himself herself myself themselves always ever yet only
    somewhat almost indeed once twice first later earlier soon last instead often kinda super bit
    little tad awful near yesterday today hard counter together straight"""
)
DENIALS = vocabulary("not never neither nor hardly scarcely rarely seldom")
_BRIDGES = (
    *(("strikes", "me", "as"), ("strike", "me", "as"), ("struck", "me", "as")),
    *(("comes", "across", "as"), ("come", "across", "as"), ("came", "across", "as")),
    *((verb, "to") for verb in ("seem", "seems", "seemed", "appear", "appears", "continues")),
    *(("kind", "of"), ("sort", "of"), ("a", "bit"), ("a", "little"), ("a", "tad"), ("a", "lot")),
    *(("in", "fact"), ("so", "far"), ("at", "least"), ("last", "round"), ("last", "night")),
)
_BRIDGE_ENDS = {bridge[-1] for bridge in _BRIDGES}
_APPOSITION = Phrase(
    f"""{NAME} (aside: , (our|the|a|an) !(..3 {NAME}) ..3 , | our ..2
        | , who !(..7 {NAME}) ..7 ,) $"""
)
# What may be slipped in between a subject and its verb, and changes neither.
_PARENTHESIS = Phrase(
    """<who> (aside: , (however|though|too|meanwhile|remember|again|notably|interestingly
        |conveniently|at least|for one|in fact|of course|of all people|after all|by contrast
        |on the other hand|for the record
        |(like|unlike|along with|together with) <other+>|yesterday|on day ..1) ,) $"""
)
_NAMED_AFTER_ROLE = Phrase(f"(^|and|but|,) (our|the) ..2 , {NAME} , $")


def skip_modifiers(words: list[str], end: int, crossed: list[str]) -> int:
    while end:
        word = words[end - 1]
        bridge = word in _BRIDGE_ENDS and next(
            (b for b in _BRIDGES if tuple(words[:end][-len(b) :]) == b), None
        )
        if bridge:
            crossed.append("seems" if bridge[-1] in ("as", "to") else word)
            end -= len(bridge)
        elif end > 2 and words[end - 3 : end - 1] == ["on", "day"]:
            end -= 3
        elif end > 2 and words[end - 3 : end - 1] == [NAME, "the"]:  # "Oren the seer voted".
            end -= 2
        elif _is_modifier(word) or words[:end][-2:] == ["you", "two"]:
            crossed.append(word)
            end -= 1
        else:
            break
    return end


def _is_modifier(word: str) -> bool:
    known = word in AUXILIARIES or word in COPULAS or word in _ADVERBS or word in DENIALS
    return known or word.endswith("ly")


def skip_aside(words: list[str], end: int, verb: str) -> int:
    """In "Oren, remember, stalling is costly", Oren is only spoken to."""
    left = joined(words[:end])
    has_comma = left.endswith(", ")
    if has_comma and _NAMED_AFTER_ROLE.occurs_in(left):
        return end - 1
    aside = _PARENTHESIS.pattern.search(left) if has_comma and not verb.endswith("ing") else None
    aside = aside or _APPOSITION.pattern.search(left)
    return end - len(aside["aside"].split()) if aside else end


def joined(words: list[str]) -> str:
    """As a plain form, which phrases can match."""
    return f" {' '.join(words)} "
