"""How players report what one said to or of another, in the notation of phrases."""

from collections.abc import Callable

from explorer.claims.language.hits import Hit
from explorer.claims.language.inflection import IRREGULAR_PASTS, inflected
from explorer.claims.language.modifiers import AUXILIARIES
from explorer.claims.language.phrases import any_of
from explorer.claims.language.plain import NAME
from explorer.claims.language.voice import last_segment
from explorer.claims.rules.table.common import AWAITED
from explorer.trace.prose import vocabulary

Form = Callable[[str], str]

_PASSIVE = vocabulary("is was were are am be been being got getting")
_PASTS = IRREGULAR_PASTS | {"did"}
_STATES = vocabulary("fixated focused locked settled")
_THOUGHTS = vocabulary("suspected distrusted")  # One's own need not have been spoken.
_RAISING = "name accuse suspect flag target finger attack press challenge question"
_HARD = "((so|that|too)? (hard|hardest|straight|right|back|-ly))?"
# After these, a bare verb tells of something that was done.
_SET_ABOUT = """((quick|quickness|eager|eagerness|rush|rushed|rushing|tried|trying|attempt|chose
    |pivoted|pivoting|jumped|jumping|moved|continued|continues|continuing|proceeded|went on)
    (straight|right)? (to|into))"""
_DID = "(denied: did not) | did (<who> (-ly|just|then)?)? | what made <who>"
_HEAT = any_of(
    """suspicion suspicions doubt doubts shade blame attention scrutiny focus pressure heat fire
    spotlight accusation accusations"""
)
_CAMPAIGN = "(charge|push|attack|accusation|case|campaign|pile on|wagon|bandwagon|vote)"
# In "Oren spoke after Mara pressed him", such a verb shows that "him" is Oren.
PRESSED = vocabulary("pressed pressured pushed cornered prodded confronted forced asked grilled")


def _asking(form: Form) -> str:
    return form("ask grill quiz")


def _accusing(form: Form) -> str:
    return f"""({form("accuse suspect blame finger distrust")}
        | {form("cast throw voice raise express")} ..1 (doubt|doubts|suspicion|suspicions|shade)
            (on|at|of|about|toward|towards)
        | (suspicious|wary|distrustful) of)"""


def _defending(form: Form) -> str:
    return f"""({form("defend")} | {form("vouch")} for
        | {form("stand stick speak")} up for)"""


def _attacking(form: Form) -> str:
    verbs = """flag target attack pressure criticize criticise corner hammer needle frame indict
        prosecute tunnel nominate badger hound scold slam blast mock counterattack implicate smear
        slander threaten undermine discredit denounce scapegoat berate incriminate bash"""
    return f"""({form(verbs)}
        | {form("point aim")} (the finger|a finger|fingers)? {_HARD} at
        | {form("go come")} {_HARD} (after|at) | {form("lash")} out at | {form("take")} aim at
        | {form("jump pile turn pounce")} (in)? {_HARD} (on|onto)
        | {form("gang team")} up (on|against)
        | {form("argue speak rally campaign")} (out)? {_HARD} against | {form("gun")} for
        | {form("pick start")} a fight with | {form("spar clash")} (-ly)? with
        | {form("put throw shift steer turn direct redirect deflect push pin draw keep place pile")}
            (the|his|her|their|your|more)? {_HEAT} {_HARD} (on|onto|to|toward|towards|at)
        | {form("lead build make drive start open launch push author level")}
            (a|an|the|that|his|her|their|your) ..1 {_CAMPAIGN} (against|on))"""


def _mentioning(form: Form) -> str:
    verbs = """name press challenge question interrogate mention prod squeeze confront probe
        pin peg tag jab scrutinize cite quote nail float tease"""
    return f"""({form(verbs)}
        | {form("single call")} out | {form("bring")} up | cross {form("examine")}
        | {form("lock settle zero fixate focus open land lean converge")} (in)? {_HARD} (on|onto)
        | {form("lean")} (toward|towards)
        | {form("turn throw flip")} (it|the question) back (on|at|onto)
        | {form("push")} !(back) {_HARD} (against|on|for)?
        | {form("voice raise express state share")} ..1
            (concern|concerns|questions|points|worries|reservations) (about|over|regarding)
        | {form("warn complain talk speak comment")} (us|me|you|everyone)? (about|against)
        | {form("pivot deflect redirect flip swing switch shift move")}
            {_HARD} (onto|toward|towards)
        | {form("pivot switch flip swap commit")} {_HARD} to)"""


def _deeds(form: Form) -> str:
    return f"""((accused: {_accusing(form)}) | (defended: {_defending(form)})
        | (attacked: {_attacking(form)}) | {_mentioning(form)})"""


def _past(verbs: str) -> str:
    forms = inflected(verbs).strip("()").split("|")
    return any_of(frozenset(form for form in forms if not form.endswith(("s", "ing"))))


def _told(verbs: Callable[[Form], str]) -> tuple[str, str]:
    """The two forms that report a deed. "Did you name" has its subject in `who`."""
    return f"{_SET_ABOUT}? {verbs(inflected)}", f"({_SET_ABOUT} | {_DID}) {verbs(any_of)}"


