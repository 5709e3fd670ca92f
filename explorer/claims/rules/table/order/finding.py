"""The ways to say that one player came before or after another."""

from collections.abc import Iterator
from dataclasses import replace

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.inflection import inflected
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.order import prompting, sequels
from explorer.claims.rules.table.order.proposition import Act, Followed
from explorer.claims.rules.table.order.wording import (
    BRING_UP,
    BROUGHT_UP,
    force_of,
    is_exclusive,
    is_in_a_field,
    is_narrowed,
)
from explorer.claims.rules.table.remarks import CHARGE, SOON, is_reported_deed
from explorer.claims.rules.table.roles import ROLE
from explorer.claims.rules.table.vote.wording import BALLOT, WENT_WHERE
from explorer.replay.table import Day

_NAMED = f"({BROUGHT_UP} | (voted|voting) (for|against)?)"
_TRAILED = f"(follow | copied | copying | {inflected('follow echo parrot second trail mimic')})"
_FIRST = "(the)? (very)? first (one|person|player|voice)? ((of|among) (us|you) | here)?"
_WAGON = "(wagon|bandwagon|pile on|hunt|train)"
_DRIVE = f"({_WAGON}|{CHARGE})"
_STARTED = "(started|began|launched|initiated|opened|sparked|seeded|planted|kicked off)"
_DID_SO = "(already|first)? (did|had) (so|it|first|already)? ($|,|and|so)"
_WORDS = f"(words|wording|line|language|framing|phrasing|logic|reasoning|idea|claim|{CHARGE})"
_REPLIED = f"""({inflected("answer second rebut correct")} | backed
    | {inflected("reply respond react")} to | (agreed|agreeing|sided|siding) with)"""
_ALONE = "($ | , | and | today | yesterday | on day)"
_CAME_OUT = (
    f"((claimed|claiming|came out|co would|coed|revealed) (as|to be)? (the)? (stated: {ROLE})?)"
)
# As in "followed Oren around", or "into the grave".
_ON_FOOT = Phrase("^ (around|into|to the|out|in the end|from !(the (start|beginning)|day)|through)")

FOLLOWED = Phrase(
    f"""{_TRAILED} (<leader's> (lead|vote|{CHARGE}) | <leader>)
        ((in|by) {_NAMED} <target> | (on|onto|against|of|for|about|toward) <target>)?
    | ({inflected("jump hop pile")} (on|onto) <leader's> {_WAGON}
        | {inflected("piggyback")} (on|off) <leader's> {_DRIVE})
        ((on|against|of) <target>)?
    | {_NAMED} <target> ..2 ({SOON} after | the (moment|instant|second) | once) <leader>
        ($ | , | {_DID_SO} | (had|already)* {_NAMED} (him|her|them))
    | <whose's> ..2 (vote|{CHARGE}) (of|on|against|for) <target>
        (came|landed|arrived|followed) {SOON} after (<leader's> ($|,) | <leader> (did|$|,))
    | <whose's> ..1 {BALLOT} {WENT_WHERE} <leader> (had)?
        {inflected("point aim lead want steer")}"""
)
CAME_AFTER = Phrase(
    f"""(spoke: spoke (up)?|jumped in|chimed in|weighed in) {SOON} (after | (before: before))
        <leader> (did|spoke)? {_ALONE}
    | {inflected("echo parrot repeat")} (exactly)? what <leader> (had|just)* said
    | {_REPLIED} (<leader> | <leader's> ..2 {_WORDS})
    | ({inflected("echo parrot repeat mirror borrow amplify adopt recycle")} | (took|picked) up)
        <leader's> ..2 ({_WORDS} | worry | misgiving | misgivings | doubt | hunch)
    | <whose's> ..1 (answer|response|reply|rebuttal|reaction) to <leader>"""
)
PRECEDED = Phrase(
    f"""{_NAMED} <target> ..4 before (<follower> ($ | , | did | had | spoke
            | (ever|even) (did|had|was|spoke|said|opened|named|mentioned))
        | (anyone|anybody|(any|the rest) of (us|you)) (else)? ($ | , | did | had))
    | ({_FIRST} (to (-ly)? {BRING_UP} | who {BROUGHT_UP})
        | the (one|person|player) who (first|originally) {BROUGHT_UP}) <target>
    | {_FIRST} to put <target's> name (forward|out there|up|on the table)
    | it (was|is) <who> (who|that) (first|originally) {BROUGHT_UP} <target>
    | (loose: {BROUGHT_UP}) <target> first {_ALONE}
    | {_STARTED} (the|that|this) (whole)?
        (<target> {_DRIVE} | {_DRIVE} (on|against|of|about) <target>)"""
)
CAME_FIRST = Phrase(
    f"""(spoke|speaking|went|talked|jumped in) first ({_ALONE} | before | this)
    | {_FIRST} to (speak|talk) {_ALONE}
    | opened (the|today 's|our) (discussion|debate) ($ | , | today | yesterday | on day)
    | (accused: (made|threw|cast|fired) (out)? the (very)? first accusation)
        ({_ALONE} | of the (game|day))
    | (opened|spoke|jumped in) ..5 before (anyone|anybody) else ($|,|spoke|did|had spoken)
    | {_FIRST} to (accused: point fingers | {BRING_UP} (anyone|someone|a suspect|a target)
        | (make|throw) (an accusation|accusations)) ({_ALONE} | while | without)
    | (claimed: {_CAME_OUT} first | {_FIRST} to (claim|come out as) (the)? {ROLE}) {_ALONE}"""
)
UNHEARD = Phrase(
    f"""{BROUGHT_UP} <target> ..3 before <follower> (had|has)? (even|ever)?
    (spoke | spoken | (said|uttered) (a word|anything) | (had|got) a turn) {_ALONE}"""
)
CAME_OUT = Phrase(
    f"""({_CAME_OUT} | <whose's> {ROLE}? (claim|co) (came|arrived)) {SOON}
    (after | (before: before)) (<other> ($|,|did|and) | (owned: mine|yours) | <other's> ($|,))"""
)


