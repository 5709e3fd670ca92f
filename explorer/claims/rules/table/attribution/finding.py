"""The ways to say that one player asked or named another."""

from collections.abc import Iterator, Sequence

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.inflection import inflected
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME
from explorer.claims.rules.table import remarks
from explorer.claims.rules.table.attribution.proposition import Addressed, Verb, Which
from explorer.claims.rules.table.remarks import CHARGE, DODGED, RAISE, RAISED, either_form

_QUESTIONS = "(question|questions|request|requests|(challenge: challenge|challenges))"
_DUCKING = "dodge duck evade sidestep"
_MET = f"""({DODGED} | did {any_of(_DUCKING)} | answer
    | {inflected("answer ignore refuse avoid fail turn bounce")})"""
_TAKEN_UP = inflected(
    """cite quote flag criticize endorse question challenge attack dismiss praise mock dissect
    defend mention"""
)
_SAID = f"""({inflected("argue suggest claim note observe insist warn complain")} | said | saying
    | (pointed|pointing) out)"""
_OPENED = Phrase("opened ..2 (by|with)? $ | (started|began) ..2 (by|with) $")
_SPEECH = """((first: first|opening) | (last: last|final|dying))
    (words|word|breath|speech|statement|message|line|remarks|move|act|thing)"""
_WHOM = f"(both)? !(he|she|they|i) <target+> (top: (as)? {remarks.TOP_SUSPECT})?"

ASKED = Phrase(
    f"""{either_form(remarks.ASKED, "<target+>")}
    | (put|directed|aimed) (a|the|that|my|your|his|her|their) ..1 question (to|at) <target>
    | {inflected("demand request extract")} (..4 from)? <target+> | asked ..1 questions of <target+>
    | <whose's> ..1 (question|request) (to|for) <target>
    | asked (who|whom|what|why|how|whether) (own: <target>)"""
)
WAS_ASKED = Phrase(
    f"""{_MET} <asker's> ..2 {_QUESTIONS}
    | {_MET} ..5 {_QUESTIONS} from <asker+>
    | {_MET} (elided: (mine: mine) | <asker's> $)
    | ({inflected(_DUCKING)} | did {any_of(_DUCKING)})
        (<asker+> | (anyone: (the|that|a|every|direct)* (question|questions)) !(of))
    | <whose's> (dodge|deflection|evasion|non answer|answer|response) (on|of|to)
        <asker's> ..1 question
    | (passive: asked (..4 by <asker+> | (anyone: for|to|about|directly|twice)))"""
)
NAMED = Phrase(
    f"""{either_form(remarks.SPOKE_OF, _WHOM)}
    | <whose's> {_SPEECH} {RAISED} <target+>
    | {_SPEECH} <who> did ..3 was (to)? {RAISE} <target>
    | (singled|called|pointed) <target> out
    | (told|admitted to) (target: {NAME}) !('s)
    | {inflected("push urge force")} <target> (to|into)
    | {inflected("lead build start author push drive")} the (target: {NAME}) (case|push|wagon|vote)
    | <whose's> (single)? (top: (top|main|prime) (suspect|pick|read) (yesterday|on day ..1)? was)
        <target>
    | <whose's> ..1 (defended: support (for|of)) <target>
    | (called|made|had|ranked|listed) <target> (as)? (top: {remarks.TOP_SUSPECT})
    | {inflected("call label paint brand")} <target> (as)?
        (a|the|too)? (suspicious|sus|wolf|werewolf|mafia|liar|evasive|shady|quiet)
    | ((moved|switched|flipped|pivoted|swung|shifted) (..1 (vote|suspicion|read))?
        | <whose's> ..2 (switch|pivot|flip|shift|swing)
      ) from (voting|suspecting)? (former: <target>) to
    | <whose's> ..3 ((defended: defense|defence) | (accused: accusation|accusations) | {CHARGE})
        (of|on|against|toward|towards|about|regarding|at) <target>
    | <whose's> (own)? (day <day#>)? (target: {NAME}) (read|case|suspicion|push|accusation|theory)
    | <whose's> ..2 (pivot|deflection|redirection|flip) (to|onto|toward|towards) <target>"""
)
# Whoever is said to have said something about a player has at least mentioned them.
TOOK_UP = Phrase(
    f"""({_TAKEN_UP} | called out | pointed out) <target's>
    | {_SAID} (that)? (target: {NAME}) (is|was|has been|seems|seemed|'s|keeps|kept)
    | (pushed|pushing|called|calling|argued) (hard)? for <target's> (elimination|execution|lynch)
    | <who> (is|'s|was|are|were) right (about|that) (target: {NAME})
    | (agree|agreed|agreeing) with <who> (about|on|that) (target: {NAME})"""
)
WAS_NAMED = Phrase(
    f"""((accused: accused|suspected|blamed) | (defended: defended) | {RAISED}
    | cornered|confronted|criticized|pressured|prodded|mentioned) (-ly)? by <namer+>"""
)
PHRASES = ASKED, WAS_ASKED, NAMED, TOOK_UP, WAS_NAMED
# Players also name and target each other at night.
_NOT_BY_SPEECH = Phrase(
    """night | tonight | overnight | kill- | bite | divin- | investigat- | analysis | check-
    | (his|her|their|'s|the|dying|last) (will|note|notes)"""
)
_IN_SPEECH = Phrase(f"^ ..4 (in|with) (my|your|his|her|their) (very)? ({_SPEECH} | opening|intro)")


