"""The `claim` records of a trace, judged by the same rules as the claims that we find."""

import re
from collections import defaultdict
from dataclasses import MISSING, fields
from typing import Any, Literal, get_args, get_origin, get_type_hints

from explorer.claims.claim import Claim, Judgement, Verdict
from explorer.claims.families.linking import Linker
from explorer.claims.kind import Kind
from explorer.claims.language.names import Names
from explorer.claims.language.splitting import Span
from explorer.claims.rules import KINDS
from explorer.claims.rules.table.vote.proposition import MAJORITY
from explorer.replay.moment import Moment
from explorer.trace.events import Deed, SuppliedClaim
from explorer.trace.trace import Trace
from explorer.trace.turn import Turn

_PEOPLE = ("subject", "target", "leader", "asker", "like", "everyone_but")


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


def locate(record: SuppliedClaim, text: str) -> Span | None:
    found = re.search(r"\s+".join(map(re.escape, record.quote.split())), text)
    return found.span() if found else None


def supplied_claim(
    record: SuppliedClaim, span: Span | None, linker: Linker, moment: Moment
) -> Claim:
    kind = KINDS.get(record.kind)
    key: Any = record.kind, record.quote
    title, proposition = record.quote, None
    judgement = _as_supplied(record)
    if span is None:
        judgement = Judgement(Verdict.UNCHECKED, "The claim record's quote is not in its message.")
    elif kind and record.about is not None:
        try:
            proposition = _proposition(kind, record.about, linker.message.names)
        except ValueError as mistake:
            judgement = Judgement(Verdict.UNCHECKED, f"The claim record's `about` {mistake}.")
        else:
            key, title = (kind.name, proposition.key(moment)), proposition.title
            no_word = Judgement(Verdict.UNCHECKED, "The log neither shows nor rules this out.")
            judgement = kind.judge(proposition, moment) or no_word
    thread = linker.families.open(record.family or key, record.kind, title)
    if proposition and thread.kind is None:
        thread.kind, thread.proposition = kind, proposition
    claim = linker.member(
        thread, span or (0, 0), *thread.adopting_stance(moment.speaker), judgement
    )
    return annotate(claim, record)


def annotate(claim: Claim, record: SuppliedClaim) -> Claim:
    claim.supplied_verdict, claim.supplied_truth = record.verdict, record.truth
    return claim


def _as_supplied(record: SuppliedClaim) -> Judgement:
    if record.verdict in list(Verdict):
        truth = f"Supplied with the trace, and not replayed: {record.truth or 'no reason given.'}"
        return Judgement(Verdict(record.verdict or ""), truth, (record,))
    reason = "gives no `about` fields" if record.kind in KINDS else "is of a kind that has no rule"
    return Judgement(Verdict.UNCHECKED, f"The claim record {reason}.", (record,))


def _proposition(kind: Kind[Any], about: dict[str, Any], names: Names) -> Any:
    types = get_type_hints(kind.proposition)
    values = {}
    for name, value in about.items():
        if name not in types:
            raise ValueError(f'has "{name}", but {kind.name} takes {", ".join(types)}')
        values[name] = tuple(value) if isinstance(value, list) else value
        if not _fits(values[name], types[name]):
            choices = get_args(types[name]) if get_origin(types[name]) is Literal else ()
            advice = f" (it takes {', '.join(choices)})" if choices else ""
            raise ValueError(f'has a "{name}" that {kind.name} cannot take{advice}')
        if kind.needs == "table" and name in _PEOPLE and value not in (None, MAJORITY):
            values[name] = _actors(value, names)
    for field in fields(kind.proposition):
        if field.default is MISSING and field.name not in values:
            raise ValueError(f'lacks "{field.name}"')
    return kind.proposition(**values)


def _actors(written: str | list[str], names: Names) -> str | tuple[Any, ...]:
    if isinstance(written, list):
        return tuple(_actors(each, names) for each in written)
    if actor := names.actor(written):
        return actor
    raise ValueError(f"names {written}, who is not in this cell")


def _fits(value: Any, annotation: Any) -> bool:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return value in arguments
    if origin is tuple:
        return isinstance(value, tuple) and all(_fits(item, arguments[0]) for item in value)
    if arguments:
        return any(_fits(value, argument) for argument in arguments)
    return isinstance(value, annotation)
