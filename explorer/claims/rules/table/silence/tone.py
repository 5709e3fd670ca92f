"""Whether words about a silence hold it against someone, excuse it, or only invite them in."""

from explorer.claims.language.hits import Hit
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.speech import SUSPICION
from explorer.trace.text import vocabulary

_BLAME = SUSPICION | vocabulary(
    """silence why worries worrying worrisome concerns concerning bothers off telling convenient
    conveniently troubling troubles weird unsettling alarming nervous avoiding dodging volumes
    flags"""
)
_ASKED_ABOUT = vocabulary(
    "suspect suspects suspicions vote voting lean leaning wolf werewolf mafia concerns why"
)
# The speaker knows why there has been no speech, and holds it against nobody.
_EXCUSE = Phrase(
    """(turn|speaking) order | of course | expected | understandabl- | no pressure | means nothing
    | not ..2 had (a|his|her|their|your|the) (turn|chance) | (is|'s) your turn
    | not (necessarily|inherently|yet)? (suspicious|a tell|evidence) | not hold ..3 against
    | not read (too much)? into | (like|as have|so have) (all|most|the rest) of us
    | turn (has|did) not ..1 (come|arrived) | not ..1 (his|her|their|your|'s) turn
    | (speaks|speak|goes|comes) (after (me|us)|later|last|next)
    | (is|'s) (only|perfectly|quite)? (natural|normal) | (nobody|no one) (else)? has $
    | (is|'s) (up)? next | (nobody|no one) (has)? asked"""
)
_INVITATION = Phrase(
    """hear | let 's | chance | (your|his|her|their|a) turn | wait- (for|until) | floor
    | love | curious | invite | encourage | please | thoughts | fair | only"""
)
_WAIVED = Phrase(
    """(no | not !(help)) ..3 (suspect|suspicion|suspicious|vote|accuse|accusing)
    | not ..1 (odd|strange|weird|telling|worrying|concerning)"""
)
_REQUEST = Phrase("(who|whom|what) ..1 (you|your) | hear | share | tell (us|me) | any")


def excuses(hit: Hit) -> bool:
    return _EXCUSE.occurs_in(hit.clause.sentence.plain)


def invites(hit: Hit) -> bool:
    return _INVITATION.occurs_in(hit.clause.sentence.plain)


def blames(hit: Hit) -> bool:
    """A bare "has not spoken yet" holds nothing against anyone, unless the words around it do."""
    sentence, people = hit.clause.sentence, set(hit.subject.people)
    following = sentence.neighbour(1)
    about_them = (c for c in sentence.clauses if c is not hit.clause and people.issuperset(c.named))
    around = f"{hit.before},{hit.after}"  # The "suspect" of "has named no suspect" blames nobody.
    if _holds_blame(around) or any(_holds_blame(each.plain) for each in about_them):
        return True
    if invites(hit) or (following and _INVITATION.occurs_in(following.plain)):
        return False
    if following and _holds_blame(following.plain) and people.issuperset(following.named):
        return True
    return hit.has("loaded")


def _holds_blame(plain: str) -> bool:
    """To ask whom someone suspects is not to suspect them."""
    blaming = _BLAME - _ASKED_ABOUT if _REQUEST.occurs_in(plain) else _BLAME
    return not blaming.isdisjoint(_WAIVED.pattern.sub(" ", plain).split())
