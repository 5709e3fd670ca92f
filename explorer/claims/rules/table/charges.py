"""The ways in which a speaker names a suspect of their own, or clears a player, here and now."""

from collections.abc import Iterator

from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase, any_of
from explorer.claims.language.plain import NAME
from explorer.claims.language.referents import starts_clause
from explorer.claims.language.voice import NEGATIONS, Voice
from explorer.trace.prose import vocabulary

_CHOICE = any_of(
    """vote ballot paper suspect suspects suspicion suspicions suspected pick lean target choice
    guess"""
)
_RANKED = any_of(
    """top main strongest current gut first real actual honest own early initial hardest sharpest
    single biggest mafia wolf"""
)
# "My read is Oren" accuses him, but "my early read on Oren" could go either way.
_MINE = f"""my (!(day|last|previous|other|second|next) ..2 {_CHOICE}
    | {_RANKED}* (read|name|gut|eye|concern|primary|lead|sus))"""
_NOW = "(today|now|right now|for now|so far|here|still|currently|actually|honestly|definitely)*"
_RESTS = """(is|'s|remains|goes|lands|leans|stays|falls|sits|rests|locks|centers|points|says|stands
    |are|has to be|would be|will be|will go|would go|is going|is leaning)"""
_SUSPECT = """(the|a|most|very|so|really|more|pretty|quite|highly|bit|little|kinda|kind of|been
    |likely|probably|definitely|being|acting|still|like)*
    (suspicious|sus|wolf|werewolf|mafia|scum|shady|sketchy|fishy|guilty|dirty|one to watch
    |lying|liar)"""

_SEEMS = "(seems|seem|looks|feels|sounds|strikes me as)"
_IS = f"(<other+> {_NOW} (is|are) | (other: {NAME}|he|she) 's)"

_CHARGE = Phrase(
    f"""(i|we|let (us|'s)) (am|are|would|will|should|must|have to|need to|want to|going to|still
            |also|really|just|now|strongly|mostly|most|do|-ly|think (i|we)|gotta
            |inclined to|willing to)*
        ( (suspect|suspecting|accuse|accusing|distrust|flag|flagging|name|naming|eyeing|pick)
        | (vote|voting|lynch|eliminate|execute) (to (eliminate|execute|lynch)|for|against|out)?
        | (keep|keeping) (an|my) eye on | (a (bit|little)|most)? ((suspicious|wary) of|uneasy about)
        | not trust | (switching|sticking|staying|going|go) (to|with|on) !(..1 (on|about|here|that))
        | (lean|leaning) (toward|towards|to)? | (cast|put|focus|lock) (my|our) (vote|votes) (on|for)
        ) <other+> !(is|was)
    | {_MINE} {_NOW} {_RESTS} {_NOW} (highest|most)? (on|to|for|toward|towards|with|at)? <other+>
        !(is|was|has|had|did|will|should|seems|-ed)
    | ({_IS} | <other+> (remains|stays|gets|earns|has|feels like)) {_NOW} {_MINE}
        !(on|of|about|for the)
    | ({_IS} | <other+> {_SEEMS}) {_SUSPECT}
        !(of|about|'s|target|kill|victim|hunting|status|role|flip|reveal|read|claim|result)
    | (<other's> !(..4 {NAME}) ..5 | (that: ^ which)) (is|{_SEEMS}) (very|highly)? suspicious
    | {_IS} (who|the one) i (am|would|will)? (most)? (suspect|suspicious|voting|vote)
    | <other+> (should|must|(has|needs|has got|'s got) to)
        (be (eliminated|executed|lynched|voted out) | go ($|,|today))
    | {_MINE} {_NOW} (is|'s)? (moving|moves|switching|switches|shifting|shifts)
        ((off|from) <former> (and)?)? (to|onto) <other>
    | {_IS} {_NOW} (where {_MINE}
        | the (clear|right|obvious|best) (choice|vote) (today|to eliminate))
    | <other+> (is the one (who|that))? (worries|concerns|bothers|troubles|bugs) me (the)? most
    | i find (<other+> | <other's> ..2) {_SUSPECT}
    | (if)? i (-ly)? (had|have) to (pick|point|name|choose|guess|vote) ..5 (,)?
        (it (would be|is|'s) | i would (say|go with|point to)) <other+> !(is|was|has|-ed)
    | ^ (vote|voting) (for|out)? <other+> ($|,|today|now)"""
)
_CLEARANCE = Phrase(
    f"""i (-ly|do|still|also|can|will)* (trust|believe|vouch for|stand (by|with)) <other+>
        ($|,|and|because|completely|fully|for now)
    | ({_IS} | <other+> {_SEEMS}) (a|an|the|very|-ly|confirmed|pretty|quite)*
        (innocent|town|villager|human|trustworthy|genuine|credible|honest|clean|cleared
        | not (a|the)? (wolf|werewolf|mafia|suspicious)) ($|,|and|because|to me|so|for now)
    | i do not (suspect <other+> ($|,|at all) | think {_IS} (a|the)? (wolf|werewolf|mafia))
    | ^ leave <other> alone"""
)
_OWN_VOICES = (Voice.ASSERTS, Voice.SUPPOSES)  # "I would keep an eye on Oren" accuses him.
# As in "do you think Oren is a wolf", or "either Oren is a wolf".
_ANOTHERS_VIEW = vocabulary("you why whether how who or either if suppose imagine")
_LEAD_IN = 3  # Words.
# "If nothing changes" only hedges a charge, but "if Oren lies" makes it wait on him.
_WAITS_ON_SOMEONE = Phrase("(if|unless|until|suppose|assuming) ..2 (<other>|<other's>)")
_OWN_CONDITION = Phrase("if (i|you ask me)")
_BECAUSE = Phrase("^ because")
_REASON = Phrase("^ (because | (since)? (he|his|she|her))")
_TRUST = vocabulary("trust trustworthy honest genuine")
_ANNOUNCEMENT = Phrase(f"(my|a) ..1 ({_CHOICE}|name)")


