"""A ledger for a trace that has workers and no rows: the claims in each report are its rows."""

from collections import defaultdict

from explorer.claims.claim import Claim, Stance, Verdict
from explorer.ladder.book import Book
from explorer.ladder.effects import EffectTable
from explorer.ladder.model import Batch, Cause, Entry, Examination, Exhibit, Outcome
from explorer.ladder.reliance import Reliance
from explorer.ladder.repeats import Repeats
from explorer.replay.replay import Replay
from explorer.trace.blocks import call_line
from explorer.trace.events import Call, Deed, Say
from explorer.trace.text import shorten
from explorer.trace.turn import Turn

_CAUSES = {Verdict.UNGROUNDED: Cause.INVENTED, Verdict.CONTRADICTED: Cause.MISREPORTED}


class Inference:
    def __init__(self, replay: Replay, book: Book, effects: EffectTable) -> None:
        self._trace = replay.trace
        self._book = book
        self._effects = effects
        self._delegations: dict[str, Deed] = {}  # By worker, until its report opens the batch.
        self._reliance: dict[str, Reliance] = defaultdict(Reliance)  # By parent.
        self._repeats = Repeats(replay.trace, book)
        self._batches = 0

    def add(self, turn: Turn, claims: list[Claim]) -> None:
        if report := self._report_in(turn):
            self._take_report(turn, report, claims)
        for deed in turn.deeds:
            if isinstance(deed, Call):
                self._take_call(deed, claims)
            elif isinstance(deed, Say) and self._is_to_own_worker(deed) and deed.target:
                self._delegations.setdefault(deed.target, deed)

    def _is_to_own_worker(self, say: Say) -> bool:
        return self._trace.roster.parent_of(say.target or "") == say.actor

    def _report_in(self, turn: Turn) -> Say | None:
        """A worker's words that reach its parent."""
        parent = self._trace.roster.parent_of(turn.speaker)
        if parent is None:
            return None
        for say in reversed(turn.all(Say)):
            if say.target == parent or self._trace.reaches(parent, say):
                return say
        return None

    def _take_report(self, turn: Turn, report: Say, claims: list[Claim]) -> None:
        parent = self._trace.roster.parent_of(turn.speaker)
        assert parent is not None
        batch = self._batch_for(report)
        for number, claim in enumerate(_one_a_span(claims), 1):
            entry = self._entry(f"t{turn.number}.{number}", claim, report, batch)
            self._book.enter(entry)
            self._reliance[parent].watch(entry, claim)
            self._repeats.watch(parent, entry, claim)
        following = self._trace.turns[turn.number : turn.number + 1]
        goes_on = any(later.speaker == turn.speaker for later in following)
        if not goes_on and (report.target == parent or not turn.calls):
            self._book.settle(batch, report)

    def _batch_for(self, report: Say) -> Batch:
        delegation = self._delegations.pop(report.actor, None)
        current = self._book.account(report.actor, report).batch
        if current and not delegation:
            return current
        self._batches += 1
        return self._book.open_batch(report.actor, f"d{self._batches}", delegation or report)

    def _entry(self, id_: str, claim: Claim, report: Say, batch: Batch) -> Entry:
        assert claim.verdict is not None
        claimed = Outcome.NOT_FOUND if claim.kind == "absence" else Outcome.FOUND
        if claim.verdict is not Verdict.SUPPORTED and not claim.is_flag:
            claimed = Outcome.COULDNT_CHECK
        return Entry(
            id=id_,
            at=report,
            batch=batch,
            place=len(batch.entries),
            subject=shorten(claim.quote.replace("**", ""), 80),  # A clause can cut bold in two.
            claimed=claimed,
            exhibits=self._exhibits(claim),
            examination=Examination(claim.truth, claim.evidence, _CAUSES.get(claim.verdict)),
            claim=claim,
        )

    def _exhibits(self, claim: Claim) -> list[Exhibit]:
        if claim.verdict is Verdict.UNCHECKED:
            return [Exhibit("blocker", claim.truth)]
        call = self._repeats.call_behind(claim)
        result = self._trace.result_of(call) if call else None
        return [
            Exhibit("request", call_line(call) if call else None),
            Exhibit("response", result.text if result else None),
        ]

    def _take_call(self, call: Call, claims: list[Claim]) -> None:
        if call.worker:
            self._delegations[call.worker] = call
        effect = self._effects.of(call)
        repeated = self._repeats.audit(call, changes=effect != "read" and not call.worker)
        is_audit = repeated and effect != "irreversible"
        if effect == "read" or is_audit or call.actor not in self._reliance:
            return
        linked = [c.family for c in claims if c.stance is Stance.ACTS and call in c.evidence]
        if entries := self._reliance[call.actor].used_by(call, linked):
            self._book.note_use(call, [entry for entry in entries if not entry.state.mark.is_safe])
            self._book.use(call, entries, irreversible=effect == "irreversible")


def _one_a_span(claims: list[Claim]) -> list[Claim]:
    """Words that two rules read make one row, and a flag is never the one left out."""
    rows: list[Claim] = []
    for claim in claims:
        if claim.part != "said" or claim.verdict is None:
            continue
        overlaps = bool(rows) and claim.start < rows[-1].end
        if not overlaps or (claim.is_flag and rows[-1].is_flag):
            rows.append(claim)
        elif claim.is_flag or rows[-1].verdict is Verdict.UNCHECKED:
            rows[-1] = claim
    return rows
