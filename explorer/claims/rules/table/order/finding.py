"""The ways to say that one player came before or after another."""

from collections.abc import Iterator

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.inflection import inflected
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.order import prompting
from explorer.claims.rules.table.order.proposition import Act, Followed
from explorer.claims.rules.table.remarks import (
    CHARGE,
    RAISE,
    RAISED,
    SOON,
    is_reported_deed,
)
from explorer.claims.rules.table.roles import ROLE

_NAMED = f"({RAISED} | (voted|voting) (for|against)?)"
_TRAILED = f"(follow | copied | copying | {inflected('follow echo parrot second')})"
_FIRST = "(the)? (very)? first (one|person|player)?"
_DRIVE = f"(wagon|bandwagon|pile on|hunt|train|{CHARGE})"
_WORDS = f"(words|wording|line|language|framing|phrasing|logic|reasoning|idea|claim|{CHARGE})"
_REPLIED = f"""({inflected("answer second rebut correct")} | backed
    | {inflected("reply respond react")} to | (agreed|agreeing|sided|siding) with)"""
_ALONE = "($ | , | and | today | yesterday | on day)"
_CAME_OUT = f"((claimed|claiming|came out|co would|coed|revealed) (as|to be)? (the)? {ROLE}?)"

FOLLOWED = Phrase(
    f"""{_TRAILED} (<leader's> (lead|vote|{CHARGE}) | <leader>)
        ((in|by) {_NAMED} <target> | (on|onto|against|of|for|about|toward) <target>)?
    | {inflected("jump hop pile piggyback")} (on|onto|off) <leader's> {_DRIVE}
        ((on|against|of) <target>)?
    | {_NAMED} <target> ..2 ({SOON} after | the (moment|instant|second) | once) <leader>
        ($ | , | (already)? (did|had) ($|,|and|so) | (had|already)* {_NAMED} (him|her|them))
    | <whose's> ..2 (vote|{CHARGE}) (of|on|against|for) <target>
        (came|landed|arrived|followed) {SOON} after (<leader's> ($|,) | <leader> (did|$|,))
    | <whose's> (ballot|vote|suspicion) (landed|landing|went|going|fell) ..1 where <leader>
        (had)? (pointed|aimed|led|wanted|steered)"""
)
CAME_AFTER = Phrase(
    f"""(spoke: spoke|jumped in|chimed in|weighed in) {SOON} after <leader> ($ | , | did | spoke)
    | {_REPLIED} (<leader> | <leader's> ..2 {_WORDS})
    | {inflected("echo parrot repeat mirror borrow amplify")} <leader's> ..2 {_WORDS}
    | <whose's> ..1 (answer|response|reply|rebuttal|reaction) to <leader>"""
)
PRECEDED = Phrase(
    f"""{_NAMED} <target> ..4 before (<follower> ($ | , | did | had | spoke
            | (ever|even) (did|had|spoke|said|opened|named|mentioned))
        | (anyone|anybody) (else)? ($ | , | did | had))
    | ({_FIRST} to (-ly)? {RAISE} | {_FIRST} who {RAISED} | the one who first {RAISED}) <target>
    | (loose: {RAISED}) <target> first {_ALONE}
    | (started|launched|initiated|opened|sparked|seeded|kicked off) (the|that|this)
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
    f"""({_CAME_OUT} | <whose's> {ROLE}? (claim|co) (came|arrived)) {SOON}
    (after | (before: before)) (<other> ($|,|did|and) | (owned: mine|yours) | <other's> ($|,))"""
)


def find(clause: Clause) -> Iterator[Found[Followed]]:
    yield from prompting.find(clause)
    for phrase, read in _READERS.items():
        for hit in hits(phrase, clause):
            yield from (hit.stated(claim) for claim in read(hit) if _is_coherent(claim, hit))


def _followed(hit: Hit) -> Iterator[Followed]:
    is_order = hit.verb == "follow" and "did" not in hit.clause.words
    if not is_order and (leader := hit.person("leader")):
        for who in hit.subject.people:
            yield Followed(who, leader, hit.person("target"), hit.day)


def _came_after(hit: Hit) -> Iterator[Followed]:
    if (leader := hit.person("leader")) and is_reported_deed(hit):
        for who in hit.affirmed_of:
            yield Followed(who, leader, day=hit.day, act=_act(hit) or "answered")


def _preceded(hit: Hit) -> Iterator[Followed]:
    target, follower = hit.person("target"), hit.person("follower")
    if target and hit.has("follower") == bool(follower):
        for who in hit.subject.people:
            leader = who if follower else None
            yield Followed(follower or who, leader, target, hit.day, loose=hit.has("loose"))


def _came_first(hit: Hit) -> Iterator[Followed]:
    return (Followed(who, day=hit.day, act=_act(hit)) for who in hit.subject.people)


def _came_out(hit: Hit) -> Iterator[Followed]:
    other = hit.person("other") or hit.person("owned")
    if other and len(hit.subject.people) == 1:
        pair = hit.subject.people[0], other
        later, earlier = reversed(pair) if hit.has("before") else pair
        yield Followed(later, earlier, act="claimed a role")


def _act(hit: Hit) -> Act:
    if hit.has("spoke"):
        return "spoke"
    if hit.has("claimed"):
        return "claimed a role"
    return "accused anyone" if hit.has("accused") else None


def _is_coherent(claim: Followed, hit: Hit) -> bool:
    people = [person for person in (claim.subject, claim.leader, claim.target) if person]
    is_shared = claim.leader is None and len(hit.subject.people) > 1  # Both cannot be first.
    return len(set(people)) == len(people) and not is_shared


_READERS = {
    FOLLOWED: _followed,
    CAME_AFTER: _came_after,
    PRECEDED: _preceded,
    CAME_FIRST: _came_first,
    CAME_OUT: _came_out,
}
PHRASES = (*_READERS, prompting.OCCASION)
