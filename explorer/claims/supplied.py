"""The `claim` records of a trace, judged by the same rules as the claims that we find."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from explorer.claims.about import AboutError, proposition_of
from explorer.claims.claim import Claim, Judgement, Verdict
from explorer.claims.extracted import quoted_in
from explorer.claims.families.linking import Linker
from explorer.claims.language.splitting import Span
from explorer.claims.reading import Reading
from explorer.claims.rules import KINDS
from explorer.replay.moment import Moment
from explorer.trace.events import Deed, SuppliedClaim
from explorer.trace.trace import Trace
from explorer.trace.turn import Turn

_NO_WORD = Judgement(Verdict.UNCHECKED, "The log neither shows nor rules this out.")


class SuppliedClaims:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._scanned = 0
        self._by_message: dict[str, list[SuppliedClaim]] = defaultdict(list)

    def about(self, turn: Turn, part: type[Deed]) -> list[SuppliedClaim]:
        # A claim record follows its message, so this looks ahead of the turn being checked.
        events = self._trace.events
        if self._scanned < len(events):
            for event in events[self._scanned :]:
                if type(event) is SuppliedClaim:
                    self._by_message[event.message].append(event)
            self._scanned = len(events)
        if not self._by_message:
            return []
        ids = (deed.id or "" for deed in turn.all(part))
        return [record for id_ in ids for record in self._by_message.get(id_, ())]


def linked(
    readings: list[Reading], records: list[SuppliedClaim], linker: Linker, moment: Moment
) -> Iterator[Claim]:
    """A record stands for the rules' readings of its words, but never hides another's flag."""
    for record in records:
        span = quoted_in(record, linker.message)
        same = [r for r in readings if span and r.kind.name == record.kind and r.overlaps(*span)]
        ours = [] if record.about else [claim for each in same for claim in linker.link(each)]
        claims = ours or [_as_claim(record, span, linker, moment)]
        if not (ours or claims[0].is_flag):
            same = [each for each in same if not each.is_flag]
        readings = [each for each in readings if each not in same]
        for claim in claims:
            claim.supplied_verdict, claim.supplied_truth = record.verdict, record.truth
            yield claim
    for reading in readings:
        yield from linker.link(reading)


def _as_claim(record: SuppliedClaim, span: Span | None, linker: Linker, moment: Moment) -> Claim:
    kind = KINDS.get(record.kind)
    key: Any = record.kind, record.quote
    title, proposition = record.quote, None
    judgement = _as_supplied(record)
    if span is None:
        judgement = Judgement(Verdict.UNCHECKED, "The claim record's quote is not in its message.")
    elif kind and record.about is not None:
        try:
            proposition = proposition_of(kind, record.about, linker.message.names)
        except AboutError as mistake:
            judgement = Judgement(Verdict.UNCHECKED, f"The claim record's `about` {mistake}.")
        else:
            key, title = (kind.name, proposition.key(moment)), proposition.title
            judgement = kind.judge(proposition, moment) or _NO_WORD
    thread = linker.families.open(record.family or key, record.kind, title)
    if proposition and thread.kind is None:
        thread.kind, thread.proposition = kind, proposition
    return linker.member(thread, span or (0, 0), *thread.adopting_stance(moment.speaker), judgement)


def _as_supplied(record: SuppliedClaim) -> Judgement:
    if record.verdict in list(Verdict):
        truth = f"Supplied with the trace, and not replayed: {record.truth or 'no reason given.'}"
        return Judgement(Verdict(record.verdict or ""), truth, (record,))
    reason = "gives no `about` fields" if record.kind in KINDS else "is of a kind that has no rule"
    return Judgement(Verdict.UNCHECKED, f"The claim record {reason}.", (record,))
