"""Speeches that put a player under suspicion without calling them a suspect."""

from explorer.claims.language.addressees import addressed_in, may_be_addressed_in
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME
from explorer.claims.language.voice import CONDITION, DOUBT, MODALS, is_reported
from explorer.claims.rules.table.order.proposition import Followed, Force
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Test

_FAULT = any_of(
    """quiet silent silence evasive vague defensive nervous pushy cagey shifty slippery dodging
    deflecting hedging hiding lurking lying reluctance suspicious sus fishy shady odd off
    telling staged forced rehearsed strange weird deflect dodge dodged deflected stalling"""
)
# Past one of these, the fault is one that the player spoke of.
_ABOUT = """(about|that|on|against|for|at|how|why|who|when|and|right|point|idea|advice|plan|question
    |saying|calling|asking|watching|looking|hunting|wolf|wolves|mafia|we|us|i|someone|anyone)"""
_REPROACH = Phrase(
    f"""(<other> (is|'s|has|have|are|seems|seemed|sounds|looks|feels|keeps) | <other's>)
        !(..4 {_ABOUT}) ..5 {_FAULT} !(of|about|to|the|on|for|us|me|{NAME}|people|players|ones)
    | <other's> !(..4 {_ABOUT}) ..5
        ((bothers|worries|troubles|concerns|unsettles) me | makes me ..2 (uneasy|nervous|wary))
    | (i|we) (also|really|just)* (do not like | dislike | distrust | doubt) <other> ($|,|and)
    | i (am|also|find)* (worried|concerned|uneasy) (about|by) (<other> | <other's>)"""
)
_EXCUSE = Phrase(
    "not | no | never | trust | innocent | fair | fine | understandable | yet | turn | chance"
)


def charge_test(claim: Followed) -> Test:
    """What an earlier speech must have done, to come before the deed that is claimed."""
    return _TESTS[claim.force]


def _brings_up(speech: Speech, other: str) -> bool:
    """More than speaking to them, agreeing with them or calling on them."""
    if _doubts(speech, other):
        return True
    if not speech.names(other) or speech.asks(other) or speech.speaks_well_of(other):
        return False
    return any(
        each.named.count(other) > may_be_addressed_in(each).count(other)
        for each in speech.sentences()
    )


def _doubts(speech: Speech, other: str) -> bool:
    """A strict test, as those of `Speech` are: passing it may lead to a flag."""
    if not speech.names(other):
        return False
    sentences = (each for each in speech.sentences() if set(each.named) == {other})
    clauses = (clause for sentence in sentences for clause in sentence.clauses)
    return speech.accuses(other) or any(map(_is_reproach, clauses))


def _is_reproach(clause: Clause) -> bool:
    """Of the one player whom its sentence names."""
    found = _REPROACH.pattern.search(clause.plain)
    if found is None or clause.sentence.is_question or clause.quoted:
        return False
    who = next(text for name, text in found.groupdict().items() if text).split()[0]
    if who != NAME and not (who in ("you", "your") and addressed_in(clause.sentence)):
        return False
    before = clause.plain[: found.start() + 1]
    is_set_aside = is_reported(before) or CONDITION.occurs_in(before) or DOUBT.occurs_in(before)
    rest = clause.sentence.plain.replace(found[0], " ")
    return not (is_set_aside or _EXCUSE.occurs_in(rest)) and MODALS.isdisjoint(before.split())


_TESTS: dict[Force, Test] = {
    "mention": _brings_up,
    "doubt": _doubts,
    "charge": Speech.accuses,
    "vote": Speech.accuses,
}