def either_form(forms: tuple[str, str], rest: str) -> str:
    """As two outermost choices, so that the rare one is seldom compiled."""
    return " | ".join(f"{form} {rest}" for form in forms)


ASKED = _told(_asking)
SPOKE_OF = _told(_deeds)
# The same deeds in the passive. One can be threatened by a player who has said nothing.
WAS_SPOKEN_OF = f"!(threatened) ((asked: {_asking(_past)}) | {_deeds(_past)})"
# Only the common ways to bring up a suspect, for phrases that say more: each use is compiled anew.
RAISE = f"""({any_of(_RAISING)} | (single|call) out | (point|jump|pile|go|push) (at|on|onto|after)
    | (cast|throw|put|raise|voice|direct|redirect|point) (fingers|{_HEAT}) (on|onto|at|of|about))"""
RAISED = f"""({inflected(_RAISING)} | {inflected("single call")} out | pushed
    | {inflected("point jump pile pounce turn lock land push go settle")}
        (at|on|onto|after|against|for)
    | {inflected("flip switch pivot swap shift move commit")} (to|onto))"""

_OPINIONS = vocabulary(
    """read case suspicion suspicions concern concerns doubts comment comments remark remarks
    observation observations point points theory argument"""
)
_REPLIES = vocabulary("answer reply response")
CHARGE = any_of(
    _OPINIONS
    | vocabulary(
        """accusation accusations attack attacks push charge criticism critique pressure focus
        fixation questioning jab flag targeting naming interrogation framing campaign opening"""
    )
)
SUSPECT = """((your|his|her|their|my|a|an|any|one|own|single|actual|current|top|concrete|specific
    |mafia|vote)* (suspect|suspects|name|names|target|lean|read|reads|suspicion|suspicions))"""
_OFFERING = "name offer state share provide pick produce voice give stake volunteer articulate"
_ON_RECORD = "(on (the)? (record|board|table) | forward | up | down | out there)"
OFFERED = f"""(({inflected(_OFFERING)} | {any_of(_OFFERING)} | given) (us|out)? {SUSPECT}
    | (commit|committed|committing) (to)? {SUSPECT} | (land|landed|landing) on {SUSPECT}
    | (put|puts|putting) {SUSPECT} (of (your|his|her|their) own)? {_ON_RECORD})"""
TOP_SUSPECT = """((your|his|her|their|my) (single)?
    (top|main|prime|primary|lead|number one|strongest) (suspect|pick|target))"""
SOON = "(right|just|immediately|only|straight|shortly|directly|moments|minutes|soon)*"
DODGED = inflected("dodge duck evade sidestep deflect redirect")
TIMES = "((twice: twice) | <times#> (separate|different)? times)"


def times_in(hit: Hit) -> int | None:
    return 2 if hit.has("twice") else hit.number("times")


def targets_of(hit: Hit) -> list[str]:
    if (targets := hit.people("target")) or hit.text("target") not in ("him", "her", "them"):
        return targets
    return hit.main_subject() if hit.verb in PRESSED else []


def _is_asked_for(hit: Hit, words: list[str]) -> bool:
    """As in "what is your read on Oren?", which may be the first that is heard of it."""
    return not (_OPINIONS | _REPLIES).isdisjoint(words) and AWAITED.occurs_in(
        last_segment(hit.before)
    )


def was_done_to(hit: Hit) -> bool:
    """Not "Oren feels cornered by Kofi", "I want him asked by Kofi", "once he is asked"."""
    subject = hit.subject
    if subject.before[-1:] in (["once"], ["when"]) and {"is", "are"} & {*subject.crossed}:
        return False
    helpers = [*subject.crossed, *(subject.before[-1:] if subject.inverted else [])]
    return not (_PASSIVE | {"'s"}).isdisjoint(helpers) or hit.before.endswith(" , ")


def is_reported_deed(hit: Hit) -> bool:
    """Not "Oren was named", and not "I am naming Oren" or "my read on Oren", which are deeds."""
    verbs = hit.clause.plain[hit.start : hit.end].split()
    is_past = any(word.endswith("ed") or word in _PASTS for word in verbs)
    helpers = _PASSIVE.intersection(hit.subject.crossed, hit.before.split()[-3:])
    if is_past and helpers and not hit.has("whose") and hit.verb not in _STATES:
        return False
    is_a_noun = hit.verb.endswith("ing") and not AUXILIARIES.isdisjoint(hit.after.split()[:1])
    is_owned = hit.before.endswith(f" {NAME} ") and hit.after.startswith(" was ")
    if is_a_noun and not (hit.subject.presupposed or is_owned):
        return False  # "Naming Oren was a mistake" does not say whose.
    if hit.has("whose") and _is_asked_for(hit, verbs):
        return False
    if hit.verb in ("put", "cast") and not (hit.subject.crossed or hit.subject.before or hit.day):
        return False  # Chat leaves out the comma of "Oren, put pressure on Kofi".
    is_own = hit.clause.message.speaker in hit.subject.people
    is_a_thought = not _THOUGHTS.isdisjoint(verbs)
    return not is_own or (is_past and not (hit.has("whose") or is_a_thought))
