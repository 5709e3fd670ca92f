"""The ledger as it stood at one position, for whatever shows it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from explorer.claims.claim import Claim
from explorer.ladder.book import Book
from explorer.ladder.model import (
    Entry,
    Exhibit,
    Finding,
    Outcome,
    RowMark,
    Slip,
)
from explorer.trace.events import Deed
from explorer.trace.prose import counted

Dated = TypeVar("Dated", Entry, Slip, Finding)


class RowStanding(NamedTuple):
    id: str
    worker: str
    batch: str | None
    subject: str
    claimed: Outcome
    outcome: Outcome  # After any demotion.
    mark: RowMark
    why: str  # The reason for the mark, in one sentence.
    turn: int
    record: Deed  # The row itself, or the report that it was inferred from.
    slip: Slip | None
    exhibits: list[Exhibit]
    claim: Claim | None


class BudgetStanding(NamedTuple):
    worker: str
    size: int
    remaining: int

    def bar(self, widest: int) -> tuple[int, int]:
        """The lengths of what is left and what is lost, in a bar no wider than this."""
        length = min(self.size, widest)
        left = length * self.remaining // max(self.size, 1)
        return left, length - left


@dataclass(frozen=True)
class Standing:
    inferred: bool
    rows: list[RowStanding]
    budgets: list[BudgetStanding]
    slips: list[Slip]
    findings: list[Finding]

    @property
    def totals(self) -> list[str]:
        counts = {"row": len(self.rows), "slip": len(self.slips), "finding": len(self.findings)}
        return [counted(count, noun) for noun, count in counts.items()]


def standing(book: Book, end: int, *, inferred: bool) -> Standing:
    """What the records before position `end` had established."""
    balances = {
        worker: account.balance_at(end - 1)
        for worker, account in book.accounts.items()
        if account.history[0].position < end
    }
    return Standing(
        inferred,
        [row_standing(entry, end) for entry in _before(book.entries.values(), end)],
        [BudgetStanding(worker, now.size, now.remaining) for worker, now in balances.items()],
        _before(book.slips, end),
        _before(book.findings, end),
    )


def row_standing(entry: Entry, end: int) -> RowStanding:
    state = entry.state_at(end - 1)
    assert entry.at.turn is not None
    return RowStanding(
        id=entry.id,
        worker=entry.batch.account.worker,
        batch=entry.batch.name,
        subject=entry.subject,
        claimed=entry.claimed,
        outcome=Outcome.COULDNT_CHECK if state.slip else entry.claimed,
        mark=state.mark,
        why=state.why,
        turn=entry.at.turn,
        record=entry.at,
        slip=state.slip,
        exhibits=entry.exhibits,
        claim=entry.claim,
    )


def _before(items: Iterable[Dated], end: int) -> list[Dated]:
    return [item for item in items if item.at.position < end]
