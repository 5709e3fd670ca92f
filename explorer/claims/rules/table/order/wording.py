"""The deed whose order is in question: bringing up a player as a suspect."""

from explorer.claims.language.hits import Hit
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.common import trailing
from explorer.claims.rules.table.order.proposition import Force
from explorer.claims.rules.table.remarks import RAISE, RAISED
from explorer.claims.rules.table.roles import ROLE

_SUSPICION = "(suspicion|suspicions|doubt|doubts|concerns|a finger|the finger|fingers)"
_ON = "(on|at|of|about)"
BRING_UP = f"""({RAISE} | doubt | distrust | blame | mention | raise | nominate | bring up
    | come after | turn on | (raise|voice|express|cast|point) {_SUSPICION} {_ON})"""
BROUGHT_UP = f"""({RAISED} | doubted | distrusted | blamed | mentioned | raised | nominated
    | brought up | came (after|for) | (became|got|grew) suspicious of
    | (started|began) (doubting|suspecting|accusing|pushing|attacking|questioning|blaming)
    | (raised|voiced|expressed|cast|threw|pointed) {_SUSPICION} {_ON})"""
_FIRM = Phrase(
    """vot- | ballot | accus- | land- | lock- | settl- | commit- | switch- | flip- | pivot- | swap-
    | shift- | mov- | pil- | nominat- | wagon | bandwagon | train | hunt | campaign | -ly name
    | as (a|the|his|her|their|your|my) ..1 (vote|pick|choice)"""
)
_MENTION = Phrase("(mention- | raise | raised | (bring|brought) up) <target>")
_NARROWING = Phrase(
    f"""with | without | after | since | for | of | over | by | -ly | outright
    | in (earnest|the end) | as (a|an|the) {ROLE}"""
)
_IN_A_FIELD = Phrase("between | of (the (two|three|pair)|them|those|these)")
_MERELY = Phrase("only | merely | simply | just (echoed|echoing|copied|copying|parroted|parroting)")


def force_of(hit: Hit) -> Force:
    deed = hit.clause.plain[hit.start - 1 :]
    if " voted " in deed or " voting " in deed:
        return "vote"
    if _FIRM.occurs_in(deed):
        return "charge"
    is_mention = _MENTION.occurs_in(hit.clause.plain[hit.start - 1 : hit.end])
    return "mention" if is_mention and not hit.after.startswith(" as ") else "doubt"


def is_narrowed(hit: Hit) -> bool:
    """ "The first to accuse Oren with evidence" need not have been the first to accuse him."""
    return trailing(_NARROWING, hit) is not None or is_in_a_field(hit)


def is_in_a_field(hit: Hit) -> bool:
    """As in "of the two, Oren spoke first"."""
    return _IN_A_FIELD.occurs_in(hit.clause.plain)


def is_exclusive(hit: Hit) -> bool:
    """The words rule out that the subject had done the same before."""
    own = hit.clause.plain[hit.start - 1 : hit.end].replace(" just after ", " ")
    return _MERELY.occurs_in(f" {' '.join(hit.subject.crossed)}{own}")