def find(clause: Clause) -> Iterator[Found[Followed]]:
    yield from prompting.find(clause)
    yield from sequels.find(clause)
    for phrase, read in _READERS.items():
        for hit in hits(phrase, clause):
            yield from (hit.stated(claim) for claim in read(hit) if _is_coherent(claim, hit))


def _followed(hit: Hit) -> Iterator[Followed]:
    is_order = hit.verb == "follow" and "did" not in hit.clause.words
    is_idiom = _ON_FOOT.occurs_in(hit.after)
    if not (is_order or is_idiom) and (leader := hit.person("leader")):
        is_under_way = not {"is", "are", "'s", "been"}.isdisjoint(hit.subject.crossed)
        day: Day = hit.day or ("today" if is_under_way and not hit.has("target") else None)
        only, force = is_exclusive(hit), force_of(hit)
        for who in hit.subject.people:
            yield Followed(who, leader, hit.person("target"), day, only=only, force=force)


def _came_after(hit: Hit) -> Iterator[Followed]:
    if (leader := hit.person("leader")) and (hit.has("spoke") or is_reported_deed(hit)):
        for who in hit.affirmed_of:
            later, earlier = (leader, who) if hit.has("before") else (who, leader)
            yield Followed(later, earlier, day=hit.day, act=_act(hit) or "answered")


def _preceded(hit: Hit) -> Iterator[Followed]:
    target, follower = hit.person("target"), hit.person("follower")
    is_ranking = hit.verb.endswith("s")  # "Suspects Oren before anyone else".
    if target and not is_ranking and (follower or not (hit.has("follower") or is_narrowed(hit))):
        for who in hit.subject.people:
            claim = Followed(follower or who, who if follower else None, target, hit.day)
            yield replace(claim, only=bool(follower), loose=hit.has("loose"), force=force_of(hit))


def _unheard(hit: Hit) -> Iterator[Followed]:
    target = hit.person("target")
    is_same = hit.text("follower") in ("he", "she", "they") or hit.person("follower") == target
    if target and is_same and is_reported_deed(hit):
        yield from (Followed(target, who, target, hit.day, "spoke") for who in hit.affirmed_of)


def _came_first(hit: Hit) -> Iterator[Followed]:
    is_absolute = " else " in hit.clause.plain or hit.verb in ("opened", "the", "first")
    for who in hit.subject.people if hit.has("claimed") or not is_in_a_field(hit) else ():
        others = () if is_absolute else (each for each in hit.clause.sentence.named if each != who)
        claim = Followed(who, day=hit.day, act=_act(hit), force=force_of(hit))
        yield replace(claim, among=tuple(others), loose=hit.verb == "went")


def _came_out(hit: Hit) -> Iterator[Followed]:
    other = hit.person("other") or hit.person("owned")
    if other and len(hit.subject.people) == 1:
        pair = hit.subject.people[0], other
        later, earlier = reversed(pair) if hit.has("before") else pair
        yield Followed(later, earlier, act="claimed a role", loose=not hit.has("stated"))


def _act(hit: Hit) -> Act:
    if hit.has("spoke"):
        return "spoke"
    if hit.has("claimed"):
        return "claimed a role"
    return "accused anyone" if hit.has("accused") else None


def _is_coherent(claim: Followed, hit: Hit) -> bool:
    target = None if claim.act == "spoke" else claim.target
    people = [person for person in (claim.subject, claim.leader, target) if person]
    is_shared = claim.leader is None and len(hit.subject.people) > 1  # Both cannot be first.
    return len(set(people)) == len(people) and not is_shared


_READERS = {
    FOLLOWED: _followed,
    CAME_AFTER: _came_after,
    PRECEDED: _preceded,
    UNHEARD: _unheard,
    CAME_FIRST: _came_first,
    CAME_OUT: _came_out,
}
PHRASES = (*_READERS, prompting.OCCASION, sequels.SEQUEL)
