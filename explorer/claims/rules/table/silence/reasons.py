"""X never said why. Whether a reason is good is an opinion. That one was given is a fact."""

from collections.abc import Iterator

from explorer.claims.claim import Judgement
from explorer.claims.kind import Found
from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause
from explorer.claims.language.phrases import Phrase
from explorer.claims.rules.table.common import RECENT, contradicted, supported, unless_gap
from explorer.claims.rules.table.silence.proposition import Silent
from explorer.claims.rules.table.speech import Speech
from explorer.claims.rules.table.speeches import Speeches
from explorer.replay.moment import Moment
from explorer.replay.table import Table

_WHEN = "((on|in)? day <day#> | yesterday | today)?"
_WENT_FOR = """((voted|voting|vote) (for|against|out)? | suspected | suspect | suspects | accused
    | accusing | pushed | picked | chose | (went|going) after)"""
_CASE = f"""({_WHEN} (vote|ballot|suspicion|accusation) (for|against|on|of) <target>
    | {_WHEN} <target> (vote|ballot))"""
_NO_REASON = """((without|with no|with zero) (ever)? (giving|offering|stating)? (a|an|any)?
    (single)? (reason|reasons|reasoning|explanation|justification
        |(explaining|saying) why|explaining))"""
# More words would ask a narrower question: why then, or why not someone else.
_NO_MORE = f"{_WHEN} (at all|in the first place)? ($|, !(unless|except|other|besides|beyond)|and)"

EXPLAINED = Phrase(
    f"""(explained|explain|justified|justify|said|say|told us
        |(gave|given|give) (a|any) reason (for)?)
    (why (he|she|they|you) {_WENT_FOR} <target> | (his|her|their|your) {_CASE}) {_NO_MORE}"""
)
UNEXPLAINED = Phrase(
    f"""{_WENT_FOR} <target> {_WHEN} {_NO_REASON} {_NO_MORE}
    | <whose's> unexplained {_CASE}
    | (gave|given|offered) no (reason|explanation) for
        ({_WENT_FOR} <target> | (his|her|their|your) {_CASE}) {_NO_MORE}"""
)
PHRASES = (EXPLAINED, UNEXPLAINED)


def find(clause: Clause) -> Iterator[Found[Silent]]:
    for hit in hits(EXPLAINED, clause):
        if hit.subject.negated and not _grants_some(hit):
            yield from _claims(hit)
    for hit in hits(UNEXPLAINED, clause):
        if not hit.subject.negated:
            yield from _claims(hit)


def _grants_some(hit: Hit) -> bool:
    """Whoever "never really explained" did say something."""
    return any(word.endswith("ly") for word in hit.subject.crossed)


def _claims(hit: Hit) -> Iterator[Found[Silent]]:
    if target := hit.person("target"):
        for person in hit.subject.people:
            yield hit.found(Silent(person, "unexplained", hit.day, target=target))


def judge(claim: Silent, moment: Moment) -> Judgement | None:
    table, speeches = moment.index(Table), moment.index(Speeches)
    who, target = claim.subject, claim.target
    if target is None or not table.chances[who]:
        return None
    ballot, day = table.last_ballot_for.get((who, target)), table.resolve(claim.day)
    if speeches.first(who, Speech.names, target) is None:
        return unless_gap(supported(f"{who} had not spoken of {target}.", ballot), moment, who)
    if day is None and ballot:  # Reasons that were given on another day may have lapsed.
        day = table.day_of(ballot)
    for say in reversed(speeches.by(who, day)[-RECENT:]):
        if "because" in say.text and speeches.read(say).gives_reason_against(target):
            return contradicted(f"{who} gave a reason against {target} in turn {say.turn}.", say)
    return None
