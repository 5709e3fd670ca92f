"""The deed whose order is in question: bringing up a player as a suspect."""

from explorer.claims.language.hits import Hit
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.order.proposition import Force
from explorer.claims.rules.table.remarks import RAISE, RAISED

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
_MERELY = Phrase("only | merely | simply | just (echoed|echoing|copied|copying|parroted|parroting)")


def force_of(hit: Hit) -> Force:
    deed = hit.clause.plain[hit.start - 1 :]
    if _FIRM.occurs_in(deed):
        return "charge"
    is_mention = _MENTION.occurs_in(hit.clause.plain[hit.start - 1 : hit.end])
    return "mention" if is_mention and not hit.after.startswith(" as ") else "doubt"


def is_exclusive(hit: Hit) -> bool:
    """The words rule out that the subject had done the same before."""
    own = hit.clause.plain[hit.start - 1 : hit.end].replace(" just after ", " ")
    return _MERELY.occurs_in(f" {' '.join(hit.subject.crossed)}{own}")
