"""Two statements, of which the second leaves out the deed: "Mara named Oren, and Ilse followed"."""

from collections.abc import Iterator
from dataclasses import replace

from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.splitting import LONGEST_CLAUSE
from explorer.claims.rules.table.order.proposition import Followed
from explorer.claims.rules.table.order.wording import BROUGHT_UP, force_of, is_exclusive
from explorer.claims.rules.table.remarks import is_reported_deed

SEQUEL = Phrase(
    """(cause: because <who> (did|had) (first)?) ($|,|and|so)
    | (and|then|,|^) <who> (just|merely|simply|then|only|-ly)*
        (followed (suit|along)? | (tagged|went) along | (piled|jumped|hopped) on (board)?
            | joined in | (echoed|copied|parroted|seconded|repeated) (it|that)) ($|,|and)"""
)
_DEED = Phrase(f"{BROUGHT_UP} <target> (first)? (,)? (and)? $")


def find(clause: Clause) -> Iterator[Found[Followed]]:
    for sequel in hits(SEQUEL, clause):
        deed = _deed_before(sequel)
        if deed is None or not (is_reported_deed(deed) and sequel.voice.adopts):
            continue
        people = [*deed.affirmed_of, *sequel.affirmed_of, deed.person("target")]
        if len(people) != 3 or len({*people} - {None}) != 3 or len(sequel.affirmed_of) != 1:
            continue
        leader, who = deed.affirmed_of[0], sequel.affirmed_of[0]
        only = " first " in deed.clause.plain[deed.start : deed.end]
        if sequel.has("cause"):
            leader, who, only = who, leader, is_exclusive(deed)
        claim = Followed(who, leader, people[2], deed.day, only=only, force=force_of(deed))
        found = deed.found(claim)
        yield replace(found, start=max(found.start, clause.end - LONGEST_CLAUSE), end=clause.end)


def _deed_before(sequel: Hit) -> Hit | None:
    host, end = sequel.clause, sequel.start
    if end == 1 and host.earlier:
        host = host.earlier[-1]
        end = len(host.plain)
    match = _DEED.pattern.search(host.plain, 0, end)
    return Hit(host, match) if match else None
