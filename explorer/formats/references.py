"""The ids of a native cell: each names one record, and a reference names an earlier one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from explorer.trace import events as ev
from explorer.trace.prose import place_words
from explorer.trace.ranges import ends_of, range_of
from explorer.trace.text import shorten

Warn = Callable[[str, str], None]


def with_sound_references(events: Iterable[ev.Event], warn: Warn) -> Iterator[ev.Event]:
    references = _References(warn)
    for event in events:
        if type(event) is ev.CellStart:
            references.finish()
            references = _References(warn)
        if event.saw:
            yield from references.mend_saw(event)
        if type(event) is not ev.Say or event.id is not None:
            references.add(event)
        yield event
    references.finish()


class _References:
    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._latest: dict[str, ev.Event] = {}  # By the id as written, and as made unique.
        self._uses: Counter[str] = Counter()
        self._answered: set[str] = set()
        self._stand_ins: set[str] = set()
        self._early_claims: list[ev.SuppliedClaim] = []

    def add(self, event: ev.Event) -> None:
        match event:
            case ev.Result():
                self._pair(event)
            case ev.Forget():
                self._check_forget(event)
            case ev.SuppliedClaim():
                if event.message in self._latest:
                    self._check_claim(event)
                else:
                    self._early_claims.append(event)
                event.message = self._unique(event.message)
            case ev.Call():
                event.uses = tuple(map(self._unique, event.uses))
            case ev.Audit():
                event.row = self._unique(event.row)
            case ev.Gap() if event.call:
                event.call = self._unique(event.call)
        if event.id is not None:
            self._register(event, event.id)

    def mend_saw(self, event: ev.Event) -> Iterator[ev.Block]:
        """What the model was given and the log lacks stands as a block that says so."""
        saw = []
        for reference in event.saw or ():
            known = self._resolve(reference)
            stand_in = f"missing:{reference}"
            if known is None and stand_in not in self._stand_ins:
                self._stand_ins.add(stand_in)
                self._warn_of_unknown("saw", reference, event)
                yield _missing_block(stand_in, reference, event.source)
            saw.append(stand_in if known is None else known)
        event.saw = tuple(saw)

    def finish(self) -> None:
        """A claim may stand before its message, so only the end of the cell shows a wrong id."""
        for claim in self._early_claims:
            self._check_claim(claim)

    def _check_claim(self, claim: ev.SuppliedClaim) -> None:
        message = self._latest.get(claim.message)
        if not isinstance(message, (ev.Say, ev.Think)):
            wanted = "record" if message is None else "say or think record"
            cause = f"no {wanted} has the id {_quoted(claim.message)}, so this claim is not shown"
            self._warn(cause, claim.source)

    def _register(self, event: ev.Event, written: str) -> None:
        if earlier := self._latest.get(written):
            while event.id in self._latest:
                self._uses[written] += 1
                event.id = f"{written}#{self._uses[written] + 1}"
            self._latest[event.label] = event
            cause = f"the id {_quoted(written)} is also at {place_words(earlier.source)}"
            self._warn(f"{cause}; from here on it means this record", event.source)
        self._latest[written] = event

    def _pair(self, result: ev.Result) -> None:
        written = result.call
        result.call = self._unique(written)
        if not isinstance(self._latest.get(written), ev.Call):
            self._warn(f"no earlier call has the id {_quoted(written)}", result.source)
        elif result.call in self._answered:
            cause = f"a second result for the call {_quoted(written)}; the last one counts"
            self._warn(cause, result.source)
        self._answered.add(result.call)

    def _check_forget(self, forget: ev.Forget) -> None:
        for reference in (*forget.ids, *filter(None, [forget.before])):
            if self._resolve(reference) is None:
                self._warn_of_unknown("forget", reference, forget)
        forget.ids = tuple(self._resolve(reference) or reference for reference in forget.ids)
        forget.before = forget.before and self._unique(forget.before)

    def _resolve(self, reference: str) -> str | None:
        """An id or a range, in unique ids. None if it names no earlier record."""
        ends = ends_of(reference, self._latest)
        return range_of(*ends) if ends else None

    def _unique(self, written: str) -> str:
        event = self._latest.get(written)
        return event.label if event else written

    def _warn_of_unknown(self, field: str, reference: str, event: ev.Event) -> None:
        cause = f"`{field}` names {_quoted(reference)}, which is the id of no earlier record"
        self._warn(cause, event.source)


def _missing_block(id_: str, reference: str, source: str) -> ev.Block:
    text = f"The model was given {_quoted(reference)}, which the log does not hold."
    return ev.Block(
        source=source,
        id=id_,
        owner="operator",
        title="Not in the log",
        text=text,
        in_prompt=True,
        missing=True,
    )


def _quoted(id_: str) -> str:
    return f'"{shorten(id_, 60)}"'
