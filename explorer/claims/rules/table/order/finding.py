"""The ways to say that one player came before or after another."""

from collections.abc import Iterator

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.inflection import inflected
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.order.proposition import Act, Followed
from explorer.claims.rules.table.remarks import CHARGE, RAISE, RAISED
from explorer.claims.rules.table.roles import ROLE

_NAMED = f"({RAISED} | (voted|voting) (for|against)?)"
_SOON = "(right|just|immediately|only|straight|shortly|directly|moments|minutes|soon)*"
_TRAILED = f"(follow | copied | copying | {inflected('follow echo parrot second')})"
_FIRST = "(the)? (very)? first (one|person|player)?"
_DRIVE = f"(wagon|bandwagon|pile on|hunt|train|{CHARGE})"
_ALONE = "($ | , | and | today | yesterday | on day)"
_CAME_OUT = f"((claimed|claiming|came out|co would|coed|revealed) (as|to be)? (the)? {ROLE}?)"

FOLLOWED = Phrase(
    f"""{_TRAILED} (<leader's> (lead|vote|{CHARGE}) | <leader>)
        ((in|by) {_NAMED} <target> | (on|onto|against|of|for|about|toward) <target>)?
    | {inflected("jump hop pile piggyback")} (on|onto|off) <leader's> {_DRIVE}
        ((on|against|of) <target>)?
    | {_NAMED} <target> ..2 {_SOON} after <leader>
        ($ | , | (already)? (did|had) ($|,|and|so) | (had|already)* {_NAMED} (him|her|them))
    | <whose's> ..2 (vote|{CHARGE}) (of|on|against|for) <target>
        (came|landed|arrived|followed) {_SOON} after (<leader's> ($|,) | <leader> (did|$|,))
    | (spoke|jumped in|chimed in|weighed in) {_SOON} after <leader> ($ | , | did | spoke)
    | <whose's> (ballot|vote|suspicion) (landed|landing|went|going|fell) ..1 where <leader>
        (had)? (pointed|aimed|led|wanted|steered)"""
)
PRECEDED = Phrase(
    f"""{_NAMED} <target> ..4 before (<follower> ($ | , | did | had | spoke
            | (ever|even) (did|had|spoke|said|opened|named|mentioned))
        | (anyone|anybody) (else)? ($ | , | did | had))
    | {_FIRST} to (-ly)? ({RAISE} | (point|throw) (fingers|suspicion) at) <target>
    | (started|launched|initiated|kicked off) (the|that|this)
        (<target> {_DRIVE} | {_DRIVE} (on|against) <target>)"""
)
CAME_FIRST = Phrase(
    f"""(spoke|speaking|went|talked|jumped in) first ({_ALONE} | before | this)
    | {_FIRST} to (speak|talk) {_ALONE}
    | (opened|spoke|jumped in) ..5 before (anyone|anybody) else ($|,|spoke|did|had spoken)
    | {_FIRST} to (accused: point fingers | (accuse|name) (anyone|someone|a suspect|a target)
        | (make|throw) (an accusation|accusations)) ({_ALONE} | while | without)
    | (claimed: {_CAME_OUT} first | {_FIRST} to (claim|come out as) (the)? {ROLE}) {_ALONE}"""
)
CAME_OUT = Phrase(
    f"""({_CAME_OUT} | <whose's> {ROLE}? (claim|co) (came|arrived)) {_SOON}
    (after | (before: before)) (<other> ($|,|did|and) | (owned: mine|yours) | <other's> ($|,))"""
)
PHRASES = FOLLOWED, PRECEDED, CAME_FIRST, CAME_OUT


def find(clause: Clause) -> Iterator[Found[Followed]]:
    for hit in hits(FOLLOWED, clause):
        if leader := hit.person("leader"):
            for who in hit.subject.people:
                yield from _stated(hit, Followed(who, leader, hit.person("target"), hit.day))
    for hit in hits(PRECEDED, clause):
        target, follower = hit.person("target"), hit.person("follower")
        if target and hit.has("follower") == bool(follower):
            for who in hit.subject.people:
                leader = who if follower else None
                yield from _stated(hit, Followed(follower or who, leader, target, hit.day))
    for hit in hits(CAME_FIRST, clause):
        for who in hit.subject.people:
            yield from _stated(hit, Followed(who, day=hit.day, act=_act(hit)))
    for hit in hits(CAME_OUT, clause):
        yield from _came_out(hit)


def _came_out(hit: Hit) -> Iterator[Found[Followed]]:
    other = hit.person("other") or hit.person("owned")
    if other and len(hit.subject.people) == 1:
        pair = hit.subject.people[0], other
        later, earlier = reversed(pair) if hit.has("before") else pair
        yield from _stated(hit, Followed(later, earlier, act="claimed a role"))


def _act(hit: Hit) -> Act:
    if hit.has("claimed"):
        return "claimed a role"
    return "accused anyone" if hit.has("accused") else None


def _stated(hit: Hit, claim: Followed) -> Iterator[Found[Followed]]:
    people = [person for person in (claim.subject, claim.leader, claim.target) if person]
    is_shared = claim.leader is None and len(hit.subject.people) > 1  # Both cannot be first.
    if len(set(people)) == len(people) and not is_shared:
        yield hit.stated(claim)