def find(clause: Clause) -> Iterator[Found[Addressed]]:
    for hit in hits(ASKED, clause):
        if not hit.has("own"):
            yield from _stated(hit, "asked")
        elif hit.text("own") == "i":  # "Mara asked whom I suspect".
            yield from _stated(hit, "named")
    for hit in hits(WAS_ASKED, clause):
        yield from _taken_as_asked(hit)
    for hit in (*hits(NAMED, clause), *hits(TOOK_UP, clause)):
        if hit.has("former") or _is_by_speech(hit):
            yield from _stated(hit, _verb(hit))
    for hit in hits(WAS_NAMED, clause):
        if _is_by_speech(hit):
            yield from _pairs(hit, hit.people("namer"), hit.subject.people, _verb(hit))


def _is_by_speech(hit: Hit) -> bool:
    return (
        hit.has("accused") or hit.has("defended") or not _NOT_BY_SPEECH.occurs_in(hit.clause.plain)
    )


def _stated(hit: Hit, verb: Verb) -> Iterator[Found[Addressed]]:
    if remarks.is_reported_deed(hit):
        yield from _pairs(hit, hit.subject.people, remarks.targets_of(hit), verb)


def _pairs(
    hit: Hit, people: list[str], targets: list[str], verb: Verb
) -> Iterator[Found[Addressed]]:
    if len(people) > 1 and len(targets) > 1:  # Which of them named which is not said.
        return
    for who, target in ((who, target) for who in people for target in targets if who != target):
        speech = _which_speech(hit) if len(targets) == 1 else None
        yield hit.stated(Addressed(who, target, verb, hit.day, speech=speech))


def _taken_as_asked(hit: Hit) -> Iterator[Found[Addressed]]:
    """That the question was put is taken for granted, whether or not it was answered."""
    if hit.has("passive") and (hit.subject.negated or not hit.subject.has_copula):
        return
    if hit.has("elided") and "question" not in hit.clause.sentence.words:
        return
    askers: Sequence[str | None] = hit.people("asker") or hit.people("mine")
    verb: Verb = "named" if hit.has("challenge") else "asked"  # A challenge need not be a question.
    for who in hit.subject.people:
        for asker in [None] if hit.has("anyone") else askers:
            if asker != who:
                yield hit.found(Addressed(asker, who, verb, hit.day))


def _verb(hit: Hit) -> Verb:
    if hit.has("top"):
        return "most suspected"
    if hit.has("former"):
        return "suspected"
    if hit.has("defended"):
        return "defended"
    return "accused" if hit.has("accused") else "named"


def _which_speech(hit: Hit) -> Which:
    trailing = _IN_SPEECH.pattern.search(hit.after)
    if hit.has("last") or (trailing and trailing["last"]):
        return "last"
    is_opening = _OPENED.occurs_in(hit.before)
    return "first" if hit.has("first") or trailing or is_opening else None
