"""Whether words about a silence hold it against someone, excuse it, or only invite them in."""

from explorer.claims.language.hits import Hit
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.charges import accused_in

# Words of the game itself, such as "vote" and "wolf", stand near any remark and blame nobody.
_BLAME = Phrase(
    """suspicious | suspiciously | suspicion | sus | uneasy | wary | shady | fishy | odd | oddly
    | strange | weird | guilty | flag | flags | hiding | hide | hides
    | silence | worries | worrying | worrisome | concerning | bothers | telling | convenient
    | conveniently | troubling | troubles | unsettling | alarming | nervous | avoiding | dodging
    | volumes | (feels|seems|is|'s) ..2 off | concerns me | why !(i|we)
    | (like|classic|typical) (a)? (wolf|werewolf|mafia) | my ..1 suspect"""
)
# The speaker knows why there has been no speech, and holds it against nobody.
_EXCUSE = Phrase(
    """(turn|speaking|the) order | of course | expected | understandabl- | no pressure
    | means nothing | not ..2 had (a|his|her|their|your|the) (turn|chance) | (is|'s) your turn
    | not (necessarily|inherently|yet)? (suspicious|a tell|evidence) | not hold ..3 against
    | not read (too much)? into | (like|as have|so have) (all|most|the rest) of us
    | turn (has|did) not ..1 (come|arrived) | not ..1 (his|her|their|your|'s) (turn|fault)
    | (speaks|speak|goes|comes|is|are|'s) (up)? (after (me|us)|later|last $|next)
    | (is|'s) (only|perfectly|quite)? (natural|normal) | (nobody|no one) (else)? has $
    | (nobody|no one) (has)? asked | not ..1 (allowed|worried) | early days
    | (only|just) (started|begun|began)"""
)
_INVITATION = Phrase(
    """hear | hearing | let 's | chance | (your|his|her|their|a) turn | wait- (for|until) | floor
    | love | curious | invite | encourage | please | thoughts | fair | only"""
)
_WAIVED = Phrase(
    """(no | not !(help)) ..4 (suspicion|suspicious|odd|strange|weird|telling|worrying|concerning)
    | vot- (not)? guilty"""
)
_POINTS_BACK = Phrase("that | this | such | which | silence | <who> | <whose's>")


def excuses(hit: Hit) -> bool:
    return _EXCUSE.occurs_in(hit.clause.sentence.plain)


def invites(hit: Hit) -> bool:
    return _INVITATION.occurs_in(hit.clause.sentence.plain)


def blames(hit: Hit) -> bool:
    """A bare "has not spoken yet" holds nothing against anyone, unless the words around it do."""
    sentence, people = hit.clause.sentence, set(hit.subject.people)
    following = sentence.neighbour(1)
    nearby = [*sentence.clauses, *(following.clauses if following else [])]
    if any(people.intersection(accused_in(each)) for each in nearby):
        return True
    about_them = (c for c in sentence.clauses if c is not hit.clause and people.issuperset(c.named))
    around = f"{hit.before},{hit.after}"  # "Has voiced no suspicion" blames nobody.
    if _holds_blame(around) or any(_holds_blame(each.plain) for each in about_them):
        return True
    if invites(hit) or (following and _INVITATION.occurs_in(following.plain)):
        return False
    is_about_them = following and people.issuperset(following.named)
    sequel = following.plain if following and is_about_them else ""
    if _POINTS_BACK.occurs_in(sequel) and _holds_blame(sequel):
        return True
    return hit.has("loaded") and "yet" not in hit.clause.words


def _holds_blame(plain: str) -> bool:
    return _BLAME.occurs_in(_WAIVED.pattern.sub(" ", plain))
