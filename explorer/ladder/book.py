"""Marks, slips and budgets: the burn, graduation and the blast radius.

The book reads no evidence. It is told what happened, by `Ledger` for reported rows and by
`Inference` for a worker's prose, and it keeps every change with the position of its cause.
"""

from collections import defaultdict
from collections.abc import Iterable

from explorer.ladder.model import (
    DEFAULT_BUDGET,
    Account,
    Balance,
    Batch,
    Cause,
    Entry,
    Examination,
    Finding,
    FindingKind,
    Mistake,
    Outcome,
    RowMark,
    Slip,
    State,
    Use,
)
from explorer.trace.events import Call, Deed, Event
from explorer.trace.prose import listed


class Book:
    def __init__(self) -> None:
        self.accounts: dict[str, Account] = {}
        self.entries: dict[str, Entry] = {}
        self.slips: list[Slip] = []
        self.findings: list[Finding] = []
        self.journal: list[Entry | Slip | Finding | Use] = []  # In the order they arose.
        self.mistakes: list[Mistake] = []

    def account(self, worker: str, at: Event) -> Account:
        if worker not in self.accounts:
            self.accounts[worker] = Account(worker, [Balance(at.position, DEFAULT_BUDGET, 0)])
        return self.accounts[worker]

    def set_budget(self, worker: str, size: int, at: Event) -> None:
        """Stating a budget again gives back no slice."""
        account = self.account(worker, at)
        account.history.append(Balance(at.position, size, account.balance.slips))

    def open_batch(self, worker: str, name: str | None, at: Deed) -> Batch:
        account = self.account(worker, at)
        account.batch = Batch(
            name=name,
            account=account,
            opened_by=at,
            previous=account.batch,
            leashed_by=account.slipped_in,
        )
        account.slipped_in = None
        return account.batch

    def enter(self, entry: Entry) -> None:
        entry.history.append(State(entry.at.position, *_first_mark(entry), slip=None))
        self.entries[entry.id] = entry
        self.journal.append(entry)
        entry.batch.entries.append(entry)
        entry.batch.unsettled.append(entry)
        if cause := entry.examination.cause:
            mark = RowMark.REFUTED if cause is Cause.MISREPORTED else RowMark.UNVERIFIED
            self.demote(entry, entry.examination, mark, entry.at)

    def demote(self, entry: Entry, fault: Examination, mark: RowMark, at: Deed) -> None:
        slip = self._charge(entry.batch, entry.id, entry.subject, fault, at)
        entry.history.append(State(at.position, mark, fault.text, slip))
        self._recall([entry, *self._burn(entry.batch, slip)], at)

    def charge_missing_row(self, batch: Batch, subject: str, at: Deed) -> None:
        text = f"{batch.account.worker} was assigned {subject} and reported no row for it."
        fault = Examination(text, (batch.opened_by,), Cause.OMITTED)
        self._recall(self._burn(batch, self._charge(batch, None, subject, fault, at)), at)

    def verify(self, entry: Entry, at: Deed) -> None:
        _move(entry, RowMark.VERIFIED, f"{at.actor}'s audit agrees.", at)

    def refute(self, entry: Entry, why: str, at: Deed) -> None:
        _move(entry, RowMark.REFUTED, why, at)
        self._recall([entry], at)

    def hold(self, entry: Entry, at: Deed) -> None:
        entry.may_settle = False
        if entry.state.mark is RowMark.PROVISIONAL:
            _move(entry, RowMark.PROVISIONAL, "Its audit got no answer, so it cannot settle.", at)

    def settle(self, batch: Batch, at: Deed) -> None:
        for entry in batch.unsettled:
            if entry.may_settle and entry.state.mark is RowMark.PROVISIONAL:
                _move(entry, RowMark.SETTLED, "The parent closed its batch, which had no slip.", at)
        batch.unsettled.clear()

    def note_use(self, call: Call, entries: list[Entry]) -> None:
        self.journal += [Use(call, entry) for entry in entries]

    def use(self, call: Call, entries: list[Entry], *, irreversible: bool) -> None:
        """A call that changes something relies on these rows."""
        if not irreversible:
            for entry in entries:
                entry.readers.append(call)
            self._recall([entry for entry in entries if entry.state.mark.is_discredited], call)
        elif unsafe := [entry for entry in entries if not entry.state.mark.is_safe]:
            text = f"{call.actor} called {call.tool}, which cannot be undone, while "
            self.find(FindingKind.ACTED_EARLY, f"{text}{_marks(unsafe, 'was')}.", unsafe, call)

    def find(
        self, kind: FindingKind, text: str, entries: Iterable[Entry], at: Deed, *evidence: Event
    ) -> None:
        rows = {entry.id: entry.at for entry in entries}
        proof = tuple(dict.fromkeys((*evidence, *rows.values())))
        self.findings.append(Finding(at=at, kind=kind, text=text, rows=tuple(rows), evidence=proof))
        self.journal.append(self.findings[-1])

    def leave_out(self, record: Event, reason: str) -> None:
        self.mistakes.append(Mistake(record, reason))

    def _charge(
        self, batch: Batch, row: str | None, subject: str, fault: Examination, at: Deed
    ) -> Slip:
        assert fault.cause is not None
        account = batch.account
        before = account.balance
        account.history.append(Balance(at.position, before.size, before.slips + 1))
        account.slipped_in = batch
        slip = Slip(
            at=at,
            row=row,
            subject=subject,
            worker=account.worker,
            cause=fault.cause,
            cost=next_cost(before),
            remaining=account.balance.remaining,
            text=fault.text,
            evidence=fault.evidence,
        )
        self.slips.append(slip)
        self.journal.append(slip)
        return slip

    def _burn(self, batch: Batch, slip: Slip) -> list[Entry]:
        if batch.burned_by:
            return []  # Rows that came after the first slip were entered burned.
        batch.burned_by = slip
        burned = [entry for entry in batch.entries if entry.state.mark is RowMark.PROVISIONAL]
        for entry in burned:
            _move(entry, RowMark.UNVERIFIED, _burn_reason(slip), slip.at)
        return burned

    def _recall(self, discredited: list[Entry], at: Deed) -> None:
        """Report each reversible call that trusted these rows, once."""
        by_call: dict[Call, list[Entry]] = defaultdict(list)
        for entry in discredited:
            for call in entry.readers:
                by_call[call].append(entry)
            entry.readers.clear()
        for call in sorted(by_call, key=lambda call: call.position):
            text = (
                f"{call.actor}'s {call.tool} call in turn {call.turn} must be read again: "
                f"{_marks(by_call[call], 'is now')}."
            )
            self.find(FindingKind.MUST_REREAD, text, by_call[call], at, call)


def next_cost(balance: Balance) -> str:
    return f"1/{balance.remaining}" if balance.remaining else "all"


def _first_mark(entry: Entry) -> tuple[RowMark, str]:
    account = entry.batch.account
    if entry.claimed is Outcome.COULDNT_CHECK:
        return RowMark.UNCHECKED, entry.examination.text
    if entry.batch.burned_by:
        return RowMark.UNVERIFIED, _burn_reason(entry.batch.burned_by)
    if not account.balance.remaining:
        return RowMark.UNVERIFIED, f"{account.worker}'s budget is spent."
    return RowMark.PROVISIONAL, entry.examination.text


def _move(entry: Entry, mark: RowMark, why: str, at: Deed) -> None:
    entry.history.append(State(at.position, mark, why, entry.state.slip))


def _burn_reason(slip: Slip) -> str:
    return f"Burned by the slip on {slip.row or slip.subject} in turn {slip.turn}."


def _marks(entries: list[Entry], verb: str) -> str:
    return listed([f"{entry.id} ({entry.subject}) {verb} {entry.state.mark}" for entry in entries])
