"""Whether words about a silence hold it against someone, excuse it, or only invite them in."""

from explorer.claims.language.hits import Hit
from explorer.claims.language.message import Clause, Sentence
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
    | (is|'s) (only|perfectly|quite)? (natural|normal) | (nobody|no one) (else)? has $"""
)
_INVITATION = Phrase(
    """hear | let 's | chance | (your|his|her|their|a) turn | wait- (for|until) | floor
    | love | curious | invite | encourage | please | thoughts | fair | only"""
)
_REQUEST = Phrase("(who|whom|what) ..1 (you|your) | hear | share | tell (us|me) | any")


def excuses(hit: Hit) -> bool:
    return _EXCUSE.occurs_in(hit.clause.sentence.plain)


def invites(hit: Hit) -> bool:
    return _INVITATION.occurs_in(hit.clause.sentence.plain)


def blames(hit: Hit) -> bool:
    """A bare "has not spoken yet" holds nothing against anyone, unless the words around it do."""
    sentence, people = hit.clause.sentence, set(hit.subject.people)
    following = sentence.neighbour(1) or sentence
    about_them = (c for c in sentence.clauses if c is hit.clause or people.issuperset(c.named))
    if any(map(_holds_blame, about_them)):
        return True
    if invites(hit) or _INVITATION.occurs_in(following.plain):
        return False
    is_blamed_next = _holds_blame(following) and people.issuperset(following.named)
    return hit.has("loaded") or is_blamed_next


def _holds_blame(text: Clause | Sentence) -> bool:
    """To ask whom someone suspects is not to suspect them."""
    return not text.words.isdisjoint(
        _BLAME - _ASKED_ABOUT if _REQUEST.occurs_in(text.plain) else _BLAME
    )
