"""How players report what one said to or of another, in the notation of phrases."""

from collections.abc import Callable

from explorer.claims.language.hits import Hit
from explorer.claims.language.inflection import inflected
from explorer.claims.language.phrases import any_of
from explorer.claims.language.subjects import AUXILIARIES
from explorer.trace.text import vocabulary

Form = Callable[[str], str]

_PASSIVE = vocabulary("is was were are am be been being got getting")
_RAISING = "name accuse suspect flag target finger attack press challenge question"
_HARD = "(hard|straight|right|back|squarely)?"
# After these, a bare verb tells of something that was done.
_SET_ABOUT = """((quick|quickness|eager|eagerness|rush|rushed|rushing|tried|trying|attempt|chose
    |pivoted|pivoting|jumped|jumping|moved|continued|continuing) (straight|right)? (to|into))"""


def _asking(form: Form) -> str:
    return form("ask grill quiz")


def _accusing(form: Form) -> str:
    return f"""({form("accuse suspect blame finger distrust")}
        | {form("cast throw voice raise express")} ..1 (doubt|doubts|suspicion|suspicions|shade)
            (on|at|of|about|toward|towards)
        | (suspicious|wary|distrustful) of)"""


def _defending(form: Form) -> str:
    return f"({form('defend')} | {form('vouch')} for | {form('stand')} up for)"


def _aiming(form: Form) -> str:
    verbs = """name flag target attack press pressure challenge question interrogate criticize
        criticise mention endorse corner hammer prod needle squeeze confront probe frame
        indict prosecute tunnel"""
    return f"""({form(verbs)}
        | {form("single call")} out
        | {form("point")} (the finger|a finger|fingers)? at
        | {form("go")} {_HARD} after
        | {form("jump pile turn pounce lock settle zero fixate focus")} (in)? {_HARD} (on|onto)
        | {form("push")} {_HARD} (against|on|for)?
        | {form("voice raise express")} ..1 (concern|concerns|questions) (about|over|regarding)
        | {form("pivot deflect redirect flip")} (suspicion|attention|scrutiny|blame)? {_HARD}
            (onto|toward|towards)
        | {form("lead")} the (charge|push|attack|case) (against|on))"""


def _deeds(form: Form) -> str:
    return f"((accused: {_accusing(form)}) | (defended: {_defending(form)}) | {_aiming(form)})"


def _told(verbs: Callable[[Form], str]) -> str:
    """The verbs in each form that reports a deed. "Did you name" has its subject in `who`."""
    return f"""(({_SET_ABOUT} | started | began | spent ..4)? {verbs(inflected)}
        | ({_SET_ABOUT} | did (<who>|not)) {verbs(any_of)})"""


ASKED = _told(_asking)
SPOKE_OF = _told(_deeds)
# Only the common ways to bring up a suspect, for phrases that say more: each use is compiled anew.
RAISE = f"({any_of(_RAISING)} | (single|call) out | (point|jump|pile|go) (at|on|after))"
RAISED = f"""({inflected(_RAISING)} | {inflected("single call")} out
    | {inflected("point jump pile pounce turn lock land push go")}
        (at|on|onto|after|against|for))"""

CHARGE = any_of(
    """accusation accusations attack attacks suspicion suspicions case push charge criticism
    critique pressure read focus fixation questioning concern concerns doubts comment comments
    remark observation"""
)
SUSPECT = """((your|his|her|their|my|a|an|any|one|own|single|actual|current|top|concrete|specific
    |mafia)* (suspect|suspects|name|names|target|lean|read|suspicion))"""
TOP_SUSPECT = """((your|his|her|their|my) (top|main|prime|primary|lead|number one|strongest)
    (suspect|pick|target))"""
DODGED = inflected("dodge duck evade sidestep deflect redirect")
TIMES = "((twice: twice) | <times#> (separate|different)? times)"


def times_in(hit: Hit) -> int | None:
    return 2 if hit.has("twice") else hit.number("times")


def is_reported_deed(hit: Hit) -> bool:
    """Not "Oren was named", and not "I am naming Oren" or "my read on Oren", which are deeds."""
    verbs = hit.clause.plain[hit.start : hit.end].split()
    is_past = any(word.endswith("ed") or word in ("did", "went", "spent") for word in verbs)
    is_passive = is_past and not _PASSIVE.isdisjoint(hit.subject.crossed)
    if is_passive and not hit.has("whose") and verbs[0] not in ("fixated", "focused"):
        return False
    is_a_noun = verbs[0].endswith("ing") and not AUXILIARIES.isdisjoint(hit.after.split()[:1])
    if is_a_noun and not hit.subject.presupposed:
        return False  # "Naming Oren was a mistake" does not say whose.
    is_own = hit.clause.message.speaker in hit.subject.people
    return not is_own or (is_past and not hit.has("whose"))