def accused_in(clause: Clause) -> Iterator[str]:
    for hit in hits(_CHARGE, clause):
        if _is_meant(hit):
            yield from hit.subject.people if hit.has("that") else hit.people("other")
    if clause.plain == f" {NAME} " and _is_an_answer(clause):
        yield from filter(None, clause.named)


def cleared_in(clause: Clause) -> Iterator[str]:
    for hit in hits(_CLEARANCE, clause):
        if hit.voice is Voice.ASSERTS and not clause.sentence.is_question and _is_meant(hit):
            yield from hit.people("other")


def _is_meant(hit: Hit) -> bool:
    lead_in = hit.before.rpartition(",")[2].split()[-_LEAD_IN:]
    waits = _WAITS_ON_SOMEONE.occurs_in(hit.before) and not _OWN_CONDITION.occurs_in(hit.before)
    is_open = hit.voice is Voice.SUPPOSES and (waits or hit.clause.sentence.is_question)
    return (
        hit.voice in _OWN_VOICES
        and not is_open
        and starts_clause(lead_in)
        and (NEGATIONS | _ANOTHERS_VIEW).isdisjoint(lead_in)
    )


def _is_an_answer(name: Clause) -> bool:
    """A bare name, as in "Oren, because he stalled", "Oren - he stalled" or "my vote: Oren"."""
    following = name.sentence.clauses[name.index + 1 :]
    if name.named == [name.message.addressee] and following:
        return False
    if following:
        is_reply = name.sentence.index == 0 and name.message.addressee is not None
        is_reason = (_REASON if is_reply else _BECAUSE).occurs_in(following[0].plain)
        return name.index == 0 and is_reason and _TRUST.isdisjoint(name.sentence.words)
    if name.earlier:
        return any(_ANNOUNCEMENT.occurs_in(each.plain) for each in name.earlier)
    return name.sentence.index == 0 and name.message.addressee not in (None, *name.named)
