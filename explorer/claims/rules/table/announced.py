"""How a role or a seer's result is announced, and an index of who has announced which."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from explorer.claims.language.hits import Hit, hits
from explorer.claims.language.message import Clause, Sentence
from explorer.claims.language.names import Names
from explorer.claims.language.phrases import Phrase
from explorer.claims.language.plain import NAME
from explorer.claims.rules.table.roles import ALONE, ARTICLE, ROLE, ROLE_WORDS, ROLES, canonical
from explorer.claims.rules.table.speech import sentences_of
from explorer.trace.events import Event, Say
from explorer.trace.trace import Trace

_TRADES = "(healer|doctor|guard|knight|medium|detective)"  # A player in character may have one.
OWN_ROLE = Phrase(
    f"""(<who> am (denied: not)? | <whose's> role is | <who> (claim|co) (as|to be)?)
        {ARTICLE} {ROLE} {ALONE}
    | <who> am (denied: not|neither) {ARTICLE} {ROLE} (or|nor)
    | ^ (and|but|so|well|,)* as (the | your | (a|an) !(..1 {_TRADES})) !(fellow|former)
        ..1 {ROLE} (myself)? (,)? (who: i) !(..1 (would|could|might))"""
)

INSPECT = """(divined|inspected|investigated|scried|scanned|peeked (at)?
    | (everyday: checked|looked into))"""
INSPECTION = "(divination|investigation|inspection|vision|(everyday: check|analysis))"
INSPECTED = Phrase(
    f"""{INSPECT} <target>
    | <whose's> (night|last|seer|first|<night#>)* {INSPECTION} (last night|result)*
        (of|on|for|targeted|revealed|showed|shows|says|confirmed|found) (that)? <target>"""
)
_RESULT = Phrase(
    f"""^ (last night|on night <night#>|,)*
    (as | to be | (and)? (found|got|saw|learned|confirmed|discovered) ..3
        | (and|who)? (he|she|they|it|the result|{NAME})?
            (is|was|are|'s|came (back|up) (as)?|turned out (to be)?))?
    (denied: not)? (a|an|the)? {ROLES} !('s|claim|would|will|is|are)"""
)
_NIGHT_WORDS = ROLE_WORDS | {"night", "overnight"}


def inspections(clause: Clause) -> Iterator[tuple[Hit, str]]:
    """Each with its target. "Checked" is an inspection only beside a night or a role."""
    words = clause.sentence.words
    for hit in hits(INSPECTED, clause):
        is_meant = (
            "night" in words
            or not hit.has("everyday")
            or (hit.text("everyday") != "analysis" and not _NIGHT_WORDS.isdisjoint(words))
        )
        if is_meant and not hit.subject.negated and (target := hit.person("target")):
            yield hit, target


def is_own(hit: Hit) -> bool:
    """A report in note form has no subject: "Divined Oren as human"."""
    is_note = hit.start == 1 and hit.clause.index == 0 and not hit.has("whose")
    return is_note or hit.subject.people == [hit.clause.message.speaker]


def result_after(hit: Hit) -> str | None:
    """The side that the words after an inspection give."""
    later = hit.clause.sentence.clauses[hit.clause.index + 1 :]
    stated = _RESULT.pattern.search(hit.after + "".join(clause.plain[1:] for clause in later[:1]))
    if stated is None or (side := canonical(stated["role"])) not in ("wolf", "villager"):
        return None
    if stated["denied"] or " not " in f" {stated[0]}":
        return "villager" if side == "wolf" else None
    return stated["role"].strip()


@dataclass(slots=True)
class Record:
    """What one player has said in public of roles and results."""

    roles: dict[str | None, Say] = field(default_factory=dict)
    # By target, then by the side that was given.
    results: dict[str, dict[str | None, Say]] = field(default_factory=dict)
    # The first claim to each role that has a power. To give a result is to claim the seer's.
    powers: dict[str, Say] = field(default_factory=dict)


class Announced:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._names = Names(trace.roster)
        self._unread: dict[str, list[Say]] = defaultdict(list)
        self._records: dict[str, Record] = defaultdict(Record)

    def add(self, event: Event) -> None:
        if type(event) is Say and self._trace.audience(event) is None:
            self._unread[event.actor].append(event)

    def by(self, actor: str) -> Record:
        record = self._records[actor]
        for say in self._unread.pop(actor, ()):
            for sentence in self.sentences_of(say):
                if sentence.cued(OWN_ROLE.cues.bits | INSPECTED.cues.bits):
                    for clause in sentence.clauses:
                        _note(record, clause, say)
        return record

    def sentences_of(self, say: Say) -> list[Sentence]:
        return sentences_of(say, self._names)


def _note(record: Record, clause: Clause, say: Say) -> None:
    for hit in hits(OWN_ROLE, clause):
        if hit.voice.adopts and is_own(hit) and not hit.has("denied"):
            role = canonical(hit.text("role"))
            record.roles.setdefault(role, say)
            if role and role != "villager":
                record.powers.setdefault(role, say)
    for hit, target in inspections(clause):
        if hit.voice.adopts and is_own(hit):
            side = canonical(result_after(hit) or "")
            record.results.setdefault(target, {}).setdefault(side, say)
            record.powers.setdefault("seer", say)
